#pragma once

#include "document/territory_color.hpp"

#include <imgui.h>

namespace alcove::editor::ui {

namespace colors {
inline constexpr ImU32 backdrop = IM_COL32(17, 18, 22, 255); ///< Between the panels.
inline constexpr ImU32 canvas = IM_COL32(21, 23, 28, 255);   ///< Behind the plan and plots.
inline constexpr ImU32 panel = IM_COL32(30, 32, 39, 255);
inline constexpr ImU32 raised = IM_COL32(38, 41, 50, 255); ///< Menus, dialogs and cards.
inline constexpr ImU32 field = IM_COL32(47, 51, 62, 255);
inline constexpr ImU32 hover = IM_COL32(60, 65, 79, 255);
inline constexpr ImU32 line = IM_COL32(52, 56, 68, 255);
inline constexpr ImU32 text = IM_COL32(226, 229, 236, 255);
inline constexpr ImU32 muted = IM_COL32(153, 160, 176, 255);
inline constexpr ImU32 faint = IM_COL32(102, 109, 125, 255);
inline constexpr ImU32 accent = IM_COL32(104, 160, 255, 255); ///< Selection and focus.
inline constexpr ImU32 primary = IM_COL32(56, 112, 219, 255); ///< Behind white text.
inline constexpr ImU32 good = IM_COL32(92, 204, 145, 255);
inline constexpr ImU32 warning = IM_COL32(242, 184, 75, 255);
inline constexpr ImU32 note = IM_COL32(240, 222, 150, 255);
inline constexpr ImU32 error = IM_COL32(244, 98, 98, 255);
} // namespace colors

constexpr ImU32 withAlpha(ImU32 color, float alpha) {
    return (color & ~IM_COL32_A_MASK) | (static_cast<ImU32>(alpha * 255) << IM_COL32_A_SHIFT);
}

ImU32 toImColor(const Color& color, float alpha = 1);

/// A length given at 100% scale, in pixels. Every fixed size in the UI goes through this.
float scaled(float length);

/// In the order in which they are loaded. Each has the icons too.
enum class Font { Body, Strong, Small, Title };

ImFont* fontOf(Font font);

/// Sets ImGui's colours and sizes.
void applyTheme(float scale);

} // namespace alcove::editor::ui
