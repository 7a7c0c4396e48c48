nq_add_library(cli Gui arguments check code command_line debug debug_class debug_json
    export_run homework solve task terminal totals trace)
target_link_libraries(nq_cli PUBLIC nq_lecture)
target_compile_definitions(nq_cli PUBLIC NQ_VERSION="${PROJECT_VERSION}")
nq_add_resources(nq_cli help *.txt)
