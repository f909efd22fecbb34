#pragma once

#include "app/fonts.hpp"
#include "app/window.hpp"
#include "ui/widget_state.hpp"

#include <array>

struct GLFWcursor;

namespace alcove::editor::app {

/// Dear ImGui on the window: its context, fonts, pointer shapes and drawing.
class ImGuiBridge {
public:
    explicit ImGuiBridge(Window& window);
    ImGuiBridge(const ImGuiBridge&) = delete;
    ImGuiBridge& operator=(const ImGuiBridge&) = delete;
    ~ImGuiBridge();

    /// Tells ImGui of a key, if it is one that text fields use. `name` is as in ui::Shortcut.
    static void setKey(const std::string& name, bool down);

    /// Rebuilds the fonts first if the scale has changed.
    void beginFrame(float scale);

    void endFrame();

    /// Whether the last frame would paint just what is on screen, as most that follow an event do.
    bool looksUnchanged() const;

    /// Draws the last frame into the window, ready for `present`.
    void paint();

    /// Whether the next frame will show letters that the last one could not.
    bool lettersWanted() const { return widgets_.extraLetters.size() != extraLetterCount_; }

    ui::WidgetState& widgets() { return widgets_; }

private:
    Window& window_;
    ui::WidgetState widgets_;
    Fonts fonts_;
    std::string pasted_; ///< What ImGui was last given from the clipboard.
    std::array<GLFWcursor*, ImGuiMouseCursor_COUNT> cursors_{};
    ImGuiMouseCursor cursor_ = ImGuiMouseCursor_Arrow;
    float scale_ = 0;
    float density_ = 0;
    std::size_t extraLetterCount_ = 0;
    std::string painted_; ///< The drawing commands that are on screen.
    double lastFrame_ = 0;
};

} // namespace alcove::editor::app
