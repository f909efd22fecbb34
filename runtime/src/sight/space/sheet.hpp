#pragma once

#include "sight/convex.hpp"
#include "sight/space/facet.hpp"
#include "sight/tolerances.hpp"

// Merges triangles that lie in one plane, however they are welded, wound, doubled or overlapped.
//
// Turn them all one way, and cancel each edge against any that runs back along it. What is left is a rim that winds
// round just the points which some triangle covers. So a convex area that no part of the rim crosses is covered all
// over if it is covered anywhere.

namespace alcove::sight {

/// Axes in a plane.
struct SheetFrame {
    SheetFrame(Vec3 point, Vec3 unitNormal);
    explicit SheetFrame(const Triangle& seed) : SheetFrame(seed.a, normalized(seed.areaNormal())) {}

    double depthOf(Vec3 point) const { return dot(point - origin, normal); }

    bool holds(const Triangle& triangle, double margin = flatness) const {
        return std::abs(depthOf(triangle.a)) <= margin && std::abs(depthOf(triangle.b)) <= margin &&
               std::abs(depthOf(triangle.c)) <= margin;
    }

    Vec2 flatten(Vec3 point) const { return {dot(point - origin, right), dot(point - origin, up)}; }
    Vec3 lift(Vec2 point) const { return origin + (right * point.x + up * point.y); }

    Vec3 origin;
    Vec3 normal;
    Vec3 right;
    Vec3 up;
};

struct RimEdge {
    Segment segment;
    Vec2 depths;   ///< Of its ends, if the sheet is rough.
    int turns = 0; ///< How many more triangles lie to its left than to its right.
};

/// Nearly always the same for triangles in one plane, whichever way they face. `origin` is any fixed place nearby.
std::uint64_t planeKeyOf(const Triangle& triangle, Vec3 origin);

void addEdges(std::vector<RimEdge>& edges, const SheetFrame& frame, const Triangle& triangle, bool rough = false);

/// Leaves only the rim among the edges from `first` on, in no fixed order. `table` is working memory.
void cancelEdges(std::vector<RimEdge>& edges, std::size_t first, std::vector<std::uint32_t>& table);

/// A covered convex area around a covered point, or nothing if rounding leaves that in doubt. Reorders the rim.
std::optional<Area> coveredAround(std::span<RimEdge> rim, Vec2 point);

/// Convex polygons that cover what the triangles do. With `oneSided`, they also keep their fronts.
std::vector<Facet> merged(std::vector<Triangle> triangles, bool oneSided);

} // namespace alcove::sight
