nq_add_library(algorithms Core algorithm backtracking/bitmasks backtracking/code_questions
    backtracking/recursion backtracking/scan backtracking/script backtracking/sentences
    backtracking/sets computed_trace dialect fewest_options/fewest_options
    forward_checking/forward_checking growth_table listings min_conflicts/min_conflicts narrator
    notes problem_wording questions tree_narrator)
target_link_libraries(nq_algorithms PUBLIC nq_run)
nq_add_resources(nq_algorithms listings *.txt)
nq_add_resources(nq_algorithms notes *.html)
