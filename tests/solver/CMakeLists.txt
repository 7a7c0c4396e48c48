nq_add_suite(solver_tests
    completions index search threads kernels/baseline kernels/count kernels/measure)
