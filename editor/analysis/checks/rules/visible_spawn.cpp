#include "analysis/checks/rules/rules.hpp"

namespace alcove::editor {
namespace {

void findVisibleSpawn(const RoomCheck& check, const Spawn& spawn, Findings& findings) {
    std::vector<const Enemy*> enemies = check.cast.onWaking(spawn);
    if (enemies.empty()) {
        return;
    }
    if (const auto worst = worstSighting(check.sight->get(), baseOf(check.room, spawn), std::move(enemies))) {
        const SightLine& line = worst->line;
        Finding& finding = findings.emplace_back(check.aboutSighting(
            spawn, *worst, line.ahead ? Severity::Error : Severity::Warning, check.describe(line.door)));
        finding.message += line.ahead ? "" : ", if the player turns";
        if (line.door != nullptr) {
            finding.sight->door = line.door->id;
        }
    }
}

} // namespace

Rule visibleSpawnRule() {
    return withSpawnMove({.id = visibleSpawnId, .title = "Visible spawn", .checkSpawn = findVisibleSpawn});
}

} // namespace alcove::editor
