nq_add_library(window Widgets
    appearance_commands bookmark_menu export_dialog help main_window menus presenter problem_bar
    recovery run_file settings toast)
target_link_libraries(nq_window PUBLIC nq_pages)
nq_add_resources(nq_window icons *.png)
