cmake_minimum_required(VERSION 3.25)
project(alcove VERSION 1.0.0 LANGUAGES C CXX)

# A game that fetches this repository gets the runtime alone, and needs no graphics package.
option(ALCOVE_BUILD_TOOLS "Build the editor's core and the command line" ${PROJECT_IS_TOP_LEVEL})
option(ALCOVE_BUILD_EDITOR "Build the editor's window" ${ALCOVE_BUILD_TOOLS})
option(ALCOVE_BUILD_TESTS "Build the tests" OFF)
option(ALCOVE_BUILD_BENCHMARKS "Build the benchmarks and their peers" OFF)
option(ALCOVE_BUILD_FUZZERS "Build the libFuzzer targets (Clang only)" OFF)

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_CXX_STANDARD 20)
    set(CMAKE_CXX_EXTENSIONS OFF)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    if(NOT CMAKE_RUNTIME_OUTPUT_DIRECTORY)
        set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    endif()
    find_program(CCACHE_PROGRAM ccache)
    if(CCACHE_PROGRAM)
        set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
    endif()
endif()

if(ALCOVE_BUILD_TOOLS OR ALCOVE_BUILD_TESTS)
    include(cmake/Dependencies.cmake)
    include(cmake/windows/Program.cmake)
endif()

add_subdirectory(runtime)

if(ALCOVE_BUILD_TOOLS)
    # Stands for every header made at build time, so that clang-tidy can run without a full build.
    add_custom_target(alcove_generated)
    add_subdirectory(editor)
endif()

if(ALCOVE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(ALCOVE_BUILD_EDITOR)
    include(cmake/Packaging.cmake)
endif()
