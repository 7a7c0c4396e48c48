nq_add_library(base Core
    board_writer channel coordinates csv failure files json numbers original_text
    wording ${platform}/background)
if(EMSCRIPTEN)
    target_sources(nq_base PRIVATE browser/page.cpp)
endif()
target_compile_definitions(nq_base PUBLIC NQ_REACHES_DISK=$<NOT:$<BOOL:${EMSCRIPTEN}>>)
target_link_libraries(nq_base PUBLIC nq_solver)

# English needs a translation for its plurals alone.
find_program(NQ_LRELEASE NAMES lrelease lrelease-qt6 REQUIRED
    HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBEXECS}"
    "${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR}")
set(plurals "${PROJECT_SOURCE_DIR}/resources/translations/nqueens_en.ts")
set(compiled "${CMAKE_CURRENT_BINARY_DIR}/nqueens_en.qm")
add_custom_command(OUTPUT "${compiled}" DEPENDS "${plurals}" VERBATIM
    COMMAND "${NQ_LRELEASE}" -silent "${plurals}" -qm "${compiled}")
qt_add_resources(nq_base translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
    FILES "${compiled}")
