#pragma once

#include "ui/context.hpp"

// The frame's own panels and dialogs, one a file.

namespace alcove::editor::ui {

Panel projectPanel();
Panel historyPanel();

Dialog paletteDialog();
Dialog shortcutSheet();
Dialog welcomeDialog();
Dialog aboutDialog();

/// The preference that holds the UI's scale, on top of the display's own.
inline constexpr const char* scalePreference = "scale";
inline constexpr float smallestScale = 0.75F;
inline constexpr float largestScale = 3;

} // namespace alcove::editor::ui
