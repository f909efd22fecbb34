#include "analysis/checks/rule.hpp"

#include "analysis/checks/rules/rules.hpp"
#include "document/derive.hpp"

namespace alcove::editor {

const std::vector<Rule>& allRules() {
    static const std::vector<Rule> rules{
        visibleSpawnRule(),  spawnOutsideRoomRule(), spawnBlockedRule(),     enemyDoesNotFitRule(),
        spawnsOverlapRule(), spawnNearDoorRule(),    tooFewSpawnsRule(),     spawnsInSafeRoomRule(),
        openTriggerRule(),   unreachableRule(),      missingReferenceRule(), minAboveMaxRule(),
        emptyTableRule(),    coldPoolRule(),         noStartRule(),          noFinalRoomRule(),
        missingModelRule(),  streamingPoolRule(),    streamingViewRule(),
    };
    return rules;
}

const Rule* ruleFor(std::string_view id) {
    return findById(allRules(), id);
}

std::vector<const Enemy*> RoomCheck::enemiesAt(const Spawn& spawn) const {
    return territory != nullptr ? enemiesFor(level.catalog, *territory, spawn) : std::vector<const Enemy*>();
}

const Enemy* RoomCheck::widestAt(const Spawn& spawn) const {
    const std::vector<const Enemy*> enemies = enemiesAt(spawn);
    return enemies.empty() ? nullptr : std::ranges::max(enemies, {}, &Enemy::radius);
}

std::string RoomCheck::describe(const Spawn& spawn) const {
    return localId(room.id, spawn.id) + " in " + displayName(room);
}

} // namespace alcove::editor
