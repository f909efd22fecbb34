#pragma once

#include <glad/gl.h>

#include <GLFW/glfw3.h>

namespace alcove::test {

/// An OpenGL 3.3 context that is current while this lives. False if there is no display to make one on.
class HiddenWindow {
public:
    explicit HiddenWindow(int width = 16, int height = 16) {
        if (glfwInit() == GLFW_FALSE) {
            return;
        }
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        if (GLFWwindow* window = glfwCreateWindow(width, height, "", nullptr, nullptr)) {
            glfwMakeContextCurrent(window);
            ready_ = gladLoadGL(glfwGetProcAddress) != 0;
        }
    }

    HiddenWindow(const HiddenWindow&) = delete;
    HiddenWindow& operator=(const HiddenWindow&) = delete;
    ~HiddenWindow() { glfwTerminate(); }

    explicit operator bool() const { return ready_; }

private:
    bool ready_ = false;
};

} // namespace alcove::test
