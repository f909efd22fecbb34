#pragma once

#include <alcove/geometry.hpp>

#include <span>

namespace alcove::editor::preview {

/// Everything within `radius` of a segment: a wall if the radius is 0, a barrel if the segment is a point.
struct Obstacle {
    Segment core;
    double radius = 0;
};

/// Where a disc ends up that tries to move by `step`, sliding along what it meets. No speed takes it through a wall.
Vec2 slideDisc(Vec2 from, Vec2 step, double radius, std::span<const Obstacle> obstacles);

} // namespace alcove::editor::preview
