pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)

add_library(alcove_ui STATIC)
alcove_source_tree(alcove_ui .)
target_link_libraries(alcove_ui PUBLIC alcove_render PkgConfig::imgui)
target_compile_definitions(alcove_ui PUBLIC ALCOVE_VERSION="${PROJECT_VERSION}")
