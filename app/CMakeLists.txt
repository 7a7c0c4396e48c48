# nq_add_library(NAME QT_MODULE STEM...) makes the library nq_NAME from each STEM.cpp.
function(nq_add_library name module)
    list(TRANSFORM ARGN APPEND .cpp OUTPUT_VARIABLE sources)
    add_library(nq_${name} STATIC ${sources})
    target_link_libraries(nq_${name} PUBLIC Qt6::${module})
endfunction()

# nq_add_resources(TARGET FOLDER PATTERN...) bundles files of resources/FOLDER as :/FOLDER.
function(nq_add_resources target folder)
    set(base "${PROJECT_SOURCE_DIR}/resources")
    list(TRANSFORM ARGN PREPEND "${base}/${folder}/" OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${target} ${folder} PREFIX / BASE "${base}" FILES ${files})
endfunction()

# Each library uses only those above it, and links no more of Qt than its job needs.
add_subdirectory(base)
add_subdirectory(run)
add_subdirectory(algorithms)
add_subdirectory(programs)
add_subdirectory(paint)
add_subdirectory(lecture)
add_subdirectory(cli)
add_subdirectory(widgets)
add_subdirectory(pages)
add_subdirectory(window)

add_executable(nqueens main.cpp)
target_link_libraries(nqueens PRIVATE nq_cli nq_window)
set_target_properties(nqueens PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
