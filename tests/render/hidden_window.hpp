#pragma once

#include "render/opengl.hpp"

#include <GLFW/glfw3.h>

#include <cstdlib>
#include <thread>

namespace alcove::test {

/// An OpenGL 3.3 context that is current while this lives. False if there is no display to make one on.
class HiddenWindow {
public:
    explicit HiddenWindow(int width = 16, int height = 16) {
        if (!connect()) {
            return;
        }
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        if (GLFWwindow* window = glfwCreateWindow(width, height, "", nullptr, nullptr)) {
            glfwMakeContextCurrent(window);
            ready_ = editor::render::loadOpenGl(glfwGetProcAddress);
        }
    }

    HiddenWindow(const HiddenWindow&) = delete;
    HiddenWindow& operator=(const HiddenWindow&) = delete;
    ~HiddenWindow() { glfwTerminate(); }

    explicit operator bool() const { return ready_; }

private:
    /// An X server refuses connections for a moment after its last client, the test before this one, has left.
    static bool connect() {
        const char* display = std::getenv("DISPLAY");
        for (int triesLeft = display != nullptr && *display != 0 ? 30 : 0; glfwInit() == GLFW_FALSE; --triesLeft) {
            if (triesLeft == 0) {
                return false;
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
        return true;
    }

    bool ready_ = false;
};

} // namespace alcove::test
