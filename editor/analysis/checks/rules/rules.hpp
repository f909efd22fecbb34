#pragma once

#include "analysis/checks/rule.hpp"

namespace alcove::editor {

Rule visibleSpawnRule();
Rule spawnOutsideRoomRule();
Rule spawnBlockedRule();
Rule spawnOffFloorRule();
Rule enemyDoesNotFitRule();
Rule spawnsOverlapRule();
Rule spawnNearDoorRule();
Rule tooFewSpawnsRule();
Rule spawnsInSafeRoomRule();
Rule openTriggerRule();
Rule visibleThroughGapRule();
Rule visibleAfterSnapRule();
Rule visiblePropRule();
Rule coverMayBeMissingRule();
Rule despawnInViewRule();
Rule entryTooShallowRule();
Rule waveCanBeWatchedRule();
Rule enemyTrappedRule();
Rule exitOnlyReachableRule();
Rule couldBeExitOnlyRule();
Rule doorToNowhereRule();
Rule roomsOverlapRule();
Rule cannotFinishRule();
Rule unreachableRule();
Rule missingReferenceRule();
Rule minAboveMaxRule();
Rule emptyTableRule();
Rule coldPoolRule();
Rule noStartRule();
Rule noFinalRoomRule();
Rule missingModelRule();
Rule duplicateIdRule();
Rule ignoredKeyRule();
Rule streamingPoolRule();
Rule streamingViewRule();

/// Gives a rule about where a spawn point stands the fix that they all share.
Rule withSpawnMove(Rule rule);

} // namespace alcove::editor
