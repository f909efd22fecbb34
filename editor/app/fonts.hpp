#pragma once

namespace alcove::editor::app {

/// Fills ImGui's atlas with the fonts of `ui::Font`, in that order. `density` is screen pixels per ImGui pixel.
void loadFonts(float scale, float density);

} // namespace alcove::editor::app
