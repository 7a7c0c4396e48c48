include("${PROJECT_SOURCE_DIR}/cmake/TreeSitter.cmake")
nq_add_library(languages Core language_table)
target_link_libraries(nq_languages PUBLIC nq_algorithms PRIVATE nq_tree_sitter)
