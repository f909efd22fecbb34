# Debian ships Recast with neither a CMake package nor a pkg-config file.
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)

add_library(alcove_preview STATIC)
alcove_source_tree(alcove_preview .)
target_include_directories(alcove_preview SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
target_link_libraries(alcove_preview
    PUBLIC alcove_tools alcove_generate
    PRIVATE ${RECAST_LIBRARY} ${DETOUR_LIBRARY} PkgConfig::bullet)
