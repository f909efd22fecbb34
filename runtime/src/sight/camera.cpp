#include <alcove/angles.hpp>
#include <alcove/camera.hpp>

namespace alcove {
namespace {

constexpr double defaultThirdPersonHeight = 2;
constexpr double defaultTopDownHeight = 12;

/// How far along `path`, from 0 to 1, the first wall that `stops` accepts lies.
template <class Stops>
std::optional<double> firstWallOn(const LevelIndex& index, const Segment& path, Stops stops) {
    // The same reach closes gaps in the proofs, so no camera slips through a gap that they call closed.
    constexpr double thickness = 0.001;
    std::optional<double> first;
    index.forEachSegment(boundsOf(path).grown(thickness), [&](const WallSegment& near) {
        const auto touch = stops(*near.wall) ? sweepDisc(path, thickness, near.segment) : std::nullopt;
        if (touch && (!first || *touch < *first)) {
            first = touch;
        }
    });
    return first;
}

/// The end of `path`, or a point `standOff` short of the first wall on it.
template <class Stops>
Vec2 stopShort(const LevelIndex& index, const Segment& path, double standOff, Stops stops) {
    const auto touch = path.a == path.b ? std::nullopt : firstWallOn(index, path, stops);
    return touch ? lerp(path.a, path.b, std::max(0.0, *touch - standOff / path.length())) : path.b;
}

Vec2 boomEnd(const LevelIndex& index, Vec2 player, double yaw) {
    // Far enough from the wall that the near plane does not cut into it.
    constexpr double standOff = 0.2;
    const CameraSettings& camera = index.level().camera;
    const Vec2 forward = directionOf(yaw);
    const Vec2 wanted = player - forward * camera.boomLength - leftOf(forward) * camera.shoulderOffset;
    return stopShort(index, {player, wanted}, standOff,
                     [&](const Wall& wall) { return wall.givesCover() && wall.height >= cameraHeight(camera); });
}

} // namespace

double cameraHeight(const CameraSettings& camera) {
    if (camera.rig == Rig::FirstPerson) {
        return camera.eyeHeight;
    }
    return camera.height.value_or(camera.rig == Rig::TopDown ? defaultTopDownHeight : defaultThirdPersonHeight);
}

double halfHorizontalFov(const CameraSettings& camera) {
    return headingOf({1, tangentOf(camera.fov / 2) * camera.aspect});
}

double sightReach(const CameraSettings& camera, const Fog& fog) {
    if (fog.mode == FogMode::Radial) {
        return fog.cutoff;
    }
    const double up = tangentOf(camera.fov / 2);
    const double across = up * camera.aspect;
    return fog.cutoff * std::sqrt(1 + up * up + across * across);
}

View placeCamera(const LevelIndex& index, Vec2 player, double yaw, double pitch, Stance stance) {
    const CameraSettings& camera = index.level().camera;
    const double height = cameraHeight(camera);
    if (camera.rig == Rig::TopDown) {
        const Vec2 tilt = directionOf(camera.pitch);
        const Vec2 behind = player - directionOf(camera.heading) * (height * tilt.x / tilt.y);
        return {atHeight(behind, stance.elevation + height), camera.heading, -camera.pitch};
    }
    const double crouch = camera.eyeHeight - stance.eyeHeight.value_or(camera.eyeHeight);
    const double z = stance.elevation + height - crouch;
    return {atHeight(camera.rig == Rig::ThirdPerson ? boomEnd(index, player, yaw) : player, z), yaw, pitch};
}

View entryView(const LevelIndex& index, const Room& room, const Door& door, Vec2 contact, double yaw, double pitch,
               Stance stance) {
    // A player who clips a jamb is judged from just inside it.
    constexpr double inset = 0.002;
    const Level& level = index.level();
    const Vec2 inward = inwardNormal(room, door);
    const Vec2 along = normalized(door.span.b - door.span.a) * std::min(inset, door.span.length() / 2);
    const Vec2 threshold = closestPoint({door.span.a + along, door.span.b - along}, contact);
    const double depth =
        std::min(std::max(dot(contact - threshold, inward), inset - level.player.radius), level.player.entryDepth);

    // Walking from the contact, not from the span, keeps the player on their own side of a shut door.
    const auto blocks = [](const Wall& wall) { return wall.blocksMovement && !wall.breakable; };
    const Vec2 player = stopShort(index, {contact, threshold + inward * depth}, 0, blocks);

    if (level.camera.rig == Rig::ThirdPerson) {
        const double wayIn = headingOf(inward);
        const double halfRange = level.camera.yawRange / 2;
        yaw = wayIn + std::clamp(wrapDegrees(yaw - wayIn), -halfRange, halfRange);
    }
    return placeCamera(index, player, yaw, pitch, stance);
}

} // namespace alcove
