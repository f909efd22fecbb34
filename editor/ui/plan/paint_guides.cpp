#include "document/edits/objects.hpp"
#include "document/fixtures.hpp"
#include "tools/previews.hpp"
#include "ui/icons.hpp"
#include "ui/plan/plan_painter.hpp"
#include "ui/probe.hpp"

#include <fmt/format.h>

namespace alcove::editor::ui {
namespace {

/// Around a fixture or a structure; empty for anything else.
Polygon rimOf(const PlanScene& scene, const ObjectRef& object) {
    const Locator& locator = scene.workspace.locator;
    if (const Room* room = object.kind == ObjectKind::Fixture ? locator.room(scene.level, object.room) : nullptr) {
        const Fixture* fixture = findById(room->fixtures, object.id);
        return fixture != nullptr ? footprintOf(*fixture) : Polygon();
    }
    const Box box = object.kind == ObjectKind::Structure ? boundsOf(scene.level, locator, object) : Box();
    return box.empty() ? Polygon() : rectangle(box);
}

void paintHighlight(const PlanScene& scene, const ObjectRef& object, bool isSelected) {
    const Pen& pen = scene.pen;
    const Locator& locator = scene.workspace.locator;
    const ImU32 color = isSelected ? colors::accent : withAlpha(colors::accent, 0.55F);
    if (const Room* room = object.kind == ObjectKind::Room ? locator.room(scene.level, object.id) : nullptr) {
        if (isSelected && scene.shapes.of(*room).bounds.overlaps(pen.visible())) {
            pen.fill(room->outline, scene.shapes.of(*room).triangles, withAlpha(color, 0.07F));
            pen.path(room->outline, true, color, std::min(wallWidth(pen), scaled(2.5F)));
        }
    } else if (const Wall* wall = object.kind == ObjectKind::Wall ? locator.wall(scene.level, object.id) : nullptr) {
        if (wall->solid && isSelected) {
            pen.fill(wall->points, scene.shapes.of(*wall).triangles, withAlpha(color, 0.3F));
        }
        pen.path(wall->points, wall->solid, color, wall->solid ? scaled(2) : std::max(scaled(2), wallWidth(pen)));
    } else if (const Polygon frame = rimOf(scene, object); !frame.empty()) {
        pen.path(frame, true, color, scaled(2));
    } else if (const auto pose = poseOf(scene.level, locator, object); pose && pen.visible().contains(pose->at)) {
        pen.canvas().draw->AddCircle(pen.canvas().toScreen(pose->at), markerRadius(pen) * 1.3F + scaled(3), color, 0,
                                     scaled(2));
    } else if (const auto span = spanOf(scene.level, locator, object)) {
        pen.line(*span, color, wallWidth(pen) + scaled(object.kind == ObjectKind::Door ? 2 : 5));
    }
}

ImU32 colorOfTone(PreviewTone tone) {
    switch (tone) {
    case PreviewTone::Faint:
        return colors::muted;
    case PreviewTone::Accent:
        return colors::accent;
    case PreviewTone::Refused:
        return colors::error;
    default:
        return colors::text;
    }
}

} // namespace

void paintCard(ImDrawList& draw, ImVec2 corner, ImVec2 size) {
    const ImVec2 far = offsetBy(corner, size.x, size.y);
    draw.AddRectFilled(corner, far, withAlpha(colors::panel, 0.92F), scaled(5));
    draw.AddRect(corner, far, colors::line, scaled(5));
}

void paintSelection(const PlanScene& scene, const std::optional<ObjectRef>& hovered) {
    if (hovered && !scene.workspace.selection.contains(*hovered)) {
        paintHighlight(scene, *hovered, false);
    }
    for (const ObjectRef& object : scene.workspace.selection) {
        paintHighlight(scene, object, true);
    }
}

void paintPreview(const Pen& pen, const Preview& preview) {
    using enum PreviewShape::Form;
    ImDrawList& draw = *pen.canvas().draw;
    for (const PreviewShape& shape : preview) {
        const ImU32 color = colorOfTone(shape.tone);
        const ImVec2 at = pen.canvas().toScreen(shape.points.front());
        if (shape.form == Area) {
            pen.fill(shape.points, withAlpha(color, 0.16F));
        }
        if (shape.form == Disc) {
            const float radius = std::max(scaled(3), pen.canvas().toPixels(shape.radius));
            draw.AddCircleFilled(at, radius, withAlpha(color, 0.25F));
            draw.AddCircle(at, radius, color, 0, scaled(1.5F));
        } else if (shape.form == Handle) {
            draw.AddCircleFilled(at, scaled(5.5F), colors::backdrop);
            draw.AddCircleFilled(at, scaled(4), color);
        } else if (shape.form == TurnHandle) {
            draw.AddCircleFilled(at, scaled(9), colors::backdrop);
            pen.caption(at, icons::refresh, color, Font::Small, {0.5F, 0.5F});
            probe::report("plan.turnHandle", fmt::format("{} {}", shape.points.front().x, shape.points.front().y));
        } else if (shape.form == Label) {
            const ImVec2 size = Pen::sizeOf(shape.text, Font::Small);
            const ImVec2 corner = offsetBy(at, scaled(14), scaled(14));
            paintCard(draw, corner, offsetBy(size, scaled(12), scaled(6)));
            pen.caption(offsetBy(corner, scaled(6), scaled(3)), shape.text, color, Font::Small);
        } else {
            pen.path(shape.points, shape.form != Line, color, scaled(shape.tone == PreviewTone::Faint ? 1 : 2));
        }
    }
}

void paintLegend(const Pen& pen) {
    using enum SpawnState;
    constexpr std::array states{Hidden,  InFog,  VisibleError, VisibleWarning, Unproven,
                                Problem, Waived, ForWaves,     NeverSpawns};
    const PlanCanvas& canvas = pen.canvas();
    const float height = scaled(24);
    const float padding = scaled(6);
    const auto widthOf = [&](SpawnState state) {
        return height + Pen::sizeOf(describe(state), Font::Small).x + padding;
    };

    // One strip beside the scale bar, with as many of the states as there is room for.
    float width = padding;
    std::size_t shown = 0;
    while (shown < states.size() && width + widthOf(states.at(shown)) < canvas.size.x - scaled(150)) {
        width += widthOf(states.at(shown++));
    }
    const ImVec2 corner = offsetBy(canvas.topLeft, scaled(8), canvas.size.y - height - scaled(8));
    if (shown == 0 || ImGui::IsMouseHoveringRect(corner, offsetBy(corner, width, height))) {
        return;
    }
    paintCard(*canvas.draw, corner, {width, height});
    ImVec2 at = offsetBy(corner, padding / 2, height / 2);
    for (const SpawnState state : std::span(states).first(shown)) {
        paintSpawnGlyph(*canvas.draw, offsetBy(at, height / 2, 0), scaled(5.6F), state);
        pen.caption(offsetBy(at, height, 0), describe(state), colors::muted, Font::Small, {0, 0.5F});
        at.x += widthOf(state);
    }
}

void paintScaleBar(const Pen& pen) {
    const PlanCanvas& canvas = pen.canvas();
    const double longest = scaled(110) / canvas.pixelsPerMetre;
    const double power = std::pow(10, std::floor(std::log10(longest)));
    const double halves = longest >= 2 * power ? 2 : 1;
    const double metres = power * (longest >= 5 * power ? 5 : halves);
    const ImVec2 right =
        offsetBy(canvas.topLeft, std::floor(canvas.size.x - scaled(14)), std::floor(canvas.size.y - scaled(14)));
    const ImVec2 left = offsetBy(right, -canvas.toPixels(metres), 0);
    paintCard(*canvas.draw, offsetBy(left, -scaled(6), -scaled(18)), {right.x - left.x + scaled(12), scaled(24)});
    const std::array bar{offsetBy(left, 0, -scaled(5)), left, right, offsetBy(right, 0, -scaled(5))};
    canvas.draw->AddPolyline(bar.data(), bar.size(), colors::muted, 0, scaled(1));
    pen.caption({(left.x + right.x) / 2, right.y - scaled(3)}, metresText(metres), colors::muted, Font::Small,
                {0.5F, 1});
}

} // namespace alcove::editor::ui
