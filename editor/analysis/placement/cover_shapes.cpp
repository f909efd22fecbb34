#include "analysis/placement/cover_shapes.hpp"

#include "base/rounding.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {
namespace {

/// Between a body and its wall, and between two bodies.
constexpr double elbowRoom = 0.05;
constexpr std::size_t longestRow = 4;

struct Sizes {
    double radius = 0; ///< With elbow room.
    double passage = 0;
    std::size_t row = 1;

    explicit Sizes(CoverSizes asked)
        : radius(asked.radius + elbowRoom), passage(asked.passage), row(std::min(asked.wanted, longestRow)) {}

    double depth() const { return std::max(2 * radius, passage); }
};

std::vector<Vec2> rowFrom(Vec2 first, Vec2 direction, std::size_t count, const Sizes& sizes) {
    std::vector<Vec2> row;
    row.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        row.push_back(first + direction * (2 * sizes.radius * static_cast<double>(index)));
    }
    return row;
}

/// A place on the outline, and one of the two ways along it.
struct Foot {
    Vec2 at;
    Vec2 along;
    Vec2 inward;
};

/// For walls of that thickness.
std::vector<Foot> feetAlong(const Polygon& outline, const Sizes& sizes, double thickness) {
    constexpr double mostFeet = 48;
    double perimeter = 0;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        perimeter += edgeOf(outline, index).length();
    }
    const double spacing = std::max(1.0, perimeter / mostFeet);
    const double winding = signedArea(outline) >= 0 ? 1 : -1;
    std::vector<Foot> feet;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Segment edge = edgeOf(outline, index);
        const Vec2 along = normalized(edge.b - edge.a);
        // One depth from a corner, a stub makes an alcove with the next wall.
        const double besideCorner = sizes.depth() + thickness / 2;
        std::vector<double> distances{besideCorner, edge.length() - besideCorner};
        const int between = static_cast<int>(std::lround(edge.length() / spacing));
        for (int foot = 0; foot < between; ++foot) {
            distances.push_back(edge.length() * (foot + 0.5) / between);
        }
        for (const double distance : distances) {
            for (const Vec2 way : {along, -along}) {
                if (distance > thickness / 2 && distance < edge.length() - thickness / 2) {
                    feet.push_back({edge.a + along * distance, way, leftOf(along) * winding});
                }
            }
        }
    }
    return feet;
}

/// Where a body stands in the angle between the wall and what grows from the foot.
Vec2 leeAt(const Foot& foot, double thickness, const Sizes& sizes) {
    return foot.at + foot.along * (thickness / 2) + (foot.along + foot.inward) * sizes.radius;
}

std::vector<CoverShape> buttresses(const Polygon& outline, const Sizes& sizes) {
    constexpr double thickness = 0.6;
    constexpr double deepest = 3;
    std::vector<CoverShape> shapes;
    for (const Foot& foot : feetAlong(outline, sizes, thickness)) {
        for (std::size_t count = 1; count <= sizes.row; ++count) {
            for (const double overhang : {0.2, 0.6, 1.2}) {
                if (const double depth = roundTo(2 * sizes.radius * static_cast<double>(count) + overhang, 0.1);
                    depth <= deepest) {
                    shapes.push_back({{foot.at, foot.at + foot.inward * depth},
                                      rowFrom(leeAt(foot, thickness, sizes), foot.inward, count, sizes),
                                      thickness});
                }
            }
        }
    }
    return shapes;
}

/// Each leaves a way between itself and the wall, and hides a body there or at its side.
std::vector<CoverShape> pillars(const Polygon& outline, const Sizes& sizes) {
    std::vector<CoverShape> shapes;
    for (const double overhang : {0.3, 0.9}) {
        const double side = roundTo(2 * sizes.radius + overhang, 0.1);
        for (const Foot& foot : feetAlong(outline, sizes, side)) {
            const Vec2 back = foot.at + foot.inward * sizes.depth();
            const Vec2 beside = back + foot.inward * (side / 2) + foot.along * (side / 2 + sizes.radius);
            for (const Vec2 lee : {back - foot.inward * sizes.radius, beside}) {
                shapes.push_back({{back, back + foot.inward * side}, {lee}, side});
            }
        }
    }
    return shapes;
}

/// Straight stubs, and L-shaped ones that open along the wall.
std::vector<CoverShape> nooks(const Polygon& outline, const Sizes& sizes) {
    constexpr double thickness = 0.3;
    std::vector<CoverShape> shapes;
    for (const Foot& foot : feetAlong(outline, sizes, thickness)) {
        const Vec2 corner = leeAt(foot, thickness, sizes);
        const Vec2 elbow = foot.at + foot.inward * (sizes.depth() + thickness / 2);
        for (std::size_t count = 1; count <= sizes.row; ++count) {
            for (const double overhang : {0.35, 0.9, 1.7}) {
                const double length = 2 * sizes.radius * static_cast<double>(count) + overhang;
                shapes.push_back(
                    {{foot.at, foot.at + foot.inward * length}, rowFrom(corner, foot.inward, count, sizes), thickness});
                shapes.push_back({{foot.at, elbow, elbow + foot.along * length},
                                  rowFrom(corner, foot.along, count, sizes),
                                  thickness});
            }
        }
    }
    return shapes;
}

/// A screen across `facing` with its lee behind it, alone and with cheeks that shield the sides.
void addFreeShapes(Vec2 centre, Vec2 facing, const Sizes& sizes, std::vector<CoverShape>& shapes) {
    const Vec2 across = leftOf(facing);
    for (std::size_t count = 1; count <= sizes.row; ++count) {
        const double halfRow = sizes.radius * static_cast<double>(count);
        const std::vector<Vec2> lee =
            rowFrom(centre - facing * sizes.radius - across * (halfRow - sizes.radius), across, count, sizes);
        const Vec2 wide = across * (halfRow + 0.3);
        shapes.push_back({{centre - wide, centre + wide}, lee});
        const Vec2 half = across * std::max(halfRow, sizes.passage / 2);
        const Vec2 cheek = facing * -(2 * sizes.radius + 0.4);
        shapes.push_back({{centre - half + cheek, centre - half, centre + half, centre + half + cheek}, lee});
    }
}

} // namespace

double CoverShape::length() const {
    double total = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        total += distance(points[index - 1], points[index]);
    }
    return total;
}

std::vector<CoverShape> masonryShapes(const Room& room, CoverStyle style, CoverSizes sizes) {
    if (style == CoverStyle::Pillar) {
        return pillars(room.outline, Sizes(sizes));
    }
    return (style == CoverStyle::Buttress ? buttresses : nooks)(room.outline, Sizes(sizes));
}

std::vector<CoverShape> propShapes(const Room& room, const PropKind& kind, CoverSizes sizes) {
    const double width = 2 * kind.radius;
    std::vector<CoverShape> shapes;
    for (const Foot& foot : feetAlong(room.outline, Sizes(sizes), width)) {
        shapes.push_back({{foot.at, foot.at + foot.inward * width}, {leeAt(foot, width, Sizes(sizes))}, width, &kind});
    }
    return shapes;
}

Prop propOf(const CoverShape& shape) {
    constexpr double cornerToSide = 22.5; // Its cover is an octagon with a corner at its facing.
    const Vec2 inward = normalized(shape.points[1] - shape.points[0]);
    return {.kind = shape.prop->id,
            .at = tidy(shape.points[0] + inward * (shape.prop->radius * directionOf(cornerToSide).x)),
            .facing = tidy(wrapDegrees(headingOf(inward) + cornerToSide))};
}

std::vector<CoverShape> screenShapes(const Room& room, std::span<const Vec2> sites, CoverSizes asked) {
    const Sizes sizes(asked);
    std::vector<CoverShape> shapes;
    for (const Door& door : room.doors) {
        const Vec2 inward = inwardNormal(room, door);
        for (const double depth : {2.5, 4.0, 6.0}) {
            addFreeShapes(door.span.middle() + inward * depth, -inward, sizes, shapes);
        }
    }
    const Segment edge = edgeOf(room.outline, 0);
    for (const Vec2 site : sites) {
        for (const double turn : {0, 45, 90, 135, 180, 225, 270, 315}) {
            const Vec2 facing = rotated(normalized(edge.b - edge.a), turn);
            addFreeShapes(site + facing * sizes.radius, facing, sizes, shapes);
        }
    }
    return shapes;
}

} // namespace alcove::editor
