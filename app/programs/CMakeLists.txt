nq_add_library(programs Core answer_wording attacked_queen board_reading built_program diagnosis
    examination exploration explorer fault judgement left_over printed_count program_trace reading recorded_heap recorded_run
    recording search_audit search_faults search_function shared_lists site_nodes skipped_square source
    starters stream_reader tries wrong_result
    changes/change_search changes/small_changes changes/variables changes/variants
    launch/entries launch/idioms launch/input_and_output launch/lasting_variable launch/launch
    launch/outline launch/purpose launch/repair
    toolchains/installation toolchains/java toolchains/native toolchains/node toolchains/python
    toolchains/toolchain
    verdicts/result_judge verdicts/result_text verdicts/trouble)
target_link_libraries(nq_programs PUBLIC nq_confinement nq_probes)
nq_add_resources(nq_programs callers *.py *.js *.java *.h *.tsv known/*.txt)
nq_add_resources(nq_programs variants *.py *.js *.java *.h)
