#include "analysis/placement/fix.hpp"

#include "analysis/placement/spawn_finder.hpp"
#include "analysis/sighting.hpp"
#include "base/parallel.hpp"
#include "document/derive.hpp"

#include <map>
#include <set>
#include <unordered_map>

namespace alcove::editor {
namespace {

std::vector<std::size_t> visibleSpawns(const LevelIndex& index, const Room& room, const FixOptions& options,
                                       const std::set<std::string>& waived) {
    std::vector<std::size_t> visible;
    if (room.spawns.empty() || (room.territory.empty() && !options.isTemplate)) {
        return visible;
    }
    const Territory territory = territoryForPlacing(index.level(), room);
    RoomSight sight(index, room);
    for (std::size_t place = 0; place < room.spawns.size(); ++place) {
        const Spawn& spawn = room.spawns[place];
        if (!waived.contains(spawn.id) &&
            worstSighting(sight, spawn.at, enemiesFor(index.level().catalog, territory, spawn))) {
            visible.push_back(place);
        }
    }
    return visible;
}

std::vector<std::size_t> chosenSpawns(const Room& room, const FixOptions& options) {
    std::vector<std::size_t> chosen;
    for (const ObjectRef& spawn : options.spawns) {
        if (const auto place = spawn.room == room.id ? indexOfId(room.spawns, spawn.id) : std::nullopt) {
            chosen.push_back(*place);
        }
    }
    return chosen;
}

class RoomFixer {
public:
    RoomFixer(const LevelIndex& index, const Room& room, const FixOptions& options, FixPlan& plan)
        : draft_(index, room, territoryForPlacing(index.level(), room)), options_(options), plan_(plan) {}

    void fix(std::vector<std::size_t> pending) {
        // A point that moves may leave ground free for one that was passed over.
        while (std::erase_if(pending, [&](std::size_t spawn) { return tryMove(draft_.room.spawns[spawn]); }) > 0) {
        }
        for (const std::size_t index : pending) {
            Spawn& spawn = draft_.room.spawns[index];
            if (!options_.buildCover || !tryMove(spawn)) {
                coverOrReport(spawn);
            }
        }
    }

private:
    SpawnFinder& finderFor(const Spawn& spawn) {
        return finders_
            .try_emplace(spawn.allowed, draft_.index(), draft_.room, draft_.territory, draft_.enemiesAt(spawn))
            .first->second;
    }

    ObjectRef refOf(const Spawn& spawn) const { return {ObjectKind::Spawn, spawn.id, draft_.room.id}; }

    void move(Spawn& spawn, Vec2 to) {
        plan_.moves.push_back({refOf(spawn), spawn.at, to, draft_.room.instance.has_value()});
        spawn.at = to;
    }

    bool tryMove(Spawn& spawn) {
        const std::optional<Vec2> place = finderFor(spawn).nearestPlace(spawn, options_.progress);
        if (place) {
            move(spawn, *place);
        }
        return place.has_value();
    }

    void coverOrReport(Spawn& spawn) {
        std::optional<CoverOffer> cover = findCover(draft_, {.spawn = &spawn, .progress = options_.progress});
        if (cover && options_.buildCover) {
            finders_.clear();
            draft_.addWall(cover->wall);
            plan_.cover.push_back(cover->wall);
            move(spawn, cover->places.front());
        } else {
            plan_.unfixed.push_back({refOf(spawn), spawn.at, finderFor(spawn).whyNoPlace(), std::move(cover)});
        }
    }

    RoomDraft draft_;
    const FixOptions& options_;
    FixPlan& plan_;
    std::map<std::vector<std::string>, SpawnFinder> finders_; ///< By a point's allowed enemies.
};

template <class T>
void appendAll(std::vector<T>& all, const std::vector<T>& more) {
    all.insert(all.end(), more.begin(), more.end());
}

} // namespace

FixPlan planFix(const Level& level, const FixOptions& options) {
    const LevelIndex index(level);
    std::set<std::string> waived;
    for (const Waiver& waiver : level.waivers) {
        if (waiver.rule == visibleSpawnId) {
            waived.insert(waiver.subject);
        }
    }
    std::vector<FixPlan> byRoom(level.rooms.size());
    parallelFor(level.rooms.size(), 0, options.progress, [&](std::size_t room) {
        const std::vector<std::size_t> spawns = options.spawns.empty()
                                                    ? visibleSpawns(index, level.rooms[room], options, waived)
                                                    : chosenSpawns(level.rooms[room], options);
        if (!spawns.empty()) {
            RoomFixer(index, level.rooms[room], options, byRoom[room]).fix(spawns);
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
    for (const SpawnMove& move : plan.moves) {
        const std::size_t room = roomPlaces.at(move.spawn.room);
        if (level.rooms[room].instance) {
            detachInstance(level, move.spawn.room);
        }
        if (Spawn* spawn = findById(level.rooms.edit(room).spawns, move.spawn.id)) {
            spawn->at = move.to;
        }
    }
    for (const Wall& wall : plan.cover) {
        addCover(level, wall);
    }
}

} // namespace alcove::editor
