nq_add_tests(base/channel base/numbers LINKING nq_base)
nq_add_tests(run/player algorithms/listings algorithms/narrator LINKING nq_algorithms)
nq_add_tests(programs/examination programs/reading LINKING nq_programs)
nq_add_tests(paint/painters lecture/export lecture/saved_run LINKING nq_lecture)
nq_add_tests(
    pages/watch/code pages/watch/gallery pages/watch/prediction pages/watch/transport
    pages/watch/layout pages/watch/tree pages/watch/workspace
    pages/puzzles/puzzles pages/compare/compare
    pages/your_code/your_code
    window/accessibility window/lecturing window/monkey window/navigation window/run_file
    window/whole_files
    LINKING nq_window_driver)

target_sources(monkey_test PRIVATE ../support/monkey.cpp)
foreach(name command_line released)
    nq_add_test(cli/${name})
    add_dependencies(${name}_test nqueens)
    target_compile_definitions(${name}_test PRIVATE NQ_PROGRAM="$<TARGET_FILE:nqueens>")
endforeach()

if(NQ_FUZZ)
    add_executable(saved_run_fuzzer lecture/saved_run_fuzzer.cpp)
    target_link_libraries(saved_run_fuzzer PRIVATE nq_lecture)
    target_link_options(saved_run_fuzzer PRIVATE -fsanitize=fuzzer)
    add_executable(stream_reader_fuzzer programs/stream_reader_fuzzer.cpp)
    target_link_libraries(stream_reader_fuzzer PRIVATE nq_programs)
    target_link_options(stream_reader_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
