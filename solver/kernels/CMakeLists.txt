add_library(nq_kernels STATIC measure.cpp)
target_link_libraries(nq_kernels PUBLIC nq_board)
