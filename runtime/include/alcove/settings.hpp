#pragma once

#include <alcove/extras.hpp>
#include <alcove/vector.hpp>

#include <algorithm>
#include <optional>

// The settings that hold for a whole level. Metres, seconds, degrees.

namespace alcove {

struct PlayerSettings {
    std::optional<Vec2> start;
    double facing = 0;
    double radius = 0.4;
    double speed = 6;
    double entryDepth = 1; ///< How far into a room the player may be by the time it has spawned.
    double health = 100;
    double damage = 15; ///< Per attack.
    Extras extras;
    std::optional<double> elevation; ///< Of the start: see `startOf`.
    double height = 1.8;
    double stepHeight = 0.45;
    double maxSlope = 46;
    double slowestFrameRate = 20;

    /// How far the player can go in one frame.
    double longestStride() const { return speed / slowestFrameRate; }

    bool operator==(const PlayerSettings&) const = default;
};

enum class Rig { FirstPerson, ThirdPerson, TopDown };

struct HeightRange {
    double low = 0;
    double high = 0;

    bool operator==(const HeightRange&) const = default;
};

struct CameraSettings {
    Rig rig = Rig::FirstPerson;
    double eyeHeight = 1.7;
    double fov = 60; ///< Vertical.
    double aspect = 16.0 / 9;
    std::optional<double> height; ///< Third person and top-down; see `cameraHeight` for the defaults.
    double boomLength = 3;        ///< Third person.
    double shoulderOffset = 0.5;  ///< Third person; positive is to the right.
    double yawRange = 360;        ///< Third person: the whole arc, centred on the way in, that the camera may face.
    double pitch = 60;            ///< Top-down: degrees below the horizon.
    double heading = 90;          ///< Top-down: the way the top of the screen points.
    Extras extras;
    std::optional<HeightRange> eyeRange; ///< Above the floor, from crouching to the top of a jump.

    HeightRange eyeHeights() const { return eyeRange.value_or(HeightRange{eyeHeight, eyeHeight}); }

    /// How far above its place at rest the camera can jump.
    double jumpHeight() const { return std::max(0.0, eyeHeights().high - eyeHeight); }

    bool operator==(const CameraSettings&) const = default;
};

enum class FogMode { Radial, Depth };

struct Fog {
    double cutoff = 15;
    FogMode mode = FogMode::Radial;
    double start = 4; ///< Where it begins to thicken.
    Color color{0.07, 0.055, 0.04};
    Extras extras;

    bool operator==(const Fog&) const = default;
};

struct Lighting {
    Color sunColor{0.78, 0.62, 0.45};
    double sunIntensity = 0.35;
    double sunHeading = 215; ///< The way to the sun.
    double sunElevation = 55;
    double ambient = 0.2;
    Extras extras;

    bool operator==(const Lighting&) const = default;
};

enum class SpawnPolicy { Any, Unseen };

struct Spawning {
    SpawnPolicy policy = SpawnPolicy::Any;
    double retryInterval = 0.25;           ///< Unseen policy: how often points in view are tried again.
    double shortAfter = 5;                 ///< Unseen policy: how long a room may stay short before it is reported.
    std::optional<double> despawnDistance; ///< Survivors of rooms further than this wait in the pool.
    Extras extras;
    bool dressAhead = false;      ///< Props, torches and landmarks come and go only where no camera can see them.
    std::optional<int> mostAlive; ///< Of the rooms' enemies, in the whole level.
    int depth = 0;                ///< Of the first floor. Each after it is one deeper.
    double difficulty = 1;
    double countGrowth = 0;  ///< The share by which enemy counts grow with each floor of depth.
    double healthGrowth = 0; ///< The same for their health.

    bool operator==(const Spawning&) const = default;
};

} // namespace alcove
