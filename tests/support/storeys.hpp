#pragma once

#include <alcove/level.hpp>

// Levels with height, made of plain blocks.

namespace alcove::test {

void addSolid(Level& level, const TriangleMesh& shape);
void addBlock(Level& level, const Box& plan, double bottom, double top);

/// Blocks on the ground that rise eastwards across the box, the last of them to `top`.
void addStairs(Level& level, const Box& plan, int steps, double top);

/// The pillar hall, 3.8 m high. Outside it, a stair (the last structure) climbs west from (24, 14) to the door of
/// "gallery", which covers the hall's north half at 4 m, has the spawn "above" and an open edge to the south.
Level hallWithGallery();

} // namespace alcove::test
