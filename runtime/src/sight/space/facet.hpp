#pragma once

#include "sight/interval.hpp"

#include <alcove/mesh.hpp>

namespace alcove::sight {

/// Clipping keeps what is behind it.
struct Plane {
    Vec3 normal; ///< A unit vector.
    double offset = 0;

    static Plane through(Vec3 point, Vec3 normal) { return {normal, dot(normal, point)}; }
    static Plane of(const Triangle& triangle) { return through(triangle.a, normalized(triangle.areaNormal())); }

    /// The upright plane that has the left of the edge behind it.
    static Plane beside(const Segment& edge) {
        return through(atHeight(edge.a, 0), atHeight(-leftOf(normalized(edge.b - edge.a)), 0));
    }

    double heightOf(Vec3 point) const { return dot(normal, point) - offset; }
    Plane flipped() const { return {-normal, -offset}; }
    Plane raised(double by) const { return {normal, offset + by}; }
};

/// A flat convex polygon in space, counter-clockwise from the front. Empty, or of three corners or more.
using Facet = std::vector<Vec3>;

/// A convex region: what is behind all of the planes.
using Region = std::vector<Plane>;

/// An order that depends only on the geometry, so that the same level gives the same lines on every platform.
inline std::array<double, 3> orderOf(Vec3 point) {
    return {point.x, point.y, point.z};
}

inline std::array<double, 9> orderOfCorners(const Triangle& triangle) {
    const auto& [a, b, c] = triangle;
    return {a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z};
}

Interval heightsOf(std::span<const Vec3> corners, const Plane& plane);
Box3 boundsIn3d(std::span<const Vec3> corners);
Vec3 centreOf(std::span<const Vec3> corners);
Vec3 areaNormalOf(const Facet& facet);
Plane planeOf(const Facet& facet);

/// The width of a long strip, or half that of a square.
double widthOf(const Facet& facet);

Facet moved(Facet facet, Vec3 by);
Facet reversed(Facet facet);
Facet facetAt(std::span<const Vec2> outline, double z);
Polygon planOf(const Facet& facet);

Facet behind(Facet facet, const Plane& plane);
Facet within(Facet facet, std::span<const Plane> region);

/// All that lies straight in front of or behind the facet, as seen against `direction`.
Region columnThrough(const Facet& facet, Vec3 direction);

/// Cuts the region out of the pieces, and drops what is left of them if it is narrower than `narrowest`.
void subtract(std::vector<Facet>& pieces, std::span<const Plane> region, double narrowest);

} // namespace alcove::sight
