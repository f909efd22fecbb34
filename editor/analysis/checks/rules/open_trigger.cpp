#include "analysis/checks/rules/rules.hpp"

#include "analysis/placement/clearance.hpp"
#include "analysis/placement/room_floor.hpp"
#include "analysis/ways/gaps.hpp"
#include "base/rounding.hpp"
#include "document/ids.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

/// The lowest floor of the room at a point of its outline onto which the player can walk from outside, by no door.
std::optional<double> crossingAt(const LevelIndex& index, const Room& room, Vec2 at, Vec2 outward) {
    const PlayerSettings& player = index.level().player;
    const auto standsAt = [&](Vec2 place, double z) {
        return index.hasRoomFor({place, player.radius, player.height, z});
    };
    const auto goesOn = [&](Vec2 way, double z) {
        const Vec2 next = at + way * player.radius;
        const std::optional<double> floor = index.floorBelow(atHeight(next, z + player.stepHeight));
        return floor && *floor >= z - player.stepHeight && standsAt(next, *floor);
    };
    // A trigger with no top is judged on its own storey, and not on the roofs above it.
    const double top = room.elevation + room.height.value_or(player.height);
    std::optional<double> lowest;
    for (auto z = index.floorBelow(atHeight(at, top)); z && *z >= room.elevation - player.height;
         z = index.floorBelow(atHeight(at, *z - player.height))) {
        const Body body{at, player.radius, player.height, *z};
        if (holdsFeet(room, *z) && distanceToDoors(player, room, body) > player.radius && standsAt(at, *z) &&
            goesOn(outward, *z) && goesOn(-outward, *z) && !obstacleAround(index, room, body)) {
            lowest = z;
        }
    }
    return lowest;
}

/// Where the player's centre can cross the outline, away from any door.
struct Opening {
    std::size_t side = 0; ///< Of the outline.
    Segment span;
    double elevation = 0;
};

/// Among triangles and storeys no formula gives the stretches, so the player is tried every few centimetres.
void addOpeningsAlong(const LevelIndex& index, const Room& room, std::size_t side, const Segment& gap,
                      std::vector<Opening>& openings) {
    const int pieces = static_cast<int>(std::min(gap.length() / 0.2, 2000.0)) + 1;
    const Vec2 outward = leftOf(normalized(gap.b - gap.a)) * (signedArea(room.outline) >= 0 ? -1 : 1);
    bool continues = false;
    for (int piece = 0; piece < pieces; ++piece) {
        const Segment part{lerp(gap.a, gap.b, static_cast<double>(piece) / pieces),
                           lerp(gap.a, gap.b, (piece + 1.0) / pieces)};
        const std::optional<double> z = crossingAt(index, room, part.middle(), outward);
        if (z && continues && std::abs(*z - openings.back().elevation) <= index.level().player.stepHeight) {
            openings.back().span.b = part.b;
        } else if (z) {
            openings.push_back({side, part, roundTo(*z, millimetre)});
        }
        continues = z.has_value();
    }
}

std::vector<Opening> openingsIn(const LevelIndex& index, const Room& room) {
    const bool flat = isFlat(index, room);
    std::vector<Opening> openings;
    for (std::size_t side = 0; side < room.outline.size(); ++side) {
        for (const Segment& gap : openStretchesOf(index, room, edgeOf(room.outline, side), {.isFlat = flat})) {
            if (flat) {
                openings.push_back({side, gap});
            } else {
                addOpeningsAlong(index, room, side, gap, openings);
            }
        }
    }
    // A tall trigger also holds roofs, and the tops of walls and ceilings, from which no way leads into the room.
    const PlayerSettings& player = index.level().player;
    std::optional<RoomFloor> floor;
    std::erase_if(openings, [&](const Opening& opening) {
        if (opening.elevation <= room.elevation + player.stepHeight) {
            return false;
        }
        if (!floor) {
            floor.emplace(index, room, sizeOf(player));
        }
        return !floor->joinsWayIn(atHeight(opening.span.middle(), opening.elevation));
    });
    return openings;
}

void findOpenTriggers(const RoomCheck& check, Findings& findings) {
    const Room& room = check.room;
    if (room.territory.empty() && !room.final && !check.isTemplate) {
        return;
    }
    if (const std::vector<Opening> openings = openingsIn(check.index, room); !openings.empty()) {
        const Vec2 at = openings.front().span.middle();
        findings.push_back(
            {.message = fmt::format("{} can be entered at ({:.1f}, {:.1f}), where it has no door to wake it",
                                    displayName(room), at.x, at.y),
             .subject = check.ref(),
             .at = at,
             .elevation = openings.front().elevation});
    }
}

void addDoorsAtOpenings(Level& level, const Finding& finding) {
    const LevelIndex index(level);
    Room* room = editById(level.rooms, finding.subject.id);
    if (room == nullptr) {
        return;
    }
    const auto isTaken = [&](const std::string& id) { return indexOfId(room->doors, id).has_value(); };
    for (const auto& [side, span, elevation] : openingsIn(index, *room)) {
        const Segment edge = edgeOf(room->outline, side);
        const Vec2 toJamb = normalized(edge.b - edge.a) * level.player.radius;
        const Vec2 at = span.middle();
        Door door{.id = unusedId(fmt::format("{}/door-at-{:.1f},{:.1f}", room->id, at.x, at.y), isTaken),
                  .span = {closestPoint(edge, span.a - toJamb), closestPoint(edge, span.b + toJamb)}};
        setElevation(*room, door, elevation);
        room->doors.push_back(std::move(door));
    }
}

} // namespace

Rule openTriggerRule() {
    return {.id = "open-trigger",
            .title = "Way in that is no door",
            .checkRoom = findOpenTriggers,
            .fixTitle = "Make each opening a door",
            .fix = addDoorsAtOpenings,
            .ignoresSpawns = true,
            .warnsOnly = true};
}

} // namespace alcove::editor
