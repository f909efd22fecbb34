#include "analysis/checks/rule.hpp"

#include "analysis/checks/rules/rules.hpp"
#include "document/derive.hpp"

namespace alcove::editor {

const std::vector<Rule>& allRules() {
    static const std::vector<Rule> rules{
        visibleSpawnRule(),     spawnOutsideRoomRule(), spawnBlockedRule(),      spawnOffFloorRule(),
        enemyDoesNotFitRule(),  spawnsOverlapRule(),    spawnNearDoorRule(),     tooFewSpawnsRule(),
        spawnsInSafeRoomRule(), openTriggerRule(),      stairsWithoutDoorRule(), unreachableRule(),
        missingReferenceRule(), minAboveMaxRule(),      emptyTableRule(),        coldPoolRule(),
        noStartRule(),          noFinalRoomRule(),      missingModelRule(),      ignoredKeyRule(),
        streamingPoolRule(),    streamingViewRule(),    duplicateIdRule(),
    };
    return rules;
}

const Rule* ruleFor(std::string_view id) {
    return findById(allRules(), id);
}

std::vector<const Enemy*> RoomCheck::enemiesAt(const Spawn& spawn) const {
    return territory != nullptr ? enemiesFor(level.catalog, *territory, spawn) : std::vector<const Enemy*>();
}

std::string RoomCheck::describe(const Spawn& spawn) const {
    return localId(room.id, spawn.id) + " in " + displayName(room);
}

Finding RoomCheck::about(const Spawn& spawn, Severity severity, std::string message) const {
    return {.severity = severity,
            .message = std::move(message),
            .subject = ref(spawn),
            .at = spawn.at,
            .elevation = elevationOf(room, spawn)};
}

} // namespace alcove::editor
