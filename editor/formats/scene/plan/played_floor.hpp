#pragma once

#include "formats/scene/plan/floor_grid.hpp"

namespace alcove::editor::imports {

/// Where the source says that someone is.
struct Whereabouts {
    std::optional<Vec3> start;
    std::vector<Vec3> visited; ///< By the player, perhaps by lift or teleport.
    std::vector<Vec3> spawns;
    bool isComplete = false; ///< No floor is played on but what these lead to.
};

/// The part of the walkable floor that belongs to the level, as against roofs and the insides of blocks.
struct PlayedFloor {
    Reach reach;
    std::optional<Vec3> start;               ///< Its footing, or a place on the main floor if none is marked.
    std::vector<std::optional<Vec3>> spawns; ///< The floor that each stands on, or looks down on from a perch.
    double areaLeftOut = 0;
};

PlayedFloor findPlayedFloor(const WalkArea& area, const Whereabouts& whereabouts);

} // namespace alcove::editor::imports
