#pragma once

#include <alcove/angles.hpp>
#include <alcove/settings.hpp>

#include <algorithm>
#include <array>

namespace alcove::sight {

/// The directions that a camera's screen covers.
struct Frustum {
    Vec2 heading;
    std::array<Vec3, 4> outwardNormals;

    Frustum(const CameraSettings& camera, double yaw, double pitch) : heading(directionOf(yaw)) {
        const double up = tangentOf(camera.fov / 2);
        const double across = up * camera.aspect;
        const Vec2 tilt = directionOf(pitch);
        // `upright` is in the vertical plane through the heading.
        const auto inSpace = [this](Vec2 upright, double left) {
            return atHeight(heading * upright.x + leftOf(heading) * left, upright.y);
        };
        outwardNormals = {inSpace(tilt * -across, 1), inSpace(tilt * -across, -1), inSpace(leftOf(tilt) - tilt * up, 0),
                          inSpace(-leftOf(tilt) - tilt * up, 0)};
    }

    bool covers(Vec2 onPlan, double rise) const {
        return std::ranges::all_of(outwardNormals,
                                   [&](Vec3 normal) { return dot(normal.plan(), onPlan) + normal.z * rise <= 0; });
    }
};

} // namespace alcove::sight
