#include "sight/boom.hpp"
#include "sight/space/doorway.hpp"
#include "sight/tolerances.hpp"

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

/// `to`, or a point `standOff` short of the first structure on the way that is `stopping`, from either side.
Vec3 stopShortOfStructures(const LevelIndex& index, Vec3 from, Vec3 to, double standOff, bool Structure::* stopping) {
    std::optional<double> first;
    index.structures().search(
        sight::NearLine(from, to, sight::closedGap), [&](const Triangle& triangle, const Structure& structure) {
            const auto touch = structure.*stopping ? sight::touching(from, to, triangle) : std::nullopt;
            first = touch && (!first || *touch < *first) ? touch : first;
        });
    return first ? lerp(from, to, std::max(0.0, *first - standOff / distance(from, to))) : to;
}

/// The boom rises from the player's eyes to the camera's height, and then runs level.
Vec3 boomEnd(const LevelIndex& index, Vec3 head, double z, double yaw) {
    const auto reach = [&](Vec3 from, Vec3 to) {
        return stopShortOfStructures(index, from, to, sight::boomStandOff, &Structure::blocksSight);
    };
    const CameraSettings& camera = index.level().camera;
    const Vec3 pivot = reach(head, atHeight(head.plan(), z));
    const Vec2 forward = directionOf(yaw);
    const Vec2 wanted = pivot.plan() - forward * camera.boomLength - leftOf(forward) * camera.shoulderOffset;
    const Vec2 end = stopShort(index, {pivot.plan(), wanted}, sight::boomStandOff, [&](const Wall& wall) {
        const double base = index.elevationOf(wall);
        return wall.givesCover() && base <= pivot.z && base + wall.height >= pivot.z;
    });
    const Vec3 pulled = reach(pivot, atHeight(wanted, pivot.z));
    return distance(pulled.plan(), head.plan()) < distance(end, head.plan()) ? pulled : atHeight(end, pivot.z);
}

/// Brings a player who is at the door into the heights of its entry zone, and their eyes out of any ceiling.
Stance stanceInZone(const LevelIndex& index, const sight::Doorway& doorway, Vec2 player, Stance stance) {
    constexpr double headroom = 0.01;
    const CameraSettings& camera = index.level().camera;
    const double floor = doorway.floorAt(index, player, stance.elevation);
    const double height =
        std::min(stance.elevation - floor + stance.eyeHeight.value_or(camera.eyeHeight), camera.eyeHeights().high);
    const Vec3 eye = atHeight(player, floor + height);
    const Vec3 stopped = stopShortOfStructures(index, atHeight(player, floor + doorway.knee()), eye, headroom,
                                               &Structure::blocksMovement);
    return sight::stanceOn(camera, floor, stopped == eye ? height : stopped.z - floor);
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
    if (camera.rig == Rig::FirstPerson) {
        return {atHeight(player, z), yaw, pitch};
    }
    return {boomEnd(index, atHeight(player, stance.elevation + camera.eyeHeight - crouch), z, yaw), yaw, pitch};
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
    const sight::Doorway doorway(level, room, door);
    const double feet = doorway.floorAt(index, contact, stance.elevation);
    const auto blocks = [&](const Wall& wall) {
        return doorway.isBarredBy(wall, index.elevationOf(wall), {feet, feet});
    };
    const Vec2 byWalls = stopShort(index, {contact, threshold + inward * depth}, 0, blocks);
    const double waist = feet + level.camera.eyeHeights().low;
    const Vec2 player = stopShortOfStructures(index, atHeight(contact, waist), atHeight(byWalls, waist), inset,
                                              &Structure::blocksMovement)
                            .plan();

    if (level.camera.rig == Rig::ThirdPerson) {
        const double wayIn = headingOf(inward);
        const double halfRange = level.camera.yawRange / 2;
        yaw = wayIn + std::clamp(wrapDegrees(yaw - wayIn), -halfRange, halfRange);
    }
    return placeCamera(index, player, yaw, pitch, stanceInZone(index, doorway, player, stance));
}

} // namespace alcove
