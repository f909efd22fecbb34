#include "analysis/placement/fix.hpp"

#include "analysis/checks/runner.hpp"
#include "analysis/checks/waivers.hpp"
#include "analysis/placement/clearance.hpp"
#include "analysis/placement/spawn_finder.hpp"
#include "base/parallel.hpp"
#include "base/rounding.hpp"
#include "document/derive.hpp"
#include "document/engine_link.hpp"

#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace alcove::editor {
namespace {

bool callsForMove(Finding& finding, const WaiverTable& waivers) {
    waivers.mark(finding);
    return !finding.waivedBecause && (finding.sight || finding.severity == Severity::Error);
}

std::set<ObjectRef> faultyByLevelRules(const Approaches& approaches, const RuleList& rules, const FixOptions& options,
                                       const WaiverTable& waivers) {
    CheckOptions chosen{.progress = options.progress, .isTemplate = options.isTemplate};
    std::ranges::transform(rules, std::back_inserter(chosen.rules), &Rule::id);
    std::set<ObjectRef> faulty;
    for (Finding& finding : options.spawns.empty() ? runLevelRules(approaches, chosen) : Findings()) {
        if (callsForMove(finding, waivers)) {
            faulty.insert(finding.subject);
        }
    }
    return faulty;
}

/// Those that are visible, or have an error of another rule that a move mends.
std::vector<std::size_t> faultySpawns(const LevelIndex& index, const Room& room, const RuleList& rules,
                                      const FixOptions& options, const WaiverTable& waivers,
                                      const std::set<ObjectRef>& alreadyFaulty) {
    std::vector<std::size_t> faulty;
    const RoomRunner runner(index, room, options.isTemplate);
    for (std::size_t place = 0; place < room.spawns.size(); ++place) {
        Findings findings;
        runner.runOnSpawns(rules, {&room.spawns[place], 1}, findings);
        if (alreadyFaulty.contains({ObjectKind::Spawn, room.spawns[place].id, room.id}) ||
            std::ranges::any_of(findings, [&](Finding& finding) { return callsForMove(finding, waivers); })) {
            faulty.push_back(place);
        }
    }
    return faulty;
}

std::vector<std::size_t> chosenSpawns(const Room& room, const std::set<ObjectRef>& spawns) {
    std::vector<std::size_t> chosen;
    for (std::size_t place = 0; place < room.spawns.size(); ++place) {
        if (spawns.contains({ObjectKind::Spawn, room.spawns[place].id, room.id})) {
            chosen.push_back(place);
        }
    }
    return chosen;
}

class RoomFixer {
public:
    RoomFixer(const Approaches& approaches, const Room& room, const FixOptions& options, FixPlan& plan)
        : draft_(approaches.index(), room, approaches.gapsInto(room), options.isTemplate), options_(options),
          plan_(plan), keepsHover_(isFromEngine(approaches.index().level())) {}

    void fix(std::vector<std::size_t> pending) {
        // A point that moves may leave ground free for one that was passed over.
        while (std::erase_if(pending, [&](std::size_t spawn) { return tryMove(spawn); }) > 0) {
        }
        for (const std::size_t spawn : pending) {
            if (!options_.buildCover || !tryMove(spawn)) {
                coverOrReport(spawn);
            }
        }
    }

private:
    const Spawn& spawnAt(std::size_t number) const { return draft_.room().spawns[number]; }
    Vec3 feetOf(std::size_t spawn) const { return baseOf(draft_.room(), spawnAt(spawn)); }
    ObjectRef refOf(std::size_t spawn) const { return {ObjectKind::Spawn, spawnAt(spawn).id, draft_.room().id}; }

    /// An engine's marker may stand above the floor on purpose, and its enemy then appears up there. One that is a
    /// little under the floor stays so too, or the fix would change its height for no reason.
    double hoverOf(std::size_t spawn) const {
        constexpr double highest = 4;
        constexpr double deepest = 0.1;
        const Vec3 feet = feetOf(spawn);
        const std::optional<double> floor = draft_.index().floorBelow(feet + Vec3{0, 0, deepest});
        const double hover = keepsHover_ && floor ? feet.z - *floor : 0;
        return hover <= highest ? tidy(hover) : 0;
    }

    SpawnFinder& finderFor(std::size_t spawn) {
        const std::vector<const Enemy*> enemies = draft_.enemiesAt(spawnAt(spawn));
        const double hover = hoverOf(spawn);
        return finders_.try_emplace({enemies, hover}, draft_, draft_.index(), enemies, options_.progress, hover)
            .first->second;
    }

    /// To a place on the floor, over which it keeps its hover.
    void move(std::size_t spawn, Vec3 place) {
        const double hover = hoverOf(spawn);
        // One that need not move on the plan was asked for only to be set down.
        const bool staysPut = distance(place.plan(), spawnAt(spawn).at) < millimetre;
        const Vec3 to = (staysPut && hover > 0) || hover == 0 ? place : tidy(place + Vec3{0, 0, hover});
        plan_.moves.push_back({refOf(spawn), feetOf(spawn), to, draft_.room().instance.has_value()});
        draft_.moveSpawn(spawn, to);
    }

    bool tryMove(std::size_t spawn) {
        const std::optional<Vec3> place = finderFor(spawn).nearestPlace(spawn);
        if (place) {
            move(spawn, *place);
        }
        return place.has_value();
    }

    void coverOrReport(std::size_t spawn) {
        std::optional<CoverOffer> cover = findCover(
            draft_,
            {.spawn = spawn, .progress = options_.progress, .style = options_.coverStyle, .hover = hoverOf(spawn)});
        if (cover && options_.buildCover) {
            finders_.clear();
            // First, since the cover may come to stand where the point is, and change what it hovers over.
            move(spawn, cover->places.front());
            draft_.addWall(cover->wall, cover->wall.prop);
            plan_.cover.push_back(cover->wall);
        } else {
            plan_.unfixed.push_back({refOf(spawn), feetOf(spawn), finderFor(spawn).whyNoPlace(), std::move(cover)});
        }
    }

    RoomDraft draft_;
    const FixOptions& options_;
    FixPlan& plan_;
    bool keepsHover_;
    std::map<std::pair<std::vector<const Enemy*>, double>, SpawnFinder> finders_; ///< By enemies and hover.
};

template <class T>
void appendAll(std::vector<T>& all, const std::vector<T>& more) {
    all.insert(all.end(), more.begin(), more.end());
}

} // namespace

FixPlan planFix(const Level& level, const FixOptions& options) {
    const LevelIndex index(level);
    const WaiverTable waivers(level.waivers);
    RuleList rules = chosenRules({});
    std::erase_if(rules, [](const Rule* rule) { return !rule->fixMovesSpawn || rule->warnsOnly; });
    const Approaches approaches(index, 0, nullptr);
    const std::set<ObjectRef> faulty = faultyByLevelRules(approaches, rules, options, waivers);
    const std::set<ObjectRef> chosen(options.spawns.begin(), options.spawns.end());
    std::vector<FixPlan> byRoom(level.rooms.size());
    parallelFor(level.rooms.size(), 0, options.progress, [&](std::size_t room) {
        const std::vector<std::size_t> spawns =
            options.spawns.empty() ? faultySpawns(index, level.rooms[room], rules, options, waivers, faulty)
                                   : chosenSpawns(level.rooms[room], chosen);
        if (!spawns.empty()) {
            RoomFixer(approaches, level.rooms[room], options, byRoom[room]).fix(spawns);
        }
    });

    FixPlan plan;
    for (const FixPlan& part : byRoom) {
        appendAll(plan.moves, part.moves);
        appendAll(plan.cover, part.cover);
        appendAll(plan.unfixed, part.unfixed);
    }
    return plan;
}

void applyFix(Level& level, const FixPlan& plan) {
    std::unordered_map<std::string, std::size_t> roomPlaces;
    for (std::size_t index = 0; index < level.rooms.size(); ++index) {
        roomPlaces[level.rooms[index].id] = index;
    }
    std::unordered_set<std::string> instances;
    for (const SpawnMove& move : plan.moves) {
        Room& room = level.rooms.edit(roomPlaces.at(move.spawn.room));
        if (room.instance) {
            instances.insert(room.id);
        }
        if (Spawn* spawn = findById(room.spawns, move.spawn.id)) {
            spawn->at = move.to.plan();
            setElevation(room, *spawn, move.to.z);
        }
    }
    detachInstances(level, instances);
    for (const Cover& cover : plan.cover) {
        addCover(level, cover);
    }
}

} // namespace alcove::editor
