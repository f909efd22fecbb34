add_library(alcove_formats STATIC)
alcove_source_tree(alcove_formats .)
# Debian's libdraco exports a tinygltf of its own with another layout, so the real one has to be linked before it.
target_link_libraries(alcove_formats
    PUBLIC alcove_analysis dependency::json
    PRIVATE dependency::tinygltf dependency::assimp dependency::bullet dependency::csv dependency::draco dependency::glm
        dependency::meshoptimizer dependency::pango dependency::pugixml dependency::stb dependency::xxhash
        dependency::yaml dependency::zlib dependency::zstd)
