#include "tools/spawn_state.hpp"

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

SpawnStates::SpawnStates(const Catalog& catalog, const Room& room, std::span<const Finding> findings, bool isChecked,
                         bool isTemplate)
    : cast_(catalog, room, isTemplate), isChecked_(isChecked) {
    for (const Finding& finding : findings) {
        if (finding.subject.kind == ObjectKind::Spawn) {
            SpawnState& worst = worstFinding_.try_emplace(finding.subject.id, SpawnState::Hidden).first->second;
            worst = std::min(worst, stateFrom(finding));
        }
    }
}

SpawnState SpawnStates::of(const Spawn& spawn) const {
    if (const auto found = worstFinding_.find(spawn.id); found != worstFinding_.end()) {
        return found->second;
    }
    if (cast_.at(spawn).empty()) {
        return SpawnState::NeverSpawns;
    }
    if (cast_.onWaking(spawn).empty()) {
        return SpawnState::ForWaves;
    }
    return isChecked_ ? SpawnState::Hidden : SpawnState::Checking;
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
    case SpawnState::InFog:
        return "Only in fog";
    case SpawnState::ForWaves:
        return "Waits until unseen";
    case SpawnState::Hidden:
        break;
    }
    return "Hidden";
}

} // namespace alcove::editor
