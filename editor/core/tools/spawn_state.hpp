#pragma once

#include "core/checks/finding.hpp"

#include <alcove/level.hpp>

#include <span>

namespace alcove::editor {

/// What a view says about a spawn point at a glance, most pressing first.
enum class SpawnState { VisibleError, Unproven, VisibleWarning, Problem, Waived, Checking, NeverSpawns, Hidden };

/// `findings` are the room's. Only a point that was checked, and that some enemy can use, is ever `Hidden`.
/// A template with no territory of its own is checked against every combat territory.
SpawnState stateOf(const Catalog& catalog, const Room& room, const Spawn& spawn, std::span<const Finding> findings,
                   bool isChecked, bool isTemplate = false);

const char* describe(SpawnState state);

} // namespace alcove::editor
