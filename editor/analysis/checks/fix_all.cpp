#include "analysis/checks/fix_all.hpp"

#include "analysis/checks/rule.hpp"
#include "analysis/placement/scatter.hpp"
#include "document/derive.hpp"
#include "document/engine_link.hpp"

#include <map>

namespace alcove::editor {
namespace {

class AllFixer {
public:
    AllFixer(const Level& level, FixOptions options, const std::set<FindingKey>& otherwise)
        : options_(std::move(options)), otherwise_(otherwise), plan_{.result = level} {}

    FixAllPlan run() && {
        mendEach();
        moveSpawns();
        if (fillRooms()) {
            mendEach(); // More points may ask more of a pool.
        }
        return std::move(plan_);
    }

private:
    /// Those of the chosen rules that are to be fixed.
    Findings findingsOf(bool (*isChosen)(const Rule&)) {
        CheckOptions check{.progress = options_.progress, .isTemplate = options_.isTemplate};
        for (const Rule& rule : allRules()) {
            if (rule.fix != nullptr && isChosen(rule)) {
                check.rules.emplace_back(rule.id);
            }
        }
        Findings findings = checkLevel(plan_.result, check);
        std::erase_if(findings, [&](const Finding& finding) { return finding.waivedBecause || leavesOut(finding); });
        return findings;
    }

    /// Making a room the final one takes its enemies away.
    bool endsAFight(const Finding& finding) const {
        if (finding.subject.kind != ObjectKind::Level) {
            return false;
        }
        Level trial = plan_.result;
        ruleFor(finding.rule)->fix(trial, finding);
        return std::ranges::any_of(trial.rooms.changesSince(plan_.result.rooms).added,
                                   [](const Room* room) { return room->final && !room->spawns.empty(); });
    }

    bool leavesOut(const Finding& finding) {
        const Rule& rule = *ruleFor(finding.rule);
        const bool usually =
            ((rule.fixScatters || rule.fixRemovesSpawns) && isFromEngine(plan_.result)) || endsAFight(finding);
        const bool isLeftOut = usually != otherwise_.contains(keyOf(finding));
        if (isLeftOut && listed_.insert(keyOf(finding)).second) {
            plan_.leftOut.push_back(finding);
        }
        return isLeftOut;
    }

    /// Returns whether the change did anything.
    bool apply(const std::function<void(Level&)>& change) {
        const Level before = plan_.result;
        change(plan_.result);
        derive(plan_.result, before);
        return plan_.result != before;
    }

    void mendEach() {
        const Findings findings = findingsOf([](const Rule& rule) { return !rule.fixMovesSpawn && !rule.fixScatters; });
        // One switch may be the fix of many findings, and must stay off if any of them is left out.
        const auto isSwitchedOff = [&](const Finding& finding) {
            Level trial = plan_.result;
            const auto left = std::ranges::find(plan_.leftOut, finding.rule, &Finding::rule);
            if (left == plan_.leftOut.end()) {
                return false;
            }
            ruleFor(finding.rule)->fix(trial, *left);
            const Level withTheirs = trial;
            ruleFor(finding.rule)->fix(trial, finding);
            return trial == withTheirs;
        };
        for (const Finding& finding : findings) {
            report(options_.progress,
                   static_cast<double>(&finding - findings.data()) / static_cast<double>(findings.size()));
            if (!isSwitchedOff(finding) && apply([&](Level& level) { ruleFor(finding.rule)->fix(level, finding); })) {
                plan_.mended.push_back(finding);
            }
        }
    }

    void moveSpawns() {
        std::set<ObjectRef> spawns;
        for (const Finding& finding : findingsOf([](const Rule& rule) { return rule.fixMovesSpawn; })) {
            if (finding.subject.kind == ObjectKind::Spawn) {
                spawns.insert(finding.subject);
            }
        }
        if (!spawns.empty()) {
            options_.spawns.assign(spawns.begin(), spawns.end());
            plan_.spawns = planFix(plan_.result, options_);
            apply([&](Level& level) { applyFix(level, plan_.spawns); });
        }
    }

    /// All at once, since each scatter begins with a look at the whole level.
    bool fillRooms() {
        const Findings findings = findingsOf([](const Rule& rule) { return rule.fixScatters; });
        ScatterOptions scatter{.addCover = options_.buildCover,
                               .progress = options_.progress,
                               .isTemplate = options_.isTemplate,
                               .coverStyle = options_.coverStyle};
        std::map<std::string, const Finding*> byRoom;
        for (const Finding& finding : findings) {
            scatter.rooms.push_back(finding.subject.id);
            byRoom[finding.subject.id] = &finding;
        }
        const Level before = plan_.result;
        std::map<std::string, int> added;
        const auto fill = [&](Level& level) {
            for (const ScatteredRoom& room : scatterSpawns(level, scatter)) {
                added[room.room] = room.added;
                plan_.stillShort += room.missing > 0 ? 1 : 0;
            }
        };
        if (findings.empty() || !apply(fill)) {
            return false;
        }
        for (const Room& room : plan_.result.rooms) {
            if (const int count = added[room.id]; count > 0) {
                plan_.mended.push_back(*byRoom.at(room.id));
                std::transform(room.spawns.end() - count, room.spawns.end(), std::back_inserter(plan_.newPoints),
                               [&](const Spawn& spawn) { return baseOf(room, spawn); });
            }
        }
        for (const Wall* wall : plan_.result.walls.changesSince(before.walls).added) {
            plan_.newCover.push_back(*wall);
        }
        return true;
    }

    FixOptions options_;
    const std::set<FindingKey>& otherwise_;
    std::set<FindingKey> listed_;
    FixAllPlan plan_;
};

} // namespace

FixAllPlan planFixAll(const Level& level, const FixOptions& options, const std::set<FindingKey>& otherwise) {
    return AllFixer(level, options, otherwise).run();
}

} // namespace alcove::editor
