#include "ui/plan_canvas.hpp"

#include "ui/context.hpp"
#include "ui/probe.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace alcove::editor::ui {

ImVec2 PlanCanvas::toScreen(Vec2 place) const {
    return {topLeft.x + size.x / 2 + toPixels(place.x - centre.x),
            topLeft.y + size.y / 2 - toPixels(place.y - centre.y)};
}

Vec2 PlanCanvas::toPlan(ImVec2 pixel) const {
    return centre + Vec2{pixel.x - topLeft.x - size.x / 2, topLeft.y + size.y / 2 - pixel.y} / pixelsPerMetre;
}

Box PlanCanvas::visibleBox() const {
    const Vec2 half = Vec2{size.x, size.y} / (2 * pixelsPerMetre);
    return {centre - half, centre + half};
}

bool PlanCanvas::claim(ImVec2 corner, ImVec2 extent) const {
    const Box box = boundsOf(Segment{toPlan(corner), toPlan({corner.x + extent.x, corner.y + extent.y})});
    const bool isFree = labels == nullptr || labels->claim(box);
    if (isFree && probe::isOn() && box.overlaps(visibleBox())) {
        probe::report(fmt::format("plan.label.{} {} {} {}", box.min.x, box.min.y, box.max.x, box.max.y), "");
    }
    return isFree;
}

void drawPlanOverlays(Context& context, const PlanCanvas& canvas, PlanLayer layer) {
    if (probe::isOn()) {
        const ImVec2 origin = canvas.toScreen({});
        probe::report("plan.transform", fmt::format("{} {} {}", origin.x, origin.y, canvas.pixelsPerMetre));
    }
    for (const PlanOverlay& overlay : context.registry().planOverlays) {
        if (overlay.layer == layer && overlay.draw) {
            overlay.draw(context, canvas);
        }
    }
}

bool clickPlanOverlays(Context& context, const PlanCanvas& canvas, Vec2 place) {
    return std::ranges::any_of(context.registry().planOverlays, [&](const PlanOverlay& overlay) {
        return overlay.click && overlay.click(context, canvas, place);
    });
}

} // namespace alcove::editor::ui
