#pragma once

#include "document/edits/new_ids.hpp"

#include <functional>

namespace alcove::editor {

/// Whether it is an exit only, goes one way or needs a key.
bool hasRules(const Door& door);

/// Whether it has more to its fight than a territory: named enemies, orders, waves, a lock, a key or such doors.
bool hasEncounter(const Room& room);

/// After the others, waiting for all before it to die. Returns it.
Wave& addWave(Room& room, NewIds& ids);

/// Makes the point that wave's alone; with no wave, the room's again.
void giveToWave(Room& room, const std::string& spawn, const std::string& wave);

/// Also orders whatever appears there to patrol.
void setPatrol(Room& room, Spawn& spawn, std::vector<Vec2> path);

/// `rename` may change the ids of the room's spawn points, but not their order.
void renameKeepingWaves(Room& room, const std::function<void()>& rename);

/// Such as "When 2 are left, after 3 s".
std::string describeCue(const Wave& wave);

} // namespace alcove::editor
