nq_add_library(run Core
    board_scene speed labelled_tree player playhead blocking_seek recorded_trace target timeline)
target_link_libraries(nq_run PUBLIC nq_base)
