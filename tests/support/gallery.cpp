#include "support/gallery.hpp"

#include "support/scenes.hpp"

namespace alcove::test {

void addNamedBlock(Level& level, const std::string& id, const Box3& box) {
    level.meshes.push_back({.id = id, .shape = TriangleMesh::prism(rectangle(box.plan()), box.min.z, box.max.z)});
    level.structures.push_back({.id = id, .mesh = id});
}

Level galleryHall() {
    Level level = emptyLevel();
    level.ground = false;
    level.fog.cutoff = 40;
    level.player.start = Vec2{6, -2};
    addNamedBlock(level, "floor", {{-1, -4, -0.5}, {13, 13, 0}});
    addNamedBlock(level, "loft-floor", {{-1, -4, 7.5}, {13, 13, 8}});
    addNamedBlock(level, "west", {{-0.5, 0, 0}, {0, 12, 12}});
    addNamedBlock(level, "east", {{12, 0, 0}, {12.5, 12, 12}});
    addNamedBlock(level, "north", {{-0.5, 12, 0}, {12.5, 12.5, 12}});
    addNamedBlock(level, "south-west", {{-0.5, -0.5, 0}, {5, 0, 12}});
    addNamedBlock(level, "south-east", {{7, -0.5, 0}, {12.5, 0, 12}});
    addNamedBlock(level, "gallery", {{0, 8, 2.8}, {12, 12, 3}});
    addNamedBlock(level, "parapet", {{4, 8, 3}, {12, 8.2, 5}});
    for (int step = 0; step < 12; ++step) {
        const double top = 0.25 * (step + 1);
        addNamedBlock(level, "step" + std::to_string(step),
                      {{0, 2 + 0.5 * step, top - 0.25}, {2, 2.5 + 0.5 * step, top}});
    }
    for (const auto& [id, elevation] : {std::pair("hall", 0.0), std::pair("loft", 8.0)}) {
        level.rooms.push_back({.id = id,
                               .territory = "undead",
                               .outline = rectangle({{0, 0}, {12, 12}}),
                               .doors = {{.id = std::string(id) + "-door", .span = {{5, 0}, {7, 0}}}},
                               .elevation = elevation,
                               .height = 7});
    }
    level.rooms.push_back({.id = "porch",
                           .final = true,
                           .outline = rectangle({{0, -4}, {12, 0}}),
                           .doors = {{.id = "porch-door", .span = {{5, 0}, {7, 0}}}},
                           .height = 4});
    return level;
}

} // namespace alcove::test
