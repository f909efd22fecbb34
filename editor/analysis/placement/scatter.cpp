#include "analysis/placement/scatter.hpp"

#include "analysis/placement/cover.hpp"
#include "analysis/placement/spawn_finder.hpp"
#include "base/parallel.hpp"
#include "document/derive.hpp"

#include <alcove/angles.hpp>
#include <alcove/random.hpp>

#include <unordered_set>

namespace alcove::editor {
namespace {

constexpr std::size_t mostCoverPerRoom = 6;

struct RoomFilling {
    std::size_t wanted = 0;
    std::vector<Vec2> points;
    std::vector<Wall> cover;

    std::size_t missing() const { return wanted - points.size(); }
};

/// A template, which has no territory, is filled for the most demanding one.
int capFor(const Catalog& catalog, const Room& room, bool chosenByName) {
    if (const Territory* territory = combatTerritoryOf(catalog, room)) {
        return territory->density.max;
    }
    int cap = 0;
    for (const Territory& territory : catalog.territories) {
        if (chosenByName && room.territory.empty() && territory.kind == TerritoryKind::Combat) {
            cap = std::max(cap, territory.density.max);
        }
    }
    return cap;
}

void addPoint(RoomDraft& draft, RoomFilling& filling, Vec2 at) {
    draft.room.spawns.push_back({.at = at});
    filling.points.push_back(at);
}

/// Each new point goes to the place farthest from those already there, which also packs small pockets well.
void fillHiddenGround(RoomDraft& draft, RoomFilling& filling, Random& random, Progress* progress) {
    SpawnFinder finder(draft.index(), draft.room, draft.territory, draft.enemiesAt({}));
    std::vector<Vec2> places = finder.places(progress);
    while (filling.missing() > 0) {
        std::erase_if(places, [&](Vec2 place) { return !finder.isApartFromSpawns(place); });
        if (places.empty()) {
            return;
        }
        const Vec2 anywhere = places[random.below(places.size())];
        addPoint(draft, filling, std::ranges::max(places, {}, [&](Vec2 place) {
                     double nearest = draft.room.spawns.empty() ? lengthSquared(place - anywhere)
                                                                : std::numeric_limits<double>::infinity();
                     for (const Spawn& spawn : draft.room.spawns) {
                         nearest = std::min(nearest, lengthSquared(place - spawn.at));
                     }
                     return nearest;
                 }));
    }
}

RoomFilling fillRoom(const LevelIndex& index, const Room& room, const ScatterOptions& options) {
    const Level& level = index.level();
    const Territory territory = territoryForPlacing(level, room);
    const auto usable = std::ranges::count_if(
        room.spawns, [&](const Spawn& spawn) { return !enemiesFor(level.catalog, territory, spawn).empty(); });
    const int cap = capFor(level.catalog, room, !options.rooms.empty());
    if (room.instance || usable >= cap || enemiesFor(level.catalog, territory, {}).empty()) {
        return {};
    }

    RoomFilling filling{.wanted = static_cast<std::size_t>(cap - usable)};
    RoomDraft draft(index, room, territory);
    Random random(options.seed, room.id);
    fillHiddenGround(draft, filling, random, options.progress);
    while (options.addCover && filling.missing() > 0 && filling.cover.size() < mostCoverPerRoom) {
        // No one wall hides more than half, so that the room's enemies do not all come from one corner.
        const std::size_t share = std::min(filling.missing(), (filling.wanted + 1) / 2);
        const auto cover = findCover(draft, {.wanted = share, .progress = options.progress});
        if (!cover) {
            break;
        }
        draft.addWall(cover->wall);
        filling.cover.push_back(cover->wall);
        for (const Vec2 place : cover->places) {
            addPoint(draft, filling, place);
        }
        fillHiddenGround(draft, filling, random, options.progress);
    }
    return filling;
}

void addSpawns(Room& room, std::span<const Vec2> points, std::unordered_set<std::string>& takenIds) {
    const Vec2 middle = interiorPoint(room.outline);
    int number = 0;
    for (const Vec2 at : points) {
        std::string id;
        do {
            id = placedId(room.id, "s" + std::to_string(++number));
        } while (!takenIds.insert(id).second);
        room.spawns.push_back({.id = id, .at = at, .facing = std::round(headingOf(middle - at)) + 0.0});
    }
}

} // namespace

std::vector<ScatteredRoom> scatterSpawns(Level& level, const ScatterOptions& options) {
    const LevelIndex index(level);
    const std::unordered_set<std::string> chosen(options.rooms.begin(), options.rooms.end());
    std::vector<RoomFilling> fillings(level.rooms.size());
    parallelFor(fillings.size(), 0, options.progress, [&](std::size_t place) {
        if (const Room& room = index.level().rooms[place]; chosen.empty() || chosen.contains(room.id)) {
            fillings[place] = fillRoom(index, room, options);
        }
    });

    std::unordered_set<std::string> takenIds;
    for (const Room& room : level.rooms) {
        for (const Spawn& spawn : room.spawns) {
            takenIds.insert(spawn.id);
        }
    }
    std::vector<ScatteredRoom> results;
    for (std::size_t place = 0; place < fillings.size(); ++place) {
        const RoomFilling& filling = fillings[place];
        if (!filling.points.empty()) {
            addSpawns(level.rooms.edit(place), filling.points, takenIds);
        }
        for (const Wall& wall : filling.cover) {
            addCover(level, wall);
        }
        if (filling.wanted > 0) {
            results.push_back({level.rooms[place].id, static_cast<int>(filling.points.size()),
                               static_cast<int>(filling.cover.size()), static_cast<int>(filling.missing())});
        }
    }
    return results;
}

} // namespace alcove::editor
