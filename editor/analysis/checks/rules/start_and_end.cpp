#include "analysis/checks/rules/rules.hpp"

namespace alcove::editor {
namespace {

constexpr double startClearance = 0.001;

void findNoStart(const LevelCheck& check, Findings& findings) {
    const std::optional<Vec2>& start = check.level.player.start;
    if (!check.options.isTemplate && (!start || !check.index.isClear(*start, startClearance))) {
        findings.push_back({.message = start ? "The player's start is inside a wall" : "The level has no start",
                            .subject = {start ? ObjectKind::Start : ObjectKind::Level},
                            .at = start});
    }
}

/// In a room that spawns nothing if there is one, since the start sees all around it.
void placeStart(Level& level, const Finding&) {
    const LevelIndex index(level);
    for (const bool mayFight : {false, true}) {
        for (const Room& room : index.level().rooms) {
            const bool suits = mayFight || (!room.final && combatTerritoryOf(level.catalog, room) == nullptr);
            if (suits && index.isClear(interiorPoint(room.outline), level.player.radius)) {
                level.player.start = interiorPoint(room.outline);
                return;
            }
        }
    }
}

void findNoFinalRoom(const LevelCheck& check, Findings& findings) {
    // An open world has no floor to leave.
    const bool needsExit = !check.options.isTemplate && !check.level.rooms.empty() && check.level.pieces.empty();
    if (needsExit && std::ranges::none_of(check.level.rooms, &Room::final)) {
        findings.push_back({.message = "The level has no final room, so it has no exit portal"});
    }
}

void makeFarthestRoomFinal(Level& level, const Finding&) {
    const Vec2 start = level.player.start.value_or(Vec2());
    const auto farthest = std::ranges::max_element(
        level.rooms, {}, [&](const Room& room) { return distance(boundsOf(room.outline).centre(), start); });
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
