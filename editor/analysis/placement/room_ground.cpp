#include "analysis/placement/room_ground.hpp"

#include "analysis/placement/clearance.hpp"
#include "analysis/placement/contour.hpp"
#include "analysis/placement/room_floor.hpp"
#include "analysis/placement/sight_memory.hpp"
#include "analysis/placement/visibility_polygon.hpp"

#include <alcove/angles.hpp>
#include <alcove/sight.hpp>

#include <map>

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

/// A room's floor on a grid, in layers a metre thick.
class FloorTracer {
public:
    using Test = std::function<bool(Vec3)>;

    FloorTracer(const LevelIndex& index, const Room& room, const Enemy& enemy, Progress* progress)
        : room_(room), blank_(gridFor(room, enemy)), progress_(progress) {
        if (!isFlat(index, room)) {
            floor_.emplace(index, room, sizeOf(enemy), progress);
        }
    }

    bool isLevel() const { return !floor_; }

    /// Where both tests hold. `fits` is the cheap one.
    std::vector<GroundLayer> trace(const Test& fits, const Test& passes) const {
        std::map<int, PointGrid> grids;
        for (int row = 0; row < blank_.rows; ++row) {
            report(progress_, 0);
            for (int column = 0; column < blank_.columns; ++column) {
                const Vec2 at = blank_.point(column, row);
                for (const double z : floorsAt(at)) {
                    if (fits(atHeight(at, z)) && passes(atHeight(at, z))) {
                        grids.try_emplace(layerOf(z), blank_).first->second.flags[blank_.place(column, row)] = 1;
                    }
                }
            }
        }
        std::vector<GroundLayer> layers;
        layers.reserve(grids.size());
        for (const auto& [layer, grid] : grids) {
            layers.push_back({room_.elevation + layer, outlinesOf(grid, layer, fits, passes)});
        }
        return layers;
    }

private:
    int layerOf(double z) const { return static_cast<int>(std::lround(z - room_.elevation)); }

    std::span<const double> floorsAt(Vec2 at) const {
        floors_.clear();
        if (!contains(room_.outline, at)) {
            return floors_;
        }
        if (floor_) {
            floors_ = floor_->floorsAt(at);
        } else {
            floors_.push_back(0);
        }
        return floors_;
    }

    std::vector<Polygon> outlinesOf(const PointGrid& grid, int layer, const Test& fits, const Test& passes) const {
        const auto holds = [&](Vec2 at, bool withProof) {
            return std::ranges::any_of(floorsAt(at), [&](double z) {
                return layerOf(z) == layer && fits(atHeight(at, z)) && (!withProof || passes(atHeight(at, z)));
            });
        };
        const auto hasRoom = [&](Vec2 at) { return holds(at, false); };
        const auto isGood = [&](Vec2 at) { return holds(at, true); };
        return contourOf(grid, [&](Vec2 inside, Vec2 outside) {
            // Most edges run along walls, and are found without a proof at every step.
            const Vec2 byWall = hasRoom(outside) ? outside : lastInside(inside, outside, 4, hasRoom);
            return byWall != outside && isGood(byWall) ? byWall : lastInside(inside, byWall, 3, isGood);
        });
    }

    const Room& room_;
    PointGrid blank_;
    Progress* progress_;
    std::optional<RoomFloor> floor_;
    mutable std::vector<double> floors_;
};

/// From above, or among storeys, what a door sees is no polygon around an eye, so it is traced as hidden ground is.
std::vector<EntryView> tracedViews(const LevelIndex& index, const Room& room, const Enemy& enemy,
                                   const FloorTracer& tracer) {
    std::vector<EntryView> views;
    Room oneDoor = room;
    for (const Door& door : room.doors) {
        oneDoor.doors = {door};
        RoomSight sight(index, oneDoor);
        const auto isSeen = [&](Vec3 feet) { return !sight.isHidden({feet.plan(), 0.01, enemy.height, feet.z}); };
        views.push_back({.layers = tracer.trace([](Vec3) { return true; }, isSeen)});
    }
    return views;
}

/// A body that covers a point which some eye sees needs no proof.
bool touchesSeen(const PointGrid& seen, Vec2 at, double radius) {
    const auto column = static_cast<int>(std::lround((at.x - seen.origin.x) / seen.step));
    const auto row = static_cast<int>(std::lround((at.y - seen.origin.y) / seen.step));
    if (column < 0 || row < 0 || column >= seen.columns || row >= seen.rows || seen.point(column, row) != at) {
        return false;
    }
    const bool inner = column > 0 && row > 0 && column + 1 < seen.columns && row + 1 < seen.rows;
    return seen.at(column, row) || (inner && radius >= seen.step &&
                                    (seen.at(column - 1, row) || seen.at(column + 1, row) || seen.at(column, row - 1) ||
                                     seen.at(column, row + 1)));
}

} // namespace

RoomGround groundOf(const LevelIndex& index, const Room& room, const Enemy& enemy, EntryViews views,
                    Progress* progress) {
    const FloorTracer tracer(index, room, enemy, progress);
    RoomGround ground;
    if (tracer.isLevel() && index.level().camera.rig != Rig::TopDown) {
        ground.entries = viewsAtEyeLevel(index, room, enemy);
    } else if (views == EntryViews::Always) {
        ground.entries = tracedViews(index, room, enemy, tracer);
    }
    PointGrid seen = gridFor(room, enemy);
    for (const EntryView& entry : ground.entries) {
        for (const EyeView& view : entry.eyes) {
            seen.fill(view.outline);
        }
    }

    RoomSight sight(index, room);
    SeenLines lines;
    const auto bodyAt = [&](Vec3 feet) { return Body{feet.plan(), enemy.radius, enemy.height, feet.z}; };
    ground.hidden = tracer.trace([&](Vec3 feet) { return index.hasRoomFor(bodyAt(feet)); },
                                 [&](Vec3 feet) {
                                     return !touchesSeen(seen, feet.plan(), enemy.radius) &&
                                            isHiddenGiven(lines, sight, bodyAt(feet));
                                 });
    return ground;
}

} // namespace alcove::editor
