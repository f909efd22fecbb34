find_package(glfw3 REQUIRED)
find_package(glm REQUIRED)
target_link_libraries(${program} PRIVATE glfw glm::glm)
