add_library(alcove_analysis STATIC)
alcove_source_tree(alcove_analysis .)
target_link_libraries(alcove_analysis PUBLIC alcove_document PRIVATE dependency::recast)
