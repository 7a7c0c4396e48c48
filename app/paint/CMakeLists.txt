nq_add_library(paint Gui bars board_damage board_symbols board_painter
    calls_painter code_painter conflicts_painter excerpt_painter grid_painter growth_painter key nodes_layout nodes_painter
    set_painter sprites text theme tree_folding tree_labels variables_painter)
target_link_libraries(nq_paint PUBLIC nq_algorithms nq_languages)
