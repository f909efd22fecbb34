add_library(alcove_preview STATIC)
alcove_source_tree(alcove_preview .)
target_link_libraries(alcove_preview PUBLIC alcove_tools alcove_generate PRIVATE dependency::bullet)
