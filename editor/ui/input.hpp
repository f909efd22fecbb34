#pragma once

#include <alcove/vector.hpp>

#include <bitset>
#include <string>
#include <string_view>
#include <vector>

namespace alcove::editor::ui {

/// A key by what is printed on it, so that Ctrl+Z is the same letter on every layout.
struct Shortcut {
    /// An upper-case letter, a digit, a sign, "F1" to "F12", or one of Escape, Enter, Tab, Space, Backspace, Delete,
    /// Insert, Home, End, PageUp, PageDown, Left, Right, Up and Down.
    std::string key;
    bool control = false;
    bool shift = false;
    bool alt = false;

    bool operator==(const Shortcut&) const = default;
};

/// Reads "Ctrl+Shift+Z", "F5" or "Ctrl++".
Shortcut parseShortcut(std::string_view text);

/// A key by where it is on a US keyboard, so that walking uses the same fingers on every layout.
enum class KeyPosition { W, A, S, D, Q, E, R, F, C, Space, Shift, Control, Alt, Up, Down, Left, Right, Count };

/// The keyboard during one frame, and the mouse while it is captured. Otherwise the mouse is read from ImGui.
struct Input {
    std::vector<Shortcut> presses; ///< Repeats included. Left out: what ran a command or went to a field or dialog.
    std::bitset<static_cast<std::size_t>(KeyPosition::Count)> heldKeys;
    Vec2 mouseTravel; ///< Pixels since the last frame, y down, while `Context::captureMouse` is in force.

    bool pressed(std::string_view shortcut) const;
    bool held(KeyPosition key) const { return heldKeys[static_cast<std::size_t>(key)]; }
};

} // namespace alcove::editor::ui
