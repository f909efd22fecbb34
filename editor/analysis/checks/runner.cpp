#include "analysis/checks/runner.hpp"

#include <tuple>

namespace alcove::editor {
namespace {

template <class Run>
void runAndName(const Rule& rule, Findings& findings, Run run) {
    const std::size_t first = findings.size();
    run();
    for (Finding& finding : std::span(findings).subspan(first)) {
        finding.rule = rule.id;
    }
}

} // namespace

RuleList chosenRules(const CheckOptions& options) {
    RuleList rules;
    for (const Rule& rule : allRules()) {
        if (options.rules.empty() || std::ranges::find(options.rules, rule.id) != options.rules.end()) {
            rules.push_back(&rule);
        }
    }
    return rules;
}

RoomRunner::RoomRunner(const LevelIndex& index, const Room& room, bool isTemplate)
    : sight_(index, room),
      check_{index.level(), index, room, Cast(index.level().catalog, room, isTemplate), isTemplate, &sight_} {}

void RoomRunner::runOnRoom(const RuleList& rules, Findings& findings) const {
    for (const Rule* rule : rules) {
        if (rule->checkRoom != nullptr) {
            runAndName(*rule, findings, [&] { rule->checkRoom(check_, findings); });
        }
    }
}

void RoomRunner::runOnSpawns(const RuleList& rules, std::span<const Spawn> spawns, Findings& findings) const {
    for (const Rule* rule : rules) {
        for (const Spawn& spawn : rule->checkSpawn != nullptr ? spawns : std::span<const Spawn>()) {
            runAndName(*rule, findings, [&] { rule->checkSpawn(check_, spawn, findings); });
        }
    }
}

void RoomRunner::run(const RuleList& rules, Findings& findings) const {
    runOnSpawns(rules, check_.room.spawns, findings);
    runOnRoom(rules, findings);
}

Findings runLevelRules(const LevelIndex& index, const CheckOptions& options) {
    return runLevelRules(Approaches(index, options.threads, options.progress), options);
}

Findings runLevelRules(const Approaches& approaches, const CheckOptions& options) {
    const LevelIndex& index = approaches.index();
    Findings findings;
    for (const Rule* rule : chosenRules(options)) {
        if (rule->checkLevel != nullptr) {
            runAndName(*rule, findings,
                       [&] { rule->checkLevel({index.level(), index, options, approaches}, findings); });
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
