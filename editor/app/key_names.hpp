#pragma once

#include <string>

namespace alcove::editor::app {

/// What a GLFW key is called in a ui::Shortcut under the current keyboard layout; empty if it has no such name.
std::string nameOfKey(int key, int scancode);

} // namespace alcove::editor::app
