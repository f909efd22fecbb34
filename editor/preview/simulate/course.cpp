#include "preview/simulate/course.hpp"

#include "analysis/cast.hpp"
#include "base/parallel.hpp"

#include <alcove/input_error.hpp>

#include <algorithm>

namespace alcove::editor::preview {
namespace {

/// A level with no start is played from the middle of its first room.
Vec3 firstPlaceOf(const Level& level) {
    if (const std::optional<Vec3> start = startOf(level)) {
        return *start;
    }
    if (!level.rooms.empty()) {
        return atHeight(interiorPoint(level.rooms.front().outline), level.rooms.front().elevation);
    }
    return boundsOf(level).empty() ? Vec3{} : atHeight(boundsOf(level).centre(), 0);
}

/// A place on the door's span, the middle if that will do.
std::optional<Footing> thresholdOf(const WalkArea& area, const Reach& reach, const Room& room, const Door& door) {
    for (const double along : {0.5, 0.25, 0.75, 0.1, 0.9}) {
        const Vec3 place = atHeight(lerp(door.span.a, door.span.b, along), elevationOf(room, door));
        const std::optional<Footing> footing = area.map().footingNear(place, area.map().body().radius / 2);
        if (footing && reach.has(area.numberOf(*footing->patch))) {
            return footing;
        }
    }
    return std::nullopt;
}

/// All of a streamed map. Elsewhere, what lies far from every room is scenery.
Box touredBounds(const Level& level) {
    constexpr double surroundings = 100;
    const Box all = boundsOf(level);
    Box rooms;
    for (const Room& room : level.rooms) {
        rooms.add(boundsOf(room.outline).grown(surroundings));
    }
    return level.streaming || rooms.empty() ? all : all.within(rooms);
}

bool hasCrampedSpawn(const LevelIndex& index, const Room& room) {
    const Cast cast(index.level().catalog, room);
    return std::ranges::any_of(room.spawns, [&](const Spawn& spawn) {
        return std::ranges::any_of(cast.at(spawn),
                                   [&](const Enemy* enemy) { return !index.hasRoomFor(bodyOn(room, spawn, *enemy)); });
    });
}

} // namespace

/// Two rooms that meet each list a door in the same place, and share its stop.
class Course::Stops {
public:
    StopIndex add(const Footing& footing) {
        const auto [known, isNew] =
            numbers_.try_emplace({footing.at.x, footing.at.y, footing.at.z}, static_cast<StopIndex>(all.size()));
        if (isNew) {
            all.push_back(footing);
        }
        return known->second;
    }

    std::vector<Footing> all;
    std::vector<Itinerary::Pair> shortcuts;

private:
    std::map<std::array<double, 3>, StopIndex> numbers_;
};

Course::Course(const Level& level, Route route, unsigned threads, Progress* progress)
    : index_(level), start_(firstPlaceOf(level)),
      area_(index_, sizeOf(level.player), {.within = walkedBounds(index_)}, threads, progress), enemyMaps_(index_),
      stands_(level.rooms.size()), ambushes_(level.rooms.size()) {
    if (!area_.isMapped()) {
        throw InputError(level.name, "", "it has too much uneven floor for bots to walk");
    }
    for (std::uint32_t room = 0; room < level.rooms.size(); ++room) {
        roomNumbers_.emplace(&this->level().rooms[room], room);
        needsSnap_ = needsSnap_ || hasCrampedSpawn(index_, level.rooms[room]);
        ambushes_[room].resize(level.rooms[room].waves.size());
    }
    gates_ = gatesOf(level);
    const Spawning& spawning = level.spawning;
    isQuietBetweenRooms_ = !level.streaming && !spawning.despawnDistance && !spawning.mostAlive &&
                           spawning.policy == SpawnPolicy::Any &&
                           std::ranges::all_of(level.rooms, [](const Room& room) { return room.waves.empty(); });
    Stops stops;
    std::optional<Footing> first = map().footingBelow(start_, map().armsLength());
    if (!first && !level.player.start && !level.rooms.empty()) {
        first = area_.everywhere().placeIn(level.rooms.front());
        start_ = first ? first->at : start_;
    }
    const Reach reach = area_.reachedFrom(std::span(&start_, first ? 1 : 0));
    if (first) {
        stops.add(*first);
        addRooms(reach, stops, threads);
        if (route == Route::Tour) {
            addTourStops(reach, stops);
        }
    }
    itinerary_.emplace(area_, reach, std::move(stops.all), stops.shortcuts, threads, progress);

    std::ranges::sort(goals_, {}, [](const Goal& goal) { return std::tie(goal.stop, goal.room, goal.door); });
    for (StopIndex stop = 0; stop <= itinerary_->size(); ++stop) {
        const auto from = std::ranges::lower_bound(goals_, stop, {}, &Goal::stop);
        firstGoalAt_.push_back(static_cast<std::size_t>(from - goals_.begin()));
    }
    if (level.streaming) {
        pieces_ = std::make_shared<const PieceMap>(level);
    }
}

void Course::addRooms(const Reach& reach, Stops& stops, unsigned threads) {
    // Past this many, the ways from each door to each other would cost more than they save.
    constexpr std::size_t mostJoinedDoors = 8;
    std::vector<std::vector<std::pair<Footing, const Door*>>> places(level().rooms.size());
    parallelFor(places.size(), threads, nullptr, [&](std::size_t number) {
        const Room& room = level().rooms[number];
        if (const std::optional<Footing> stand = reach.placeIn(room)) {
            places[number].emplace_back(*stand, nullptr);
        }
        for (const Door& door : room.doors) {
            if (const std::optional<Footing> threshold = thresholdOf(area_, reach, room, door)) {
                places[number].emplace_back(*threshold, &door);
            }
        }
        for (std::size_t wave = 0; wave < room.waves.size(); ++wave) {
            if (const WaveCue& cue = room.waves[wave].when; !cue.area.empty()) {
                ambushes_[number][wave] = placeInArea(level(), reach, room, cue);
            }
        }
    });
    for (std::uint32_t room = 0; room < places.size(); ++room) {
        const std::size_t first = goals_.size();
        for (const auto& [footing, door] : places[room]) {
            const StopIndex stop = stops.add(footing);
            const std::size_t joined = places[room].size() <= mostJoinedDoors ? goals_.size() : first + 1;
            for (std::size_t other = first; other < std::min(joined, goals_.size()); ++other) {
                stops.shortcuts.emplace_back(goals_[other].stop, stop);
            }
            goals_.push_back({stop, room, door, level().rooms[room].final});
            stands_[room] = stands_[room].value_or(stop);
        }
    }
}

/// One stop in each cell of a grid: on a streamed level, about one to a tile.
void Course::addTourStops(const Reach& reach, Stops& stops) {
    constexpr double plainSpacing = 32;
    constexpr double mostStopsPerSide = 256;
    const Box bounds = touredBounds(level());
    double spacing = level().streaming ? usable(*level().streaming).tileSize : plainSpacing;
    spacing = std::max({spacing, bounds.size().x / mostStopsPerSide, bounds.size().y / mostStopsPerSide});
    for (int column = 0; column * spacing < bounds.size().x; ++column) {
        for (int row = 0; row * spacing < bounds.size().y; ++row) {
            const Vec2 centre = bounds.min + Vec2{column + 0.5, row + 0.5} * spacing;
            const Room cell{.outline = rectangle(Box::around(centre, spacing / 2)), .elevation = start_.z};
            if (const std::optional<Footing> place = reach.placeIn(cell)) {
                goals_.push_back({.stop = stops.add(*place)});
            }
        }
    }
}

} // namespace alcove::editor::preview
