#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

struct GLFWwindow;

namespace alcove::editor::app {

struct MouseMoved {
    double x = 0;
    double y = 0;
};

struct MouseLeft {};

struct ButtonChanged {
    int button = 0;
    bool down = false;
};

struct WheelTurned {
    double x = 0;
    double y = 0;
};

struct KeyChanged {
    int key = 0; ///< GLFW's code, which is a position.
    bool down = false;
    bool repeat = false;
    int modifiers = 0;
    std::string name; ///< As in ui::Shortcut; empty for a key that no shortcut can use.
};

struct LetterTyped {
    unsigned int letter = 0;
};

struct FilesDropped {
    std::vector<std::filesystem::path> paths;
};

enum class WindowChanged { CameBack, CloseRequested, NeedsDrawing };

using Event = std::variant<MouseMoved, MouseLeft, ButtonChanged, WheelTurned, KeyChanged, LetterTyped, FilesDropped,
                           WindowChanged>;

struct PixelSize {
    int width = 0;
    int height = 0;
};

/// The program's window and its OpenGL 3.3 context.
class Window {
public:
    /// Throws, saying why, if there is no display or no such context. The size is at 100% scale.
    explicit Window(PixelSize wanted);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    GLFWwindow* handle() const { return window_; }

    /// Seconds, on a steady clock.
    static double now();

    /// Gathers events. Sleeps until there is one, or until `wakeAt`.
    void wait(std::optional<double> wakeAt);
    std::deque<Event>& events() { return events_; }

    PixelSize size() const;
    PixelSize framebufferSize() const;

    /// Framebuffer pixels for each unit of `size`.
    float density() const;

    /// How much larger than usual the desktop wants things drawn, in the units of `size`.
    float displayScale() const;

    void setTitle(const std::string& title);
    void captureMouse(bool captured);

    /// Saves what has been drawn since the last `present`.
    void saveScreenshot(const std::filesystem::path& file) const;
    void present();

private:
    void listen();

    GLFWwindow* window_ = nullptr;
    std::deque<Event> events_;
    std::string title_;
    bool captured_ = false;
};

} // namespace alcove::editor::app
