#pragma once

#include <alcove/level.hpp>

// The shapes of stairs, ramps, platforms, pits and openings.

namespace alcove::editor {

/// Whether it is cut out of the floor, and does not stand on it.
inline bool isHole(const Fixture& fixture) {
    return fixture.kind == FixtureKind::Pit || fixture.kind == FixtureKind::Opening;
}

/// Such as "stairs" or "pit".
const char* nounFor(FixtureKind kind);

/// Counter-clockwise. Edge 1 is the head of a stair or ramp, and edge 3 its foot.
Polygon footprintOf(const Fixture& fixture);

/// Whether feet there are down one of the room's own pits, and so below its trigger but not outside it.
bool isInPit(const Room& room, Vec3 feet);

/// Enough that the player can climb each.
int stepCount(const Fixture& stairs, const PlayerSettings& player);

/// In the level's space. An opening has no triangles.
TriangleMesh meshOf(const Room& room, const Fixture& fixture, const PlayerSettings& player);

} // namespace alcove::editor
