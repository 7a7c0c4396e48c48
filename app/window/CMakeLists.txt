nq_add_library(window Widgets appearance_commands export_dialog help homework_dialog links
    main_window menus presenter problem_bar recovery run_file settings slide_model slide_navigator
    slide_strip toast
    homework_mark_dialog)
target_link_libraries(nq_window PUBLIC nq_pages)
nq_add_resources(nq_window icons *.png)
