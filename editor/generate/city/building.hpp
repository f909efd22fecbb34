#pragma once

#include "generate/city/prefabs.hpp"

#include <alcove/random.hpp>

namespace alcove::editor::city {

/// The ground that one building may use.
struct Lot {
    Box ground;
    bool streetToSouth = true; ///< Otherwise it is to the north.
};

enum class BuildingStyle { TownHouse, Cottage, Warehouse };

/// Adds a room with its walls, spawn points and pieces. The caller gives it a territory.
Room& addBuilding(PiecePlacer& placer, const Lot& lot, BuildingStyle style, Random& random);

} // namespace alcove::editor::city
