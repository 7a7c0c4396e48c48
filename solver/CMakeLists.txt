# Plain C++20. Nothing here links Qt, so nothing here can include it.
add_library(nq_board STATIC board.cpp formats.cpp symmetry.cpp)
target_link_libraries(nq_board PUBLIC Threads::Threads)

add_subdirectory(kernels)
add_subdirectory(positions)
