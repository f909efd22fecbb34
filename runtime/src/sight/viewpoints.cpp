#include "sight/viewpoints.hpp"

#include "sight/boom.hpp"
#include "sight/flood.hpp"
#include "sight/tolerances.hpp"

#include <alcove/sight.hpp>

namespace alcove::sight {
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

/// More than the boom can reach: it goes round corners here, but never through a wall that would pull it in.
std::vector<Polygon> boomAreas(const LevelIndex& index, std::span<const Polygon> floor, double facing, double range) {
    const CameraSettings& camera = index.level().camera;
    const Vec2 origin = floor.front().front();
    Polygon corners;
    for (const Polygon& piece : floor) {
        const Polygon local = shifted(piece, -origin);
        corners.insert(corners.end(), local.begin(), local.end());
    }

    const Area hull = boomHull(camera, corners, facing, range);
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
    Viewpoints viewpoints{.door = door, .ahead = wedgeAhead(camera, door, inward)};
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
        if (door.isWayIn()) {
            const Vec2 inward = inwardNormal(room, door);
            all.push_back(throughRig(index, flatZone(index, door, inward), &door, inward));
        }
    }
    return all;
}

std::optional<Wedge> wedgeAhead(const CameraSettings& camera, const Door* door, Vec2 inward) {
    if (door == nullptr || camera.rig == Rig::TopDown) {
        return std::nullopt;
    }
    const Vec2 half = normalized({1, tangentOf(camera.fov / 2) * camera.aspect});
    return Wedge{inward * half.x - leftOf(inward) * half.y, inward * half.x + leftOf(inward) * half.y};
}

std::vector<Polygon> floodedZone(const LevelIndex& index, const Door& door, Vec2 inward,
                                 const std::function<std::optional<bool>(const Wall&)>& cutsOff) {
    const PlayerSettings& player = index.level().player;
    const Vec2 origin = door.span.middle();
    const Vec2 right = -leftOf(inward) * std::max(door.span.length() / 2, 4 * eyeInset);
    const Vec2 outer = inward * -std::max(player.radius, 4 * eyeInset);
    const Vec2 inner = inward * player.entryDepth;

    const auto isInSolid = [&](Vec2 point) {
        bool inside = false;
        index.forEachSolid({point, point}, [&](const Wall& wall) {
            inside = inside || (cutsOff(wall).value_or(false) && contains(wall.points, point));
        });
        return inside;
    };
    // The player comes from outside, so a wall across the span cuts off the inside and not the outside.
    const Vec2 justOutside = inward * -std::min(2 * closedGap, length(outer) / 2);
    const auto isSource = [&](const Area& piece) {
        return clipped({justOutside - right, justOutside + right}, piece.corners(), graze) &&
               !isInSolid(piece.centre() + origin);
    };
    return floodAround(index, origin, {outer - right, outer + right, inner + right, inner - right}, std::cref(cutsOff),
                       isSource);
}

std::vector<Polygon> flatZone(const LevelIndex& index, const Door& door, Vec2 inward) {
    return floodedZone(index, door, inward, [](const Wall& wall) {
        return stopsFeet(wall) || wall.givesCover() ? std::optional(stopsFeet(wall)) : std::nullopt;
    });
}

} // namespace alcove::sight
