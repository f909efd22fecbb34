#pragma once

#include "sight/convex.hpp"
#include "sight/interval.hpp"

// Sets of plan lines. Everything here is in a Shaft's frame: the body stands at the origin and lines run toward +x.
//
// The line y = slope * x + offset is the point (slope, offset). The lines that pass on one side of a point then form
// a half-plane, so the lines that cross a segment form a convex polygon, and hiding them is polygon clipping.

namespace alcove::sight {

struct Line {
    double slope = 0;
    double offset = 0;

    Vec2 at(double x) const { return {x, slope * x + offset}; }

    /// Metres along the line for each metre of x.
    double stretch() const { return std::sqrt(1 + slope * slope); }

    /// Positive if the point is to the left.
    double sideOf(Vec2 point) const { return point.y - slope * point.x - offset; }

    /// Where it crosses a segment whose `a` is on its right and `b` on its left.
    Vec2 crossingOf(const Segment& segment) const {
        const double right = sideOf(segment.a);
        const double left = sideOf(segment.b);
        return lerp(segment.a, segment.b, left > right ? std::clamp(right / (right - left), 0.0, 1.0) : 0.5);
    }
};

inline HalfPlane linesWithOnLeft(Vec2 point) {
    return {{point.x, 1}, point.y};
}
inline HalfPlane linesWithOnRight(Vec2 point) {
    return linesWithOnLeft(point).flipped();
}
inline HalfPlane linesHeadingAgainst(Vec2 normal) {
    return {{normal.y, 0}, -normal.x};
}

/// The x at which a line enters and leaves a disc around the origin.
std::optional<Interval> chordOf(const Line& line, double radius);

/// A convex set of lines that all leave the eye area through one edge.
class Beam {
public:
    /// Every line out through `exit` that meets the disc, and a few that just miss it.
    Beam(const Segment& exit, double radius);

    bool empty() const { return lines_.empty(); }
    const Segment& exit() const { return exit_; }
    Line centre() const { return {lines_.centre().x, lines_.centre().y}; }
    void clip(const HalfPlane& keep) { lines_.clip(keep); }

    /// Keeps the lines in `keep`, and returns the others, unless they are too few to tell from rounding.
    std::optional<Beam> split(const HalfPlane& keep);

    /// Drops lines that miss the disc. The narrower the beam's range of slopes, the fewer such lines remain.
    void fitToDisc(double radius);

    /// Cuts that leave about half the beam on each side.
    HalfPlane halvingCut() const;
    HalfPlane slopeHalvingCut() const;

    /// How far apart its lines get, at the eye or at the body.
    double width() const;

    /// No point of the eye area on any of these lines has a greater dot product with `direction`.
    double eyeSupport(std::span<const Vec2> eyes, Vec2 direction) const;

    /// The same for the points of the disc.
    double bodySupport(double radius, Vec2 direction) const;

private:
    Segment exitRange() const;
    double widthAtBody() const;

    Convex<12> lines_;
    Segment exit_;
};

} // namespace alcove::sight
