#include <alcove/level_index.hpp>

namespace alcove {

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
    }
    for (const Room* room : rooms.added) {
        rooms_.insert(boundsOf(room->outline), room);
    }
    level_ = level;
}

const Room* LevelIndex::roomAt(Vec2 point) const {
    const Room* smallest = nullptr;
    double leastArea = 0;
    forEachRoom({point, point}, [&](const Room& room) {
        if (!contains(room.outline, point)) {
            return;
        }
        const double area = std::abs(signedArea(room.outline));
        if (smallest == nullptr || area < leastArea || (area == leastArea && room.id < smallest->id)) {
            smallest = &room;
            leastArea = area;
        }
    });
    return smallest;
}

bool LevelIndex::isClear(Vec2 centre, double radius) const {
    bool clear = true;
    forEachSegment(Box::around(centre, radius), [&](const WallSegment& near) {
        clear = clear && !(near.wall->blocksMovement && distance(near.segment, centre) < radius);
    });
    forEachSolid({centre, centre},
                 [&](const Wall& wall) { clear = clear && !(wall.blocksMovement && contains(wall.points, centre)); });
    return clear;
}

} // namespace alcove
