cmake_minimum_required(VERSION 3.25)
if(NOT PROJECT_NAME STREQUAL "alcove")
    project(alcove VERSION 1.0.0 LANGUAGES CXX)
endif()

option(ALCOVE_BUILD_C_API "Build the C API, a shared library that the C# binding loads" ${PROJECT_IS_TOP_LEVEL})
option(ALCOVE_INSTALL "Install the runtime and its CMake package" ${PROJECT_IS_TOP_LEVEL})

include(GNUInstallDirs)
include(cmake/AlcoveTargets.cmake)
if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.11 REQUIRED)
endif()

add_library(alcove_runtime STATIC)
add_library(alcove::runtime ALIAS alcove_runtime)
alcove_source_tree(alcove_runtime src)
target_include_directories(alcove_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(alcove_runtime PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_compile_definitions(alcove_runtime PRIVATE
    $<$<CXX_COMPILER_ID:MSVC>:_SILENCE_CXX20_CODECVT_CHAR8_T_FACETS_DEPRECATION_WARNING>)
set_target_properties(alcove_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME runtime)

if(ALCOVE_BUILD_C_API)
    add_subdirectory(bindings)
endif()
if(ALCOVE_INSTALL)
    include(cmake/AlcoveInstall.cmake)
endif()
