#pragma once

#include <alcove/geometry.hpp>

#include <cstdint>

// Geometry in space. A triangle's front is the side from which its corners run counter-clockwise.

namespace alcove {

/// An axis-aligned box in space; empty until something is added.
struct Box3 {
    static constexpr double endless = std::numeric_limits<double>::infinity();

    Vec3 min{endless, endless, endless};
    Vec3 max{-endless, -endless, -endless};

    static Box3 over(const Box& plan, double bottom = -endless, double top = endless) {
        return {atHeight(plan.min, bottom), atHeight(plan.max, top)};
    }

    bool empty() const { return plan().empty() || min.z > max.z; }
    Box plan() const { return {min.plan(), max.plan()}; }
    Vec3 centre() const { return lerp(min, max, 0.5); }
    Vec3 size() const { return max - min; }
    Box3 grown(double margin) const { return over(plan().grown(margin), min.z - margin, max.z + margin); }
    bool contains(Vec3 point) const { return overlaps({point, point}); }

    bool overlaps(const Box3& other) const {
        return plan().overlaps(other.plan()) && min.z <= other.max.z && other.min.z <= max.z;
    }

    void add(const Box3& other) {
        min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y), std::min(min.z, other.min.z)};
        max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y), std::max(max.z, other.max.z)};
    }

    void add(Vec3 point) { add(Box3{point, point}); }
    bool operator==(const Box3&) const = default;
};

struct Triangle {
    Vec3 a;
    Vec3 b;
    Vec3 c;

    /// Out of the front, and as long as twice the area.
    Vec3 areaNormal() const { return cross(b - a, c - a); }

    Box3 bounds() const {
        Box3 box{a, a};
        box.add(b);
        box.add(c);
        return box;
    }

    bool operator==(const Triangle&) const = default;
};

/// How far from `from` to `to`, from 0 to 1, the line meets the triangle, on either side. Edges count.
std::optional<double> crossing(Vec3 from, Vec3 to, const Triangle& triangle);

/// Three rows of four: a turn, scale, shear or mirroring, and then a move.
struct Affine {
    std::array<double, 12> rows{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};

    /// Takes the axes to `x`, `y` and `z`, and the origin to `origin`.
    static Affine fromAxes(Vec3 x, Vec3 y, Vec3 z, Vec3 origin = {});
    static Affine moving(Vec3 by) { return fromAxes({1, 0, 0}, {0, 1, 0}, {0, 0, 1}, by); }
    static Affine scaling(Vec3 by) { return fromAxes({by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}); }

    /// Counter-clockwise about the z axis.
    static Affine turning(double degrees);

    /// Where axis 0, 1 or 2 goes.
    Vec3 axis(std::size_t index) const { return {rows[index], rows[4 + index], rows[8 + index]}; }
    Vec3 origin() const { return axis(3); }
    Vec3 direction(Vec3 v) const { return axis(0) * v.x + axis(1) * v.y + axis(2) * v.z; }
    Vec3 point(Vec3 v) const { return direction(v) + origin(); }
    double determinant() const { return dot(cross(axis(0), axis(1)), axis(2)); }

    /// The front stays the front under a mirroring, as in every engine.
    Triangle triangle(const Triangle& local) const;

    /// Holds all of the box, wherever it goes.
    Box3 box(const Box3& local) const;

    /// First `inner`, then this.
    Affine operator*(const Affine& inner) const;
    bool operator==(const Affine&) const = default;
};

/// A soup: it need not be welded, closed or free of overlaps.
struct TriangleMesh {
    using Corners = std::array<std::uint32_t, 3>;

    std::vector<Vec3> vertices;
    std::vector<Corners> triangles;

    /// An upright solid over a simple polygon, facing outwards.
    static TriangleMesh prism(std::span<const Vec2> outline, double bottom, double top);

    Triangle triangle(std::size_t index) const {
        const auto [a, b, c] = triangles[index];
        return {vertices[a], vertices[b], vertices[c]};
    }

    Box3 bounds() const;
    void add(const Triangle& triangle);

    /// A flat convex polygon, counter-clockwise from the front.
    void addFace(std::span<const Vec3> corners);
    void append(const TriangleMesh& other, const Affine& transform = {});
    bool operator==(const TriangleMesh&) const = default;
};

} // namespace alcove
