#include "analysis/checks/rules/rules.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

/// From 0 to 1 along an edge.
using Stretch = std::pair<double, double>;

void addStretchNear(const Segment& edge, const Segment& thing, double radius, std::vector<Stretch>& stretches) {
    if (const auto from = sweepDisc(edge, radius, thing)) {
        stretches.emplace_back(*from, 1 - sweepDisc({edge.b, edge.a}, radius, thing).value_or(0));
    }
}

/// The stretches of the edge, away from any door, on which the player's centre can be.
std::vector<Segment> openingsIn(const LevelIndex& index, const Room& room, const Segment& edge) {
    constexpr double narrowest = 0.01;
    const double radius = index.level().player.radius;
    std::vector<Stretch> closed{{1, 1}};
    index.forEachSegment(boundsOf(edge).grown(radius), [&](const WallSegment& near) {
        if (near.wall->blocksMovement) {
            addStretchNear(edge, near.segment, radius, closed);
        }
    });
    for (const Door& door : room.doors) {
        addStretchNear(edge, door.span, radius, closed);
    }
    std::ranges::sort(closed);

    std::vector<Segment> openings;
    double closedTo = 0;
    for (const auto& [from, to] : closed) {
        const Segment gap{lerp(edge.a, edge.b, closedTo), lerp(edge.a, edge.b, from)};
        if (from > closedTo && gap.length() > narrowest && index.isClear(gap.middle(), 0)) {
            openings.push_back(gap);
        }
        closedTo = std::max(closedTo, to);
    }
    return openings;
}

void findOpenTriggers(const RoomCheck& check, Findings& findings) {
    const Room& room = check.room;
    if (room.territory.empty() && !room.final && !check.isTemplate) {
        return;
    }
    for (std::size_t edge = 0; edge < room.outline.size(); ++edge) {
        const std::vector<Segment> openings = openingsIn(check.index, room, edgeOf(room.outline, edge));
        if (!openings.empty()) {
            const Vec2 at = openings.front().middle();
            findings.push_back({.message = fmt::format("{} can be entered at ({:.1f}, {:.1f}), where it has no door to "
                                                       "wake it",
                                                       displayName(room), at.x, at.y),
                                .subject = check.ref(),
                                .at = at});
            return;
        }
    }
}

void addDoorsAtOpenings(Level& level, const Finding& finding) {
    const LevelIndex index(level);
    Room* room = editById(level.rooms, finding.subject.id);
    for (std::size_t side = 0; room != nullptr && side < room->outline.size(); ++side) {
        const Segment edge = edgeOf(room->outline, side);
        const Vec2 toJamb = normalized(edge.b - edge.a) * level.player.radius;
        for (const Segment& opening : openingsIn(index, *room, edge)) {
            const Vec2 at = opening.middle();
            room->doors.push_back(
                {.id = fmt::format("{}/door-at-{:.1f},{:.1f}", room->id, at.x, at.y),
                 .span = {closestPoint(edge, opening.a - toJamb), closestPoint(edge, opening.b + toJamb)}});
        }
    }
}

} // namespace

Rule openTriggerRule() {
    return {.id = "open-trigger",
            .title = "Way in that is no door",
            .checkRoom = findOpenTriggers,
            .fixTitle = "Make each opening a door",
            .fix = addDoorsAtOpenings};
}

} // namespace alcove::editor
