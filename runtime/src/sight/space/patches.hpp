#pragma once

#include "sight/convex.hpp"
#include "sight/space/facet.hpp"

#include <alcove/level_index.hpp>

// The two ends of a beam. A clear line from inside the eye volume to inside the body has a clear part from the surface
// of one to the surface of the other, so only surfaces need be searched. Each end starts as one box around all of its
// surface, and is divided only when that is not enough.

namespace alcove::sight {

/// Points whose convex hull holds a patch.
struct Hull {
    std::array<Vec3, 12> points;
    std::size_t size = 0;

    void add(Vec3 point) { points[size++] = point; }
    std::span<const Vec3> corners() const { return {points.data(), size}; }

    /// For a flat convex polygon: keeps what is behind the plane, unless that would take too many corners.
    void clip(const Plane& plane);

    /// As seen along the unit vector `way`.
    double width(Vec3 way) const;
};

/// An upright prism that holds a patch.
struct Column {
    Convex<6> plan;
    Interval heights;

    /// Each keeps at least what is behind the plane.
    void clipPlan(const Plane& plane);
    void clipHeights(const Plane& plane);

    Hull hull() const;
};

/// A flat quad, every point of which is an eye. Corners may coincide.
struct EyeQuad {
    std::array<Vec3, 4> corners;
    Vec3 outward; ///< Only lines that leave this way matter. Zero if all do.

    Hull hull() const;

    /// Cut across the side that looks longer along the unit vector `way`.
    std::array<EyeQuad, 2> halves(Vec3 way) const;
};

/// The quads of an eye volume's surface, in a tree of boxes.
class EyeTree {
public:
    struct Node {
        Column column;
        std::size_t first = 0; ///< Of its quads.
        std::size_t count = 0;
        std::size_t second = 0; ///< Its first child follows it. Zero if its children are its quads.
    };

    /// With `closed`, the facets face out of a volume. Otherwise they are the eyes themselves.
    void add(const Facet& facet, bool closed);

    /// Call it once all are added. The boxes line up with `axis`.
    void build(Vec2 axis);

    /// Makes it a single eye. It allocates only the first time.
    void assign(Vec3 eye);

    bool empty() const { return quads_.empty(); }
    const Box3& bounds() const { return bounds_; }
    const Node& node(std::size_t index) const { return nodes_[index]; }
    std::span<const EyeQuad> quads() const { return quads_; }

private:
    void addNode(std::size_t first, std::size_t count, Vec2 axis);

    std::vector<EyeQuad> quads_;
    std::vector<Node> nodes_;
    Box3 bounds_;
};

/// A part of a cylinder that stands on the origin: all of it, a piece of its side or a piece of an end.
struct BodyPatch {
    Vec2 from; ///< The unit vectors between which it lies, counter-clockwise. Equal for the whole body.
    Vec2 to;
    Interval radii;
    Interval heights;

    /// Without the skin that may poke through a wall or floor.
    static BodyPatch whole(const Body& body, Vec2 axis);

    bool isWhole() const { return from == to; }
    Column column() const;

    /// False if no line from those eyes can enter the body here.
    bool faces(const Hull& eyes, const BodyPatch& body) const;

    /// Returns how many. With `round`, a cut that brings the hull nearer to the curve is preferred.
    std::size_t divide(std::array<BodyPatch, 12>& parts, Vec3 way, bool round) const;
};

} // namespace alcove::sight
