#pragma once

#include "core/checks/finding.hpp"

#include <alcove/level.hpp>

#include <span>

namespace alcove::editor {

/// What a view says about a spawn point at a glance, most pressing first.
enum class SpawnState { VisibleError, Unproven, VisibleWarning, Problem, Waived, Checking, NeverSpawns, Hidden };

/// `findings` are the room's. Only a point that was checked, and that some enemy can use, is ever `Hidden`.
SpawnState stateOf(const Catalog& catalog, const Room& room, const Spawn& spawn, std::span<const Finding> findings,
                   bool isChecked);

const char* describe(SpawnState state);

} // namespace alcove::editor
