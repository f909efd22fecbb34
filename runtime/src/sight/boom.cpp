#include "sight/boom.hpp"

#include "sight/tolerances.hpp"

#include <alcove/angles.hpp>

namespace alcove::sight {
namespace {

/// How far, at most, the boom can carry the eye in a direction, when the camera faces within `range` of `facing`.
double boomSupport(const CameraSettings& camera, double facing, double range, double direction) {
    const double boomHeading = facing + headingOf({-camera.boomLength, -camera.shoulderOffset});
    const double apart = std::max(0.0, std::abs(wrapDegrees(direction - boomHeading)) - range / 2);
    return boomReach(camera) * std::max(0.0, directionOf(apart).x);
}

} // namespace

double boomReach(const CameraSettings& camera) {
    return length({camera.boomLength, camera.shoulderOffset});
}

Area boomHull(const CameraSettings& camera, std::span<const Vec2> stands, double facing, double range) {
    constexpr int sides = 16;
    Area hull(rectangle(boundsOf(stands).grown(2 * boomReach(camera) + 1)));
    for (int side = 0; side < sides; ++side) {
        const double heading = facing + 360.0 * side / sides;
        const Vec2 outward = directionOf(heading);
        const Vec2 furthest = std::ranges::max(stands, {}, [&](Vec2 corner) { return dot(corner, outward); });
        hull.clip({outward, dot(furthest, outward) + boomSupport(camera, facing, range, heading) + closedGap});
    }
    return hull;
}

Stance stanceOn(const CameraSettings& camera, double floor, double eyeHeight) {
    const auto [low, high] = camera.eyeHeights();
    const double height = std::max(low, std::min(eyeHeight, high));
    return {floor + std::max(0.0, height - camera.eyeHeight), std::min(height, camera.eyeHeight)};
}

} // namespace alcove::sight
