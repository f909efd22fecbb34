#include "tools/actions.hpp"

#include "document/document.hpp"
#include "document/edits/dressing.hpp"
#include "document/edits/heights.hpp"
#include "document/edits/windows.hpp"
#include "tools/on_show.hpp"
#include "tools/picking.hpp"

namespace alcove::editor {
namespace {

/// One undo step, after which what `change` returns is selected.
template <class Change>
void editAndSelect(const ToolContext& context, const std::string& name, Change change) {
    Selection result;
    if (context.document.edit(name, [&](Level& level) { result = change(level); })) {
        context.workspace.selection = std::move(result);
    }
}

void carrySelection(const ToolContext& context, const std::string& verb, Motion motion) {
    const Locator& locator = context.workspace.locator;
    const Selection selection = editableSelection(context, true);
    const Box box = boundsOf(context.index.level(), locator, selection);
    if (box.empty()) {
        return;
    }
    motion.pivot = box.centre();
    if (context.workspace.snapping.enabled && std::abs(motion.turn) == 90) {
        // A quarter turn about the middle can take what was on the grid half a step off it.
        const Vec2 travel = Vec2{1, -1} * ((box.size().x - box.size().y) / 2);
        const double grid = context.workspace.snapping.grid;
        motion.shift = Vec2{std::trunc(tidy(travel.x / grid)), std::trunc(tidy(travel.y / grid))} * grid - travel;
    }
    NewIds ids(context.document);
    const Fragment fragment = gather(context.index, locator, selection, ids);
    editAndSelect(context, verb + " " + describe(selection),
                  [&](Level& level) { return moveFragment(level, context.index, locator, fragment, motion); });
}

void addCopy(const ToolContext& context, const std::string& name, const Clipping& clipping, Vec2 shift) {
    Fragment original = clipping.fragment;
    const double rise = context.workspace.storey.elevation - original.storey;
    if (context.document.showsTemplate()) {
        original.rooms.clear();
        original.roomWalls = {};
        original.roomStructures.clear();
    }
    NewIds ids(context.document);
    const Fragment copy = copyOf(std::move(original), context.index, {.shift = shift, .rise = rise}, ids);
    editAndSelect(context, name, [&](Level& level) {
        const Selection added = insertFragment(level, context.index, context.workspace.locator, copy);
        if (!added.empty()) {
            addWhatIsMissing(level, clipping);
        }
        return added;
    });
}

/// A new wall that stands on the floor of the room that it is in.
Wall wallOnShow(const ToolContext& context, std::vector<Vec2> points, double height) {
    Wall wall{.id = NewIds(context.document).next(ObjectKind::Wall), .points = std::move(points), .height = height};
    const Vec2 middle = boundsOf(wall.points).centre();
    // One along the edge of a gallery or a platform belongs on it, so both its sides are tried.
    const Vec2 aside = leftOf(normalized(wall.points[1] - wall.points[0])) * 0.05;
    const Room* room = nullptr;
    for (const Vec2 at : {middle, middle + aside, middle - aside}) {
        room = room != nullptr ? room : roomOnShow(context, at);
    }
    double lowest = Box3::endless;
    for (const double share : {0.05, 0.5, 0.95}) {
        const Vec2 at = lerp(wall.points[0], wall.points[1], share);
        lowest = std::min(lowest, std::max(floorOnShow(context, at + aside), floorOnShow(context, at - aside)));
    }
    wall.room = room != nullptr ? room->id : "";
    standAt(wall, lowest, room != nullptr ? room->elevation : 0);
    return wall;
}

} // namespace

Selection editableSelection(const ToolContext& context, bool onlyMoving) {
    Selection selection = context.workspace.selection;
    const bool keepsRoom = context.document.showsTemplate() && !onlyMoving;
    std::erase_if(selection, [&](const ObjectRef& object) {
        return !isOnPlan(object.kind) || !isPickable(context, object) || (keepsRoom && object.kind == ObjectKind::Room);
    });
    return selection;
}

void pruneSelection(Workspace& workspace, const Level& level) {
    workspace.showStorey(level, workspace.storey.elevation);
    std::erase_if(workspace.selection, [&](const ObjectRef& object) {
        return isOnPlan(object.kind) && boundsOf(level, workspace.locator, object).empty();
    });
}

void selectAll(const ToolContext& context) {
    context.workspace.selection = pickInBox(context, boundsOf(context.index.level()).grown(1));
}

void deleteSelection(const ToolContext& context) {
    const Selection selection = editableSelection(context);
    NewIds ids(context.document);
    editAndSelect(context, "Delete " + describe(selection), [&](Level& level) {
        removeObjects(level, context.index, selection, ids);
        return Selection{};
    });
}

void nudgeSelection(const ToolContext& context, Vec2 shift) {
    carrySelection(context, "Move", {.shift = shift});
}
void turnSelection(const ToolContext& context, double degrees) {
    carrySelection(context, "Turn", {.turn = degrees});
}
void raiseSelection(const ToolContext& context, double by) {
    carrySelection(context, by > 0 ? "Raise" : "Lower", {.rise = by});
}
void mirrorSelection(const ToolContext& context) {
    carrySelection(context, "Mirror", {.mirrored = true});
}

Fragment copySelection(const ToolContext& context) {
    NewIds ids(context.document);
    Fragment fragment = gather(context.index, context.workspace.locator, context.workspace.selection, ids);
    fragment.storey = context.workspace.storey.elevation;
    return fragment;
}

void paste(const ToolContext& context, Fragment clipboard, Vec2 at) {
    pasteClipping(context, {std::move(clipboard)}, at);
}

void pasteClipping(const ToolContext& context, const Clipping& clipping, Vec2 at) {
    if (const Box box = clipping.fragment.bounds(); !box.empty()) {
        addCopy(context, "Paste", clipping, roundTo(at - box.centre(), snapStep(context, {})));
    }
}

void duplicateSelection(const ToolContext& context) {
    Fragment original = copySelection(context);
    if (const Box box = original.bounds(); !box.empty()) {
        const double gap = original.rooms.empty() ? 1 : 0;
        const Vec2 shift{box.size().x + gap, 0};
        addCopy(context, "Duplicate " + describe(context.workspace.selection), {std::move(original)}, shift);
    }
}

std::size_t dressSelection(const ToolContext& context) {
    const Selection& selection = context.workspace.selection;
    const bool namesRooms = std::ranges::count(selection, ObjectKind::Room, &ObjectRef::kind) > 0;
    std::vector<std::string> rooms;
    for (const Room& room : context.index.level().rooms) {
        if ((!namesRooms || selection.contains(roomRef(room.id))) && isPickable(context, roomRef(room.id))) {
            rooms.push_back(room.id);
        }
    }
    std::size_t placed = 0;
    context.document.edit("Dress with props", [&](Level& level) {
        placed = dressRooms(level, context.index, rooms, context.workspace.brush.dressingSeed);
    });
    return placed;
}

void addRoom(const ToolContext& context, Polygon outline) {
    const Brush& brush = context.workspace.brush;
    NewIds ids(context.document);
    Room room{.id = ids.next(ObjectKind::Room), .name = ids.roomName(), .outline = std::move(outline)};
    room.wallHeight = brush.wallHeight;
    room.elevation = context.workspace.storey.elevation;
    fitBetweenStoreys(room, context.index);
    if (indexOfId(context.index.level().catalog.territories, brush.territory)) {
        room.territory = brush.territory;
    }
    editAndSelect(context, "Add room", [&](Level& level) {
        level.rooms.push_back(room);
        fitToStorey(level, context.index, context.workspace.locator, room.id);
        joinNeighbours(level, context.index, room, ids);
        return Selection{roomRef(room.id)};
    });
}

void addWall(const ToolContext& context, std::vector<Vec2> points, bool solid) {
    const Brush& brush = context.workspace.brush;
    Wall wall = wallOnShow(context, std::move(points), solid ? brush.obstacleHeight : brush.wallHeight);
    wall.solid = solid;
    editAndSelect(context, solid ? "Add obstacle" : "Add wall",
                  [&](Level& level) { return Selection{wallRef(level.walls.push_back(wall).id)}; });
}

void addRailing(const ToolContext& context, std::vector<Vec2> points) {
    Wall wall = wallOnShow(context, std::move(points), context.workspace.brush.railingHeight);
    wall.blocksSight = false;
    NewIds ids(context.document);
    editAndSelect(context, "Add railing", [&](Level& level) {
        const Room* room = context.workspace.locator.room(context.index.level(), wall.room);
        for (std::size_t index = 0; room != nullptr && index < wall.segmentCount(); ++index) {
            if (takesWindow(*room, wall.segment(index))) {
                addWindow(level, context.index, room->id,
                          {ids.next(ObjectKind::Window), wall.segment(index), 0, *room->wallHeight});
            }
        }
        return Selection{wallRef(level.walls.push_back(wall).id)};
    });
}

void toggleSocket(const ToolContext& context, const Opening& socket) {
    NewIds ids(context.document);
    context.document.edit(socket.closed ? "Open socket" : "Close socket", [&](Level& level) {
        if (socket.closed) {
            openSocket(level, context.index, socket, ids);
        } else {
            removeDoor(level, context.index, {ObjectKind::Door, socket.door, socket.room}, ids);
        }
    });
}

} // namespace alcove::editor
