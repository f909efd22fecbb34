#include "formats/scene/plan/player_fit.hpp"

#include "base/rounding.hpp"

#include <algorithm>
#include <map>

namespace alcove::editor::imports {
namespace {

constexpr double widestMiniature = 20;
constexpr double smallestPlayground = 25;

Level enlarged(Level level, double factor) {
    for (std::size_t index = 0; index < level.structures.size(); ++index) {
        Affine& transform = level.structures.edit(index).transform;
        transform = Affine::scaling(Vec3{1, 1, 1} * factor) * transform;
    }
    return level;
}

struct JoinedFloor {
    double area = 0;
    HeightRange heights{Box3::endless, -Box3::endless};
};

std::map<std::uint32_t, JoinedFloor> joinedFloorsOf(const LevelIndex& index) {
    const WalkArea area(index, sizeOf(index.level().player), {.within = index.structures().bounds().plan().grown(1)},
                        0);
    std::map<std::uint32_t, JoinedFloor> parts;
    for (std::size_t number = 0; number < area.size(); ++number) {
        const Patch& patch = area.patch(number);
        JoinedFloor& part = parts[area.parts()[number]];
        part = {part.area + signedArea(patch.corners),
                {std::min(part.heights.low, patch.floor.low), std::max(part.heights.high, patch.floor.high)}};
    }
    return parts;
}

JoinedFloor largestJoinedFloor(const LevelIndex& index) {
    JoinedFloor largest;
    for (const auto& [number, part] : joinedFloorsOf(index)) {
        largest = part.area > largest.area ? part : largest;
    }
    return largest;
}

/// Area times height, of the floors that join one storey to another.
double climbableVolume(const LevelIndex& index) {
    constexpr double storey = 2;
    double volume = 0;
    for (const auto& [number, part] : joinedFloorsOf(index)) {
        const double climb = part.heights.high - part.heights.low;
        volume += climb >= storey ? part.area * climb : 0;
    }
    return volume;
}

void scaleDoor(Door& door, double factor) {
    door.span = {tidy(door.span.a * factor), tidy(door.span.b * factor)};
    door.elevation = tidy(door.elevation.value_or(0) * factor);
}

void scaleRoom(Room& room, double factor) {
    std::ranges::for_each(room.outline, [&](Vec2& corner) { corner = tidy(corner * factor); });
    std::ranges::for_each(room.doors, [&](Door& door) { scaleDoor(door, factor); });
    room.elevation = tidy(room.elevation * factor);
    room.height = tidy(room.height.value_or(0) * factor);
}

void scalePlace(Vec3& place, double factor) {
    place = tidy(place * factor);
}

void scalePlace(std::optional<Vec3>& place, double factor) {
    if (place) {
        scalePlace(*place, factor);
    }
}

template <class Places>
void scalePlaces(Places& places, double factor) {
    std::ranges::for_each(places, [&](auto& place) { scalePlace(place, factor); });
}

} // namespace

double findStepHeight(const LevelIndex& index) {
    constexpr double highStep = 0.6;
    constexpr double widestTried = 250; // It takes a second survey.
    const Vec3 size = index.structures().bounds().size();
    Level level = index.level();
    const double own = std::exchange(level.player.stepHeight, highStep);
    const bool isTried = std::max(size.x, size.y) <= widestTried;
    return isTried && climbableVolume(LevelIndex(level)) > 1.25 * climbableVolume(index) ? highStep : own;
}

double findOversize(const LevelIndex& index) {
    const Vec3 size = index.structures().bounds().size();
    if (std::max(size.x, size.y) > widestMiniature) {
        return 1;
    }
    const JoinedFloor usual = largestJoinedFloor(index);
    if (usual.area >= smallestPlayground) {
        return 1;
    }
    // A smaller player always has more floor. It is only taken if it also gets up stairs that the usual one cannot.
    const auto climbOf = [&](double factor) {
        const JoinedFloor floor = largestJoinedFloor(LevelIndex(enlarged(index.level(), factor)));
        return (floor.heights.high - floor.heights.low) / factor;
    };
    std::pair best{1.0, std::max(2.0, usual.heights.high - usual.heights.low)};
    for (const double factor : {1.5, 2.0, 2.5}) {
        const double climb = climbOf(factor);
        best = climb > 1.25 * best.second ? std::pair(factor, climb) : best;
    }
    return best.first;
}

SceneRooms findRoomsInMiniature(const Level& level, RoomSketch sketch, double oversize, Progress* progress) {
    std::ranges::for_each(sketch.triggers, [&](Room& room) { scaleRoom(room, oversize); });
    for (DrawnDoor& drawn : sketch.doors) {
        scaleDoor(drawn.door, oversize);
        drawn.height *= oversize;
    }
    scalePlace(sketch.whereabouts.start, oversize);
    scalePlaces(sketch.whereabouts.visited, oversize);
    scalePlaces(sketch.whereabouts.spawns, oversize);
    SceneRooms made = findRooms(LevelIndex(enlarged(level, oversize)), std::move(sketch), progress);
    std::ranges::for_each(made.rooms, [&](Room& room) { scaleRoom(room, 1 / oversize); });
    scalePlace(made.start, 1 / oversize);
    scalePlaces(made.middles, 1 / oversize);
    scalePlaces(made.spawns, 1 / oversize);
    made.areaLeftOut /= oversize * oversize;
    made.grid = gridOfRooms(made.rooms);
    return made;
}

void shrinkFigures(Level& level, double oversize, bool withEnemies) {
    const auto shrink = [&](std::initializer_list<double*> lengths) {
        std::ranges::for_each(lengths, [&](double* length) { *length = roundTo(*length / oversize, millimetre); });
    };
    PlayerSettings& player = level.player;
    shrink({&player.radius, &player.height, &player.stepHeight, &player.speed, &player.entryDepth,
            &level.camera.eyeHeight});
    for (Enemy& enemy : level.catalog.enemies) {
        if (withEnemies) {
            shrink({&enemy.radius, &enemy.height, &enemy.speed});
        }
    }
}

} // namespace alcove::editor::imports
