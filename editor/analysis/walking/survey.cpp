#include "analysis/walking/survey.hpp"

#include "analysis/walking/carver.hpp"

#include <map>

namespace alcove::editor::walking {
namespace {

/// A floor this near to the ground adds nothing to it.
constexpr double sameFloor = 0.02;

bool isSmallAndConvex(const Wall& wall) {
    constexpr std::size_t mostCorners = 64;
    const std::vector<Vec2>& points = wall.points;
    if (!wall.solid || points.size() < 3 || points.size() > mostCorners) {
        return false;
    }
    // A star turns the same way at each corner too, but seen from one of them the others do not come in order.
    const double winding = signedArea(points);
    for (std::size_t corner = 0; corner < points.size(); ++corner) {
        const Segment edge = edgeOf(points, corner);
        const Vec2 next = points[(corner + 2) % points.size()];
        if (winding * cross(edge.b - edge.a, next - edge.b) <= 0 ||
            winding * cross(edge.a - points[0], edge.b - points[0]) < 0) {
            return false;
        }
    }
    return true;
}

/// On the plan. The box around a long slanted triangle holds much that it is nowhere near.
bool meets(const Triangle& triangle, const Box& box) {
    const std::array corners{triangle.a.plan(), triangle.b.plan(), triangle.c.plan()};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Segment edge = edgeOf(corners, side);
        const Vec2 across = leftOf(edge.b - edge.a);
        const double apex = dot(across, corners.at((side + 2) % 3) - edge.a);
        const double centre = dot(across, box.centre() - edge.a);
        const double half = dot({std::abs(across.x), std::abs(across.y)}, box.size()) / 2;
        if (centre - half > std::max(apex, 0.0) || centre + half < std::min(apex, 0.0)) {
            return false;
        }
    }
    return true;
}

bool coverAll(std::span<const Triangle> triangles, const Cells& cells) {
    constexpr double seam = 0.001;
    Carver carver;
    std::vector<std::uint32_t> holes;
    for (const Triangle& triangle : triangles) {
        holes.push_back(static_cast<std::uint32_t>(holes.size()));
        carver.addHole(std::array{triangle.a.plan(), triangle.b.plan(), triangle.c.plan()}, seam);
    }
    std::vector<Corner> corners;
    std::vector<std::uint32_t> pieces;
    carver.carve(cells, holes, corners, pieces);
    return pieces.empty();
}

} // namespace

Survey::Survey(const LevelIndex& levelIndex, BodySize size, WalkOptions walkOptions)
    : index(levelIndex), body(size), gait(levelIndex.level().player, size), options(std::move(walkOptions)) {}

bool Survey::stands(const Wall& wall) const {
    return wall.blocksMovement && !(options.isGone && options.isGone(wall));
}

bool Survey::stops(const Wall& wall, double feet) const {
    return stands(wall) && index.stopsBody(wall, feet, gait.height);
}

bool Survey::stops(const Barrier& barrier, double feet) const {
    const HeightRange heights = barrier.shape.heights;
    return barrier.wall != nullptr ? index.stopsBody(*barrier.wall, feet, gait.height)
                                   : heights.low < feet + gait.height && heights.high > feet;
}

/// Nothing climbs a wall, so its top is floor only if a structure leads there or something was put there.
bool Survey::isStoodOn(const Wall& wall) const {
    const double top = index.elevationOf(wall) + wall.height;
    const Box box = boundsOf(wall.points);
    const auto isOnTop = [&](std::optional<double> z) { return z && std::abs(*z - top) < 0.05; };
    const PlayerSettings& player = index.level().player;
    bool stoodOn = isOnTop(0.0) ? !index.level().ground : isOnTop(player.elevation);
    index.structures().forEach(
        Box3::over(box.grown(cellSide), top - gait.climb, top + gait.climb),
        [&](const Triangle&, const Structure& structure) { stoodOn = stoodOn || structure.blocksMovement; });
    index.forEachRoom(box, [&](const Room& room) {
        stoodOn = stoodOn || isOnTop(room.elevation) || std::ranges::any_of(room.spawns, [&](const Spawn& spawn) {
                      return isOnTop(spawn.elevation) && box.contains(spawn.at);
                  });
    });
    return stoodOn && stands(wall);
}

std::optional<std::vector<double>> Survey::levelFloors(const Cells& cells) const {
    constexpr std::size_t mostTriangles = 32;
    const Box box = cells.box().grown(gait.radius + cellSide);
    const bool hasGround = index.level().ground;
    bool isLevel = true;
    std::size_t count = 0;
    std::map<double, std::vector<Triangle>> byHeight;
    index.structures().forEach(Box3::over(box), [&](const Triangle& triangle, const Structure& structure) {
        if (isLevel && structure.blocksMovement && meets(triangle, box)) {
            const Box3 bounds = triangle.bounds();
            if (!hasGround || bounds.min.z < -sameFloor || bounds.max.z > sameFloor) {
                isLevel = bounds.size().z < 1e-6 && ++count <= mostTriangles;
                byHeight[triangle.a.z].push_back(triangle);
            }
        }
    });
    index.forEachSolid(box, [&](const Wall& wall) { isLevel = isLevel && !isStoodOn(wall); });
    if (!isLevel ||
        !std::ranges::all_of(byHeight, [&](const auto& floor) { return coverAll(floor.second, Cells::under(box)); })) {
        return std::nullopt;
    }
    if (hasGround) {
        byHeight[0];
    }
    std::vector<double> floors;
    for (const auto& [height, triangles] : byHeight) {
        if (!floors.empty() && height - floors.back() < gait.height) {
            floors.pop_back();
        }
        floors.push_back(height);
    }
    return floors;
}

bool Survey::isSimple(const Cells& cells) const {
    // Only ends count, so a long wall is never a reason to divide the land that it crosses.
    constexpr std::size_t mostEnds = 200;
    const Box box = cells.box();
    std::size_t ends = 0;
    index.forEachSegment(box, [&](const WallSegment& near) {
        ends += (box.contains(near.segment.a) ? 1 : 0) + (box.contains(near.segment.b) ? 1 : 0);
    });
    if (options.addObstacles && ends <= mostEnds) {
        std::vector<Obstacle> obstacles;
        options.addObstacles(box, obstacles);
        ends += 2 * obstacles.size();
    }
    return ends <= mostEnds && levelFloors(cells);
}

std::vector<Triangle> Survey::trianglesIn(const Box& box) const {
    std::vector<Triangle> triangles;
    const Box3 column = Box3::over(box, options.between.low, options.between.high);
    index.structures().forEach(column, [&](const Triangle& triangle, const Structure& structure) {
        if (structure.blocksMovement && meets(triangle, box)) {
            triangles.push_back(triangle);
        }
    });
    TriangleMesh others;
    index.forEachSolid(box, [&](const Wall& wall) {
        if (isStoodOn(wall)) {
            const double base = index.elevationOf(wall);
            others.append(TriangleMesh::prism(wall.points, base, base + wall.height));
        }
    });
    if (index.level().ground) {
        others.addFace(std::array{atHeight(box.min, 0), Vec3{box.max.x, box.min.y, 0}, atHeight(box.max, 0),
                                  Vec3{box.min.x, box.max.y, 0}});
    }
    for (std::size_t face = 0; face < others.triangles.size(); ++face) {
        triangles.push_back(others.triangle(face));
    }
    return triangles;
}

std::vector<Barrier> Survey::barriersIn(const Box& box) const {
    std::vector<Barrier> barriers;
    std::vector<const Wall*> whole;
    index.forEachSolid(box, [&](const Wall& wall) {
        if (stands(wall) && isSmallAndConvex(wall)) {
            const Box bounds = boundsOf(wall.points);
            barriers.push_back({{{bounds.min, bounds.max}}, &wall, true});
            whole.push_back(&wall);
        }
    });
    std::ranges::sort(whole);
    index.forEachSegment(box, [&](const WallSegment& near) {
        if (stands(*near.wall) && !(near.wall->solid && std::ranges::binary_search(whole, near.wall))) {
            barriers.push_back({{near.segment}, near.wall});
        }
    });
    if (options.addObstacles) {
        std::vector<Obstacle> obstacles;
        options.addObstacles(box, obstacles);
        for (const Obstacle& obstacle : obstacles) {
            barriers.push_back({obstacle});
        }
    }
    std::ranges::sort(barriers, {}, [](const Barrier& barrier) {
        const auto [a, b] = barrier.shape.core;
        return std::tuple(barrier.isWhole, -lengthSquared(b - a), a.x, a.y, b.x, b.y);
    });
    return barriers;
}

} // namespace alcove::editor::walking
