#include <alcove/angles.hpp>
#include <alcove/level_index.hpp>

namespace alcove {
namespace {

/// Of the rooms over the point that `accepts`, the first by `rank`, then by area, then by id.
template <class Accepts, class Rank>
const Room* bestRoom(const LevelIndex& index, Vec2 point, Accepts accepts, Rank rank) {
    const auto order = [&](const Room& room) {
        return std::tuple(rank(room), std::abs(signedArea(room.outline)), std::string_view(room.id));
    };
    const Room* best = nullptr;
    index.forEachRoom({point, point}, [&](const Room& room) {
        if (accepts(room) && contains(room.outline, point) && (best == nullptr || order(room) < order(*best))) {
            best = &room;
        }
    });
    return best;
}

template <class Stops>
bool isClearOfWalls(const LevelIndex& index, Vec2 centre, double radius, Stops stops) {
    bool clear = true;
    index.forEachSegment(Box::around(centre, radius), [&](const WallSegment& near) {
        clear = clear && !(distance(near.segment, centre) < radius && stops(*near.wall));
    });
    index.forEachSolid({centre, centre},
                       [&](const Wall& wall) { clear = clear && !(stops(wall) && contains(wall.points, centre)); });
    return clear;
}

/// Whether the part of the triangle between two heights comes within `radius` of `centre` on the plan.
bool cutsCylinder(const Triangle& triangle, Vec2 centre, double radius, HeightRange between) {
    std::array<Vec2, 9> corners;
    std::size_t count = 0;
    for (const auto& [from, to] :
         {std::pair(triangle.a, triangle.b), std::pair(triangle.b, triangle.c), std::pair(triangle.c, triangle.a)}) {
        if (from.z >= between.low && from.z <= between.high) {
            corners[count++] = from.plan();
        }
        const bool rising = from.z < to.z;
        for (const double z : {rising ? between.low : between.high, rising ? between.high : between.low}) {
            if ((from.z < z) != (to.z < z)) {
                corners[count++] = lerp(from, to, (z - from.z) / (to.z - from.z)).plan();
            }
        }
    }
    const auto slice = std::span(corners).first(count);
    return count > 0 && (contains(slice, centre) || distanceToOutline(slice, centre) < radius);
}

} // namespace

void LevelIndex::update(const Level& level) {
    const auto walls = level.walls.changesSince(level_.walls);
    for (const Wall* wall : walls.removed) {
        for (std::size_t index = 0; index < wall->segmentCount(); ++index) {
            segments_.remove(boundsOf(wall->segment(index)), {wall->segment(index), wall});
        }
        if (wall->solid) {
            solids_.remove(boundsOf(wall->points), wall);
        }
    }
    for (const Wall* wall : walls.added) {
        for (std::size_t index = 0; index < wall->segmentCount(); ++index) {
            segments_.insert(boundsOf(wall->segment(index)), {wall->segment(index), wall});
        }
        if (wall->solid) {
            solids_.insert(boundsOf(wall->points), wall);
        }
    }

    const auto rooms = level.rooms.changesSince(level_.rooms);
    for (const Room* room : rooms.removed) {
        rooms_.remove(boundsOf(room->outline), room);
        elevations_.remove(*room);
    }
    for (const Room* room : rooms.added) {
        rooms_.insert(boundsOf(room->outline), room);
        elevations_.add(*room);
    }
    structures_.update(level, level_);
    level_ = level;
}

void LevelIndex::update(const Level& level, const StructureIndex& placed) {
    structures_ = placed;
    level_.structures = level.structures;
    level_.meshes = level.meshes;
    update(level);
}

const Room* LevelIndex::roomAt(Vec2 point) const {
    return bestRoom(*this, point, [](const Room&) { return true; }, [](const Room&) { return 0; });
}

const Room* LevelIndex::roomHolding(Vec3 feet) const {
    return bestRoom(
        *this, feet.plan(), [&](const Room& room) { return holdsFeet(room, feet.z); },
        [](const Room& room) { return -room.elevation; });
}

std::optional<double> LevelIndex::floorBelow(Vec3 point) const {
    std::optional<double> floor;
    const auto offer = [&](double z) {
        if (z <= point.z && (!floor || z > *floor)) {
            floor = z;
        }
    };
    if (level_.ground) {
        offer(0);
    }
    forEachSolid({point.plan(), point.plan()}, [&](const Wall& wall) {
        if (wall.blocksMovement && contains(wall.points, point.plan())) {
            offer(elevationOf(wall) + wall.height);
        }
    });
    if (const double lowest = structures_.bounds().min.z; lowest <= point.z) {
        if (const auto hit = structures_.firstHit(point, atHeight(point.plan(), lowest - 1), Blocking::Movement)) {
            offer(hit->at.z);
        }
    }
    return floor;
}

bool LevelIndex::stopsBody(const Wall& wall, double feet, double height) const {
    constexpr double sole = 0.05;
    const double base = elevationOf(wall);
    const bool onItsFloor = std::abs(base - feet) <= sole;
    // The last step of a stair is a little below the top of the wall that carries the landing.
    const double step = level_.player.stepHeight;
    const double clears = base < feet - std::max(step, sole) ? std::max(step, sole) : sole;
    return wall.blocksMovement && (onItsFloor || (base < feet + height && base + wall.height > feet + clears));
}

bool LevelIndex::isWalledAcross(const Segment& way, double feet, double height) const {
    bool walled = false;
    forEachSegment(boundsOf(way), [&](const WallSegment& near) {
        walled =
            walled || (stopsBody(*near.wall, feet, height) && !near.wall->breakable && crossing(way, near.segment));
    });
    return walled;
}

bool LevelIndex::isClear(Vec2 centre, double radius) const {
    return isClearOfWalls(*this, centre, radius, [](const Wall& wall) { return wall.blocksMovement; });
}

bool LevelIndex::hasRoomFor(const Body& body) const {
    bool clear = isClearOfWalls(*this, body.at, body.radius,
                                [&](const Wall& wall) { return stopsBody(wall, body.elevation, body.height); });
    if (!clear || structures_.empty()) {
        return clear;
    }
    const PlayerSettings& player = level_.player;
    const double underfoot = std::max(player.stepHeight, body.radius * tangentOf(player.maxSlope));
    const HeightRange above{body.elevation + std::min(underfoot, body.height * 0.75), body.elevation + body.height};
    structures_.forEach(Box3::over(Box::around(body.at, body.radius), above.low, above.high),
                        [&](const Triangle& triangle, const Structure& structure) {
                            clear = clear &&
                                    !(structure.blocksMovement && cutsCylinder(triangle, body.at, body.radius, above));
                        });
    return clear;
}

} // namespace alcove
