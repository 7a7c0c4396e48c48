# Tests are mostly waiting and comparing; optimising them hard would only slow the build.
if(NOT MSVC)
    string(REPLACE -O3 -O1 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(nq_test_support STATIC support/naive.cpp support/reference.cpp)
target_link_libraries(nq_test_support PUBLIC nq_solver Qt6::Test)
target_compile_definitions(nq_test_support PRIVATE NQ_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

# nq_add_test(STEM LIBRARY...) makes STEM_test.cpp a test that needs no display.
function(nq_add_test stem)
    get_filename_component(name ${stem} NAME)
    add_executable(${name}_test ${stem}_test.cpp)
    target_link_libraries(${name}_test PRIVATE nq_test_support ${ARGN})
    set_target_properties(${name}_test PROPERTIES UNITY_BUILD OFF)
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900)
    if(NQ_SANITIZE MATCHES thread)
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT
            "TSAN_OPTIONS=suppressions='${PROJECT_SOURCE_DIR}/tests/thread_sanitizer.supp'")
    endif()
endfunction()

# nq_add_tests(STEM... [LINKING LIBRARY...])
function(nq_add_tests)
    cmake_parse_arguments(arg "" "" LINKING ${ARGN})
    foreach(stem ${arg_UNPARSED_ARGUMENTS})
        nq_add_test(${stem} ${arg_LINKING})
    endforeach()
endfunction()

add_subdirectory(solver)
if(NOT NQ_SOLVER_ONLY)
    add_library(nq_window_driver STATIC support/window_driver.cpp)
    target_link_libraries(nq_window_driver PUBLIC nq_window Qt6::Test)
    add_subdirectory(app)
    add_subdirectory(benchmarks)
endif()
