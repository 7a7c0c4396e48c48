function(nq_add_program target)
    add_executable(${target} ${ARGN} main.cpp)
    target_link_libraries(${target} PRIVATE nq_cli nq_window)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endfunction()

nq_add_program(nqueens WIN32 MACOSX_BUNDLE)
set(desktop "${PROJECT_SOURCE_DIR}/resources/desktop")
if(WIN32)
    enable_language(RC)
    target_sources(nqueens PRIVATE "${desktop}/nqueens.rc")
    # A program either has a console or has none. Shells prefer nqueens.com to nqueens.exe, so they
    # get the one that prints, and Explorer the one that opens only a window.
    nq_add_program(nqueens_console)
    set_target_properties(nqueens_console PROPERTIES OUTPUT_NAME nqueens SUFFIX .com PDB_NAME console)
    add_dependencies(nqueens nqueens_console)
elseif(APPLE)
    set(icon "${PROJECT_SOURCE_DIR}/resources/icons/nqueens.icns")
    target_sources(nqueens PRIVATE "${icon}")
    set_source_files_properties("${icon}" PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(nqueens PROPERTIES MACOSX_BUNDLE_INFO_PLIST "${desktop}/Info.plist.in"
        MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
endif()
