#include "ui/input.hpp"

#include <algorithm>

namespace alcove::editor::ui {

namespace {

bool takePrefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) {
        return false;
    }
    text.remove_prefix(prefix.size());
    return true;
}

} // namespace

Shortcut parseShortcut(std::string_view text) {
    Shortcut shortcut;
    while (true) {
        if (takePrefix(text, "Ctrl+")) {
            shortcut.control = true;
        } else if (takePrefix(text, "Shift+")) {
            shortcut.shift = true;
        } else if (takePrefix(text, "Alt+")) {
            shortcut.alt = true;
        } else {
            shortcut.key = text;
            return shortcut;
        }
    }
}

bool Input::pressed(std::string_view shortcut) const {
    return std::ranges::find(presses, parseShortcut(shortcut)) != presses.end();
}

} // namespace alcove::editor::ui
