nq_add_library(syntax Core constructs syntax_tree)
target_link_libraries(nq_syntax PUBLIC nq_languages PRIVATE nq_tree_sitter)
