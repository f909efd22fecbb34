#pragma once

#include "analysis/checks/rule.hpp"

namespace alcove::editor {

Rule visibleSpawnRule();
Rule spawnOutsideRoomRule();
Rule spawnBlockedRule();
Rule enemyDoesNotFitRule();
Rule spawnsOverlapRule();
Rule spawnNearDoorRule();
Rule tooFewSpawnsRule();
Rule spawnsInSafeRoomRule();
Rule openTriggerRule();
Rule unreachableRule();
Rule missingReferenceRule();
Rule minAboveMaxRule();
Rule emptyTableRule();
Rule coldPoolRule();
Rule noStartRule();
Rule noFinalRoomRule();
Rule missingModelRule();
Rule streamingPoolRule();
Rule streamingViewRule();

/// A rule about where a spawn point stands, with the fix that they all share.
Rule placementRule(const char* id, const char* title, void (*checkRoom)(const RoomCheck&, Findings&));

} // namespace alcove::editor
