nq_add_test(measure nq_kernels)
nq_add_test(count nq_kernels)
nq_add_test(baseline)
