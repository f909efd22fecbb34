#include "sight/viewpoints.hpp"

#include "sight/flood.hpp"
#include "sight/tolerances.hpp"

#include <alcove/sight.hpp>

namespace alcove {
namespace sight {
namespace {

Polygon shifted(std::span<const Vec2> corners, Vec2 by) {
    Polygon moved(corners.begin(), corners.end());
    for (Vec2& corner : moved) {
        corner += by;
    }
    return moved;
}

/// The flood of an area that is given relative to `origin`, among the walls that `dividerFor` makes dividers of.
template <class DividerFor>
std::vector<Polygon> floodAround(const LevelIndex& index, Vec2 origin, const Area& area, DividerFor dividerFor,
                                 const std::function<bool(const Area&)>& isSource) {
    const Box bounds = boundsOf(area.corners());
    std::vector<Divider> dividers;
    index.forEachSegment({bounds.min + origin, bounds.max + origin}, [&](const WallSegment& near) {
        if (const std::optional<bool> cutsOff = dividerFor(*near.wall)) {
            dividers.push_back({{near.segment.a - origin, near.segment.b - origin}, *cutsOff});
        }
    });
    std::vector<Polygon> pieces;
    for (const Area& piece : flood(area, std::move(dividers), isSource)) {
        pieces.push_back(shifted(piece.corners(), origin));
    }
    return pieces;
}

bool stopsFeet(const Wall& wall) {
    return wall.blocksMovement && !wall.breakable;
}

bool isInSolid(const LevelIndex& index, Vec2 point) {
    bool inside = false;
    index.forEachSolid({point, point},
                       [&](const Wall& wall) { inside = inside || (stopsFeet(wall) && contains(wall.points, point)); });
    return inside;
}

double boomReach(const CameraSettings& camera) {
    return length({camera.boomLength, camera.shoulderOffset});
}

/// How far, at most, the boom can carry the eye in a direction, when the camera faces within `range` of `facing`.
double boomSupport(const CameraSettings& camera, double facing, double range, double direction) {
    const double boomHeading = facing + headingOf({-camera.boomLength, -camera.shoulderOffset});
    const double apart = std::max(0.0, std::abs(wrapDegrees(direction - boomHeading)) - range / 2);
    return boomReach(camera) * std::max(0.0, directionOf(apart).x);
}

/// More than the boom can reach: it goes round corners here, but never through a wall that would pull it in.
std::vector<Polygon> boomAreas(const LevelIndex& index, std::span<const Polygon> floor, double facing, double range) {
    constexpr int sides = 16;
    const CameraSettings& camera = index.level().camera;
    const Vec2 origin = floor.front().front();
    Polygon corners;
    for (const Polygon& piece : floor) {
        const Polygon local = shifted(piece, -origin);
        corners.insert(corners.end(), local.begin(), local.end());
    }

    Area hull(rectangle(boundsOf(corners).grown(2 * boomReach(camera) + 1)));
    for (int side = 0; side < sides; ++side) {
        const double heading = facing + 360.0 * side / sides;
        const Vec2 outward = directionOf(heading);
        const Vec2 furthest = std::ranges::max(corners, {}, [&](Vec2 corner) { return dot(corner, outward); });
        hull.clip({outward, dot(furthest, outward) + boomSupport(camera, facing, range, heading) + closedGap});
    }

    const auto pullsIn = [&](const Wall& wall) {
        return wall.givesCover() && wall.height >= cameraHeight(camera) ? std::optional(true) : std::nullopt;
    };
    return floodAround(index, origin, hull, pullsIn, [&](const Area& piece) {
        return std::ranges::any_of(floor, [&](const Polygon& stand) {
            const Vec2 centre = Area(stand).centre() - origin;
            return clipped({centre, centre}, piece.corners(), graze).has_value();
        });
    });
}

std::vector<Vec2> boomCameras(const LevelIndex& index, std::span<const Polygon> floor, double facing, double range) {
    constexpr double yawStep = 15;
    const int steps = static_cast<int>(std::ceil(range / 2 / yawStep));
    std::vector<Vec2> cameras;
    for (const Polygon& piece : floor) {
        const Vec2 centre = Area(piece).centre();
        Polygon stands{centre};
        for (const Vec2 corner : piece) {
            stands.push_back(lerp(corner, centre, 0.01));
        }
        for (const Vec2 stand : stands) {
            for (int step = -steps; step <= steps; ++step) {
                const double yaw = facing + std::clamp(step * yawStep, -range / 2, range / 2);
                cameras.push_back(placeCamera(index, stand, yaw).eye.plan());
            }
        }
    }
    return cameras;
}

/// Carries the floor on which the player stands to where the rig holds the eye.
Viewpoints throughRig(const LevelIndex& index, std::vector<Polygon> floor, const Door* door, Vec2 inward) {
    const CameraSettings& camera = index.level().camera;
    Viewpoints viewpoints{.door = door};
    if (door != nullptr && camera.rig != Rig::TopDown) {
        const Vec2 half = normalized({1, tangentOf(camera.fov / 2) * camera.aspect});
        viewpoints.ahead = {inward * half.x - leftOf(inward) * half.y, inward * half.x + leftOf(inward) * half.y};
    }
    if (camera.rig == Rig::ThirdPerson && !floor.empty()) {
        const double range = door != nullptr ? std::min(camera.yawRange, 360.0) : 360;
        viewpoints.areas = boomAreas(index, floor, headingOf(inward), range);
        viewpoints.cameras = boomCameras(index, floor, headingOf(inward), range);
        return viewpoints;
    }
    if (camera.rig == Rig::TopDown) {
        for (Polygon& piece : floor) {
            piece = shifted(piece, placeCamera(index, {}, 0).eye.plan());
        }
    }
    viewpoints.areas = std::move(floor);
    return viewpoints;
}

} // namespace

std::array<Vec2, 4> speckAt(Vec2 eye) {
    constexpr double half = 2 * eyeInset;
    return {eye + Vec2{-half, -half}, eye + Vec2{half, -half}, eye + Vec2{half, half}, eye + Vec2{-half, half}};
}

std::vector<Viewpoints> viewpointsOf(const LevelIndex& index, const Room& room) {
    std::vector<Viewpoints> all;
    all.reserve(room.doors.size() + 1);
    if (holdsStart(index.level(), room)) {
        const std::array speck = speckAt(*index.level().player.start);
        all.push_back(throughRig(index, {Polygon(speck.begin(), speck.end())}, nullptr, {1, 0}));
    }
    for (const Door& door : room.doors) {
        all.push_back(throughRig(index, entryZone(index, room, door), &door, inwardNormal(room, door)));
    }
    return all;
}

} // namespace sight

std::vector<Polygon> entryZone(const LevelIndex& index, const Room& room, const Door& door) {
    using namespace sight;
    const PlayerSettings& player = index.level().player;
    const Vec2 origin = door.span.middle();
    const Vec2 inward = inwardNormal(room, door);
    const Vec2 right = -leftOf(inward) * std::max(door.span.length() / 2, 4 * eyeInset);
    const Vec2 outer = inward * -std::max(player.radius, 4 * eyeInset);
    const Vec2 inner = inward * player.entryDepth;

    // The player comes from outside, so a wall across the span cuts off the inside and not the outside.
    const Vec2 justOutside = inward * -std::min(2 * closedGap, length(outer) / 2);
    const auto isSource = [&](const Area& piece) {
        return clipped({justOutside - right, justOutside + right}, piece.corners(), graze) &&
               !isInSolid(index, piece.centre() + origin);
    };
    const auto dividerFor = [](const Wall& wall) {
        return stopsFeet(wall) || wall.givesCover() ? std::optional(stopsFeet(wall)) : std::nullopt;
    };
    return floodAround(index, origin, {outer - right, outer + right, inner + right, inner - right}, dividerFor,
                       isSource);
}

bool holdsStart(const Level& level, const Room& room) {
    const std::optional<Vec2>& start = level.player.start;
    return start && (contains(room.outline, *start) || distanceToOutline(room.outline, *start) < sight::graze);
}

Box sightBounds(const Level& level, const Room& room) {
    Box box = boundsOf(room.outline);
    for (const Spawn& spawn : room.spawns) {
        box.add(spawn.at);
    }
    for (const Door& door : room.doors) {
        box.add(boundsOf(door.span));
    }
    double margin = std::max(level.player.radius, level.player.entryDepth);
    for (const Enemy& enemy : level.catalog.enemies) {
        margin = std::max(margin, enemy.radius);
    }
    if (level.camera.rig == Rig::ThirdPerson) {
        // The hull around a boom's reach overshoots it at the corners.
        margin += 1.5 * sight::boomReach(level.camera);
    } else if (level.camera.rig == Rig::TopDown) {
        margin += std::abs(cameraHeight(level.camera) * tangentOf(90 - level.camera.pitch));
    }
    return box.grown(margin + 10 * sight::closedGap);
}

} // namespace alcove
