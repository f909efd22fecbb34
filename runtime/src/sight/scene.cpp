#include "sight/scene.hpp"

#include <tuple>

namespace alcove::sight {

void Scene::gather(const LevelIndex& index, const Box& box) {
    walls.clear();
    solids.clear();
    roofs.clear();
    walls.reserve(64);
    index.forEachSegment(box, [&](const WallSegment& near) {
        if (near.wall->givesCover()) {
            walls.push_back({near.segment, near.wall->height});
        }
    });
    index.forEachSolid(box, [&](const Wall& wall) {
        if (wall.givesCover()) {
            solids.push_back(&wall);
        }
    });
    index.forEachRoom(box, [&](const Room& room) {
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
