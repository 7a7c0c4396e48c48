nq_add_library(pages Widgets background_reader command_table commands page page_table
    problem_bar text_source transport_bar window_state
    compare/compare_header compare/growth_page compare/race
    compare/race_page
    marking/mark_list marking/marking_dialog marking/marking_page output/output_page
    puzzles/position_dialog puzzles/puzzle puzzles/puzzles_page
    watch/bars_view watch/board_panel watch/board_area
    watch/code_panel watch/code_view watch/gallery watch/gallery_view
    watch/nodes_view watch/notes_view watch/panels watch/prediction
    watch/solutions_panel watch/steps_view watch/strategy_bar watch/tree_canvas watch/tree_panel
    watch/watch_page watch/watch_transport watch/workspace
    your_code/background_judge
    your_code/draft_button your_code/findings_panel your_code/launch_bar your_code/problem_panel
    your_code/program_file your_code/program_panel your_code/recording_tree your_code/run_drawer your_code/task_dialog
    your_code/test_button your_code/your_code_page)
target_link_libraries(nq_pages PUBLIC nq_drafts nq_lecture nq_widgets)
