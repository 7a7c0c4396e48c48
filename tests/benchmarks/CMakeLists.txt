add_executable(benchmarks EXCLUDE_FROM_ALL benchmarks.cpp fault_benchmarks.cpp
    marking_benchmarks.cpp program_benchmarks.cpp size_benchmarks.cpp solver_benchmarks.cpp
    stop_benchmarks.cpp window_benchmarks.cpp)
target_link_libraries(benchmarks PRIVATE nq_cli nq_window_driver nq_test_support)
target_compile_definitions(benchmarks PRIVATE NQ_PROGRAM="$<TARGET_FILE:nqueens>")
add_dependencies(benchmarks nqueens)
# The baseline must be optimised as hard as the product.
target_compile_options(benchmarks PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O3>)

add_executable(window_picture EXCLUDE_FROM_ALL window_picture.cpp)
target_link_libraries(window_picture PRIVATE nq_window_driver nq_test_support)
