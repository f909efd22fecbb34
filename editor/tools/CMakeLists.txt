add_library(alcove_tools STATIC)
alcove_source_tree(alcove_tools .)
target_link_libraries(alcove_tools PUBLIC alcove_analysis)
