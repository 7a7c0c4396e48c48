# Makes std::jthread and std::stop_token available, or says what would have them.
include(CheckCXXSourceCompiles)

function(nq_check_jthread result flag)
    set(CMAKE_REQUIRED_FLAGS ${flag})
    set(CMAKE_REQUIRED_LIBRARIES Threads::Threads)
    check_cxx_source_compiles("
        #include <stop_token>
        #include <thread>
        int main() { std::jthread thread([](std::stop_token) {}); }" ${result})
endfunction()

nq_check_jthread(NQ_HAS_JTHREAD "")
if(NOT NQ_HAS_JTHREAD)
    # libc++ 18 and 19 keep them behind this flag.
    nq_check_jthread(NQ_HAS_EXPERIMENTAL_JTHREAD -fexperimental-library)
    if(NOT NQ_HAS_EXPERIMENTAL_JTHREAD)
        message(FATAL_ERROR "The standard library of ${CMAKE_CXX_COMPILER} is too old: it has no "
            "std::jthread. Use GCC 12, Clang with libc++ 18 or Visual Studio 2022, or anything later. "
            "On a Mac, update Xcode or take the compiler in environment.yml.")
    endif()
    add_compile_options(-fexperimental-library)
    add_link_options(-fexperimental-library)
endif()
