#pragma once

#include "document/derive.hpp"
#include "support/scenes.hpp"

namespace alcove::test {

/// 6 by 4, with a door in its south wall.
inline Room walledRoom(const std::string& id, Vec2 corner) {
    return {.id = id,
            .outline = rectangle({corner, corner + Vec2{6, 4}}),
            .doors = {{id + "-door", {corner + Vec2{1, 0}, corner + Vec2{2, 0}}}},
            .spawns = {{id + "-spawn", corner + Vec2{5, 3}, 30}},
            .wallHeight = 3};
}

/// The room "plain", and "copy": an instance of the template "cell" at (20, 0).
inline Level derivedScene() {
    Level level = emptyLevel();
    level.catalog.props = {{.id = "statue", .radius = 0.5, .height = 2, .cover = true}};
    level.catalog.templates.push_back(
        {.id = "cell", .room = walledRoom("cell", {}), .walls = {{"stub", {{4, 1}, {4, 4}}}}});
    level.rooms = {walledRoom("plain", {}), {.id = "copy", .instance = Instance{"cell", {20, 0}}}};
    editor::derive(level);
    return level;
}

} // namespace alcove::test
