#pragma once

#include <imgui.h>

#include <set>

namespace alcove::editor::app {

/// Fills ImGui's atlas with the fonts of `ui::Font`, in that order. `density` is screen pixels per ImGui pixel.
/// `extraLetters` are looked for in the system's own fonts.
void loadFonts(float scale, float density, const std::set<ImWchar>& extraLetters);

} // namespace alcove::editor::app
