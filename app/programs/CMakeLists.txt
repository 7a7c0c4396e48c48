nq_add_library(programs Core
    built_program judgement program_cost review run_analysis source starters
    challenges/challenge challenges/progress challenges/test_audit
    changes/change_search changes/small_changes changes/variables changes/variants
    faults/attacked_queen faults/fault faults/lasting_change faults/left_over faults/search_audit faults/search_faults
    faults/shared_lists faults/skipped_square faults/wrong_result
    folders/file_graph folders/folder_listing folders/folder_program folders/project folders/project_outline
    launch/call_graph launch/entries launch/idioms launch/input_and_output launch/lasting_variable launch/launch
    launch/outline launch/paste_repair launch/purpose
    marking/mark marking/mark_table marking/marker
    playback/call_tree playback/program_trace playback/saved_program playback/variable_tables
    recording/recorded_heap recording/recorded_run recording/recording recording/site_nodes
    recording/stream_reader
    search/board_encoding search/recorded_search search/search_follower search/search_function
    search/tries
    tasks/exact_json tasks/skeleton tasks/task tasks/task_file tasks/written_call
    toolchains/installation toolchains/java toolchains/native toolchains/node toolchains/python
    toolchains/native_call toolchains/toolchain toolchains/${platform}/installation
    verdicts/call_verdict verdicts/failure_classifier verdicts/printed_count verdicts/result_judge verdicts/result_text)
target_link_libraries(nq_programs PUBLIC nq_answers nq_confinement nq_probes)
nq_add_resources(nq_programs callers *.py *.js *.java *.h *.tsv known/*.txt)
nq_add_resources(nq_programs variants *.py *.js *.java *.h)
nq_add_resources(nq_programs tasks *.json *.tsv *.txt)
nq_add_resources(nq_programs examples *.json *.txt)
