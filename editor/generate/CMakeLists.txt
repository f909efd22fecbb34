add_library(alcove_generate STATIC)
alcove_source_tree(alcove_generate .)
target_link_libraries(alcove_generate PUBLIC alcove_document)
