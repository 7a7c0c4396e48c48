# These wait for the app, so optimising them would only slow the build.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

nq_add_suite(run_tests
    base/channel base/numbers run/player algorithms/listings algorithms/narrator
    reader/reader reader/reader_errors answers/answer_check answers/checked_answer
    LINKING nq_algorithms nq_answers)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(confinement_tests confinement/confinement)
endif()
nq_add_suite(judge_tests programs/blame programs/launch programs/marker LINKING nq_course)
nq_add_suite(program_tests
    ${confinement_tests} programs/calls programs/tasks programs/run_analysis programs/judgement programs/test_audit
    programs/probes cli/debug_class cli/download cli/command_line cli/manual cli/released
    LINKING nq_course)
# By far the longest, so they start first.
set_tests_properties(run_analysis judgement blame PROPERTIES COST 100)
add_dependencies(program_tests nqueens)
target_compile_definitions(program_tests PRIVATE NQ_PROGRAM="$<TARGET_FILE:nqueens>")

nq_add_suite(lecture_tests paint/painters lecture/export lecture/homework lecture/saved_run
    LINKING nq_lecture)

nq_add_suite(page_tests
    pages/watch/code pages/watch/gallery pages/watch/prediction pages/watch/transport
    pages/watch/layout pages/watch/tree pages/watch/workspace
    pages/puzzles/puzzles pages/compare/compare pages/your_code/drafts pages/your_code/path
    pages/your_code/playback pages/your_code/your_code
    pages/your_code/editor pages/your_code/losses pages/your_code/task_form pages/your_code/marking
    LINKING nq_window_driver)

nq_add_suite(window_tests
    window/accessibility window/in_and_out window/lecturing window/links window/monkey
    window/navigation window/places window/room window/run_file window/settings window/shapes window/slides
    window/whole_files
    LINKING nq_window_driver)
set_tests_properties(room PROPERTIES WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/window"
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen:configfile=two-screens.json;DBUS_SESSION_BUS_ADDRESS=disabled:")
target_sources(window_tests PRIVATE ../support/monkey.cpp)

nq_add_suite(homework_tests cli/homework_command window/homework_window LINKING nq_window_driver)
add_dependencies(homework_tests nqueens)
target_compile_definitions(homework_tests PRIVATE NQ_PROGRAM="$<TARGET_FILE:nqueens>")

nq_add_fuzzer(reader/reader nq_answers app/reader/data 10000)
nq_add_fuzzer(lecture/saved_run nq_lecture saved_runs 10000)
nq_add_fuzzer(programs/stream_reader nq_review app/programs/streams 300)
nq_add_fuzzer(programs/probe_pass nq_languages app/programs/probed 1000)
