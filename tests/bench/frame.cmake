target_link_libraries(${program} PRIVATE alcove_render dependency::glfw)
