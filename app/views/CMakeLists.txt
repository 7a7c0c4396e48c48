nq_add_library(views Widgets
    kit/accessible_board kit/appearance kit/banner kit/board_view kit/button kit/canvas kit/commands
    kit/dialogs kit/flat_style kit/layout kit/live_label kit/long_list kit/number_box kit/scrubber
    kit/sentence_view kit/speed_control kit/transport_bar

    watch/bars_view watch/board_panel watch/branch_preview watch/call_stack_view watch/caption_view
    watch/code_panel watch/code_view watch/conflicts_view watch/counters_view watch/gallery_view
    watch/nodes_view watch/notes watch/notes_view watch/sets_view watch/solutions_tab
    watch/state_panel watch/steps_view watch/syntax watch/tree_canvas watch/tree_panel
    watch/watch_transport

    try_it/answer_list try_it/check_tab try_it/position_dialog try_it/puzzle_tab try_it/text_source

    compare/growth_tab compare/race_tab compare/race_table compare/race_transport)
target_link_libraries(nq_views PUBLIC nq_paint)
