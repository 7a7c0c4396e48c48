nq_add_library(run Core
    board_scene finder metronome player playhead reach recorded_trace target timeline tree_model
    tree_walk)
target_link_libraries(nq_run PUBLIC nq_base)
