#include "core/tools/spawn_state.hpp"

namespace alcove::editor {
namespace {

SpawnState stateFrom(const Finding& finding) {
    if (finding.waivedBecause) {
        return SpawnState::Waived;
    }
    if (!finding.sight) {
        return SpawnState::Problem;
    }
    if (!finding.sight->proven) {
        return SpawnState::Unproven;
    }
    return finding.severity == Severity::Error ? SpawnState::VisibleError : SpawnState::VisibleWarning;
}

} // namespace

SpawnState stateOf(const Catalog& catalog, const Room& room, const Spawn& spawn, std::span<const Finding> findings,
                   bool isChecked, bool isTemplate) {
    const Territory* territory = combatTerritoryOf(catalog, room);
    const auto canUseIt = [&](const TableRow& row) {
        return row.weight > 0 && allows(spawn, row.prefab) && indexOfId(catalog.enemies, row.prefab);
    };
    const auto hasUseForIt = [&](const Territory& each) {
        return each.kind == TerritoryKind::Combat && std::ranges::any_of(each.enemies, canUseIt);
    };
    const bool takesAnyTerritory = isTemplate && room.territory.empty();
    if (territory == nullptr && !takesAnyTerritory) {
        return SpawnState::NeverSpawns;
    }
    SpawnState state = isChecked ? SpawnState::Hidden : SpawnState::Checking;
    if (takesAnyTerritory ? std::ranges::none_of(catalog.territories, hasUseForIt) : !hasUseForIt(*territory)) {
        state = SpawnState::NeverSpawns;
    }
    for (const Finding& finding : findings) {
        if (finding.subject.kind == ObjectKind::Spawn && finding.subject.id == spawn.id) {
            state = std::min(state, stateFrom(finding));
        }
    }
    return state;
}

const char* describe(SpawnState state) {
    switch (state) {
    case SpawnState::VisibleError:
        return "Visible on entering";
    case SpawnState::Unproven:
        return "Not proven hidden";
    case SpawnState::VisibleWarning:
        return "Visible on turning";
    case SpawnState::Problem:
        return "Another problem";
    case SpawnState::Waived:
        return "Waived";
    case SpawnState::Checking:
        return "Being checked";
    case SpawnState::NeverSpawns:
        return "Never spawns";
    case SpawnState::Hidden:
        break;
    }
    return "Hidden";
}

} // namespace alcove::editor
