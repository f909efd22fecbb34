#include "analysis/placement/scatter.hpp"

#include "analysis/placement/clearance.hpp"
#include "analysis/placement/cover.hpp"
#include "analysis/placement/spawn_finder.hpp"
#include "analysis/ways/approaches.hpp"
#include "base/parallel.hpp"
#include "document/derive.hpp"
#include "document/ids.hpp"

#include <alcove/angles.hpp>
#include <alcove/random.hpp>

#include <queue>
#include <unordered_set>

namespace alcove::editor {
namespace {

constexpr std::size_t mostCoverPerRoom = 8;

struct RoomFilling {
    std::size_t wanted = 0;
    std::vector<Vec3> points;
    std::vector<Cover> cover;

    std::size_t missing() const { return wanted - points.size(); }
};

/// A template, which has no territory, is filled for the most demanding one.
int capFor(const Catalog& catalog, const Room& room, bool chosenByName) {
    int cap = 0;
    const Cast cast(catalog, room);
    for (const Cast::Draw& draw : cast.draws()) {
        cap = draw.wave == nullptr || draw.wave->spawns.empty() ? std::max(cap, draw.density.max) : cap;
    }
    for (const Territory& territory : catalog.territories) {
        if (chosenByName && room.territory.empty() && cast.empty() && territory.kind == TerritoryKind::Combat &&
            accepts(room, territory)) {
            cap = std::max(cap, territory.density.max);
        }
    }
    return cap;
}

void addPoint(RoomDraft& draft, RoomFilling& filling, Vec3 feet) {
    draft.addSpawn(feet);
    filling.points.push_back(feet);
}

/// Each new point goes to the good place farthest from those already there, which also packs small pockets well.
///
/// A place's distance only ever shrinks, so the queue holds the last one measured, and measures again only at its head.
void fillFarthestFirst(RoomDraft& draft, SpawnFinder& finder, std::span<const Vec3> places, Vec3 anywhere,
                       RoomFilling& filling) {
    // Further than any two places can be apart, so that only the first point is chosen by `anywhere`.
    constexpr double far = 1e7;
    std::vector<std::pair<double, std::size_t>> distances;
    distances.reserve(places.size());
    for (const Vec3 place : places) {
        distances.emplace_back(far + distance(place, anywhere), distances.size());
    }
    std::priority_queue farthest(std::less<>{}, std::move(distances));
    while (!farthest.empty() && filling.missing() > 0) {
        const auto [last, number] = farthest.top();
        farthest.pop();
        if (finder.isKnownToShow(places[number])) {
            continue;
        }
        if (const double now = draft.crowd().distanceToNearest(places[number], last); now < last) {
            farthest.emplace(now, number);
        } else if (finder.isApartFromSpawns(places[number])) {
            if (const auto feet = finder.goodPlaceAt(places[number]); feet && finder.isApartFromSpawns(*feet)) {
                addPoint(draft, filling, *feet);
            }
        }
    }
}

/// Most rooms are filled from a coarse grid. The fine one is for what little room that leaves.
void fillHiddenGround(RoomDraft& draft, RoomFilling& filling, Random& random, Progress* progress) {
    SpawnFinder finder(draft, draft.index(), draft.enemiesAt({}), progress);
    for (const double coarseness : {3, 1}) {
        const auto places =
            filling.missing() > 0 ? finder.samples({coarseness, coarseness}, filling.wanted) : std::vector<Vec3>();
        if (!places.empty()) {
            fillFarthestFirst(draft, finder, places, places[random.below(places.size())], filling);
        }
    }
}

RoomFilling fillRoom(const Approaches& approaches, const Room& room, const ScatterOptions& options) {
    const LevelIndex& index = approaches.index();
    const Level& level = index.level();
    const Cast cast = Cast::forPlacing(level.catalog, room, options.isTemplate);
    const auto usable = std::ranges::count_if(room.spawns, [&](const Spawn& spawn) {
        return isPointOf(room.waves, nullptr, spawn) && !cast.at(spawn).empty();
    });
    const int cap = capFor(level.catalog, room, !options.rooms.empty());
    if (room.instance || usable >= cap || cast.at({}).empty()) {
        return {};
    }

    RoomFilling filling{.wanted = static_cast<std::size_t>(cap - usable)};
    RoomDraft draft(index, room, approaches.gapsInto(room), options.isTemplate);
    Random random(options.seed, room.id);
    fillHiddenGround(draft, filling, random, options.progress);
    while (options.addCover && filling.missing() > 0 && filling.cover.size() < mostCoverPerRoom) {
        // No one wall hides more than half, so that the room's enemies do not all come from one corner.
        const std::size_t share = std::min(filling.missing(), (filling.wanted + 1) / 2);
        const std::size_t coverLeft = mostCoverPerRoom - filling.cover.size();
        const auto cover = findCover(draft, {.wanted = share,
                                             .progress = options.progress,
                                             .least = std::min(share, (filling.missing() + coverLeft - 1) / coverLeft),
                                             .style = options.coverStyle});
        if (!cover) {
            break;
        }
        draft.addWall(cover->wall, cover->wall.prop);
        filling.cover.push_back(cover->wall);
        for (const Vec3 place : cover->places) {
            addPoint(draft, filling, place);
        }
        fillHiddenGround(draft, filling, random, options.progress);
    }
    return filling;
}

void addSpawns(Room& room, std::span<const Vec3> points, std::unordered_set<std::string>& takenIds) {
    const Vec2 middle = interiorPoint(room.outline);
    for (const Vec3 feet : points) {
        // Named after where it stands, so that it is the same every time and two branches do not clash.
        IdSource ids(Hasher().addText(room.id).addNumber(feet.x).addNumber(feet.y).addNumber(feet.z).value());
        Spawn spawn{.at = feet.plan(), .facing = std::round(headingOf(middle - feet.plan())) + 0.0};
        do {
            spawn.id = placedId(room.id, ids.next("s"));
        } while (!takenIds.insert(spawn.id).second);
        setElevation(room, spawn, feet.z);
        room.spawns.push_back(std::move(spawn));
    }
}

} // namespace

std::vector<ScatteredRoom> scatterSpawns(Level& level, const ScatterOptions& options) {
    const LevelIndex index(level);
    const Approaches approaches(index, 0, nullptr);
    const std::unordered_set<std::string> chosen(options.rooms.begin(), options.rooms.end());
    std::vector<RoomFilling> fillings(level.rooms.size());
    parallelFor(fillings.size(), 0, options.progress, [&](std::size_t place) {
        if (const Room& room = index.level().rooms[place]; chosen.empty() || chosen.contains(room.id)) {
            fillings[place] = fillRoom(approaches, room, options);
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
        for (const Cover& cover : filling.cover) {
            addCover(level, cover);
        }
        if (filling.wanted > 0) {
            results.push_back({level.rooms[place].id, static_cast<int>(filling.points.size()),
                               static_cast<int>(filling.cover.size()), static_cast<int>(filling.missing())});
        }
    }
    return results;
}

} // namespace alcove::editor
