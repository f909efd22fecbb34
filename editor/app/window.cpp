#include "app/window.hpp"

#include "app/key_names.hpp"
#include "base/embedded_files.hpp"
#include "base/platform/platform.hpp"
#include "document/storage/output.hpp"
#include "render/opengl.hpp"

#include <alcove/text_file.hpp>

#include <GLFW/glfw3.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <iostream>
#include <stdexcept>

namespace alcove::editor::app {

namespace {

constexpr PixelSize smallestWindow{800, 500};

[[noreturn]] void failToOpen(const std::string& what) {
    const char* description = nullptr;
    glfwGetError(&description);
    const std::string reason = description == nullptr ? "" : std::string(" (") + description + ")";
    glfwTerminate();
    throw std::runtime_error(what + reason + ". The command-line program, alcove, needs no display.");
}

void post(GLFWwindow* window, Event event) {
    static_cast<Window*>(glfwGetWindowUserPointer(window))->events().push_back(std::move(event));
}

/// Also asks for a maximised window if it fills the screen, where its frame would otherwise hang over the edge.
PixelSize fittedToScreen(PixelSize wanted) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr) {
        return wanted;
    }
    PixelSize screen;
    float scale = 1;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.width, &screen.height);
#ifndef __APPLE__ // There, sizes are in points, which already allow for the scale.
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
#endif
    const auto fit = [scale](int length, int room) {
        return std::clamp(static_cast<int>(static_cast<float>(length) * scale), 1, std::max(room, 1));
    };
    const PixelSize fitted{fit(wanted.width, screen.width), fit(wanted.height, screen.height)};
    glfwWindowHint(GLFW_MAXIMIZED, fitted.width == screen.width && fitted.height == screen.height);
    return fitted;
}

/// GLFW 3.4 would take Wayland, where a window cannot set its icon and sizes are not in pixels.
void preferX11() {
#ifdef GLFW_PLATFORM_X11
    if (glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE && platform::environmentPath("DISPLAY")) {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    }
#endif
}

void setIcon(GLFWwindow* window) {
    const std::span<const unsigned char> png = windowIconFile();
    GLFWimage icon{};
    icon.pixels = stbi_load_from_memory(png.data(), static_cast<int>(png.size()), &icon.width, &icon.height, nullptr,
                                        STBI_rgb_alpha);
    if (icon.pixels != nullptr) {
        glfwSetWindowIcon(window, 1, &icon);
        stbi_image_free(icon.pixels);
    }
}

} // namespace

Window::Window(PixelSize wanted) {
    preferX11();
    if (glfwInit() != GLFW_TRUE) {
        failToOpen("there is no display to open a window on");
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "alcove-editor");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "alcove-editor");
    const PixelSize fitted = fittedToScreen(wanted);
    window_ = glfwCreateWindow(fitted.width, fitted.height, "Alcove", nullptr, nullptr);
    if (window_ == nullptr) {
        failToOpen("this display does not offer OpenGL 3.3");
    }
    glfwMakeContextCurrent(window_);
    if (!render::loadOpenGl(glfwGetProcAddress)) {
        failToOpen("this display does not offer OpenGL 3.3");
    }
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(window_, std::min(smallestWindow.width, fitted.width),
                            std::min(smallestWindow.height, fitted.height), GLFW_DONT_CARE, GLFW_DONT_CARE);
    setIcon(window_);
    listen();

    MouseMoved pointer;
    glfwGetCursorPos(window_, &pointer.x, &pointer.y);
    events_.emplace_back(pointer);
}

Window::~Window() {
    glfwTerminate();
}

void Window::listen() {
    glfwSetWindowUserPointer(window_, this);
    glfwSetCursorPosCallback(window_, [](GLFWwindow* from, double x, double y) { post(from, MouseMoved{x, y}); });
    glfwSetScrollCallback(window_, [](GLFWwindow* from, double x, double y) { post(from, WheelTurned{x, y}); });
    glfwSetCharCallback(window_, [](GLFWwindow* from, unsigned int letter) { post(from, LetterTyped{letter}); });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* from, int button, int action, int) {
        post(from, ButtonChanged{button, action == GLFW_PRESS});
    });
    glfwSetKeyCallback(window_, [](GLFWwindow* from, int key, int scancode, int action, int modifiers) {
        post(from, KeyChanged{key, action != GLFW_RELEASE, action == GLFW_REPEAT, modifiers, nameOfKey(key, scancode)});
    });
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* from, int entered) {
        post(from, entered == GLFW_TRUE ? Event(WindowChanged::CameBack) : Event(MouseLeft{}));
    });
    glfwSetWindowFocusCallback(window_, [](GLFWwindow* from, int focused) {
        post(from, focused == GLFW_TRUE ? WindowChanged::CameBack : WindowChanged::NeedsDrawing);
    });
    glfwSetDropCallback(window_, [](GLFWwindow* from, int count, const char** names) {
        FilesDropped dropped;
        for (int index = 0; index < count; ++index) {
            dropped.paths.push_back(pathFromUtf8(names[index]));
        }
        post(from, std::move(dropped));
    });
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* from) { post(from, WindowChanged::CloseRequested); });
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* from) { post(from, WindowChanged::NeedsDrawing); });
    glfwSetWindowContentScaleCallback(window_,
                                      [](GLFWwindow* from, float, float) { post(from, WindowChanged::NeedsDrawing); });
    glfwSetFramebufferSizeCallback(window_,
                                   [](GLFWwindow* from, int, int) { post(from, WindowChanged::NeedsDrawing); });
}

double Window::now() {
    return glfwGetTime();
}

void Window::wait(std::optional<double> wakeAt) {
    glfwPollEvents();
    while (events_.empty()) {
        if (!wakeAt) {
            glfwWaitEvents();
        } else if (const double seconds = *wakeAt - now(); seconds > 0) {
            glfwWaitEventsTimeout(seconds);
        } else {
            return;
        }
    }
}

PixelSize Window::size() const {
    PixelSize pixels;
    glfwGetWindowSize(window_, &pixels.width, &pixels.height);
    return pixels;
}

PixelSize Window::framebufferSize() const {
    PixelSize pixels;
    glfwGetFramebufferSize(window_, &pixels.width, &pixels.height);
    return pixels;
}

float Window::density() const {
    const int width = size().width;
    const int pixels = framebufferSize().width;
    return width > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(width) : 1;
}

float Window::displayScale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    return std::max(scale / density(), 1.0F);
}

void Window::setTitle(const std::string& title) {
    if (title != title_) {
        title_ = title;
        glfwSetWindowTitle(window_, title.c_str());
    }
}

void Window::captureMouse(bool captured) {
    if (captured != captured_) {
        captured_ = captured;
        glfwSetInputMode(window_, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    }
}

void Window::saveScreenshot(const std::filesystem::path& file) const {
    constexpr int channels = 3;
    const auto [width, height] = framebufferSize();
    const int stride = width * channels;
    std::vector<unsigned char> pixels(static_cast<std::size_t>(stride) * static_cast<std::size_t>(height));
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());

    std::string png;
    const auto append = [](void* target, void* bytes, int count) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
    };
    // OpenGL's rows run upwards.
    const unsigned char* topRow = pixels.data() + (pixels.size() - static_cast<std::size_t>(stride));
    stbi_write_png_to_func(append, &png, width, height, channels, topRow, -stride);
    if (const std::string note = Output(file, {.writer = "screenshot"}).write(png); !note.empty()) {
        std::cerr << "note: " << note << '\n';
    }
}

void Window::present() {
    glfwSwapBuffers(window_);
}

} // namespace alcove::editor::app
