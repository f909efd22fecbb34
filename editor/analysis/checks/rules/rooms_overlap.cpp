#include "analysis/checks/rules/rules.hpp"
#include "base/regions.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

/// Less is the slack of two outlines that were meant to meet.
constexpr double leastShared = 0.5;

void findOverlaps(const RoomCheck& check, Findings& findings) {
    const Room& room = check.room;
    const Box bounds = boundsOf(room.outline);
    check.index.forEachRoom(bounds, [&](const Room& other) {
        const Vec2 common = bounds.within(boundsOf(other.outline)).size();
        if (other.id <= room.id || common.x * common.y < leastShared ||
            !(holdsFeet(room, other.elevation) || holdsFeet(other, room.elevation))) {
            return;
        }
        const Region shared = intersect(regionOf(room.outline), regionOf(other.outline));
        if (const double area = areaOf(shared); area >= leastShared) {
            findings.push_back({.message = fmt::format("{} and {} share {:.1f} m² of floor, where both wake",
                                                       displayName(room), displayName(other), area),
                                .subject = check.ref(),
                                .at = interiorPoint(shared.front()),
                                .elevation = std::max(room.elevation, other.elevation)});
        }
    });
}

} // namespace

Rule roomsOverlapRule() {
    return {.id = "rooms-overlap",
            .title = "Rooms overlap",
            .checkLevel = [](const LevelCheck& check, Findings& findings) { check.inEachRoom(findings, findOverlaps); },
            .warnsOnly = true};
}

} // namespace alcove::editor
