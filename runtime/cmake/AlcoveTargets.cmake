include_guard(GLOBAL)

option(ALCOVE_WARNINGS_AS_ERRORS "Stop at the first compiler warning" OFF)

# Gives a target the given sources and the project's compiler settings. In a unity build each folder is
# one translation unit, so file-local names must be unique within their folder.
function(alcove_sources target)
    target_sources(${target} PRIVATE ${ARGN})
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    target_compile_features(${target} PUBLIC cxx_std_20)

    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:precise /bigobj)
    else()
        # Fused multiply-add rounds differently, which would change the state hash between machines.
        target_compile_options(${target} PRIVATE
            -ffp-contract=off -Wall -Wextra -Wpedantic
            $<IF:$<CXX_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow> -Wno-missing-field-initializers)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
        # GCC takes every source that a unity file includes for a header.
        target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 warns falsely inside std::string's operator+ (GCC bug 105329).
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR "${ALCOVE_WARNINGS_AS_ERRORS}")
endfunction()

# The same, for every .cpp file under a folder.
function(alcove_source_tree target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    alcove_sources(${target} ${sources})
endfunction()
