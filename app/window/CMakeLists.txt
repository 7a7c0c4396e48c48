nq_add_library(window Widgets
    appearance_commands bookmark_menu export_dialog help main_window menus presenter problem_bar
    recovery run_file settings toast try_it_page watch_page)
target_link_libraries(nq_window PUBLIC nq_export nq_views)
nq_add_resources(nq_window icons *.png)
