#include <alcove/angles.hpp>
#include <alcove/geometry.hpp>

namespace alcove {
namespace {

std::optional<double> sweepOntoPoint(const Segment& path, double radius, Vec2 point) {
    const Vec2 motion = path.b - path.a;
    const Vec2 offset = path.a - point;
    const double approach = -dot(offset, motion);
    const double discriminant = approach * approach - lengthSquared(motion) * (lengthSquared(offset) - radius * radius);
    if (approach <= 0 || discriminant < 0) {
        return std::nullopt;
    }
    const double along = (approach - std::sqrt(discriminant)) / lengthSquared(motion);
    return along <= 1 ? std::optional(along) : std::nullopt;
}

} // namespace

double distance(const Segment& first, const Segment& second) {
    if (crossing(first, second)) {
        return 0;
    }
    return std::min(
        {distance(first, second.a), distance(first, second.b), distance(second, first.a), distance(second, first.b)});
}

std::optional<double> crossing(const Segment& path, const Segment& other) {
    const Vec2 forward = path.b - path.a;
    const Vec2 sideways = other.b - other.a;
    const double denominator = cross(forward, sideways);
    // Rounding can leave collinear segments not quite parallel, and their crossing anywhere.
    if (denominator == 0 || !boundsOf(path).overlaps(boundsOf(other))) {
        return std::nullopt;
    }
    const double alongPath = cross(other.a - path.a, sideways) / denominator;
    const double alongOther = cross(other.a - path.a, forward) / denominator;
    if (alongPath < 0 || alongPath > 1 || alongOther < 0 || alongOther > 1) {
        return std::nullopt;
    }
    return alongPath;
}

std::optional<double> sweepDisc(const Segment& path, double radius, const Segment& other) {
    if (distance(other, path.a) <= radius) {
        return 0.0;
    }
    const Vec2 side = normalized(leftOf(other.b - other.a)) * radius;
    std::optional<double> first;
    for (const std::optional<double>& touch :
         {crossing(path, {other.a + side, other.b + side}), crossing(path, {other.a - side, other.b - side}),
          sweepOntoPoint(path, radius, other.a), sweepOntoPoint(path, radius, other.b)}) {
        if (touch && (!first || *touch < *first)) {
            first = touch;
        }
    }
    return first;
}

Box boundsOf(std::span<const Vec2> points) {
    Box box;
    for (const Vec2 point : points) {
        box.add(point);
    }
    return box;
}

Polygon ribbon(std::span<const Vec2> line, double width) {
    Polygon corners(2 * line.size());
    for (std::size_t index = 0; index < line.size(); ++index) {
        const std::size_t before = index > 0 ? index - 1 : 0;
        const std::size_t after = std::min(index, line.size() - 2);
        const Vec2 in = leftOf(normalized(line[before + 1] - line[before]));
        const Vec2 out = leftOf(normalized(line[after + 1] - line[after]));
        const Vec2 toLeft = (in + out) * (width / 2 / (1 + dot(in, out)));
        corners[index] = line[index] - toLeft;
        corners[corners.size() - 1 - index] = line[index] + toLeft;
    }
    return corners;
}

Polygon rectangle(const Box& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

Polygon regularPolygon(Vec2 centre, double radius, int sides, double turn) {
    Polygon corners;
    for (int side = 0; side < sides; ++side) {
        corners.push_back(centre + directionOf(turn + 360.0 * side / sides) * radius);
    }
    return corners;
}

} // namespace alcove
