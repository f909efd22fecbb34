#include "analysis/checks/rule.hpp"

#include "analysis/checks/rules/rules.hpp"
#include "base/parallel.hpp"
#include "document/derive.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

namespace alcove::editor {

const std::vector<Rule>& allRules() {
    static const std::vector<Rule> rules{
        visibleSpawnRule(),      visibleThroughGapRule(), visibleAfterSnapRule(),  visiblePropRule(),
        coverMayBeMissingRule(), despawnInViewRule(),     entryTooShallowRule(),   waveCanBeWatchedRule(),
        spawnOutsideRoomRule(),  spawnBlockedRule(),      spawnOffFloorRule(),     enemyDoesNotFitRule(),
        enemyTrappedRule(),      spawnsOverlapRule(),     spawnNearDoorRule(),     tooFewSpawnsRule(),
        spawnsInSafeRoomRule(),  openTriggerRule(),       exitOnlyReachableRule(), couldBeExitOnlyRule(),
        doorToNowhereRule(),     roomsOverlapRule(),      unreachableRule(),       cannotFinishRule(),
        missingReferenceRule(),  minAboveMaxRule(),       emptyTableRule(),        coldPoolRule(),
        noStartRule(),           noFinalRoomRule(),       missingModelRule(),      ignoredKeyRule(),
        streamingPoolRule(),     streamingViewRule(),     duplicateIdRule(),
    };
    return rules;
}

const Rule* ruleFor(std::string_view id) {
    return findById(allRules(), id);
}

std::string RoomCheck::describe(const Spawn& spawn) const {
    return nameOfSpawn(room, spawn.id);
}

Finding RoomCheck::about(const Spawn& spawn, Severity severity, std::string message) const {
    return {.severity = severity,
            .message = std::move(message),
            .subject = ref(spawn),
            .at = spawn.at,
            .elevation = elevationOf(room, spawn)};
}

Finding RoomCheck::about(const Door& door, Severity severity, std::string message) const {
    return {.severity = severity,
            .message = std::move(message),
            .subject = {ObjectKind::Door, door.id, room.id},
            .at = door.span.middle(),
            .elevation = elevationOf(room, door)};
}

Finding RoomCheck::aboutRoom(Severity severity, std::string message) const {
    return {.severity = severity,
            .message = std::move(message),
            .subject = ref(),
            .at = interiorPoint(room.outline),
            .elevation = room.elevation};
}

Finding RoomCheck::aboutSighting(const Spawn& spawn, const Sighting& sighting, Severity severity,
                                 std::string_view place) const {
    const auto& [enemy, line] = sighting;
    std::string name = displayName(*enemy);
    if (enemy->name.empty() && name.front() >= 'a' && name.front() <= 'z') {
        name.front() = static_cast<char>(name.front() - 'a' + 'A');
    }
    const auto decimetres = std::llround(distance(line.eye.plan(), line.target.plan()) * 10);
    Finding finding = about(spawn, severity,
                            fmt::format("{} at {} {} visible from {} at {}.{} m", name, describe(spawn),
                                        line.proven ? "is" : "may be", place, decimetres / 10, decimetres % 10));
    finding.sight = SightEvidence{std::nullopt, enemy->id, line.eye, line.target, line.proven};
    return finding;
}

std::string RoomCheck::describe(const Door* door) const {
    if (door == nullptr) {
        return "the start";
    }
    constexpr std::array names{"east", "north-east", "north", "north-west",
                               "west", "south-west", "south", "south-east"};
    const double heading = headingOf(-inwardNormal(room, *door));
    return fmt::format("the {} door",
                       names.at(static_cast<std::size_t>(std::lround((heading + 360) / 45)) % names.size()));
}

void LevelCheck::inEachRoom(Findings& findings,
                            const std::function<void(const RoomCheck&, Findings&)>& checkRoom) const {
    std::vector<Findings> byRoom(level.rooms.size());
    parallelFor(byRoom.size(), options.threads, nullptr, [&](std::size_t room) {
        report(options.progress, 1);
        checkRoom(in(level.rooms[room]), byRoom[room]);
    });
    for (Findings& found : byRoom) {
        std::ranges::move(found, std::back_inserter(findings));
    }
}

} // namespace alcove::editor
