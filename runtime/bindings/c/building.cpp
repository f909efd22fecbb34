#include "binding.hpp"

using namespace alcove;
using namespace alcove::binding;

namespace {

Polygon polygonFromC(std::span<const AlcovePoint> points) {
    Polygon converted;
    std::ranges::transform(points, std::back_inserter(converted), [](AlcovePoint point) { return fromC(point); });
    return converted;
}

std::optional<double> elevationAt(const double* elevations, std::size_t index) {
    return elevations != nullptr ? std::optional(elevations[index]) : std::nullopt;
}

} // namespace

int32_t alcove_add_room(AlcoveWorld* world, const char* id, const AlcovePoint* outline, int32_t corners,
                        const AlcoveDoor* doors, int32_t doorCount, const AlcoveSpawn* spawns, int32_t spawnCount,
                        int32_t isFinal) {
    const AlcoveRoomHeights flat{};
    return alcove_add_room_3d(world, id, outline, corners, doors, doorCount, spawns, spawnCount, isFinal, &flat);
}

int32_t alcove_add_room_3d(AlcoveWorld* world, const char* id, const AlcovePoint* outline, int32_t corners,
                           const AlcoveDoor* doors, int32_t doorCount, const AlcoveSpawn* spawns, int32_t spawnCount,
                           int32_t isFinal, const AlcoveRoomHeights* heights) {
    return guarded(world, [&](World& self) {
        Room room{.id = given(id, "id"),
                  .final = isFinal != 0,
                  .outline = polygonFromC(givenList(outline, corners, "outline")),
                  .elevation = given(heights, "heights")->elevation,
                  .height = heights->height > 0 ? std::optional(heights->height) : std::nullopt};
        for (const AlcoveDoor& door : givenList(doors, doorCount, "doors")) {
            const std::size_t index = room.doors.size();
            room.doors.push_back({.id = room.id + "-d" + std::to_string(index),
                                  .span = {fromC(door.from), fromC(door.to)},
                                  .elevation = elevationAt(heights->doorElevations, index)});
        }
        for (const AlcoveSpawn& spawn : givenList(spawns, spawnCount, "spawns")) {
            const std::size_t index = room.spawns.size();
            room.spawns.push_back({.id = room.id + "-s" + std::to_string(index),
                                   .at = fromC(spawn.at),
                                   .facing = spawn.facing,
                                   .elevation = elevationAt(heights->spawnElevations, index)});
        }
        return self.addRoom(std::move(room));
    });
}

int32_t alcove_add_wall(AlcoveWorld* world, const AlcovePoint* points, int32_t count, double height, int32_t solid) {
    return alcove_add_wall_3d(world, points, count, height, solid, 0);
}

int32_t alcove_add_wall_3d(AlcoveWorld* world, const AlcovePoint* points, int32_t count, double height, int32_t solid,
                           double elevation) {
    return guarded(world, [&](World& self) {
        self.addWall({.id = "added-" + std::to_string(self.level().walls.size()),
                      .points = polygonFromC(givenList(points, count, "points")),
                      .height = height,
                      .solid = solid != 0,
                      .elevation = elevation != 0 ? std::optional(elevation) : std::nullopt});
    });
}

int32_t alcove_add_mesh(AlcoveWorld* world, const char* id, const AlcovePoint3* vertices, int32_t vertexCount,
                        const uint32_t* corners, int32_t cornerCount) {
    return guarded(world, [&](World& self) {
        NamedMesh mesh{given(id, "id")};
        for (const AlcovePoint3& vertex : givenList(vertices, vertexCount, "vertices")) {
            mesh.shape.vertices.push_back({vertex.x, vertex.y, vertex.z});
        }
        const std::span numbers = givenList(corners, cornerCount, "corners");
        if (numbers.size() % 3 != 0) {
            throw std::invalid_argument("corners must come in threes");
        }
        for (std::size_t first = 0; first < numbers.size(); first += 3) {
            mesh.shape.triangles.push_back({numbers[first], numbers[first + 1], numbers[first + 2]});
        }
        self.addMesh(std::move(mesh));
    });
}

int32_t alcove_add_structure(AlcoveWorld* world, const char* mesh, const double* transform, int32_t flags) {
    return guarded(world, [&](World& self) {
        Structure structure{.id = "added-" + std::to_string(self.level().structures.size()),
                            .mesh = given(mesh, "mesh"),
                            .blocksSight = (flags & ALCOVE_BLOCKS_SIGHT) != 0,
                            .blocksMovement = (flags & ALCOVE_BLOCKS_MOVEMENT) != 0,
                            .oneSided = (flags & ALCOVE_ONE_SIDED) != 0};
        if (transform != nullptr) {
            std::copy_n(transform, structure.transform.rows.size(), structure.transform.rows.begin());
        }
        self.addStructure(std::move(structure));
    });
}

int32_t alcove_set_territory(AlcoveWorld* world, uint32_t room, const char* territory) {
    return guarded(world, [&](World& self) { self.setTerritory(room, given(territory, "territory")); });
}
