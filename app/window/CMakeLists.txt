nq_add_library(window Widgets file_opener help link_sharing main_window menus
    recovery run_file settings toast)
target_link_libraries(nq_window PUBLIC nq_teaching)
nq_add_resources(nq_window icons *.png)
