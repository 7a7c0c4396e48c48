# Tests are mostly waiting and comparing; optimising them hard would only slow the build.
if(NOT MSVC)
    string(REPLACE -O3 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(nq_test_support STATIC support/naive.cpp support/reference.cpp)
target_link_libraries(nq_test_support PUBLIC nq_solver Qt6::Test)
target_compile_definitions(nq_test_support PRIVATE NQ_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

# nq_add_suite(PROGRAM STEM... LINKING LIBRARY...) makes one program of every STEM_test.cpp, and each
# of them a test that needs no display.
function(nq_add_suite program)
    cmake_parse_arguments(arg "" "" LINKING ${ARGN})
    add_executable(${program} "${PROJECT_SOURCE_DIR}/tests/support/suite.cpp")
    target_link_libraries(${program} PRIVATE nq_test_support ${arg_LINKING})
    foreach(stem ${arg_UNPARSED_ARGUMENTS})
        get_filename_component(name ${stem} NAME)
        target_sources(${program} PRIVATE ${stem}_test.cpp)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;DBUS_SESSION_BUS_ADDRESS=disabled:")
        if(NQ_SANITIZE MATCHES thread)
            set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT
                "TSAN_OPTIONS=suppressions='${PROJECT_SOURCE_DIR}/tests/thread_sanitizer.supp'")
        endif()
    endforeach()
endfunction()

# nq_add_fuzzer(STEM LIBRARY SEEDS RUNS) makes a program of STEM_fuzzer.cpp, and a test of so many
# runs from the files in that folder.
add_custom_target(fuzzers)
function(nq_add_fuzzer stem library seeds runs)
    if(NQ_FUZZ)
        get_filename_component(name ${stem}_fuzzer NAME)
        add_executable(${name} ${stem}_fuzzer.cpp)
        target_link_libraries(${name} PRIVATE ${library})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
        add_dependencies(fuzzers ${name})
        # Given as files, the seeds are only read. A folder would get the new inputs.
        file(GLOB files "${PROJECT_SOURCE_DIR}/tests/${seeds}/*")
        list(JOIN files "," files)
        add_test(NAME ${name} COMMAND ${name} -seed=1 -runs=${runs} -timeout=60 "-seed_inputs=${files}")
    endif()
endfunction()

add_subdirectory(solver)
if(NOT NQ_SOLVER_ONLY)
    add_library(nq_window_driver STATIC support/window_driver.cpp)
    target_link_libraries(nq_window_driver PUBLIC nq_window Qt6::Test)
    add_subdirectory(app)
    add_subdirectory(benchmarks)
endif()
