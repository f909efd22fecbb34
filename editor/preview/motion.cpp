// A move is cut into strides shorter than the body's radius. For each, the triangles between the body's knee and the
// top of its head are cut out and seen from above, where they are outlines like walls. The body is pushed out of
// whatever it overlaps, and a stride that would leave it deeper in something than it was is not taken.
//
// Its feet follow the floor under its centre, which is where the proofs of sight put them. Where that floor is more
// than a step down, the rim of the body holds it up, so it falls only where it fits.

#include "preview/motion.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::preview {
namespace {

constexpr double smallestDisc = 0.02;
constexpr double allowedOverlap = 0.002;
constexpr double noFloor = -Box3::endless;

/// The part of a triangle between two heights, which has at most five corners.
class Slice {
public:
    Slice(const Triangle& triangle, HeightRange between) {
        for (const auto& [from, to] : {std::pair(triangle.a, triangle.b), std::pair(triangle.b, triangle.c),
                                       std::pair(triangle.c, triangle.a)}) {
            if (from.z >= between.low && from.z <= between.high) {
                add(from);
            }
            const bool rises = from.z < to.z;
            for (const double z : {rises ? between.low : between.high, rises ? between.high : between.low}) {
                if ((from.z < z) != (to.z < z)) {
                    add(lerp(from, to, (z - from.z) / (to.z - from.z)));
                }
            }
        }
    }

    std::span<const Vec2> outline() const { return std::span(corners_).first(count_); }

    bool touches(Vec2 centre, double radius) const {
        return count_ > 0 && (contains(outline(), centre) || distanceToOutline(outline(), centre) < radius);
    }

    double top() const { return top_; }

private:
    void add(Vec3 corner) {
        corners_.at(count_++) = corner.plan();
        top_ = std::max(top_, corner.z);
    }

    std::array<Vec2, 9> corners_;
    std::size_t count_ = 0;
    double top_ = noFloor;
};

double overlapWith(const Obstacle& obstacle, Vec2 centre, double radius) {
    return radius + obstacle.radius - distance(obstacle.core, centre);
}

double deepestOverlap(Vec2 centre, double radius, std::span<const Obstacle> obstacles) {
    double deepest = 0;
    for (const Obstacle& obstacle : obstacles) {
        deepest = std::max(deepest, overlapWith(obstacle, centre, radius));
    }
    return deepest;
}

/// The deepest first, so that the seams in a wall of many triangles do not catch.
Vec2 pushedOut(Vec2 centre, double radius, std::span<const Obstacle> obstacles) {
    constexpr int mostPushes = 12;
    for (int push = 0; push < mostPushes && !obstacles.empty(); ++push) {
        const auto overlapOf = [&](const Obstacle& obstacle) { return overlapWith(obstacle, centre, radius); };
        const Obstacle& deepest = *std::ranges::max_element(obstacles, {}, overlapOf);
        const double overlap = overlapOf(deepest);
        if (overlap < 1e-9) {
            break;
        }
        centre += normalized(centre - closestPoint(deepest.core, centre)) * overlap;
    }
    return centre;
}

/// What is near enough to matter during one move.
class Nearby {
public:
    Nearby(const Mover& body, const Terrain& terrain, const Box3& box)
        : body_(body), index_(terrain.index()), radius_(std::max(body.size.radius, smallestDisc)),
          step_(index_.level().player.stepHeight + 1e-6),
          slope_(tangentOf(std::min(index_.level().player.maxSlope, 80.0)) + 1e-9) {
        index_.structures().forEach(box, [&](const Triangle& triangle, const Structure& structure) {
            if (structure.blocksMovement) {
                triangles_.push_back(triangle);
            }
        });
        index_.forEachSegment(box.plan(), [&](const WallSegment& part) {
            if (part.wall->blocksMovement && !terrain.isBroken(*part.wall)) {
                walls_.push_back(part);
            }
        });
        index_.forEachSolid(box.plan(), [&](const Wall& wall) {
            if (wall.blocksMovement && !terrain.isBroken(wall)) {
                solids_.push_back(&wall);
            }
        });
    }

    double radius() const { return radius_; }
    double step() const { return step_; }

    /// The highest floor that the body's disc touches, at or below `highest`.
    double rimFloor(Vec2 centre, double highest) const {
        double floor = index_.level().ground && highest >= 0 ? 0 : noFloor;
        for (const Triangle& triangle : triangles_) {
            const Slice slice(triangle, {std::max(floor, highest - deepestLook), highest});
            if (slice.top() > floor && isFloor(triangle) && slice.touches(centre, radius_ - 2 * allowedOverlap)) {
                const Vec3 normal = triangle.areaNormal();
                const double atRim =
                    planeHeight(triangle, centre) + radius_ * length(normal.plan()) / std::abs(normal.z);
                floor = std::max(floor, std::min(slice.top(), atRim));
            }
        }
        for (const Wall* wall : solids_) {
            const double top = index_.elevationOf(*wall) + wall->height;
            if (top > floor && top <= highest &&
                distanceToOutline(wall->points, centre) < radius_ - 2 * allowedOverlap) {
                floor = top;
            }
        }
        return floor;
    }

    /// The highest surface under a point, at or below `highest`, and whether it can be walked up.
    std::pair<double, bool> surfaceUnder(Vec2 point, double highest) const {
        std::pair<double, bool> surface{index_.level().ground && highest >= 0 ? 0 : noFloor, true};
        for (const Triangle& triangle : triangles_) {
            if (crossing(atHeight(point, highest), atHeight(point, highest - deepestLook), triangle) &&
                triangle.areaNormal().z != 0) {
                surface = std::max(surface, {planeHeight(triangle, point), isFloor(triangle)});
            }
        }
        for (const Wall* wall : solids_) {
            if (const double top = index_.elevationOf(*wall) + wall->height;
                top <= highest && contains(wall->points, point)) {
                surface = std::max(surface, {top, true});
            }
        }
        return surface;
    }

    std::vector<Obstacle> obstacles(std::span<const Obstacle> others) const {
        const double feet = body_.feet.z;
        const double head = feet + body_.size.height;
        const double lowest = std::min(feet, body_.takeOff.value_or(feet));
        std::vector<Obstacle> found;
        for (const auto& [segment, wall] : walls_) {
            if (index_.stopsBody(*wall, feet, body_.size.height) ||
                index_.stopsBody(*wall, lowest, body_.size.height)) {
                found.push_back({segment});
            }
        }
        std::ranges::copy_if(others, std::back_inserter(found), [&](const Obstacle& other) {
            return other.heights.low < head && other.heights.high > lowest;
        });
        // On a steep stair the body spans two steps, so its knee is a step above the higher one.
        const double knee = std::max(feet, rimFloor(body_.feet.plan(), feet + step_)) + step_;
        const auto addOutline = [&](const Slice& slice, double margin) {
            for (std::size_t side = 0; side < slice.outline().size(); ++side) {
                found.push_back({edgeOf(slice.outline(), side), margin});
            }
        };
        for (const Triangle& triangle : triangles_) {
            const bool isRamp = isFloor(triangle) && triangle.bounds().size().z > 0.01;
            const double bottom = isRamp ? std::max(knee, feet + step_ + radius_ * slope_) : knee;
            addOutline({triangle, {std::min(bottom, head - 0.05), head - 0.01}}, 0);
            if (!isRamp && knee > feet + step_) {
                // It may overlap that step, but its centre gets there only by the one between.
                addOutline({triangle, {feet + step_, knee}}, -radius_ * 0.75);
            }
        }
        return found;
    }

    bool isClearAbove(double rise) const {
        const Vec2 centre = body_.feet.plan();
        const double head = body_.feet.z + body_.size.height;
        const double radius = radius_ - 2 * allowedOverlap;
        const auto isOverhead = [&](const WallSegment& part) {
            const double base = index_.elevationOf(*part.wall);
            return base >= head - 0.01 && base < head + rise && distance(part.segment, centre) < radius;
        };
        const auto isCeiling = [&](const Wall* wall) {
            const double base = index_.elevationOf(*wall);
            return base >= head - 0.01 && base < head + rise && contains(wall->points, centre);
        };
        return std::ranges::none_of(walls_, isOverhead) && std::ranges::none_of(solids_, isCeiling) &&
               std::ranges::none_of(triangles_, [&](const Triangle& triangle) {
                   return Slice(triangle, {head, head + rise}).touches(centre, radius);
               });
    }

private:
    /// Further than a body falls in one move.
    static constexpr double deepestLook = 100;

    bool isFloor(const Triangle& triangle) const {
        const Vec3 normal = triangle.areaNormal();
        return length(normal.plan()) <= std::abs(normal.z) * slope_;
    }

    static double planeHeight(const Triangle& triangle, Vec2 point) {
        const Vec3 normal = triangle.areaNormal();
        return triangle.a.z - dot(normal.plan(), point - triangle.a.plan()) / normal.z;
    }

    const Mover& body_;
    const LevelIndex& index_;
    double radius_;
    double step_;
    double slope_;
    std::vector<Triangle> triangles_;
    std::vector<WallSegment> walls_;
    std::vector<const Wall*> solids_;
};

/// False if the stride is not taken.
bool stride(Mover& body, Vec2 step, const Nearby& nearby, std::span<const Obstacle> others) {
    const std::vector<Obstacle> obstacles = nearby.obstacles(others);
    const Vec2 from = body.feet.plan();
    const Vec2 to = pushedOut(from + step, nearby.radius(), obstacles);
    const double overlap = deepestOverlap(to, nearby.radius(), obstacles);
    const bool isSqueezed = overlap > allowedOverlap && overlap > deepestOverlap(from, nearby.radius(), obstacles);
    const auto isCrossed = [&](const Obstacle& obstacle) {
        return crossing({from, to}, obstacle.core).value_or(0) > 0;
    };
    const auto [surface, isFloor] = nearby.surfaceUnder(to, body.feet.z + nearby.step());
    // The bevel of a step is steep too, but has floor right behind it.
    const bool isTooSteep =
        !isFloor && surface > body.feet.z && nearby.rimFloor(to, body.feet.z + nearby.step()) < surface;
    if (isSqueezed || isTooSteep || std::ranges::any_of(obstacles, isCrossed)) {
        return false;
    }
    const bool follows = surface > body.feet.z || (!body.takeOff && surface >= body.feet.z - nearby.step());
    body.feet = atHeight(to, follows ? surface : body.feet.z);
    return true;
}

void riseOrFall(Mover& body, double seconds, const Nearby& nearby) {
    constexpr double fastestFall = 50;
    constexpr double sole = 0.01;
    const double feet = body.feet.z;
    double floor = nearby.surfaceUnder(body.feet.plan(), feet + sole).first;
    if (floor < feet - nearby.step() && !body.letsGo) {
        floor = std::max(floor, std::min(feet, nearby.rimFloor(body.feet.plan(), feet + sole)));
    }
    double rise = (body.rising - gravity * seconds / 2) * seconds;
    body.rising = std::max(body.rising - gravity * seconds, -fastestFall);
    if (rise > 0 && !nearby.isClearAbove(rise)) {
        rise = body.rising = 0;
    }
    if (rise <= 0 && feet + rise <= floor + (body.takeOff ? 0 : nearby.step())) {
        body = {body.size, atHeight(body.feet.plan(), floor), 0, std::nullopt};
    } else {
        body.takeOff = body.takeOff.value_or(feet);
        body.feet.z += rise;
    }
}

} // namespace

void moveBody(Mover& body, Vec2 step, double seconds, const Terrain& terrain, std::span<const Obstacle> others) {
    const double radius = std::max(body.size.radius, smallestDisc);
    const int strides = std::max(1, static_cast<int>(std::ceil(length(step) / (radius / 4))));
    const double slack = strides * (terrain.index().level().player.stepHeight + 0.1) +
                         (std::abs(body.rising) + gravity * seconds) * seconds;
    const Box plan = Box::around(body.feet.plan(), 2 * radius + length(step));
    const Nearby nearby(body, terrain, Box3::over(plan, body.feet.z - slack, body.feet.z + body.size.height + slack));
    // One that stands still stays exactly where the proofs put it, even against a wall.
    const bool moves = step != Vec2{} || body.takeOff;
    for (int taken = 0; moves && taken < strides && stride(body, step / strides, nearby, others);) {
        ++taken;
    }
    riseOrFall(body, seconds, nearby);
}

bool hasHeadroom(const Mover& body, double rise, const Terrain& terrain) {
    const double head = body.feet.z + body.size.height;
    const Box3 above = Box3::over(Box::around(body.feet.plan(), body.size.radius), head, head + rise);
    return Nearby(body, terrain, above).isClearAbove(rise);
}

bool isOutOfTheWorld(const LevelIndex& index, double feet) {
    constexpr double abyss = 30;
    return feet < std::min(0.0, index.structures().bounds().min.z) - abyss;
}

} // namespace alcove::editor::preview
