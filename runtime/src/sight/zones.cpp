#include "sight/boom.hpp"
#include "sight/space/eye_volume.hpp"
#include "sight/tolerances.hpp"
#include "sight/viewpoints.hpp"

#include <alcove/sight.hpp>

namespace alcove {

std::vector<Polygon> entryZone(const LevelIndex& index, const Room& room, const Door& door) {
    const sight::Doorway doorway(index.level(), room, door);
    const Box bounds = boundsOf(doorway.outline()).grown(2 * sight::closedGap);
    sight::Scene scene;
    scene.gather(index, bounds);
    if (scene.flat && doorway.elevation() == 0 && sight::hasOneEyeHeight(index.level().camera)) {
        return sight::flatZone(index, door, inwardNormal(room, door));
    }
    sight::Surfaces surfaces;
    surfaces.gather(index, bounds);
    std::vector<Polygon> pieces;
    std::vector<sight::Region> taken;
    for (const sight::Facet& floor : sight::reachedFloorOf(surfaces, doorway)) {
        std::vector<sight::Facet> parts{floor};
        for (const sight::Region& column : taken) {
            sight::subtract(parts, column, sight::closedGap);
        }
        std::ranges::transform(parts, std::back_inserter(pieces), sight::planOf);
        taken.push_back(sight::columnThrough(floor, {0, 0, 1}));
    }
    return pieces;
}

bool holdsStart(const Level& level, const Room& room) {
    const std::optional<Vec2>& start = level.player.start;
    return start && (contains(room.outline, *start) || distanceToOutline(room.outline, *start) < sight::graze) &&
           holdsFeet(room, startOf(level)->z);
}

double cameraOffset(const CameraSettings& camera) {
    switch (camera.rig) {
    case Rig::ThirdPerson:
        return sight::boomOvershoot * sight::boomReach(camera);
    case Rig::TopDown:
        return std::abs(cameraHeight(camera) * tangentOf(90 - camera.pitch));
    default:
        return 0;
    }
}

Box sightBounds(const Level& level, const Room& room) {
    Box box = boundsOf(room.outline);
    for (const Spawn& spawn : room.spawns) {
        box.add(spawn.at);
    }
    for (const Door& door : room.doors) {
        box.add(boundsOf(door.span));
    }
    double margin = std::max(level.player.radius, level.player.entryDepth);
    for (const Enemy& enemy : level.catalog.enemies) {
        margin = std::max(margin, enemy.radius);
    }
    return box.grown(margin + cameraOffset(level.camera) + 10 * sight::closedGap);
}

} // namespace alcove
