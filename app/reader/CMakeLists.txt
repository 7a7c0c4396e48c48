nq_add_library(reader Core board_list counts drawings legend line list_columns lists pairs param reader
    reading_wording shapes tokens words)
target_link_libraries(nq_reader PUBLIC nq_base)
