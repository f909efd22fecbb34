find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET draco)
pkg_check_modules(engine_libraries REQUIRED IMPORTED_TARGET bullet libxxhash yaml-cpp)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)
pkg_check_modules(pangocairo REQUIRED pangocairo)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

add_library(alcove_formats STATIC)
alcove_source_tree(alcove_formats .)
# Debian's libdraco exports a tinygltf of its own with another layout, so the real one has to be linked before it.
target_link_libraries(alcove_formats
    PUBLIC alcove_analysis nlohmann_json::nlohmann_json
    PRIVATE glm::glm pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd PkgConfig::tinygltf
        PkgConfig::assimp PkgConfig::draco meshoptimizer::meshoptimizer PkgConfig::stb PkgConfig::engine_libraries)
target_include_directories(alcove_formats SYSTEM PRIVATE ${CSV_INCLUDE_DIR} ${pangocairo_INCLUDE_DIRS})
target_link_libraries(alcove_formats PRIVATE ${CSV_LIBRARY} ${pangocairo_LINK_LIBRARIES})
