add_subdirectory(kernels)
add_subdirectory(positions)

nq_add_test(search)
nq_add_test(index)
nq_add_test(threads)
