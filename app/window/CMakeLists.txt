nq_add_library(window Widgets appearance_commands export_dialog help homework_dialog
    homework_mark_dialog links main_window menus presenter problem_bar recovery run_file
    screen_choice settings settings_keeper shared_keys slide_dialog slide_editor slide_model
    slide_navigator slide_strip slide_view toast ${platform}/screen_saver)
target_link_libraries(nq_window PUBLIC nq_pages)
nq_add_resources(nq_window icons *.png)
# The headers of Windows define words that the other files use.
set_source_files_properties(${platform}/screen_saver.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
if(NQ_OPTIONAL_PACKAGES AND UNIX AND NOT APPLE AND NOT EMSCRIPTEN)
    find_package(Qt6 6.4 QUIET COMPONENTS DBus)
    target_link_libraries(nq_window PUBLIC $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
endif()
