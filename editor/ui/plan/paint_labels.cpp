#include "document/edits/objects.hpp"
#include "document/fixtures.hpp"
#include "tools/previews.hpp"
#include "ui/icons.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/plan/plan_painter.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::ui {
namespace {

// Zooms, in pixels per metre, from which things are drawn.
constexpr double zoomForRoomNames = 2;
constexpr double zoomForSubtitles = 9;

std::string subtitleOf(const PlanScene& scene, const Room& room) {
    const Territory* territory = territoryOf(scene.level.catalog, room);
    if (room.corridor && territory == nullptr) {
        return "";
    }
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

/// The first free place of that size, in reading order from the north-west corner, that is bare floor. Failing that,
/// the free place nearest the room's middle, if there is one.
std::optional<Box> findLabelPlace(const PlanScene& scene, const Room& room, const Box& bounds, Vec2 size) {
    constexpr int steps = 8;
    const LabelSpace& labels = *scene.pen.canvas().labels;
    const double margin = (scaled(5) + wallWidth(scene.pen)) / scene.pen.canvas().pixelsPerMetre;
    const Vec2 slack = bounds.size() - size - Vec2{margin, margin} * 2;
    const Vec2 middle = interiorPoint(room.outline);
    std::vector<Box> places{{middle - size / 2, middle + size / 2}};
    for (int row = 0; row <= steps && std::min(slack.x, slack.y) > 0; ++row) {
        for (int column = 0; column <= steps; ++column) {
            const Vec2 corner{bounds.min.x + margin + slack.x * column / steps,
                              bounds.max.y - margin - size.y - slack.y * row / steps};
            const Box place{corner, corner + size};
            if (labels.isFree(place) && isBareFloor(scene, room, place.grown(margin / 2))) {
                return place;
            }
            places.push_back(place);
        }
    }
    std::erase_if(places,
                  [&](const Box& place) { return !labels.isFree(place) || !contains(room.outline, place.centre()); });
    if (places.empty()) {
        return std::nullopt;
    }
    return std::ranges::min(places, {}, [&](const Box& place) { return distance(place.centre(), middle); });
}

/// The top left pixel of a label, if the room has space for it.
std::optional<ImVec2> claimLabelPlace(const PlanScene& scene, const Room& room, ImVec2 pixels) {
    const PlanCanvas& canvas = scene.pen.canvas();
    ShapeCache::Entry& shape = scene.shapes.of(room);
    const Vec2 size = Vec2{pixels.x, pixels.y} / canvas.pixelsPerMetre;
    if (size.x > shape.bounds.size().x || size.y > shape.bounds.size().y ||
        !shape.bounds.overlaps(scene.pen.visible())) {
        return std::nullopt;
    }
    const bool isCrowded =
        std::exchange(shape.mayBeUnderLabel, false) && !shape.label.empty() && !isBareFloor(scene, room, shape.label);
    if (isCrowded || distance(shape.label.size(), size) > 1e-6 || shape.label.empty() ||
        !canvas.labels->isFree(shape.label)) {
        const auto place = findLabelPlace(scene, room, shape.bounds, size);
        if (!place) {
            return std::nullopt;
        }
        shape.label = *place;
    }
    const ImVec2 corner = canvas.toScreen({shape.label.min.x, shape.label.max.y});
    return canvas.claim(corner, pixels) ? std::optional(corner) : std::nullopt;
}

/// On the side that it faces or else on any that is free. From afar, or with none free, only its pin shows.
void paintNote(const Pen& pen, const Note& note) {
    const PlanCanvas& canvas = pen.canvas();
    const ImVec2 pin = canvas.toScreen(note.at);
    canvas.draw->AddCircleFilled(pin, scaled(4), colors::note);
    if (pen.zoom() < zoomForSubtitles || note.text.empty()) {
        return;
    }
    requestLetters(note.text);
    ImFont* face = fontOf(Font::Small);
    const float widest = scaled(170);
    const float padding = scaled(5);
    const ImVec2 size = offsetBy(face->CalcTextSizeA(compat::sizeOf(face), FLT_MAX, widest, note.text.c_str()),
                                 2 * padding, 2 * padding);
    for (const double turn : {0, 180, 90, 270}) {
        const Vec2 way = directionOf(note.facing + turn);
        const Vec2 side = way / std::max(std::abs(way.x), std::abs(way.y));
        const ImVec2 corner =
            offsetBy(pin, std::floor(static_cast<float>(side.x) * (size.x / 2 + scaled(8)) - size.x / 2),
                     std::floor(static_cast<float>(-side.y) * (size.y / 2 + scaled(8)) - size.y / 2));
        if (canvas.claim(corner, size)) {
            paintCard(*canvas.draw, corner, size);
            canvas.draw->AddText(face, compat::sizeOf(face), offsetBy(corner, padding, padding), colors::note,
                                 note.text.c_str(), nullptr, widest);
            return;
        }
    }
}

void paintRoomLabel(const PlanScene& scene, const Room& room) {
    const Pen& pen = scene.pen;
    const Territory* territory = territoryOf(scene.level.catalog, room);
    const ImU32 tint =
        territory != nullptr ? mixColors(toImColor(editor::colorOf(*territory)), colors::text, 0.35F) : colors::muted;
    std::string name = displayName(room);
    if (const std::string subtitle = pen.zoom() >= zoomForSubtitles ? subtitleOf(scene, room) : ""; !subtitle.empty()) {
        const ImVec2 upper = Pen::sizeOf(name, Font::Strong);
        const ImVec2 lower = Pen::sizeOf(subtitle, Font::Small);
        if (const auto at = claimLabelPlace(scene, room, {std::max(upper.x, lower.x), upper.y + lower.y})) {
            pen.caption(*at, name, colors::text, Font::Strong);
            pen.caption(offsetBy(*at, 0, upper.y), subtitle, tint, Font::Small);
            return;
        }
    }
    auto at = claimLabelPlace(scene, room, Pen::sizeOf(name, Font::Small));
    if (!at) {
        std::ranges::replace(name, ' ', '\n');
        at = claimLabelPlace(scene, room, Pen::sizeOf(name, Font::Small));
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

void paintNotes(const PlanScene& scene) {
    for (const Room* room : scene.showsContents() ? scene.rooms : std::span<const Room* const>()) {
        for (const Note& note : room->notes) {
            if (scene.storey.shows(*room, note) && !scene.workspace.isHidden({ObjectKind::Note, note.id, room->id})) {
                paintNote(scene.pen, note);
            }
        }
    }
}

void paintRoomLabels(const PlanScene& scene) {
    if (scene.pen.zoom() >= zoomForRoomNames) {
        for (const Room* room : scene.rooms) {
            paintRoomLabel(scene, *room);
        }
    }
}

} // namespace alcove::editor::ui
