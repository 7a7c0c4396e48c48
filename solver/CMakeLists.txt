# Plain C++20. Nothing here links Qt, so nothing here can include it.
add_library(nq_board STATIC board.cpp symmetry.cpp ${platform}/threads.cpp)
if(EMSCRIPTEN)
    target_sources(nq_board PRIVATE browser/fiber.cpp)
else()
    target_link_libraries(nq_board PUBLIC Threads::Threads)
endif()

add_subdirectory(kernels)

add_library(nq_solver STATIC
    estimate.cpp subtree_sizer.cpp goal.cpp index.cpp lookahead.cpp min_conflicts.cpp tree_outline.cpp problem.cpp
    rules.cpp search.cpp solutions.cpp parallel_indexer.cpp textbook_repair.cpp tree_search.cpp
    completions/completion_search.cpp completions/completions.cpp completions/hint.cpp
    completions/puzzle_generator.cpp)
target_link_libraries(nq_solver PUBLIC nq_board nq_kernels)
