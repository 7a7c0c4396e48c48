nq_add_library(teaching Widgets export_dialog homework_dialog homework_mark_dialog presenter
    screens slide_dialog slide_editor slide_list slide_navigator
    slide_view ${platform}/screen_saver)
target_link_libraries(nq_teaching PUBLIC nq_pages)
# The headers of Windows define words that the other files use.
set_source_files_properties(${platform}/screen_saver.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
if(NQ_OPTIONAL_PACKAGES AND UNIX AND NOT APPLE AND NOT EMSCRIPTEN)
    find_package(Qt6 6.4 QUIET COMPONENTS DBus)
    target_link_libraries(nq_teaching PUBLIC $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
endif()
