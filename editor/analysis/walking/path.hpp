#pragma once

#include "analysis/walking/walk_map.hpp"

namespace alcove::editor {

/// Places to walk to in straight lines, one after another. Each z is the elevation of the patch that leads there (see
/// `WalkMap::floorAt`), and a place right below the one before is reached by falling.
using Path = std::vector<Vec3>;

/// A short way from `from`, which it leaves out, to `to`. If there is none with at most `longestDetour` metres more
/// than a straight line, it ends as near as it gets. `to` need have no patch. Drops are taken only where they save a
/// long walk.
Path findPath(const WalkMap& map, const Footing& from, const Footing& to, double longestDetour = Box3::endless);

/// Where a body ends up that walks straight to `to`, unless it would have to leave the map's floor.
std::optional<Footing> walkStraight(const WalkMap& map, const Footing& from, Vec2 to);

} // namespace alcove::editor
