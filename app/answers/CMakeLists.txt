nq_add_library(answers Core answer_check answer_wording board_lookup checked_answer missing_solutions
    output_diagnosis)
target_link_libraries(nq_answers PUBLIC nq_reader)
