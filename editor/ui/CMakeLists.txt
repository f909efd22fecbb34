pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)

add_library(alcove_ui STATIC)
alcove_source_tree(alcove_ui .)
# imgui.pc does not name FreeType, which must follow the static library on the link line.
find_package(Freetype REQUIRED)
target_link_libraries(alcove_ui PUBLIC alcove_render alcove_session PkgConfig::imgui Freetype::Freetype)
target_compile_definitions(alcove_ui PUBLIC ALCOVE_VERSION="${PROJECT_VERSION}")
