#include "sight/beam.hpp"

#include "sight/tolerances.hpp"

namespace alcove::sight {
namespace {

Line lineAt(Vec2 corner) {
    return {corner.x, corner.y};
}

/// The greatest offset at which a line of this slope meets the disc, less a graze, so that halving by slope ends.
double rimOffset(double slope, double radius) {
    return (radius - 2 * graze) * Line{slope}.stretch();
}

/// The point where a line with this unit direction, passing `distance` to the left of the origin, meets the unit
/// circle. `end` is -1 for the way in and 1 for the way out.
Vec2 onUnitCircle(Vec2 direction, double distance, double end) {
    const double left = std::clamp(distance, -1.0, 1.0);
    return direction * (end * std::sqrt(1 - left * left)) + leftOf(direction) * left;
}

/// The greatest dot product with `direction` on the unit circle from `from` counter-clockwise to `to`.
double arcSupport(Vec2 from, Vec2 to, Vec2 direction) {
    const bool pastStart = cross(from, direction) >= 0;
    const bool beforeEnd = cross(direction, to) >= 0;
    const bool onArc = cross(from, to) >= 0 ? pastStart && beforeEnd : pastStart || beforeEnd;
    return onArc ? length(direction) : std::max(dot(from, direction), dot(to, direction));
}

/// The greatest dot product with `direction` where the lines come in across the edge's own line, if they all do.
double entrySupport(std::span<const Vec2> lines, const Segment& edge, Vec2 direction) {
    double greatest = -std::numeric_limits<double>::infinity();
    for (const Vec2 corner : lines) {
        const double atA = lineAt(corner).sideOf(edge.a);
        const double atB = lineAt(corner).sideOf(edge.b);
        if (atA - atB < graze) {
            return std::numeric_limits<double>::infinity();
        }
        greatest = std::max(greatest, dot(lerp(edge.a, edge.b, atA / (atA - atB)), direction));
    }
    return greatest;
}

} // namespace

std::optional<Interval> chordOf(const Line& line, double radius) {
    const double squeeze = 1 / (1 + line.slope * line.slope);
    const double spare = radius * radius - line.offset * line.offset * squeeze;
    if (spare < 0) {
        return std::nullopt;
    }
    const double middle = -line.offset * line.slope * squeeze;
    const double half = std::sqrt(spare * squeeze);
    return Interval{middle - half, middle + half};
}

Beam::Beam(const Segment& exit, double radius) : exit_(exit) {
    Interval slopes;
    for (const Vec2 end : {exit.a, exit.b}) {
        const double spread = radius * std::sqrt(lengthSquared(end) - radius * radius);
        const double scale = 1 / (end.x * end.x - radius * radius);
        slopes.add((end.x * end.y - spread) * scale);
        slopes.add((end.x * end.y + spread) * scale);
    }
    const double atLow = rimOffset(slopes.low, radius);
    const double atHigh = rimOffset(slopes.high, radius);
    lines_ = {{slopes.low, -atLow}, {slopes.high, -atHigh}, {slopes.high, atHigh}, {slopes.low, atLow}};
    clip(linesWithOnRight(exit.a));
    clip(linesWithOnLeft(exit.b));
}

std::optional<Beam> Beam::split(const HalfPlane& keep) {
    if (lines_.greatestExcess(keep) <= graze / 100) {
        return std::nullopt;
    }
    Beam others = *this;
    others.clip(keep.flipped());
    clip(keep);
    return others;
}

void Beam::fitToDisc(double radius) {
    const Box range = boundsOf(lines_.corners());
    if (empty() || range.min.x == range.max.x) {
        return;
    }
    // The rim is convex in the slope, so its chord lies outside it.
    const double atLow = rimOffset(range.min.x, radius);
    const double rate = (rimOffset(range.max.x, radius) - atLow) / range.size().x;
    clip({{-rate, 1}, atLow - rate * range.min.x});
    clip({{-rate, -1}, atLow - rate * range.min.x});
}

Segment Beam::exitRange() const {
    const Vec2 along = exit_.b - exit_.a;
    Interval range;
    for (const Vec2 corner : lines_.corners()) {
        range.add(dot(lineAt(corner).crossingOf(exit_) - exit_.a, along) / lengthSquared(along));
    }
    return {exit_.a + along * range.low, exit_.a + along * range.high};
}

double Beam::widthAtBody() const {
    return boundsOf(lines_.corners()).size().y / centre().stretch();
}

double Beam::width() const {
    return std::max(exitRange().length(), widthAtBody());
}

HalfPlane Beam::halvingCut() const {
    const Segment atEye = exitRange();
    return linesWithOnLeft(atEye.length() > widthAtBody() ? atEye.middle()
                                                          : Vec2{0, boundsOf(lines_.corners()).centre().y});
}

HalfPlane Beam::slopeHalvingCut() const {
    return {{1, 0}, centre().slope};
}

double Beam::eyeSupport(std::span<const Vec2> eyes, Vec2 direction) const {
    // Where a line crosses a fixed line is linear-fractional in slope and offset, so it is extreme at a corner.
    const Segment atEye = exitRange();
    const double atExit = std::max(dot(atEye.a, direction), dot(atEye.b, direction));
    const auto gainsAlong = [&](Vec2 corner) { return dot({1, corner.x}, direction) >= 0; };
    if (std::ranges::all_of(lines_.corners(), gainsAlong)) {
        return atExit;
    }

    double atEntry = atExit;
    for (const Vec2 eye : eyes) {
        atEntry = std::max(atEntry, dot(eye, direction));
    }
    for (std::size_t index = 0; index < eyes.size(); ++index) {
        atEntry = std::min(atEntry, entrySupport(lines_.corners(), edgeOf(eyes, index), direction));
    }
    return std::max(atEntry, atExit);
}

double Beam::bodySupport(double radius, Vec2 direction) const {
    const Box range = boundsOf(lines_.corners());
    Interval distances;
    for (const double slope : {range.min.x, range.max.x, std::clamp(0.0, range.min.x, range.max.x)}) {
        const double scale = 1 / (Line{slope}.stretch() * radius);
        distances.add(range.min.y * scale);
        distances.add(range.max.y * scale);
    }
    const Vec2 rightmost = normalized({1, range.min.x});
    const Vec2 leftmost = normalized({1, range.max.x});
    const double goingIn =
        arcSupport(onUnitCircle(rightmost, distances.high, -1), onUnitCircle(leftmost, distances.low, -1), direction);
    const double goingOut =
        arcSupport(onUnitCircle(rightmost, distances.low, 1), onUnitCircle(leftmost, distances.high, 1), direction);
    return radius * std::max(goingIn, goingOut);
}

} // namespace alcove::sight
