#include "analysis/checks/rules/rules.hpp"
#include "analysis/placement/clearance.hpp"
#include "analysis/ways/lookout.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

void findWatchedWaves(const Approaches& approaches, const RoomCheck& check, Findings& findings) {
    const Room& room = check.room;
    for (const Cast::Draw& draw : check.cast.draws()) {
        std::vector<Body> bodies;
        for (const Spawn& spawn : draw.wave != nullptr ? room.spawns : std::span<const Spawn>()) {
            if (const std::vector<const Enemy*> enemies = check.cast.at(spawn, draw); !enemies.empty()) {
                bodies.push_back(bodyAround(baseOf(room, spawn), enemies, check.level.player));
            }
        }
        if (bodies.empty()) {
            continue;
        }
        const WalkArea& area = approaches.area();
        const bool locks = room.lock != RoomLock::None;
        const auto counts = [&](std::size_t patch) {
            return approaches.fromStart().has(patch) && (!locks || holdsFeet(room, area.patch(patch).elevation()));
        };
        if (const auto line =
                findLookout(area, counts, locks ? boundsOf(room.outline) : walkedBounds(check.index), bodies)) {
            findings.push_back(
                {.message = fmt::format(
                     "From ({:.1f}, {:.1f}) the player {} every point of the wave {} in {}, which waits while they do",
                     line->eye.x, line->eye.y, line->proven ? "sees" : "may see", draw.wave->id, displayName(room)),
                 .subject = check.ref(),
                 .at = line->eye.plan(),
                 .sight = SightEvidence{std::nullopt, draw.enemies.front()->id, line->eye, line->target, line->proven},
                 .elevation = room.elevation});
        }
    }
}

void findWatchableWaves(const LevelCheck& check, Findings& findings) {
    if (std::ranges::any_of(check.level.rooms, [](const Room& room) { return !room.waves.empty(); })) {
        check.inEachRoom(findings, std::bind_front(findWatchedWaves, std::cref(check.approaches)));
    }
}

} // namespace

Rule waveCanBeWatchedRule() {
    return {.id = "wave-can-be-watched",
            .title = "Wave can be watched",
            .checkLevel = findWatchableWaves,
            .warnsOnly = true};
}

} // namespace alcove::editor
