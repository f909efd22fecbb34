add_library(alcove_session STATIC)
alcove_source_tree(alcove_session .)
target_link_libraries(alcove_session PUBLIC alcove_formats)
