nq_add_library(pages Widgets
    command_table commands start_banner transport_bar
    compare/growth compare/growth_tab compare/race compare/race_tab compare/race_table
    compare/race_transport
    puzzles/answer_list puzzles/check_tab puzzles/position_dialog puzzles/puzzle puzzles/puzzle_tab
    puzzles/text_review puzzles/text_source puzzles/try_it_page puzzles/verdict
    watch/bars_view watch/board_panel watch/branch_preview watch/call_stack_view watch/caption_view
    watch/code_panel watch/code_view watch/conflicts_view watch/counters_view watch/gallery
    watch/gallery_view watch/nodes_view watch/notes_view watch/prediction watch/sets_view
    watch/solutions_tab watch/state_panel watch/steps_view watch/syntax watch/tree_canvas
    watch/tree_panel watch/watch_page watch/watch_transport watch/workspace)
target_link_libraries(nq_pages PUBLIC nq_lecture nq_programs nq_widgets)
