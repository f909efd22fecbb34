#include "document/edits/objects.hpp"
#include "document/fixtures.hpp"
#include "tools/previews.hpp"
#include "ui/icons.hpp"
#include "ui/plan/plan_painter.hpp"

namespace alcove::editor::ui {
namespace {

// Zooms, in pixels per metre, from which things are drawn.
constexpr double zoomForRoomNames = 2;
constexpr double zoomForSubtitles = 9;

std::string subtitleOf(const PlanScene& scene, const Room& room) {
    const Territory* territory = territoryOf(scene.level.catalog, room);
    const char* none = scene.isTemplate ? "Any territory" : "No territory";
    std::string words = room.territory.empty() ? none : room.territory + " (missing)";
    if (territory != nullptr) {
        words = displayName(*territory);
    }
    if (constexpr double step = 0.2; std::abs(room.elevation - scene.storey.elevation) >= step) {
        words += ", at " + metresText(room.elevation);
    }
    return (room.final ? std::string(icons::flagCheckered) + " " : "") + words +
           (room.instance ? std::string("  ") + icons::puzzlePiece : "");
}

bool isBareFloor(const PlanScene& scene, const Room& room, const Box& box) {
    const Box withMarkers = box.grown(markerRadius(scene.pen) / scene.pen.canvas().pixelsPerMetre);
    bool isBare = true;
    forEachContent(room, [&](ObjectKind, const auto& item) { isBare = isBare && !withMarkers.contains(item.at); });
    for (const Fixture& fixture : room.fixtures) {
        isBare = isBare && !boundsOf(footprintOf(fixture)).overlaps(box);
    }
    if (isBare) {
        scene.check.index().forEachSegment(
            box, [&](const WallSegment& near) { isBare = isBare && !scene.shows(*near.wall); });
    }
    return isBare && contains(room.outline, box.centre());
}

/// The first bare floor of that size, in reading order from the north-west corner. Failing that, the room's middle.
Box findLabelPlace(const PlanScene& scene, const Room& room, const Box& bounds, Vec2 size) {
    constexpr int steps = 8;
    const double margin = (scaled(5) + wallWidth(scene.pen)) / scene.pen.canvas().pixelsPerMetre;
    const Vec2 slack = bounds.size() - size - Vec2{margin, margin} * 2;
    for (int row = 0; row <= steps && std::min(slack.x, slack.y) > 0; ++row) {
        for (int column = 0; column <= steps; ++column) {
            const Vec2 corner{bounds.min.x + margin + slack.x * column / steps,
                              bounds.max.y - margin - size.y - slack.y * row / steps};
            if (isBareFloor(scene, room, Box{corner, corner + size}.grown(margin / 2))) {
                return {corner, corner + size};
            }
        }
    }
    const Vec2 middle = interiorPoint(room.outline);
    return {middle - size / 2, middle + size / 2};
}

/// The top left pixel of a label, if the room is large enough for it.
std::optional<ImVec2> labelPlace(const PlanScene& scene, const Room& room, ImVec2 pixels) {
    const PlanCanvas& canvas = scene.pen.canvas();
    ShapeCache::Entry& shape = scene.shapes.of(room);
    const Vec2 size = Vec2{pixels.x, pixels.y} / canvas.pixelsPerMetre;
    if (size.x > shape.bounds.size().x || size.y > shape.bounds.size().y ||
        !shape.bounds.overlaps(scene.pen.visible())) {
        return std::nullopt;
    }
    if (distance(shape.label.size(), size) > 1e-6 || shape.label.empty()) {
        shape.label = findLabelPlace(scene, room, shape.bounds, size);
    }
    return canvas.toScreen({shape.label.min.x, shape.label.max.y});
}

void paintRoomLabel(const PlanScene& scene, const Room& room) {
    const Pen& pen = scene.pen;
    const Territory* territory = territoryOf(scene.level.catalog, room);
    const ImU32 tint =
        territory != nullptr ? mixColors(toImColor(editor::colorOf(*territory)), colors::text, 0.35F) : colors::muted;
    std::string name = displayName(room);
    if (pen.zoom() >= zoomForSubtitles) {
        const std::string subtitle = subtitleOf(scene, room);
        const ImVec2 upper = Pen::sizeOf(name, Font::Strong);
        const ImVec2 lower = Pen::sizeOf(subtitle, Font::Small);
        if (const auto at = labelPlace(scene, room, {std::max(upper.x, lower.x), upper.y + lower.y})) {
            pen.caption(*at, name, colors::text, Font::Strong);
            pen.caption(offsetBy(*at, 0, upper.y), subtitle, tint, Font::Small);
            return;
        }
    }
    auto at = labelPlace(scene, room, Pen::sizeOf(name, Font::Small));
    if (!at) {
        std::ranges::replace(name, ' ', '\n');
        at = labelPlace(scene, room, Pen::sizeOf(name, Font::Small));
    }
    if (at) {
        // From this far a name seldom finds bare floor, and must read over walls.
        const ImVec2 size = Pen::sizeOf(name, Font::Small);
        pen.canvas().draw->AddRectFilled(offsetBy(*at, -scaled(3), 0), offsetBy(*at, size.x + scaled(2), size.y),
                                         withAlpha(colors::canvas, 0.7F), scaled(3));
        pen.caption(*at, name, mixColors(tint, colors::text, 0.6F), Font::Small);
    }
}

} // namespace

void paintRoomLabels(const PlanScene& scene) {
    if (scene.pen.zoom() >= zoomForRoomNames) {
        for (const Room* room : scene.rooms) {
            paintRoomLabel(scene, *room);
        }
    }
}

} // namespace alcove::editor::ui
