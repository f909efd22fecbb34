#include "tools/picking.hpp"

#include "document/edits/heights.hpp"
#include "document/edits/motion.hpp"
#include "document/fixtures.hpp"
#include "tools/on_show.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {
namespace {

constexpr double markerRadius = 0.4;

/// Keeps the best of several offers: the lowest score, and then the lowest name, as the index has no fixed order.
class BestPick {
public:
    explicit BestPick(const ToolContext& context) : context_(context) {}

    void offer(const ObjectRef& object, double score) {
        if ((!best_ || std::tie(score, object) < std::tie(score_, *best_)) && isPickable(context_, object) &&
            isOnShow(context_, object)) {
            best_ = object;
            score_ = score;
        }
    }

    const std::optional<ObjectRef>& result() const { return best_; }

private:
    const ToolContext& context_;
    std::optional<ObjectRef> best_;
    double score_ = 0;
};

template <class Content>
double pickRadius(const Catalog& /*catalog*/, const Content& /*item*/) {
    return markerRadius;
}

double pickRadius(const Catalog& catalog, const Prop& prop) {
    const PropKind* kind = findById(catalog.props, prop.kind);
    return kind != nullptr ? kind->radius : markerRadius;
}

std::optional<ObjectRef> markerAt(const ToolContext& context, const Pointer& pointer) {
    const Level& level = context.index.level();
    BestPick best(context);
    if (level.player.start && distance(*level.player.start, pointer.at) <= std::max(pointer.reach, markerRadius)) {
        best.offer(startRef(), distance(*level.player.start, pointer.at));
    }
    context.index.forEachRoom(Box::around(pointer.at, strayReach), [&](const Room& room) {
        forEachContent(room, [&](ObjectKind kind, const auto& item) {
            const double gap = distance(item.at, pointer.at);
            if (kind != ObjectKind::Fixture && gap <= std::max(pointer.reach, pickRadius(level.catalog, item))) {
                best.offer({kind, item.id, room.id}, gap);
            }
        });
    });
    return best.result();
}

template <ObjectKind Kind, auto List>
std::optional<ObjectRef> spanAt(const ToolContext& context, const Pointer& pointer) {
    BestPick best(context);
    context.index.forEachRoom(Box::around(pointer.at, pointer.reach), [&](const Room& room) {
        for (const auto& thing : room.*List) {
            if (distance(thing.span, pointer.at) <= pointer.reach) {
                best.offer({Kind, thing.id, room.id}, contains(room.outline, pointer.at) ? 0 : 1);
            }
        }
    });
    return best.result();
}

constexpr auto doorAt = spanAt<ObjectKind::Door, &Room::doors>;
constexpr auto windowAt = spanAt<ObjectKind::Window, &Room::windows>;

std::optional<ObjectRef> wallAt(const ToolContext& context, const Pointer& pointer) {
    BestPick best(context);
    context.index.forEachSegment(Box::around(pointer.at, pointer.reach), [&](const WallSegment& near) {
        const double gap = distance(near.segment, pointer.at);
        if (near.wall->source == WallSource::Authored && gap <= pointer.reach) {
            best.offer(wallRef(near.wall->id), gap);
        }
    });
    context.index.forEachSolid({pointer.at, pointer.at}, [&](const Wall& wall) {
        if (wall.source == WallSource::Authored && contains(wall.points, pointer.at)) {
            best.offer(wallRef(wall.id), -1 / (1 + std::abs(signedArea(wall.points))));
        }
    });
    return best.result();
}

std::optional<ObjectRef> fixtureAt(const ToolContext& context, const Pointer& pointer) {
    BestPick best(context);
    context.index.forEachRoom(Box::around(pointer.at, strayReach), [&](const Room& room) {
        for (const Fixture& fixture : room.fixtures) {
            if (contains(footprintOf(fixture), pointer.at)) {
                best.offer({ObjectKind::Fixture, fixture.id, room.id}, fixture.size.x * fixture.size.y);
            }
        }
    });
    return best.result();
}

/// One that is larger than the room there, such as a whole imported level, leaves the click to the room.
std::optional<ObjectRef> structureAt(const ToolContext& context, const Pointer& pointer) {
    constexpr double headHeight = 2;
    const Storey& storey = context.workspace.storey;
    std::set<const Structure*> found;
    const Box3 column =
        Box3::over(Box::around(pointer.at, pointer.reach), storey.low, floorOnShow(context, pointer.at) + headHeight);
    context.index.structures().forEach(column, [&](const Triangle& face, const Structure& structure) {
        const std::array corners{face.a.plan(), face.b.plan(), face.c.plan()};
        if (structure.source == StructureSource::Authored &&
            (contains(corners, pointer.at) || distanceToOutline(corners, pointer.at) < pointer.reach)) {
            found.insert(&structure);
        }
    });
    const Room* room = found.empty() ? nullptr : roomUnder(context, pointer.at);
    BestPick best(context);
    for (const Structure* structure : found) {
        const Vec3 size = context.workspace.locator.boundsOf(context.index.level(), *structure).size();
        if (room == nullptr || size.x * size.y < std::abs(signedArea(room->outline))) {
            best.offer(structureRef(structure->id), size.x * size.y);
        }
    }
    return best.result();
}

/// Ground, roads and roofs are everywhere, so they can be had only once something else has selected them.
std::optional<ObjectRef> pieceUnder(const ToolContext& context, const Pointer& pointer) {
    for (const PieceLayer layer : {PieceLayer::Standing, PieceLayer::AllButRoofs, PieceLayer::Roofs}) {
        if (const Piece* piece =
                context.workspace.pieces.pieceAt(context.index.level(), pointer.at, pointer.reach, layer)) {
            ObjectRef object{ObjectKind::Piece, piece->id, {}};
            if (isPickable(context, object) &&
                (layer == PieceLayer::Standing || context.workspace.selection.contains(object))) {
                return object;
            }
        }
    }
    return std::nullopt;
}

/// The nearest face of a placed or imported structure at the height of a torch, as a short stretch of wall.
std::optional<Segment> structureFaceNear(const ToolContext& context, Vec2 at, double reach) {
    constexpr int ways = 16;
    const Vec3 from = atHeight(at, floorOnShow(context, at) + Torch().height);
    std::optional<Segment> face;
    for (int way = 0; way < ways; ++way) {
        const Vec3 to = from + atHeight(directionOf(360.0 * way / ways) * reach, 0);
        const auto hit = context.index.structures().firstHit(from, to, Blocking::Sight);
        if (hit && std::abs(hit->normal.z) < 0.5) {
            const Vec2 along = leftOf(normalized(hit->normal.plan())) / 4;
            face = {hit->at.plan() - along, hit->at.plan() + along};
            reach *= hit->along;
        }
    }
    return face;
}

bool isInBox(const Box& box, const Box& thing) {
    return box.contains(thing.min) && box.contains(thing.max);
}

} // namespace

bool isHidden(const Workspace& workspace, const Wall& wall) {
    return !workspace.hidden.empty() &&
           (workspace.hidden.contains(wallRef(wall.id)) || workspace.hidden.contains(roomRef(wall.room)));
}

bool isPickable(const ToolContext& context, const ObjectRef& object) {
    const Workspace& workspace = context.workspace;
    if (workspace.hidden.empty() && workspace.locked.empty()) {
        return true;
    }
    const ObjectRef room = roomRef(ownerOf(context.index.level(), workspace.locator, object));
    return !workspace.isHidden(object) && !workspace.isLocked(object) && !workspace.isHidden(room) &&
           !workspace.isLocked(room);
}

std::optional<ObjectRef> thingAt(const ToolContext& context, const Pointer& pointer) {
    if (pointer.target) {
        const bool exists = !boundsOf(context.index.level(), context.workspace.locator, *pointer.target).empty();
        return exists && isPickable(context, *pointer.target) ? pointer.target : std::nullopt;
    }
    if (pointer.reach <= coarsestDetailReach) {
        // From afar things are drawn smaller, and with its full reach the pointer would seldom find bare floor.
        Pointer finer = pointer;
        finer.reach = std::min(pointer.reach, (pointer.reach + markerRadius) / 2);
        for (const auto find : {markerAt, doorAt, wallAt, windowAt, fixtureAt, structureAt, pieceUnder}) {
            if (auto found = find(context, finer)) {
                return found;
            }
        }
    }
    const Room* room = roomUnder(context, pointer.at);
    return room != nullptr ? std::optional(roomRef(room->id)) : std::nullopt;
}

std::optional<ObjectRef> pick(const ToolContext& context, const Pointer& pointer) {
    const Level& level = context.index.level();
    const Locator& locator = context.workspace.locator;
    auto thing = thingAt(context, pointer);
    if (thing && isDerived(level, locator, *thing)) {
        return roomRef(ownerOf(level, locator, *thing));
    }
    return thing;
}

Selection pickInBox(const ToolContext& context, const Box& box) {
    Selection found;
    context.index.forEachRoom(box.grown(strayReach), [&](const Room& room) {
        if (context.workspace.storey.shows(room) && isInBox(box, boundsOf(room.outline))) {
            found.insert(roomRef(room.id));
        } else if (!room.instance) {
            forEachContent(room, [&](ObjectKind kind, const auto& item) {
                if (box.contains(item.at)) {
                    found.insert({kind, item.id, room.id});
                }
            });
        }
    });
    context.index.forEachSegment(box, [&](const WallSegment& near) {
        const Wall& wall = *near.wall;
        if (wall.source == WallSource::Authored && near.segment == wall.segment(0) &&
            !found.contains(roomRef(wall.room)) && isInBox(box, boundsOf(wall.points))) {
            found.insert(wallRef(wall.id));
        }
    });
    const Level& level = context.index.level();
    for (const Structure& structure : level.structures) {
        if (structure.source == StructureSource::Authored && !found.contains(roomRef(structure.room)) &&
            isInBox(box, context.workspace.locator.boundsOf(level, structure).plan())) {
            found.insert(structureRef(structure.id));
        }
    }
    if (const auto start = startOf(level); start && box.contains(start->plan())) {
        const Room* room = roomAround(context.index, *start);
        if (room == nullptr || !found.contains(roomRef(room->id))) {
            found.insert(startRef());
        }
    }
    std::erase_if(found,
                  [&](const ObjectRef& object) { return !isPickable(context, object) || !isOnShow(context, object); });
    return found;
}

const Room* roomUnder(const ToolContext& context, Vec2 at, std::optional<double> elevation) {
    const Room* room = elevation ? roomAround(context.index, atHeight(at, *elevation)) : roomOnShow(context, at);
    return room != nullptr && isPickable(context, roomRef(room->id)) ? room : nullptr;
}

double surfaceNear(const ToolContext& context, Vec3 point) {
    constexpr double step = 0.5;
    const Vec3 reach{0, 0, step};
    const auto hit = context.index.structures().firstHit(point + reach, point - reach, Blocking::Movement);
    return roundTo(hit ? hit->at.z : point.z, millimetre);
}

double snapStep(const ToolContext& context, const Pointer& pointer) {
    constexpr double centimetre = 0.01;
    const Snapping& snapping = context.workspace.snapping;
    return snapping.enabled && !pointer.alt ? snapping.grid : centimetre;
}

Vec2 snapToGrid(const ToolContext& context, const Pointer& pointer) {
    return roundTo(pointer.at, snapStep(context, pointer));
}

double snapAngle(const ToolContext& context, const Pointer& pointer, double degrees) {
    const Snapping& snapping = context.workspace.snapping;
    return roundTo(degrees, snapping.enabled && !pointer.alt ? snapping.angle : 1);
}

Vec2 snapToCorner(const ToolContext& context, const Pointer& pointer, const std::string& except) {
    const Vec2 onGrid = snapToGrid(context, pointer);
    if (pointer.alt) {
        return onGrid;
    }
    const double reach = std::min(pointer.reach, coarsestDetailReach);
    std::optional<Vec2> corner;
    std::optional<Vec2> onOutline;
    const auto offerCorner = [&](Vec2 point) {
        if (distance(point, pointer.at) < (corner ? distance(*corner, pointer.at) : reach)) {
            corner = point;
        }
    };
    context.index.forEachRoom(Box::around(pointer.at, reach), [&](const Room& room) {
        const Segment edge = edgeOf(room.outline, nearestEdge(room.outline, pointer.at));
        if (room.id != except && context.workspace.storey.shows(room) && distance(edge, pointer.at) < reach) {
            offerCorner(edge.a);
            offerCorner(edge.b);
            onOutline = tidy(closestPoint(edge, onGrid));
        }
    });
    context.index.forEachSegment(Box::around(pointer.at, reach), [&](const WallSegment& near) {
        const Wall& wall = *near.wall;
        if (wall.source == WallSource::Authored && isOnShow(context, wall) &&
            (except.empty() || (wall.id != except && wall.room != except))) {
            offerCorner(near.segment.a);
            offerCorner(near.segment.b);
        }
    });
    return corner.value_or(onOutline.value_or(onGrid));
}

std::optional<Pose> snapToWall(const ToolContext& context, const Pointer& pointer) {
    constexpr double reach = 1.5;
    constexpr double standOff = 0.15;
    std::optional<Segment> nearest;
    context.index.forEachSegment(Box::around(pointer.at, reach), [&](const WallSegment& near) {
        const double limit = nearest ? distance(*nearest, pointer.at) : reach;
        if (near.wall->source != WallSource::Prop && isOnShow(context, *near.wall) &&
            distance(near.segment, pointer.at) < limit) {
            nearest = near.segment;
        }
    });
    if (const auto face = structureFaceNear(context, pointer.at, nearest ? distance(*nearest, pointer.at) : reach)) {
        nearest = face;
    }
    if (!nearest) {
        return std::nullopt;
    }
    const Vec2 foot = closestPoint(*nearest, snapToGrid(context, pointer));
    Vec2 away = leftOf(normalized(nearest->b - nearest->a));
    away = dot(away, pointer.at - foot) < 0 ? -away : away;
    const auto isOpenFloor = [&](Vec2 at) {
        return roomOnShow(context, at) != nullptr &&
               context.index.hasRoomFor({at, touching, 1, floorOnShow(context, at)});
    };
    if (!isOpenFloor(foot + away * standOff) && isOpenFloor(foot - away * standOff)) {
        away = -away;
    }
    return Pose{tidy(foot + away * standOff), tidy(headingOf(away))};
}

} // namespace alcove::editor
