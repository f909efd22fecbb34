#pragma once

#include "analysis/checks/finding.hpp"
#include "document/derive.hpp"
#include "support/scenes.hpp"

namespace alcove::editor {

/// The hall with nothing to report: two hidden points for a territory of two, and a final room beside it.
inline Level cleanHall() {
    Level level = test::pillarHall();
    level.spawning.dressAhead = true;
    level.catalog.territories.front().density = {2, 2};
    level.catalog.props.push_back({.id = "barrel"});
    level.rooms.edit(0).spawns.back().at = {8, 12};
    level.rooms.push_back({.id = "exit",
                           .final = true,
                           .outline = rectangle({{20, 0}, {26, 6}}),
                           .doors = {{.id = "exit-south", .span = {{22, 0}, {24, 0}}}},
                           .wallHeight = 4});
    derive(level);
    return level;
}

/// The same with a way out in the north, to a closet behind it.
inline Level hallWithCloset() {
    Level level = cleanHall();
    const Segment span{{7, 16}, {9, 16}};
    level.walls.eraseIf([](const Wall& wall) { return !wall.solid && wall.source == WallSource::Authored; });
    level.rooms.edit(0).wallHeight = 4;
    level.rooms.edit(0).doors.push_back({.id = "north", .span = span});
    level.rooms.push_back({.id = "closet",
                           .outline = rectangle({{5, 16}, {11, 20}}),
                           .doors = {{.id = "closet-south", .span = span}},
                           .wallHeight = 4});
    derive(level);
    return level;
}

inline std::vector<std::string> rulesIn(const std::vector<Finding>& findings) {
    std::vector<std::string> rules;
    rules.reserve(findings.size());
    for (const Finding& finding : findings) {
        rules.push_back(finding.rule);
    }
    return rules;
}

inline Spawn& secondSpawn(Level& level) {
    return level.rooms.edit(0).spawns.back();
}
inline Territory& undead(Level& level) {
    return level.catalog.territories.front();
}

} // namespace alcove::editor
