find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(nq_test_support STATIC support/naive.cpp support/reference.cpp)
target_link_libraries(nq_test_support PUBLIC nq_solver Qt6::Test)
target_compile_definitions(nq_test_support PRIVATE NQ_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

# nq_add_test(NAME LIBRARY...) makes NAME_test.cpp a test that needs no display.
function(nq_add_test name)
    add_executable(${name}_test ${name}_test.cpp)
    target_link_libraries(${name}_test PRIVATE nq_test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900)
endfunction()

add_subdirectory(solver)
