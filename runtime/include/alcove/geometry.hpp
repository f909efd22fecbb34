#pragma once

#include <alcove/vector.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace alcove {

struct Segment {
    Vec2 a;
    Vec2 b;

    Vec2 middle() const { return lerp(a, b, 0.5); }
    double length() const { return distance(a, b); }
    bool operator==(const Segment&) const = default;
};

/// An axis-aligned box on the plan; empty until something is added.
struct Box {
    Vec2 min{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    Vec2 max{-std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};

    static Box around(Vec2 centre, double radius) { return Box{centre, centre}.grown(radius); }

    bool empty() const { return min.x > max.x || min.y > max.y; }
    Vec2 centre() const { return lerp(min, max, 0.5); }
    Vec2 size() const { return max - min; }
    Box grown(double margin) const { return {min - Vec2{margin, margin}, max + Vec2{margin, margin}}; }
    bool contains(Vec2 point) const { return overlaps({point, point}); }

    bool overlaps(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }

    /// The part that both have; empty if there is none.
    Box within(const Box& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    }

    void add(const Box& other) {
        min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
        max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
    }

    void add(Vec2 point) { add(Box{point, point}); }
    bool operator==(const Box&) const = default;
};

/// Corners in either winding; the last joins the first.
using Polygon = std::vector<Vec2>;

inline Box boundsOf(const Segment& segment) {
    Box box{segment.a, segment.a};
    box.add(segment.b);
    return box;
}

inline Vec2 closestPoint(const Segment& segment, Vec2 point) {
    const Vec2 along = segment.b - segment.a;
    const double size = lengthSquared(along);
    return size > 0 ? segment.a + along * std::clamp(dot(point - segment.a, along) / size, 0.0, 1.0) : segment.a;
}

inline double distance(const Segment& segment, Vec2 point) {
    return distance(closestPoint(segment, point), point);
}
double distance(const Segment& first, const Segment& second);

/// How far along `path`, from 0 to 1, it meets `other`. Touching counts; parallel segments never meet.
std::optional<double> crossing(const Segment& path, const Segment& other);

/// How far along `path`, from 0 to 1, a disc moving on it first touches `other`.
std::optional<double> sweepDisc(const Segment& path, double radius, const Segment& other);

inline Segment edgeOf(std::span<const Vec2> polygon, std::size_t index) {
    return {polygon[index], polygon[index + 1 == polygon.size() ? 0 : index + 1]};
}

Box boundsOf(std::span<const Vec2> points);

/// Positive when the corners run counter-clockwise.
double signedArea(std::span<const Vec2> polygon);

/// A point exactly on the outline may fall on either side.
bool contains(std::span<const Vec2> polygon, Vec2 point);

std::size_t nearestEdge(std::span<const Vec2> polygon, Vec2 point);
double distanceToOutline(std::span<const Vec2> polygon, Vec2 point);

/// A point well inside the polygon, even a concave one: where a label or a campfire goes.
Vec2 interiorPoint(std::span<const Vec2> polygon);

/// A place where two edges cross each other, if any do. Edges that only touch do not cross.
std::optional<Vec2> findSelfCrossing(std::span<const Vec2> polygon);

/// Counter-clockwise triangles that cover a simple polygon, as indices of its corners.
std::vector<std::array<std::size_t, 3>> triangulate(std::span<const Vec2> polygon);

Polygon rectangle(const Box& box);

/// A band along the line, with square ends and mitred bends: up its right side and back down its left. The line must
/// not double back.
Polygon ribbon(std::span<const Vec2> line, double width);

/// Counter-clockwise, with its corners on the circle and the first at `turn` degrees.
Polygon regularPolygon(Vec2 centre, double radius, int sides, double turn = 0);

} // namespace alcove
