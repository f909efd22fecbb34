#pragma once

#include <alcove/level.hpp>
#include <alcove/random.hpp>

namespace alcove::test {

enum class Clutter {
    Pillars,  ///< Tall shapes and screens, anywhere, doorways included.
    Slits,    ///< Walls across the room with gaps of a few millimetres to a few centimetres.
    Grid,     ///< Everything on a half-metre grid, so that walls touch, line up and overlap.
    LowCover, ///< Walls of every height, some of which stop only feet or only eyes.
    Soup,     ///< See `randomSoup`.
};

/// One walled room with doors and spawn points, and a random choice of fog.
Level randomRoom(Clutter clutter, Random& random);

/// A room at some elevation, with an eye range or none, among tilted boxes, loose triangles, steps and ramps, in the
/// doorways too. Some are one-sided, mirrored, see-through or not solid.
Level randomSoup(Random& random);

void addStructure(Level& level, TriangleMesh shape, Structure structure = {});

/// The same walls as loose two-sided panels, each a little short and out of line, so that gaps under 1 mm open.
Level asLoosePanels(Level level, Random& random);

/// The level turned about the origin, then moved.
Level turnedAndMoved(Level level, double degrees, Vec2 shift);

} // namespace alcove::test
