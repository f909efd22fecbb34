#pragma once

#include "ui/context.hpp"

namespace alcove::editor::ui {

inline constexpr const char* legendPreference = "plan.legend";
inline bool showsLegend(Context& context) { return context.preference(legendPreference) != "off"; }

void drawPlanView(Context& context);

/// The active tool's options, and snapping.
void drawPlanControls(Context& context);

void drawCursorStatus(Context& context);

} // namespace alcove::editor::ui
