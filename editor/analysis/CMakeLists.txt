# Debian ships Recast with neither a CMake package nor a pkg-config file.
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)

add_library(alcove_analysis STATIC)
alcove_source_tree(alcove_analysis .)
target_include_directories(alcove_analysis SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
target_link_libraries(alcove_analysis PUBLIC alcove_document PRIVATE ${RECAST_LIBRARY})
