nq_add_suite(solver_tests
    search index threads kernels/baseline kernels/count kernels/measure
    positions/answer_check positions/completions positions/reader positions/reader_errors
    LINKING nq_positions)

nq_add_fuzzer(positions/reader nq_positions)
