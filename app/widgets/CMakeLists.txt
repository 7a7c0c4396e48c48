nq_add_library(widgets Widgets accessible appearance board_view button
    canvas code_editor code_gutter code_typing dialogs find_bar flat_style key_view layout
    live_label long_list scrubber sentence_view fields shape variables_view
    ${platform}/file_dialogs)
target_link_libraries(nq_widgets PUBLIC nq_paint)
