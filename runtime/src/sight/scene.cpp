#include "sight/scene.hpp"

#include <tuple>

namespace alcove::sight {

bool hasTrianglesOver(const LevelIndex& index, const Box& box) {
    const Box3 column = Box3::over(box);
    bool found = false;
    index.structures().search(
        [&](const Box3& other) { return !found && column.overlaps(other); },
        [&](const Triangle& triangle, const Structure&) { found = found || column.overlaps(triangle.bounds()); });
    return found;
}

void Scene::gather(const LevelIndex& index, const Box& box) {
    walls.clear();
    solids.clear();
    roofs.clear();
    walls.reserve(64);
    flat = !hasTrianglesOver(index, box);
    index.forEachSegment(box, [&](const WallSegment& near) {
        flat = flat && index.elevationOf(*near.wall) == 0;
        if (near.wall->givesCover()) {
            walls.push_back({near.segment, near.wall->height});
        }
    });
    index.forEachSolid(box, [&](const Wall& wall) {
        flat = flat && index.elevationOf(wall) == 0;
        if (wall.givesCover()) {
            solids.push_back(&wall);
        }
    });
    index.forEachRoom(box, [&](const Room& room) {
        flat = flat && (!room.roof || room.elevation == 0);
        if (room.roof && *room.roof < cameraHeight(index.level().camera)) {
            roofs.push_back(&room);
        }
    });

    std::ranges::sort(walls, {}, [](const Cover& wall) {
        const auto& [a, b] = wall.segment;
        return std::tie(a.x, a.y, b.x, b.y, wall.height);
    });
    std::ranges::sort(roofs, {}, &Room::id);
}

} // namespace alcove::sight
