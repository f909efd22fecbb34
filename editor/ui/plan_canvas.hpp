#pragma once

#include "tools/label_space.hpp"
#include "ui/registry.hpp"

#include <alcove/geometry.hpp>

#include <imgui.h>

namespace alcove::editor::ui {

/// A rectangle of the screen that shows part of the plan, north up.
struct PlanCanvas {
    ImDrawList* draw = nullptr;
    ImVec2 topLeft;
    ImVec2 size;
    Vec2 centre; ///< The place in the middle of the rectangle.
    double pixelsPerMetre = 20;
    bool hovered = false;
    LabelSpace* labels = nullptr;

    ImVec2 toScreen(Vec2 place) const;
    Vec2 toPlan(ImVec2 pixel) const;
    float toPixels(double metres) const { return static_cast<float>(metres * pixelsPerMetre); }
    Box visibleBox() const;

    /// Takes that rectangle of the screen for some words, unless other words or a door are there.
    bool claim(ImVec2 corner, ImVec2 extent) const;
};

/// Called by the plan view, once for each layer.
void drawPlanOverlays(Context& context, const PlanCanvas& canvas, PlanLayer layer);

/// Called by the plan view on a left click. Returns whether an overlay took it.
bool clickPlanOverlays(Context& context, const PlanCanvas& canvas, Vec2 place);

} // namespace alcove::editor::ui
