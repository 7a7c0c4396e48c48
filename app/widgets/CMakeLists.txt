nq_add_library(widgets Widgets accessible_board accessible_list appearance banner board_view button
    canvas code_editor code_gutter code_typing dialogs find_bar flat_style key_view layout
    file_kinds live_label long_list number_box scrubber sentence_view speed_control text_field shape variables_view
    ${platform}/file_dialogs)
target_link_libraries(nq_widgets PUBLIC nq_paint)
