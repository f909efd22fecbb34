#include "ui/plan_canvas.hpp"
#include "ui/play/picture.hpp"
#include "ui/play/play_state.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::ui {
namespace {

constexpr double minimapMetres = 56;

void drawMinimapRoom(const PlanCanvas& map, const Room& room, ImU32 color) {
    // Filling a larger outline would cost more than the rest of the frame.
    constexpr std::size_t mostFilledCorners = 64;
    const Polygon& outline = room.outline;
    if (outline.size() <= mostFilledCorners) {
        const ImDrawListFlags flags =
            std::exchange(map.draw->Flags, ImDrawListFlags_None); // No seams between triangles.
        for (const auto& [a, b, c] : triangulate(outline)) {
            map.draw->AddTriangleFilled(map.toScreen(outline[a]), map.toScreen(outline[b]), map.toScreen(outline[c]),
                                        withAlpha(color, 0.22F));
        }
        map.draw->Flags = flags;
    }
    for (const Door& door : room.doors) {
        map.draw->AddLine(map.toScreen(door.span.a), map.toScreen(door.span.b), color, scaled(2));
    }
}

void drawMinimapLines(const PlanCanvas& map, std::span<const Segment> lines, ImU32 color) {
    const Box shown = map.visibleBox();
    for (const Segment& line : lines) {
        if (boundsOf(line).overlaps(shown)) {
            map.draw->AddLine(map.toScreen(line.a), map.toScreen(line.b), color);
        }
    }
}

/// By the floor under them, so that a jump does not change it.
std::pair<const Storey&, const StoreyPlan&> storeyOfPlayer(const preview::PlayTest& test, MinimapStoreys& known) {
    constexpr double sole = 0.1;
    const LevelIndex& index = test.world().index();
    if (known.storeys.empty() || known.floor != test.world().floor()) {
        known = {test.world().floor(), storeysOf(test.level()), {}};
    }
    const Vec3 feet = test.feet();
    const std::size_t number = storeyAt(known.storeys, index.floorBelow(feet + Vec3{0, 0, sole}).value_or(feet.z));
    const auto [plan, isNew] = known.plans.try_emplace(number);
    if (isNew) {
        plan->second = planOf(index, known.storeys[number]);
    }
    return {known.storeys[number], plan->second};
}

std::optional<ImU32> minimapColorOf(EntityKind kind) {
    switch (kind) {
    case EntityKind::Enemy:
        return colors::error;
    case EntityKind::Campfire:
        return colors::warning;
    case EntityKind::Merchant:
        return colors::good;
    case EntityKind::Portal:
        return colors::accent;
    default:
        return std::nullopt;
    }
}

} // namespace

void drawMinimap(const preview::PlayTest& test, MinimapStoreys& storeys, const Picture& picture) {
    const float side = std::min(scaled(170), picture.size.y * 0.32F);
    const ImVec2 topRight = picture.at({1, 0}, {-12, 12});
    const ImVec2 bottomRight{topRight.x, topRight.y + side};
    const PlanCanvas map{
        picture.draw, {topRight.x - side, topRight.y}, {side, side}, test.position(), side / minimapMetres};
    const LevelIndex& index = test.world().index();
    map.draw->AddRectFilled(map.topLeft, bottomRight, withAlpha(colors::backdrop, 0.8F), scaled(5));
    map.draw->PushClipRect(map.topLeft, bottomRight, true);

    const auto [storey, plan] = storeyOfPlayer(test, storeys);
    const Room* here = index.roomHolding(test.feet());
    index.forEachRoom(map.visibleBox(), [&](const Room& room) {
        if (storey.holds(room) || &room == here) {
            drawMinimapRoom(map, room, lookOf(test.statusOf(room)).color);
        }
    });
    drawMinimapLines(map, plan.steps, withAlpha(colors::text, 0.15F));
    drawMinimapLines(map, plan.drops, withAlpha(colors::text, 0.3F));
    drawMinimapLines(map, plan.walls, withAlpha(colors::text, 0.55F));
    index.forEachSegment(map.visibleBox(), [&](const WallSegment& part) {
        if (storey.meets(index.elevationOf(*part.wall), part.wall->height) && !test.terrain().isBroken(*part.wall)) {
            map.draw->AddLine(map.toScreen(part.segment.a), map.toScreen(part.segment.b),
                              withAlpha(colors::text, 0.55F));
        }
    });
    test.world().forEachEntity([&](const Entity& entity) {
        if (const auto color = minimapColorOf(entity.kind); color && map.visibleBox().contains(entity.at)) {
            if (storey.holds(entity.elevation)) {
                map.draw->AddCircleFilled(map.toScreen(entity.at), scaled(2.5F), *color, 8);
            } else {
                map.draw->AddCircle(map.toScreen(entity.at), scaled(2.5F), withAlpha(*color, 0.5F), 8);
            }
        }
    });
    const auto corner = [&](double turn) { return map.toScreen(test.position() + directionOf(test.yaw() + turn) * 2); };
    map.draw->AddTriangleFilled(corner(0), corner(-140), corner(140), colors::text);

    map.draw->PopClipRect();
    map.draw->AddRect(map.topLeft, bottomRight, colors::line, scaled(5));
}

} // namespace alcove::editor::ui
