cmake_minimum_required(VERSION 3.25)
if(NOT PROJECT_NAME STREQUAL "alcove")
    project(alcove VERSION 1.0.0 LANGUAGES CXX)
endif()

include(cmake/AlcoveTargets.cmake)
find_package(nlohmann_json 3.11 REQUIRED)

add_library(alcove_runtime STATIC)
add_library(alcove::runtime ALIAS alcove_runtime)
alcove_source_tree(alcove_runtime src)
target_include_directories(alcove_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(alcove_runtime PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
set_target_properties(alcove_runtime PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME runtime)
