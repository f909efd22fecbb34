find_package(glfw3 REQUIRED)
target_link_libraries(${program} PRIVATE alcove_render glfw)
