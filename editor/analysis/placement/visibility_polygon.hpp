#pragma once

#include <alcove/geometry.hpp>

namespace alcove::editor {

/// What one point sees of the plan. It keeps its working memory, so use one for many eyes.
///
/// Seen from the eye, a wall's nearness (one over its distance) is linear in the direction looked in. The polygon is
/// the upper envelope of those functions, kept as a list of sectors that each wall in turn tries to win.
class VisibilityPolygon {
public:
    /// Walls may cross each other. The polygon ends at `bounds`.
    VisibilityPolygon(std::span<const Segment> walls, const Box& bounds);

    /// Counter-clockwise; empty if the eye is outside the bounds. Good until the next call.
    const Polygon& from(Vec2 eye);

private:
    /// From `start` to the next sector's, the nearest wall meets the ray along `d` at `d / dot(nearness, d)`.
    struct Sector {
        double start = 0;
        Vec2 nearness;
    };

    void addWall(Vec2 right, Vec2 left);
    void contest(double from, double to, Vec2 nearness);

    std::vector<Segment> walls_;
    Box bounds_;
    std::vector<Sector> sectors_;
    std::vector<Sector> replacement_;
    Polygon polygon_;
};

} // namespace alcove::editor
