#include "analysis/checks/runner.hpp"

#include <tuple>

namespace alcove::editor {
namespace {

template <class Check>
void runAndName(const Rule& rule, void (*function)(const Check&, Findings&), const Check& check, Findings& findings) {
    const std::size_t first = findings.size();
    function(check, findings);
    for (Finding& finding : std::span(findings).subspan(first)) {
        if (finding.rule.empty()) {
            finding.rule = rule.id;
        }
    }
}

} // namespace

void runRoomRules(const LevelIndex& index, const Room& room, bool isTemplate, RuleSet which, Findings& findings) {
    const Level& level = index.level();
    const bool takesAnyTerritory = isTemplate && room.territory.empty();
    const Territory any = takesAnyTerritory ? everyEnemy(level.catalog) : Territory();
    const RoomCheck check{level, index, room, takesAnyTerritory ? &any : combatTerritoryOf(level.catalog, room),
                          isTemplate};
    for (const Rule& rule : allRules()) {
        const bool isSight = std::string_view(rule.id) == visibleSpawnId;
        if (rule.checkRoom != nullptr && (which == RuleSet::All || isSight == (which == RuleSet::Sight))) {
            runAndName(rule, rule.checkRoom, check, findings);
        }
    }
}

Findings runLevelRules(const LevelIndex& index, const CheckOptions& options) {
    Findings findings;
    for (const Rule& rule : allRules()) {
        if (rule.checkLevel != nullptr) {
            runAndName(rule, rule.checkLevel, LevelCheck{index.level(), index, options}, findings);
        }
    }
    return findings;
}

const std::string& roomOf(const Finding& finding) {
    return finding.subject.kind == ObjectKind::Room ? finding.subject.id : finding.subject.room;
}

std::size_t tierOf(const Finding& finding) {
    return static_cast<std::size_t>(finding.severity) + (finding.waivedBecause ? tierCount / 2 : 0);
}

bool listedBefore(const Finding& first, const Finding& second) {
    if (tierOf(first) != tierOf(second)) {
        return tierOf(first) < tierOf(second);
    }
    return std::tie(roomOf(first), first.subject, first.rule, first.message) <
           std::tie(roomOf(second), second.subject, second.rule, second.message);
}

} // namespace alcove::editor
