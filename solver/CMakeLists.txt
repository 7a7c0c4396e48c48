# Plain C++20. Nothing here links Qt, so nothing here can include it.
add_library(nq_board STATIC board.cpp formats.cpp symmetry.cpp threads.cpp)
target_link_libraries(nq_board PUBLIC Threads::Threads)

add_subdirectory(kernels)
add_subdirectory(positions)

add_library(nq_solver STATIC
    estimate.cpp gauge.cpp goal.cpp index.cpp lookahead.cpp min_conflicts.cpp outline.cpp problem.cpp
    rules.cpp search.cpp solutions.cpp survey.cpp textbook_repair.cpp tree_search.cpp)
target_link_libraries(nq_solver PUBLIC nq_board nq_kernels)
