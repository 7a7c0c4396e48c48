nq_add_library(algorithms Core algorithm arc_consistency/arc_consistency backtracking/bitmasks
    backtracking/recursion backtracking/scan backtracking/script
    backtracking/sentences backtracking/sets brute_force/brute_force computed_trace code_options
    fewest_options/fewest_options forward_checking/forward_checking growth_table
    listings min_conflicts/min_conflicts narrator notes problem_wording questions standings
    tree_narrator)
target_link_libraries(nq_algorithms PUBLIC nq_run)
nq_add_resources(nq_algorithms listings *.txt)
nq_add_resources(nq_algorithms notes *.html)
