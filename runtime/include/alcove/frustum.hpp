#pragma once

#include <alcove/angles.hpp>
#include <alcove/settings.hpp>

#include <algorithm>
#include <array>

namespace alcove {

/// The directions that a camera's screen covers. Sight, streaming and the 3D view all ask this.
struct Frustum {
    Vec2 heading;
    Vec3 forward;
    Vec3 right;
    Vec3 up;
    Vec2 spread;                        ///< Half the screen's width and height, one metre ahead.
    std::array<Vec3, 4> outwardNormals; ///< Of its sides, each one metre long.

    Frustum(const CameraSettings& camera, double yaw, double pitch) : Frustum(camera.fov, camera.aspect, yaw, pitch) {}

    Frustum(double verticalFov, double aspect, double yaw, double pitch)
        : heading(directionOf(yaw)), spread(Vec2{aspect, 1} * tangentOf(verticalFov / 2)) {
        const Vec2 tilt = directionOf(pitch);
        forward = atHeight(heading * tilt.x, tilt.y);
        right = atHeight(-leftOf(heading), 0);
        up = atHeight(heading * -tilt.y, tilt.x);
        outwardNormals = {normalized(-right - forward * spread.x), normalized(right - forward * spread.x),
                          normalized(up - forward * spread.y), normalized(-up - forward * spread.y)};
    }

    /// The way through a place on the screen, which runs from -1 to 1 rightwards and upwards, to one metre ahead.
    Vec3 through(Vec2 onScreen) const {
        return forward + right * (onScreen.x * spread.x) + up * (onScreen.y * spread.y);
    }

    /// True if it covers the point `fromEye`, or any within `margin` of it; with a margin, also just off its corners.
    bool covers(Vec3 fromEye, double margin = 0) const {
        return std::ranges::all_of(outwardNormals, [&](Vec3 normal) { return dot(normal, fromEye) <= margin; });
    }
};

} // namespace alcove
