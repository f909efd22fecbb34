#pragma once

#include "analysis/checks/finding.hpp"

#include <alcove/level.hpp>

#include <span>
#include <unordered_map>

namespace alcove::editor {

/// What a view says about a spawn point at a glance, most pressing first.
enum class SpawnState { VisibleError, Unproven, VisibleWarning, Problem, Waived, Checking, NeverSpawns, Hidden };

const char* describe(SpawnState state);

/// The states of one room's spawn points. It must not outlive what it is made from.
class SpawnStates {
public:
    /// `findings` are the room's. A template with no territory of its own is checked against every combat territory.
    SpawnStates(const Catalog& catalog, const Room& room, std::span<const Finding> findings, bool isChecked,
                bool isTemplate = false);

    /// Only a point that was checked, and that some enemy can use, is ever `Hidden`.
    SpawnState of(const Spawn& spawn) const;

private:
    std::vector<std::string_view> enemies_; ///< Those that the room can draw.
    std::unordered_map<std::string_view, SpawnState> worstFinding_;
    bool isChecked_;
};

} // namespace alcove::editor
