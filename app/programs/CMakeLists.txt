nq_add_library(programs Core
    answer_wording diagnosis reading)
target_link_libraries(nq_programs PUBLIC nq_algorithms)
