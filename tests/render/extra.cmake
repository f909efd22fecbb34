target_link_libraries(${program} PRIVATE dependency::glfw dependency::glm)
