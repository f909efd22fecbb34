#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

namespace alcove::editor::ui {

/// What every text field is made of: ImGui's own, but keeping every letter. Returns whether the text changed.
bool textBox(const char* id, std::string& value, std::string_view placeholder, ImGuiInputTextFlags flags = 0);

} // namespace alcove::editor::ui
