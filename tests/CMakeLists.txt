include(GoogleTest)

# Scenes and helpers that tests and benchmarks share.
add_library(alcove_test_support STATIC)
alcove_source_tree(alcove_test_support support)
target_include_directories(alcove_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(alcove_test_support PUBLIC alcove::runtime)
set_source_files_properties(support/paths.cpp PROPERTIES
    COMPILE_DEFINITIONS "ALCOVE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";ALCOVE_PROGRAM_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
if(WIN32)
    set_source_files_properties(support/outside_tools_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# Each folder with a *_test.cpp in it is one program: tests/analysis/checks is test_analysis_checks.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM test_files REPLACE "/[^/]*$" "" OUTPUT_VARIABLE test_folders)
list(REMOVE_DUPLICATES test_folders)

foreach(folder IN LISTS test_folders)
    string(REGEX MATCH "^[^/]+" layer ${folder})
    set(library alcove_${layer})
    if(NOT layer MATCHES "^(runtime|preview|cli|render|ui)$")
        set(library alcove_core)
    endif()
    if(NOT TARGET ${library} OR (layer STREQUAL "window" AND NOT TARGET dependency::xcb))
        continue()
    endif()

    string(MAKE_C_IDENTIFIER test_${folder} program)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${program})
    alcove_sources(${program} ${sources})
    target_link_libraries(${program} PRIVATE ${library} alcove_test_support dependency::gtest)
    if(WIN32)
        alcove_program(${program} "A test of Alcove") # It stays beside the programs, where their DLLs are.
    else()
        set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    endif()
    if(layer STREQUAL "preview")
        target_link_libraries(${program} PRIVATE alcove_core)
    elseif(layer STREQUAL "window")
        add_dependencies(${program} alcove-editor)
    endif()
    # What only one folder needs stays in that folder.
    include(${folder}/extra.cmake OPTIONAL)
    gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60
        PROPERTIES LABELS ${layer} TIMEOUT 600 ENVIRONMENT ALCOVE_CONFIG_DIR=${CMAKE_CURRENT_BINARY_DIR}/settings)
endforeach()

add_test(NAME Build.VcpkgAsksForWhatCMakeFinds COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/vcpkg_test.cmake)

if(ALCOVE_BUILD_BENCHMARKS)
    add_subdirectory(bench)
endif()

if(ALCOVE_BUILD_FUZZERS)
    add_subdirectory(fuzz)
endif()
