#pragma once

#include "sight/convex.hpp"

#include <alcove/camera.hpp>

namespace alcove::sight {

/// How far short of what pulls it in a camera stops, so that its near plane does not cut into it.
inline constexpr double boomStandOff = 0.2;

/// The hull around a boom's reach overshoots it at the corners, by less than this factor.
inline constexpr double boomOvershoot = 1.5;

double boomReach(const CameraSettings& camera);

/// Holds every third-person eye of a player among `stands` who faces within `range` of `facing`.
Area boomHull(const CameraSettings& camera, std::span<const Vec2> stands, double facing, double range);

/// How a player stands whose eyes are that high above the floor, or as near to it as the level's eye range allows.
Stance stanceOn(const CameraSettings& camera, double floor, double eyeHeight);

} // namespace alcove::sight
