#include "support/storeys.hpp"

#include "support/scenes.hpp"

namespace alcove::test {

void addSolid(Level& level, const TriangleMesh& shape) {
    const std::string id = "solid-" + std::to_string(level.meshes.size());
    level.meshes.push_back({.id = id, .shape = shape});
    level.structures.push_back({.id = id, .mesh = id});
}

void addBlock(Level& level, const Box& plan, double bottom, double top) {
    addSolid(level, TriangleMesh::prism(rectangle(plan), bottom, top));
}

void addStairs(Level& level, const Box& plan, int steps, double top) {
    TriangleMesh stairs;
    for (int step = 0; step < steps; ++step) {
        const Box tread{{plan.min.x + plan.size().x * step / steps, plan.min.y},
                        {plan.min.x + plan.size().x * (step + 1) / steps, plan.max.y}};
        stairs.append(TriangleMesh::prism(rectangle(tread), 0, top * (step + 1) / steps));
    }
    addSolid(level, stairs);
}

Level hallWithGallery() {
    Level level = pillarHall();
    level.rooms.edit(0).height = 3.8;
    level.rooms.push_back({.id = "gallery",
                           .territory = "undead",
                           .outline = rectangle({{0, 8}, {16, 16}}),
                           .doors = {{.id = "stair-head", .span = {{16, 13}, {16, 15}}}},
                           .spawns = {{.id = "above", .at = {2, 14}}},
                           .elevation = 4,
                           .height = 3});
    level.walls.push_back({.id = "upper", .points = {{16, 15}, {16, 16}, {0, 16}, {0, 8}}, .room = "gallery"});
    level.walls.push_back({.id = "upper-east", .points = {{16, 8}, {16, 13}}, .room = "gallery"});
    addBlock(level, {{0, 8}, {16, 16}}, 3.8, 4);
    addStairs(level, {{-24, -15}, {-16, -13}}, 16, 4);
    level.structures.edit(1).transform = Affine::turning(180);
    return level;
}

} // namespace alcove::test
