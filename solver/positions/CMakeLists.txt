add_library(nq_positions STATIC
    answer_check.cpp
    board_list.cpp
    board_lookup.cpp
    completion_search.cpp
    completions.cpp
    hint.cpp
    missing_solutions.cpp
    parsing/collector.cpp
    parsing/digest.cpp
    parsing/encoding.cpp
    parsing/grids.cpp
    parsing/lists.cpp
    parsing/param.cpp
    parsing/phrase.cpp
    parsing/phrase_scanner.cpp
    parsing/plan.cpp
    parsing/refuse.cpp
    parsing/word.cpp
    puzzle_generator.cpp
    reader.cpp
)
target_link_libraries(nq_positions PUBLIC nq_board)
