nq_add_library(review Core findings printed_count program_cost review run_analysis square_test_audit
    playback/call_labels playback/call_tree playback/grid_reading playback/program_narration
    playback/program_trace playback/recursion playback/saved_program playback/stored_results
    playback/variable_tables)
target_link_libraries(nq_review PUBLIC nq_faults)
