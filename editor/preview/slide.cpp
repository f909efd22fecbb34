// The move is cut into strides shorter than the disc's radius. After each, the disc is pushed out of whatever it
// overlaps; a stride that would leave it deeper in something than it was, as in a gap too narrow for it, is not taken.

#include "preview/slide.hpp"

#include <cmath>

namespace alcove::editor::preview {
namespace {

constexpr int pushRounds = 6;
constexpr double smallestDisc = 0.02;
constexpr double allowedOverlap = 0.002;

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

Vec2 pushedOut(Vec2 centre, double radius, std::span<const Obstacle> obstacles) {
    for (int round = 0; round < pushRounds; ++round) {
        const Vec2 before = centre;
        for (const Obstacle& obstacle : obstacles) {
            if (const double overlap = overlapWith(obstacle, centre, radius); overlap > 0) {
                centre += normalized(centre - closestPoint(obstacle.core, centre)) * overlap;
            }
        }
        if (centre == before) {
            break;
        }
    }
    return centre;
}

bool crossesWall(const Segment& move, std::span<const Obstacle> obstacles) {
    return std::ranges::any_of(obstacles,
                               [&](const Obstacle& obstacle) { return crossing(move, obstacle.core).value_or(0) > 0; });
}

} // namespace

Vec2 slideDisc(Vec2 from, Vec2 step, double radius, std::span<const Obstacle> obstacles) {
    radius = std::max(radius, smallestDisc);
    const int strides = std::max(1, static_cast<int>(std::ceil(length(step) / (radius / 2))));
    Vec2 centre = from;
    for (int stride = 0; stride < strides; ++stride) {
        const Vec2 next = pushedOut(centre + step / strides, radius, obstacles);
        const double overlap = deepestOverlap(next, radius, obstacles);
        const bool squeezed = overlap > allowedOverlap && overlap > deepestOverlap(centre, radius, obstacles);
        if (squeezed || crossesWall({centre, next}, obstacles)) {
            break;
        }
        centre = next;
    }
    return centre;
}

} // namespace alcove::editor::preview
