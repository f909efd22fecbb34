#pragma once

#include "analysis/cast.hpp"
#include "analysis/checks/finding.hpp"

#include <alcove/level.hpp>

#include <span>
#include <unordered_map>

namespace alcove::editor {

/// What a view says about a spawn point at a glance, most pressing first.
enum class SpawnState {
    VisibleError,
    Unproven,
    VisibleWarning,
    Problem,
    Waived,
    Checking,
    NeverSpawns,
    Hidden,
    InFog,
    ForWaves
};

const char* describe(SpawnState state);

/// The states of one room's spawn points. It must not outlive what it is made from.
class SpawnStates {
public:
    /// `findings` are the room's.
    SpawnStates(const Catalog& catalog, const Room& room, std::span<const Finding> findings, bool isChecked,
                bool isTemplate = false);

    /// Only a point that was checked, and that some enemy can use, is ever `Hidden`. `FogHiding` tells `InFog` from
    /// that.
    SpawnState of(const Spawn& spawn) const;

private:
    Cast cast_;
    std::unordered_map<std::string_view, SpawnState> worstFinding_;
    bool isChecked_;
};

} // namespace alcove::editor
