#include "analysis/checks/rules/rules.hpp"
#include "analysis/walking/floor_map.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

void findCutOffSpawns(const RoomCheck& check, const FloorMap& floor, std::span<const FloorMap::Part> reached,
                      Findings& findings) {
    for (const Spawn& spawn : check.room.spawns) {
        // A point inside a wall has a finding of its own.
        if (!floor.isIn(reached, spawn.at) && check.index.isClear(spawn.at, 0.001)) {
            findings.push_back({.message = fmt::format("The player cannot walk to spawn {}", check.describe(spawn)),
                                .subject = check.ref(spawn),
                                .at = spawn.at});
        }
    }
}

void findUnreachable(const LevelCheck& check, Findings& findings) {
    const Level& level = check.level;
    const bool isTemplate = check.options.isTemplate;
    if (level.rooms.empty() || (!isTemplate && !level.player.start)) {
        return;
    }
    const FloorMap floor(check.index, boundsOf(level), FloorMap::Doubt::Passable, check.options.progress);
    const auto start = isTemplate ? std::nullopt : floor.partAt(*level.player.start);
    if (!isTemplate && !start) {
        return;
    }
    for (const Room& room : level.rooms) {
        const std::vector<FloorMap::Part> entrances = floor.entrancesOf(level, room);
        if (!isTemplate && std::ranges::find(entrances, *start) == entrances.end()) {
            findings.push_back(
                {.message = fmt::format(fmt::runtime(room.doors.empty() ? "{} has no door, so the player cannot come in"
                                                                        : "{} cannot be reached from the start"),
                                        displayName(room)),
                 .subject = {ObjectKind::Room, room.id},
                 .at = interiorPoint(room.outline)});
        } else if (!entrances.empty()) {
            findCutOffSpawns({level, check.index, room, nullptr}, floor,
                             isTemplate ? std::span(entrances) : std::span(&*start, 1), findings);
        }
    }
}

} // namespace

Rule unreachableRule() {
    return {.id = "unreachable", .title = "Unreachable", .checkLevel = findUnreachable};
}

} // namespace alcove::editor
