nq_add_library(algorithms Core
    algorithm computed_trace growth_table listings narrator notes problem_wording questions
    tree_narrator
    backtracking/script backtracking/sentences backtracking/sets_narrator
    fewest_options/fewest_options
    forward_checking/forward_checking
    min_conflicts/min_conflicts)
target_link_libraries(nq_algorithms PUBLIC nq_run)
nq_add_resources(nq_algorithms listings *.txt)
nq_add_resources(nq_algorithms notes *.html)
