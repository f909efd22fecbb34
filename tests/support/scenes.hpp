#pragma once

#include <alcove/level.hpp>

#include <cstdint>

// Levels that tests and benchmarks share.

namespace alcove::test {

/// No rooms yet. Enemies: skeleton, brute, rat. Territories: undead, brutes, vermin, campfire, safe-zone.
Level emptyLevel();

/// One 16 m room, "hall", of the undead, with the door "hall-south" from (7, 0) to (9, 0) and the start outside it.
/// Its pillar hides the spawn "hidden"; "open" stands in plain view.
Level pillarHall();

/// A grid of 16 m rooms, each with doors to its neighbours, pillars, stub walls, low cover and ten spawn points, most
/// of them visible. 100 per side is the large level of the benchmarks. Rooms are "r<column>-<row>".
Level furnishedFloor(int columns, int rows, std::uint64_t seed = 1);

/// The same, with about two doors to a room and the spawn points tucked in by the cover, so that one in eight is
/// hidden and many of the rest only just show.
Level mazeFloor(int columns, int rows, std::uint64_t seed = 1);

/// One room with this many wall segments, as square pillars, and this many spawn points.
Level hugeRoom(int segments, int spawns);

/// Copies of a level's rooms and walls, side by side.
Level tiled(const Level& level, int columns, int rows);

} // namespace alcove::test
