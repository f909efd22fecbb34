#include "document/fixtures.hpp"
#include "tools/previews.hpp"
#include "ui/plan/plan_painter.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::ui {
namespace {

constexpr double zoomForFixtureLabels = 16;
constexpr ImU32 raisedFill = IM_COL32(66, 71, 85, 255);
constexpr ImU32 sunkenFill = IM_COL32(25, 27, 33, 255);
constexpr ImU32 glassColor = IM_COL32(150, 200, 245, 255);

/// Lighter towards the head, with an arrow that points up.
void paintFlight(const PlanScene& scene, const Fixture& fixture, const Polygon& corners) {
    const Pen& pen = scene.pen;
    const bool hasSteps = fixture.kind == FixtureKind::Stairs;
    const int mostBands =
        std::max(1, static_cast<int>(std::min(200.0F, pen.canvas().toPixels(fixture.size.x) / scaled(4))));
    const int bands = hasSteps ? std::min(stepCount(fixture, scene.level.player), mostBands) : mostBands;
    for (int band = 0; band < bands; ++band) {
        const double from = static_cast<double>(band) / bands;
        const double to = static_cast<double>(band + 1) / bands;
        const std::array strip{lerp(corners[0], corners[1], from), lerp(corners[0], corners[1], to),
                               lerp(corners[3], corners[2], to), lerp(corners[3], corners[2], from)};
        pen.fill(strip, mixColors(colors::raised, mixColors(raisedFill, stoneColor, 0.12F), static_cast<float>(to)));
        if (hasSteps) {
            pen.line({strip[0], strip[3]}, withAlpha(lowStoneColor, 0.7F), 1);
        }
    }
    const Vec2 up = directionOf(fixture.facing);
    const double barb = std::min({fixture.size.x / 4, fixture.size.y / 4, 0.4});
    const Vec2 tip = fixture.at + up * (fixture.size.x / 2 - barb);
    pen.line({fixture.at - up * (fixture.size.x / 2 - barb), tip}, stoneColor, scaled(1.5F));
    pen.path(std::array{tip + (leftOf(up) - up) * barb, tip, tip - (leftOf(up) + up) * barb}, false, stoneColor,
             scaled(1.5F));
}

std::string labelOf(const PlanScene& scene, const Room& room, const Fixture& fixture) {
    if (fixture.kind == FixtureKind::Opening) {
        return {};
    }
    if (fixture.kind == FixtureKind::Stairs || fixture.kind == FixtureKind::Ramp) {
        return (scene.storey.holds(room, fixture) ? "up " : "down ") + metresText(fixture.height);
    }
    return (fixture.kind == FixtureKind::Pit ? "-" : "+") + metresText(fixture.height);
}

void paintFixture(const PlanScene& scene, const Room& room, const Fixture& fixture) {
    const Pen& pen = scene.pen;
    const Polygon corners = footprintOf(fixture);
    if (fixture.kind == FixtureKind::Platform || fixture.kind == FixtureKind::Pit) {
        pen.fill(corners, isHole(fixture) ? sunkenFill : raisedFill);
    } else if (fixture.kind == FixtureKind::Opening) {
        pen.fill(corners, colors::canvas);
        pen.line({corners[0], corners[2]}, colors::faint, 1);
        pen.line({corners[1], corners[3]}, colors::faint, 1);
    } else {
        paintFlight(scene, fixture, corners);
    }
    pen.path(corners, true, lowStoneColor, scaled(1));

    const std::string label = pen.zoom() >= zoomForFixtureLabels ? labelOf(scene, room, fixture) : "";
    const ImVec2 size = Pen::sizeOf(label, Font::Small);
    if (!label.empty() && size.x < pen.canvas().toPixels(boundsOf(corners).size().x) - scaled(4)) {
        // Along the south side, since things tend to stand in the middle.
        const double slack = boundsOf(corners).size().y / 2 - (size.y / 2 + scaled(2)) / pen.canvas().pixelsPerMetre;
        const ImVec2 at = pen.canvas().toScreen(fixture.at - Vec2{0, std::max(0.0, slack)});
        const ImVec2 half{size.x / 2 + scaled(3), size.y / 2};
        if (!pen.canvas().claim(offsetBy(at, -size.x / 2, -half.y), size)) {
            return;
        }
        pen.canvas().draw->AddRectFilled(offsetBy(at, -half.x, -half.y), offsetBy(at, half.x, half.y),
                                         withAlpha(colors::canvas, 0.75F), scaled(3));
        pen.caption(at, label, colors::muted, Font::Small, {0.5F, 0.5F});
    }
}

} // namespace

void paintFixtures(const PlanScene& scene) {
    std::vector<std::pair<const Room*, const Fixture*>> shown;
    for (const auto* rooms : {&scene.rooms, &scene.offStorey}) {
        for (const Room* room : *rooms) {
            for (const Fixture& fixture : room->fixtures) {
                if (scene.storey.shows(*room, fixture) &&
                    !scene.workspace.isHidden({ObjectKind::Fixture, fixture.id, room->id})) {
                    shown.emplace_back(room, &fixture);
                }
            }
        }
    }
    // Holes first, so that the steps out of a pit show in it.
    std::ranges::sort(shown, {}, [](const auto& each) {
        const auto [room, fixture] = each;
        return std::tuple(!isHole(*fixture), elevationOf(*room, *fixture) + fixture->height,
                          std::string_view(fixture->id));
    });
    for (const auto& [room, fixture] : shown) {
        paintFixture(scene, *room, *fixture);
    }
}

void paintWindows(const PlanScene& scene) {
    const float width = wallWidth(scene.pen);
    for (const Room* room : scene.showsContents() ? scene.rooms : std::span<const Room* const>()) {
        for (const RoomWindow& window : room->windows) {
            if (scene.workspace.isHidden({ObjectKind::Window, window.id, room->id})) {
                continue;
            }
            // One with no sill is an open side, where a railing usually stands.
            if (window.sill > 0) {
                scene.pen.line(window.span, glassColor, width + scaled(2));
                scene.pen.line(window.span, colors::canvas, width);
            }
            scene.pen.line(window.span, withAlpha(glassColor, window.sill > 0 ? 1 : 0.35F), 1);
        }
    }
}

} // namespace alcove::editor::ui
