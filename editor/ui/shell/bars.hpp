#pragma once

#include <imgui.h>

// The strips along the top and the bottom of the window.

namespace alcove::editor::ui {

class Shell;

void drawMenuBar(Shell& shell);

/// In pixels.
float toolbarHeight();
float statusBarHeight();

void drawToolbar(Shell& shell, ImVec2 corner, float width);
void drawStatusBar(Shell& shell, ImVec2 corner, float width);

} // namespace alcove::editor::ui
