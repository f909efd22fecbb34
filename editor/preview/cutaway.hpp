#pragma once

#include "preview/scene.hpp"

// What to leave out of a picture so that the thing looked at can be seen.

namespace alcove::editor::preview {

/// The height at which to cut a level to show the storey whose main floor is at `floor` and which ends at `high`:
/// there, or just under the ceilings if they are lower.
double cutForStorey(const LevelIndex& index, double floor, double high);

/// Whether a structure that is still drawn stands between the eye and the point.
bool isBehindStructure(const Scene& scene, Vec3 point);

/// Opens a porthole on the body if a structure hides its middle.
void keepInSight(Scene& scene, const Body& body);

/// Cuts away the ceiling over a player and all above it, if the eye is above that and cannot see them.
void liftCeiling(Scene& scene, const Body& player);

} // namespace alcove::editor::preview
