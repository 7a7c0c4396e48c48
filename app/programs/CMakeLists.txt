nq_add_library(programs Core answer_wording board_reading child diagnosis examination exploration
    fault judgement program_trace reading recording search_faults search_function shared_lists
    source starters stream_reader toolchain workbench)
target_link_libraries(nq_programs PUBLIC nq_algorithms)
nq_add_resources(nq_programs recorders *.py *.js *.java *.txt)
