#include "analysis/checks/rules/rules.hpp"
#include "analysis/placement/clearance.hpp"
#include "base/rounding.hpp"
#include "document/engine_link.hpp"

namespace alcove::editor {
namespace {

/// Null if nothing is.
const char* faultOfStart(const LevelIndex& index, Vec3 start) {
    const Body body{start.plan(), touching, index.level().player.height, start.z};
    if (!index.hasRoomFor(body)) {
        return "The player's start is inside a wall";
    }
    const std::optional<double> gap = heightOverFloor(index, body);
    if (!gap) {
        return "The player's start has no floor under it";
    }
    return *gap < 0 ? "The player's start is under the floor" : nullptr;
}

void findNoStart(const LevelCheck& check, Findings& findings) {
    if (check.options.isTemplate) {
        return;
    }
    const std::optional<Vec3> start = startOf(check.level);
    if (!start) {
        findings.push_back({.message = "The level has no start"});
    } else if (const char* fault = faultOfStart(check.index, *start)) {
        findings.push_back(
            {.message = fault, .subject = {ObjectKind::Start}, .at = start->plan(), .elevation = start->z});
    }
}

/// The lowest floor in the middle of the room on which the player fits.
std::optional<Vec3> startIn(const LevelIndex& index, const Room& room) {
    const PlayerSettings& player = index.level().player;
    const Vec2 middle = interiorPoint(room.outline);
    std::optional<Vec3> lowest;
    for (auto z = index.floorBelow(atHeight(middle, room.elevation + room.height.value_or(player.stepHeight)));
         z && *z >= room.elevation - player.height;
         z = index.floorBelow(atHeight(middle, *z - player.stepHeight - touching))) {
        const Body body{middle, player.radius, player.height, roundTo(*z, millimetre)};
        if (holdsFeet(room, *z) && index.hasRoomFor(body) && heightOverFloor(index, body) == 0 &&
            !obstacleAround(index, room, body)) {
            lowest = atHeight(middle, body.elevation);
        }
    }
    return lowest;
}

/// In a room that spawns nothing if there is one, since the start sees all around it.
void placeStart(Level& level, const Finding&) {
    const LevelIndex index(level);
    for (const bool mayFight : {false, true}) {
        for (const Room& room : index.level().rooms) {
            const bool suits = mayFight || (!room.final && !isFought(level.catalog, room));
            if (const std::optional<Vec3> start = suits ? startIn(index, room) : std::nullopt) {
                level.player.start = start->plan();
                level.player.elevation.reset();
                if (startOf(level) != start) {
                    level.player.elevation = start->z;
                }
                return;
            }
        }
    }
}

void findNoFinalRoom(const LevelCheck& check, Findings& findings) {
    // An open world has no floor to leave, and an engine's game ends its levels in its own way.
    const bool needsExit = !check.options.isTemplate && !check.level.rooms.empty() && check.level.pieces.empty() &&
                           !isFromEngine(check.level);
    if (needsExit && std::ranges::none_of(check.level.rooms, &Room::final)) {
        findings.push_back({.message = "The level has no final room, so it has no exit portal"});
    }
}

void makeFarthestRoomFinal(Level& level, const Finding&) {
    const Vec3 start = startOf(level).value_or(Vec3());
    const auto farthest = std::ranges::max_element(level.rooms, {}, [&](const Room& room) {
        return std::pair(!room.corridor, distance(atHeight(boundsOf(room.outline).centre(), room.elevation), start));
    });
    if (farthest != level.rooms.end()) {
        level.rooms.edit(static_cast<std::size_t>(std::distance(level.rooms.begin(), farthest))).final = true;
    }
}

} // namespace

Rule noStartRule() {
    return {.id = "no-start",
            .title = "No start",
            .checkLevel = findNoStart,
            .fixTitle = "Put the start in a quiet room",
            .fix = placeStart};
}

Rule noFinalRoomRule() {
    return {.id = "no-final-room",
            .title = "No final room",
            .checkLevel = findNoFinalRoom,
            .fixTitle = "Make the room farthest from the start final",
            .fix = makeFarthestRoomFinal};
}

} // namespace alcove::editor
