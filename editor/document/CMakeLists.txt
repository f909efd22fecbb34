add_library(alcove_document STATIC)
alcove_source_tree(alcove_document .)
target_link_libraries(alcove_document PUBLIC alcove_base)
