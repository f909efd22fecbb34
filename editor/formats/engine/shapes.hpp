#pragma once

#include "formats/engine/graph.hpp"

// The engines' own primitives, centred, with y up and facing outwards.

namespace alcove::editor::engine {

TriangleMesh boxShape(Vec3 size);

/// In the x-y plane, facing +z.
TriangleMesh quadShape(Vec2 size);

/// The corners lie on the circles, the first on the x axis.
TriangleMesh cylinderShape(double bottomRadius, double topRadius, double height, int sides);

/// `height` is the whole; at twice the radius it is a sphere.
TriangleMesh capsuleShape(double radius, double height, int sides, int rings);

TriangleMesh convexHullOf(std::span<const Vec3> points);

/// For a round shape whose own corners in the engine are unknown: what is left of its radius is inside whichever
/// polygon of that many sides the engine draws.
double insideFacets(double radius, int engineSides);

/// How many sides Alcove gives a round shape.
inline constexpr int roundSides = 16;

Mesh meshOf(std::string name, TriangleMesh shape);

} // namespace alcove::editor::engine
