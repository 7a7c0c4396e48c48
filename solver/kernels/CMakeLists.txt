add_library(nq_kernels STATIC
    count.cpp crosses.cpp measure.cpp scalar_kernel.cpp targets.cpp symmetric_solutions.cpp)
target_link_libraries(nq_kernels PUBLIC nq_board)

if(NQ_OPTIONAL_PACKAGES)
    find_package(hwy 1.0 CONFIG QUIET)
endif()
if(hwy_FOUND)
    target_sources(nq_kernels PRIVATE frontier.cpp vector_kernel.cpp)
    target_link_libraries(nq_kernels PRIVATE hwy::hwy)
    target_compile_definitions(nq_kernels PRIVATE NQ_HAVE_HIGHWAY)
    # Highway compiles this file once for each instruction set, by making it include itself.
    set_source_files_properties(vector_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    message(STATUS "Without Highway: no vector kernel, so measuring and counting are slower")
endif()

# Unoptimised, the kernels are too slow for the large runs that the tests measure.
if(NOT MSVC)
    target_compile_options(nq_kernels PRIVATE $<$<CONFIG:Debug,MinSizeRel>:-O2>)
endif()
