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

# Only the solver gains from the last level of optimisation. Under a sanitizer, any level costs
# more to compile than it saves in running.
if(NOT MSVC)
    string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(NQ_SANITIZE)
    add_compile_options(-O0)
endif()

# Each library uses only those above it, and links no more of Qt than its job needs.
add_subdirectory(base)
add_subdirectory(reader)
add_subdirectory(answers)
add_subdirectory(run)
add_subdirectory(algorithms)
add_subdirectory(confinement)
add_subdirectory(languages)
add_subdirectory(syntax)
add_subdirectory(probes)
add_subdirectory(programs)
add_subdirectory(paint)
add_subdirectory(lecture)
add_subdirectory(widgets)
add_subdirectory(pages)
add_subdirectory(window)
if(NOT EMSCRIPTEN)
    add_subdirectory(cli)
endif()
add_subdirectory(${platform})
