#include "analysis/placement/cover_shapes.hpp"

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

/// From a foot on the outline: a straight stub, and an L whose nook opens the way of `along`.
void addShapesAtFoot(Vec2 foot, Vec2 along, Vec2 inward, const Sizes& sizes, std::vector<CoverShape>& shapes) {
    const Vec2 corner = foot + (along + inward) * sizes.radius;
    const Vec2 elbow = foot + inward * sizes.depth();
    for (std::size_t count = 1; count <= sizes.row; ++count) {
        for (const double overhang : {0.2, 0.8, 1.6}) {
            const double length = 2 * sizes.radius * static_cast<double>(count) + overhang;
            shapes.push_back({{foot, foot + inward * length}, rowFrom(corner, inward, count, sizes)});
            shapes.push_back({{foot, elbow, elbow + along * length}, rowFrom(corner, along, count, sizes)});
        }
    }
}

void addShapesAlongOutline(const Polygon& outline, const Sizes& sizes, std::vector<CoverShape>& shapes) {
    constexpr double mostFeet = 48;
    double perimeter = 0;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        perimeter += edgeOf(outline, index).length();
    }
    const double spacing = std::max(1.0, perimeter / mostFeet);
    const double winding = signedArea(outline) >= 0 ? 1 : -1;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Segment edge = edgeOf(outline, index);
        const Vec2 along = normalized(edge.b - edge.a);
        const Vec2 inward = leftOf(along) * winding;
        // One depth from a corner, a stub makes a nook with the next wall.
        std::vector<double> feet{sizes.depth(), edge.length() - sizes.depth()};
        const int between = static_cast<int>(std::lround(edge.length() / spacing));
        for (int foot = 0; foot < between; ++foot) {
            feet.push_back(edge.length() * (foot + 0.5) / between);
        }
        for (const double foot : feet) {
            if (foot > 0 && foot < edge.length()) {
                addShapesAtFoot(edge.a + along * foot, along, inward, sizes, shapes);
                addShapesAtFoot(edge.a + along * foot, -along, inward, sizes, shapes);
            }
        }
    }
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

std::vector<CoverShape> coverShapes(const Room& room, std::span<const Vec2> sites, double radius, double passage,
                                    std::size_t wanted) {
    const Sizes sizes{radius + elbowRoom, passage, std::min(wanted, longestRow)};
    std::vector<CoverShape> shapes;
    addShapesAlongOutline(room.outline, sizes, shapes);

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
