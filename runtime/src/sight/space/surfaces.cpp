#include "sight/space/surfaces.hpp"

#include "sight/tolerances.hpp"

namespace alcove::sight {
namespace {

Surface surfaceOf(const Wall& wall, bool lid) {
    return {.hides = wall.givesCover(), .solid = wall.blocksMovement && !wall.breakable, .lid = lid, .wall = &wall};
}

} // namespace

void Surfaces::warmUp() {
    constexpr std::size_t faces = 2048;
    faces_.reserve(faces);
    boxes_.reserve(faces);
    tree_.reserve(faces);
    rows_.reserve(256);
    slopes_.reserve(64);
}

void Surfaces::gather(const LevelIndex& index, const Box& box) {
    index_ = &index;
    faces_.clear();
    boxes_.clear();
    index.forEachSegment(box, [&](const WallSegment& near) {
        const auto [a, b] = near.segment;
        const double base = index.elevationOf(*near.wall);
        const double top = base + near.wall->height;
        addQuad({atHeight(a, base), atHeight(b, base), atHeight(b, top), atHeight(a, top)},
                surfaceOf(*near.wall, false));
    });
    index.forEachSolid(box, [&](const Wall& wall) {
        const double base = index.elevationOf(wall);
        addLid(wall.points, base, box, surfaceOf(wall, true));
        addLid(wall.points, base + wall.height, box, surfaceOf(wall, true));
    });
    index.forEachRoom(box, [&](const Room& room) {
        if (room.roof) {
            addLid(room.outline, room.elevation + *room.roof, box, {.hides = true, .oneSided = true, .lid = true});
        }
    });
    tree_.assign(boxes_);
}

void Surfaces::addQuad(const std::array<Vec3, 4>& corners, const Surface& surface) {
    for (const Triangle& triangle :
         {Triangle{corners[0], corners[1], corners[2]}, Triangle{corners[0], corners[2], corners[3]}}) {
        if ((surface.hides || surface.solid) && lengthSquared(triangle.areaNormal()) > 0) {
            faces_.push_back({triangle, surface});
            boxes_.push_back(triangle.bounds());
        }
    }
}

/// As strips from west to east, facing up. Unlike `triangulate`, that needs no fresh memory.
void Surfaces::addLid(std::span<const Vec2> outline, double z, const Box& box, const Surface& surface) {
    rows_.clear();
    for (const Vec2 corner : outline) {
        rows_.push_back(corner.y);
    }
    std::ranges::sort(rows_);
    for (std::size_t row = 1; row < rows_.size(); ++row) {
        const double south = rows_[row - 1];
        const double north = rows_[row];
        if (south == north || north < box.min.y || south > box.max.y) {
            continue;
        }
        slopes_.clear();
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const Segment edge = edgeOf(outline, index);
            const Vec2 low = edge.a.y < edge.b.y ? edge.a : edge.b;
            const Vec2 high = edge.a.y < edge.b.y ? edge.b : edge.a;
            const auto at = [&](double y) { return Vec2{lerp(low, high, (y - low.y) / (high.y - low.y)).x, y}; };
            if (low.y <= south && high.y >= north) {
                slopes_.push_back({at(south), high.y == north ? high : at(north)});
            }
        }
        std::ranges::sort(slopes_, {}, [](const Segment& slope) { return std::pair(slope.middle().x, slope.a.x); });
        for (std::size_t east = 1; east < slopes_.size(); east += 2) {
            const Segment& west = slopes_[east - 1];
            addQuad(
                {atHeight(west.a, z), atHeight(slopes_[east].a, z), atHeight(slopes_[east].b, z), atHeight(west.b, z)},
                surface);
        }
    }
}

std::optional<double> passing(Vec3 from, Vec3 to, Vec3 a, Vec3 b, double margin) {
    const Vec3 along = to - from;
    const Vec3 edge = b - a;
    const Vec3 across = cross(along, edge);
    const double size = lengthSquared(across);
    const double apart = dot(a - from, across);
    if (apart * apart >= margin * margin * size || size < 1e-12 * lengthSquared(along) * lengthSquared(edge)) {
        return std::nullopt;
    }
    const double onLine = dot(cross(a - from, edge), across) / size;
    const double onEdge = dot(cross(a - from, along), across) / size;
    const bool beside = (std::abs(onEdge - 0.5) - 0.5) * length(edge) < margin;
    return beside && onLine > 0 && onLine < 1 ? std::optional(onLine) : std::nullopt;
}

std::optional<double> touching(Vec3 from, Vec3 to, const Triangle& triangle) {
    std::optional<double> share = crossing(from, to, triangle);
    const auto& [a, b, c] = triangle;
    for (const auto& [start, end] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
        share = share ? share : passing(from, to, start, end, closedGap);
    }
    return share;
}

} // namespace alcove::sight
