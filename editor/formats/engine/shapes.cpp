#include "formats/engine/shapes.hpp"

#include <alcove/angles.hpp>

#include <LinearMath/btConvexHullComputer.h>

namespace alcove::editor::engine {
namespace {

/// Turns a profile of (radius, y), from the bottom of the axis to its top, about the y axis.
TriangleMesh latheShape(const std::vector<Vec2>& profile, int sides) {
    const auto cornerAt = [&](Vec2 onProfile, int side) {
        const Vec2 way = directionOf(360.0 * (side % sides) / sides) * onProfile.x;
        return Vec3{way.x, onProfile.y, way.y};
    };
    TriangleMesh shape;
    for (std::size_t ring = 1; ring < profile.size(); ++ring) {
        const Vec2 below = profile[ring - 1];
        const Vec2 above = profile[ring];
        for (int side = 0; side < sides && below != above; ++side) {
            if (above.x > 0) {
                shape.add({cornerAt(below, side), cornerAt(above, side), cornerAt(above, side + 1)});
            }
            if (below.x > 0) {
                shape.add({cornerAt(below, side), cornerAt(above, side + 1), cornerAt(below, side + 1)});
            }
        }
    }
    return shape;
}

} // namespace

TriangleMesh boxShape(Vec3 size) {
    const Vec3 half{std::abs(size.x) / 2, std::abs(size.y) / 2, std::abs(size.z) / 2};
    return TriangleMesh::prism(rectangle({-half.plan(), half.plan()}), -half.z, half.z);
}

TriangleMesh quadShape(Vec2 size) {
    const auto [x, y] = size / 2;
    TriangleMesh shape;
    shape.addFace(std::array{Vec3{-x, -y, 0}, Vec3{x, -y, 0}, Vec3{x, y, 0}, Vec3{-x, y, 0}});
    return shape;
}

TriangleMesh cylinderShape(double bottomRadius, double topRadius, double height, int sides) {
    return latheShape({{0, -height / 2}, {bottomRadius, -height / 2}, {topRadius, height / 2}, {0, height / 2}}, sides);
}

TriangleMesh capsuleShape(double radius, double height, int sides, int rings) {
    const double straight = std::max(0.0, height / 2 - radius);
    std::vector<Vec2> profile;
    for (int ring = 0; ring <= rings; ++ring) {
        const Vec2 onBall = directionOf(180.0 * ring / rings - 90) * radius;
        if (2 * ring <= rings) {
            profile.push_back(onBall - Vec2{0, straight});
        }
        if (2 * ring >= rings) {
            profile.push_back(onBall + Vec2{0, straight});
        }
    }
    return latheShape(profile, sides);
}

TriangleMesh convexHullOf(std::span<const Vec3> points) {
    TriangleMesh shape;
    if (points.empty()) {
        return shape;
    }
    btConvexHullComputer hull;
    hull.compute(&points.front().x, sizeof(Vec3), static_cast<int>(points.size()), 0, 0);
    for (int face = 0; face < hull.faces.size(); ++face) {
        std::vector<Vec3> corners;
        const btConvexHullComputer::Edge* const first = &hull.edges[hull.faces[face]];
        for (const auto* edge = first; corners.empty() || edge != first; edge = edge->getNextEdgeOfFace()) {
            // The hull's own vertices are rounded.
            corners.push_back(points[static_cast<std::size_t>(hull.original_vertex_index[edge->getTargetVertex()])]);
        }
        shape.addFace(corners);
    }
    return shape;
}

double insideFacets(double radius, int engineSides) {
    return radius * directionOf(180.0 / std::max(3, engineSides)).x;
}

Mesh meshOf(std::string name, TriangleMesh shape) {
    return std::make_shared<const imports::SceneMesh>(imports::SceneMesh{std::move(name), {{std::move(shape)}}});
}

} // namespace alcove::editor::engine
