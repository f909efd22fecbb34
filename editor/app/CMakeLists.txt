find_package(CLI11 REQUIRED)
find_package(glfw3 3.3 REQUIRED)

add_executable(alcove-editor)
alcove_source_tree(alcove-editor .)
target_link_libraries(alcove-editor
    PRIVATE alcove_ui alcove_embedded CLI11::CLI11 PkgConfig::stb glfw ${CMAKE_DL_LIBS})
