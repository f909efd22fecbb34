#include "analysis/placement/room_ground.hpp"

#include "analysis/placement/contour.hpp"
#include "analysis/placement/visibility_polygon.hpp"

#include <alcove/angles.hpp>
#include <alcove/sight.hpp>

namespace alcove::editor {
namespace {

constexpr double mostGroundPoints = 60'000;

Vec2 lastInside(Vec2 inside, Vec2 outside, int halvings, const std::function<bool(Vec2)>& isInside) {
    for (int halving = 0; halving < halvings; ++halving) {
        const Vec2 middle = lerp(inside, outside, 0.5);
        (isInside(middle) ? inside : outside) = middle;
    }
    return inside;
}

PointGrid gridFor(const Room& room, const Enemy& enemy) {
    const Box box = boundsOf(room.outline);
    return {box,
            std::max(std::clamp(enemy.radius, 0.25, 0.4), std::sqrt(box.size().x * box.size().y / mostGroundPoints))};
}

/// Edges are cut into short pieces first, so that what the fog cuts off is round.
Polygon withinReach(const Polygon& outline, Vec2 eye, double reach) {
    Polygon cut;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Segment edge = edgeOf(outline, index);
        const bool isFogged = std::max(distance(eye, edge.a), distance(eye, edge.b)) > reach;
        const int pieces = isFogged ? static_cast<int>(std::min(32.0, 12 * edge.length() / reach)) + 1 : 1;
        for (int piece = 0; piece < pieces; ++piece) {
            const Vec2 ray = lerp(edge.a, edge.b, static_cast<double>(piece) / pieces) - eye;
            cut.push_back(eye + ray * (reach / std::max(reach, length(ray))));
        }
    }
    return cut;
}

/// The walls that could hide any of the enemy.
VisibilityPolygon wallsHiding(const LevelIndex& index, const Room& room, const Enemy& enemy) {
    const Box bounds = sightBounds(index.level(), room);
    const double lowest = std::min(enemy.height, cameraHeight(index.level().camera));
    std::vector<Segment> walls;
    index.forEachSegment(bounds, [&](const WallSegment& near) {
        if (near.wall->givesCover() && near.wall->height > lowest) {
            walls.push_back(near.segment);
        }
    });
    return {walls, bounds};
}

std::vector<EntryView> viewsAtEyeLevel(const LevelIndex& index, const Room& room, const Enemy& enemy) {
    const Level& level = index.level();
    VisibilityPolygon visibility = wallsHiding(index, room, enemy);
    const auto viewFrom = [&](Vec2 player, double yaw) {
        const Vec2 eye = placeCamera(index, player, yaw).eye.plan();
        return EyeView{eye, withinReach(visibility.from(eye), eye, sightReach(level.camera, level.fog))};
    };

    std::vector<EntryView> views;
    for (const Door& door : room.doors) {
        EntryView& view = views.emplace_back();
        const double yaw = headingOf(inwardNormal(room, door));
        for (const Polygon& piece : entryZone(index, room, door)) {
            for (const Vec2 corner : piece) {
                view.eyes.push_back(viewFrom(lerp(corner, boundsOf(piece).centre(), 0.001), yaw));
            }
        }
    }
    if (holdsStart(level, room)) {
        views.push_back({.eyes = {viewFrom(*level.player.start, level.player.facing)}});
    }
    return views;
}

/// From above, what a door sees is no polygon around an eye, so it is traced on the grid as hidden ground is.
std::vector<EntryView> viewsFromAbove(const LevelIndex& index, const Room& room, const Enemy& enemy) {
    std::vector<EntryView> views;
    for (const Door& door : room.doors) {
        const Room oneDoor{.outline = room.outline, .doors = {door}};
        RoomSight sight(index, oneDoor);
        const auto isSeen = [&](Vec2 at) {
            return contains(room.outline, at) && !sight.isHidden({at, 0.01, enemy.height});
        };
        PointGrid grid = gridFor(room, enemy);
        for (int row = 0; row < grid.rows; ++row) {
            for (int column = 0; column < grid.columns; ++column) {
                grid.flags[grid.place(column, row)] = isSeen(grid.point(column, row)) ? 1 : 0;
            }
        }
        views.push_back(
            {.patches = contourOf(grid, [&](Vec2 in, Vec2 out) { return lastInside(in, out, 3, isSeen); })});
    }
    return views;
}

/// A body that covers a point which some eye sees needs no proof.
bool touchesSeen(const PointGrid& seen, int column, int row, double radius) {
    const bool inner = column > 0 && row > 0 && column + 1 < seen.columns && row + 1 < seen.rows;
    return seen.at(column, row) || (inner && radius >= seen.step &&
                                    (seen.at(column - 1, row) || seen.at(column + 1, row) || seen.at(column, row - 1) ||
                                     seen.at(column, row + 1)));
}

} // namespace

RoomGround groundOf(const LevelIndex& index, const Room& room, const Enemy& enemy, Progress* progress) {
    const bool fromAbove = index.level().camera.rig == Rig::TopDown;
    RoomGround ground{.entries = fromAbove ? viewsFromAbove(index, room, enemy) : viewsAtEyeLevel(index, room, enemy)};
    PointGrid seen = gridFor(room, enemy);
    for (const EntryView& entry : ground.entries) {
        for (const EyeView& view : entry.eyes) {
            seen.fill(view.outline);
        }
    }

    RoomSight sight(index, room);
    const auto fits = [&](Vec2 at) { return contains(room.outline, at) && index.isClear(at, enemy.radius); };
    const auto isGood = [&](Vec2 at) { return fits(at) && sight.isHidden({at, enemy.radius, enemy.height}); };
    PointGrid good = gridFor(room, enemy);
    for (int row = 0; row < good.rows; ++row) {
        report(progress, 0);
        for (int column = 0; column < good.columns; ++column) {
            const bool isHidden = !touchesSeen(seen, column, row, enemy.radius) && isGood(good.point(column, row));
            good.flags[good.place(column, row)] = isHidden ? 1 : 0;
        }
    }
    ground.hidden = contourOf(good, [&](Vec2 inside, Vec2 outside) {
        // Most edges run along walls, and are found without a proof at every step.
        const Vec2 byWall = fits(outside) ? outside : lastInside(inside, outside, 4, fits);
        return byWall != outside && isGood(byWall) ? byWall : lastInside(inside, byWall, 3, isGood);
    });
    return ground;
}

} // namespace alcove::editor
