nq_add_library(paint Gui
    bars_painter board_painter board_scene chart_painter nodes_painter sprites theme tree_layout)
target_link_libraries(nq_paint PUBLIC nq_study)
