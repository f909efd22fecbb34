#include "tools/on_show.hpp"

#include "document/edits/heights.hpp"
#include "document/edits/objects.hpp"

namespace alcove::editor {

bool isOnShow(const ToolContext& context, const Wall& wall) {
    return context.workspace.storey.meets(context.index.elevationOf(wall), wall.height);
}

bool isOnShow(const ToolContext& context, const ObjectRef& object) {
    const Level& level = context.index.level();
    const Locator& locator = context.workspace.locator;
    const Storey& storey = context.workspace.storey;
    if (context.workspace.storeys.size() == 1 || object.kind == ObjectKind::Piece) {
        return true;
    }
    if (const Wall* wall = object.kind == ObjectKind::Wall ? locator.wall(level, object.id) : nullptr) {
        return isOnShow(context, *wall);
    }
    if (const Structure* placed =
            object.kind == ObjectKind::Structure ? locator.structure(level, object.id) : nullptr) {
        const Box3 box = locator.boundsOf(level, *placed);
        return box.empty() || (box.min.z < storey.high && box.max.z >= storey.low);
    }
    const Room* room = locator.room(level, object.kind == ObjectKind::Room ? object.id : object.room);
    if (room != nullptr && (object.kind == ObjectKind::Room || object.kind == ObjectKind::Window)) {
        return storey.shows(*room);
    }
    if (room != nullptr && isContent(object.kind)) {
        bool shown = false;
        withContent(*room, object, [&](const auto& item) { shown = storey.shows(*room, item); });
        return shown;
    }
    const auto z = elevationOf(level, locator, object);
    return z && storey.holds(room != nullptr ? std::max(*z, room->elevation) : *z);
}

const Room* roomOnShow(const ToolContext& context, Vec2 at) {
    const Storey& storey = context.workspace.storey;
    const auto rank = [&](const Room& room) {
        return std::tuple(!storey.holds(room), std::abs(signedArea(room.outline)), std::string_view(room.id));
    };
    const Room* best = nullptr;
    context.index.forEachRoom({at, at}, [&](const Room& room) {
        if (storey.shows(room) && contains(room.outline, at) && (best == nullptr || rank(room) < rank(*best))) {
            best = &room;
        }
    });
    return best;
}

double storeyNear(const ToolContext& context, Vec2 at) {
    const Storey& storey = context.workspace.storey;
    const Room* room = roomOnShow(context, at);
    return room != nullptr && storey.holds(*room) ? room->elevation : storey.elevation;
}

double floorOnShow(const ToolContext& context, Vec2 at) {
    return floorIn(context.index, roomOnShow(context, at), atHeight(at, storeyNear(context, at)));
}

Box frameOf(const Level& level) {
    Level played = level;
    if (!played.rooms.empty()) {
        played.structures.clear();
    }
    return boundsOf(played);
}

void revealSelection(const ToolContext& context) {
    Workspace& workspace = context.workspace;
    const Level& level = context.index.level();
    if (workspace.selection.empty() ||
        std::ranges::any_of(workspace.selection, [&](const ObjectRef& each) { return isOnShow(context, each); })) {
        return;
    }
    const ObjectRef& first = *workspace.selection.begin();
    if (const auto z = elevationOf(level, workspace.locator, first)) {
        const Room* room = workspace.locator.room(level, first.room);
        const std::vector<Storey> storeys = storeysOf(level);
        workspace.showStorey(
            level, storeys[storeyAt(storeys, room != nullptr ? std::max(*z, room->elevation) : *z)].elevation);
    }
}

void stepStorey(const ToolContext& context, bool up) {
    Workspace& workspace = context.workspace;
    const std::size_t now = storeyAt(workspace.storeys, workspace.storey.elevation);
    const double height = std::max(workspace.brush.wallHeight, 2.5);
    double elevation = tidy(workspace.storeys[now].elevation + (up ? height : -height));
    if (up ? now + 1 < workspace.storeys.size() : now > 0) {
        elevation = workspace.storeys[up ? now + 1 : now - 1].elevation;
    }
    workspace.selection.clear();
    workspace.showStorey(context.index.level(), elevation);
}

} // namespace alcove::editor
