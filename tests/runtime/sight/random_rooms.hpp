#pragma once

#include <alcove/level.hpp>
#include <alcove/random.hpp>

namespace alcove::test {

enum class Clutter {
    Pillars,  ///< Tall shapes and screens, anywhere, doorways included.
    Slits,    ///< Walls across the room with gaps of a few millimetres to a few centimetres.
    Grid,     ///< Everything on a half-metre grid, so that walls touch, line up and overlap.
    LowCover, ///< Walls of every height, some of which stop only feet or only eyes.
};

/// One walled room with doors and spawn points, and a random choice of fog.
Level randomRoom(Clutter clutter, Random& random);

/// The level turned about the origin, then moved.
Level turnedAndMoved(Level level, double degrees, Vec2 shift);

} // namespace alcove::test
