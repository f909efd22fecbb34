find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(clipper REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

add_library(alcove_core STATIC)
alcove_source_tree(alcove_core .)
# The editor's readers share the runtime's private JSON layer.
target_include_directories(alcove_core PUBLIC ${PROJECT_SOURCE_DIR}/editor ${PROJECT_SOURCE_DIR}/runtime/src)
target_link_libraries(alcove_core
    PUBLIC alcove::runtime fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE glm::glm pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd PkgConfig::clipper PkgConfig::tinygltf PkgConfig::stb)
include(exports/PlanFont.cmake)
