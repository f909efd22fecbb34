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

/// The fix for any finding about where a spawn point stands.
inline constexpr const char* moveSpawnTitle = "Move to the nearest hidden place";
void moveSpawnOf(Level& level, const Finding& finding);

} // namespace alcove::editor
