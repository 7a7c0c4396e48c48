# Debian's source of Qt loads no plugin's package by itself.
include("${Qt6Gui_DIR}/Qt6QWasmIntegrationPluginConfig.cmake")
qt_add_executable(nqueens controls.cpp fonts.cpp keyboard.cpp main.cpp pointer.cpp)
target_link_libraries(nqueens PRIVATE nq_window Qt6::GuiPrivate Qt6::QWasmIntegrationPlugin)
target_compile_definitions(nqueens PRIVATE NQ_VERSION="${PROJECT_VERSION}")
set(fibers "${PROJECT_SOURCE_DIR}/web/fibers.js")
target_link_options(nqueens PRIVATE "SHELL:--js-library \"${fibers}\""
    -Wl,--wrap=hb_buffer_add_utf16)
set_target_properties(nqueens PROPERTIES LINK_DEPENDS "${fibers}" QT_WASM_EXPORT_NAME createApp
    QT_WASM_MAXIMUM_MEMORY 2GB RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
