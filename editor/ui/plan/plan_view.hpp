#pragma once

#include "ui/context.hpp"

namespace alcove::editor::ui {

inline constexpr const char* legendPreference = "plan.legend";
inline bool showsLegend(Context& context) {
    return context.preference(legendPreference) != "off";
}

void drawPlanView(Context& context);

/// Another tab may come to the front while the button is down, and the plan then never sees it come up.
void dropDragIfPlanIsHidden(Context& context);

/// The active tool's options, and snapping.
void drawPlanControls(Context& context);

void drawCursorStatus(Context& context);

} // namespace alcove::editor::ui
