#pragma once

#include <alcove/level_index.hpp>

namespace alcove {

/// Where the real camera is and which way it looks. Its field of view is the level's.
struct View {
    Vec3 eye;
    double yaw = 0;   ///< Counter-clockwise from east.
    double pitch = 0; ///< Above the horizon.

    bool operator==(const View&) const = default;
};

/// How the player stands.
struct Stance {
    double elevation = 0;            ///< Of the feet.
    std::optional<double> eyeHeight; ///< Above the feet, if not the level's: the player is crouching.
};

/// The eye's height above the floor in the given rig.
double cameraHeight(const CameraSettings& camera);

/// Half the horizontal field of view, in degrees.
double halfHorizontalFov(const CameraSettings& camera);

/// How far from the eye, on the plan, the fog lets anything show.
double sightReach(const CameraSettings& camera, const Fog& fog);

/// How far from the player, on the plan, the rig can hold the eye.
double cameraOffset(const CameraSettings& camera);

/// The level's rig for a player who stands at `player` and looks along `yaw` and `pitch`.
///
/// Cover pulls a third-person camera in, and a top-down camera ignores where the player looks. The proofs in sight.hpp
/// hold for cameras placed this way.
View placeCamera(const LevelIndex& index, Vec2 player, double yaw, double pitch = 0, Stance stance = {});

/// The camera by which a pop-in is judged: that of a player who touched `door` at `contact`, moved into the door's
/// entry zone, with their eyes in its range of heights, and turned into the rig's yaw range.
View entryView(const LevelIndex& index, const Room& room, const Door& door, Vec2 contact, double yaw, double pitch = 0,
               Stance stance = {});

} // namespace alcove
