find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)

add_library(alcove_formats STATIC)
alcove_source_tree(alcove_formats .)
target_link_libraries(alcove_formats
    PUBLIC alcove_analysis nlohmann_json::nlohmann_json
    PRIVATE alcove_embedded glm::glm pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd PkgConfig::tinygltf PkgConfig::stb)
