#pragma once

#include <imgui.h>

#include <functional>

// Every call that differs between Dear ImGui 1.86 and 1.92. No other file asks for the version.

namespace alcove::editor::ui::compat {

// Input, before a frame begins. All that is given is seen in that one frame, and `ImGui::IsKeyDown` and its kin
// take an ImGuiKey.
void prepareInput();
void setKey(ImGuiKey key, bool down);
void setModifiers(bool control, bool shift, bool alt);
void setPointer(ImVec2 at);
void setButton(int button, bool down);
void turnWheel(ImVec2 by);

/// A child window with the style's padding and no border.
void beginPaddedChild(const char* id, ImVec2 size);

/// Gives the keyboard to the next field, whichever window had it.
void focusNextField();

/// Lets later items lie over a Selectable.
ImGuiSelectableFlags allowOverlap();

/// Runs `draw`. If it throws, closes whatever it left open in ImGui and throws on.
void unwindOnFailure(const std::function<void()>& draw);

/// Whether the command draws nothing but text and shapes that ImGui has already uploaded.
bool usesSettledAtlas(const ImDrawCmd& command);

/// Empties the atlas. Returns what font sizes must be multiplied by, for `density` screen pixels to an ImGui pixel.
float beginFonts(float density);

/// For a face that must give no glyph in `leftOut`, which the older versions see to by the ranges that they are given.
ImFontConfig fontConfig(const ImWchar* leftOut = nullptr);
void endFonts();

float sizeOf(const ImFont* font);
bool hasLetter(ImFont* font, ImWchar letter);

} // namespace alcove::editor::ui::compat
