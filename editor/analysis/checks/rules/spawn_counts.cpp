#include "analysis/checks/rules/rules.hpp"
#include "analysis/placement/scatter.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

std::string spawnPoints(std::ptrdiff_t count) {
    return count == 0 ? "no spawn points" : counted(count, "spawn point");
}

/// The runtime clamps the count to the points, so the game itself never shows this.
void findShortRooms(const RoomCheck& check, Findings& findings) {
    for (const Cast::Draw& draw : check.cast.draws()) {
        const Density& density = draw.density;
        const auto usable = std::ranges::count_if(
            check.room.spawns, [&](const Spawn& spawn) { return !check.cast.at(spawn, draw).empty(); });
        const bool belowMinimum = usable < density.min;
        const std::string asker = draw.wave != nullptr ? "the wave " + draw.wave->id : draw.source;
        if (belowMinimum || usable < density.max) {
            findings.push_back(check.aboutRoom(
                belowMinimum ? Severity::Warning : Severity::Note,
                fmt::format("{} has {} for {}, which asks for {} {}", displayName(check.room), spawnPoints(usable),
                            asker, belowMinimum ? "at least" : "up to", belowMinimum ? density.min : density.max)));
        }
    }
}

/// An instance is exempt: its points are the template's, and serve wherever else that is placed.
void findUnusedSpawns(const RoomCheck& check, Findings& findings) {
    const Room& room = check.room;
    const bool isSafe = room.final || territoryOf(check.level.catalog, room) != nullptr;
    if ((isSafe || room.territory.empty()) && !isFought(check.level.catalog, room) && check.cast.empty() &&
        !room.spawns.empty() && !room.instance) {
        findings.push_back({.severity = Severity::Note,
                            .message = fmt::format("{} {}, so it will never use its {}", displayName(room),
                                                   isSafe ? "is a safe room" : "has no territory",
                                                   spawnPoints(std::ssize(room.spawns))),
                            .subject = check.ref(),
                            .at = room.spawns.front().at,
                            .elevation = elevationOf(room, room.spawns.front())});
    }
}

} // namespace

Rule tooFewSpawnsRule() {
    return {.id = "too-few-spawns",
            .title = "Too few spawn points",
            .checkRoom = findShortRooms,
            .fixTitle = "Scatter hidden spawns, with cover if need be",
            .fix = [](Level& level, const Finding& finding) { scatterSpawns(level, {.rooms = {finding.subject.id}}); },
            .fixScatters = true};
}

Rule spawnsInSafeRoomRule() {
    return {.id = "spawns-in-safe-room",
            .title = "Spawn points never used",
            .checkRoom = findUnusedSpawns,
            .fixTitle = "Remove the room's spawn points",
            .fix =
                [](Level& level, const Finding& finding) {
                    if (Room* room = editById(level.rooms, finding.subject.id)) {
                        room->spawns.clear();
                    }
                },
            .fixRemovesSpawns = true};
}

} // namespace alcove::editor
