#include "tools/encounter_actions.hpp"

#include "document/document.hpp"
#include "document/edits/encounters.hpp"
#include "document/edits/heights.hpp"
#include "document/edits/objects.hpp"

namespace alcove::editor {
namespace {

const Room* editableRoomAt(const ToolContext& context, Vec2 place) {
    const Room* room = roomOnStorey(context.index, atHeight(place, context.workspace.storey.elevation));
    return room != nullptr && !room->instance ? room : nullptr;
}

} // namespace

const Room* roomInFocus(const Level& level, const Workspace& workspace) {
    const Room* focus = nullptr;
    for (const ObjectRef& object : workspace.selection) {
        const Room* room = workspace.locator.room(level, object.kind == ObjectKind::Room ? object.id : object.room);
        if (room == nullptr || (focus != nullptr && room != focus)) {
            return nullptr;
        }
        focus = room;
    }
    return focus;
}

bool addPatrol(const ToolContext& context, const std::vector<Vec2>& path) {
    const Room* room = editableRoomAt(context, path.front());
    if (room == nullptr || room->spawns.empty()) {
        return false;
    }
    const auto awayOf = [&](const Spawn& spawn) { return distance(spawn.at, path.front()); };
    const Spawn nearest = std::ranges::min(room->spawns, {}, awayOf);
    const ObjectRef spawn{ObjectKind::Spawn, nearest.id, room->id};
    context.document.edit("Draw patrol", [&](Level& level) {
        Room& edited = *editById(level.rooms, spawn.room);
        setPatrol(edited, *findById(edited.spawns, spawn.id),
                  {path.begin() + (awayOf(nearest) < 1 ? 1 : 0), path.end()});
    });
    context.workspace.select(spawn);
    return true;
}

bool addAmbush(const ToolContext& context, const Polygon& area) {
    const Room* room = roomInFocus(context.index.level(), context.workspace);
    room = room != nullptr && !room->instance ? room : editableRoomAt(context, interiorPoint(area));
    if (room == nullptr) {
        return false;
    }
    const ObjectRef owner = roomRef(room->id);
    NewIds ids(context.document);
    context.document.edit("Draw ambush area", [&](Level& level) {
        Room& edited = *editById(level.rooms, owner.id);
        Wave* wave = findById(edited.waves, context.workspace.wave);
        if (wave == nullptr) {
            wave = &addWave(edited, ids);
            wave->when = {};
            wave->delay = 0;
        }
        wave->when.area = area;
        standAt(wave->when, context.workspace.storey.elevation, edited.elevation);
        context.workspace.wave = wave->id;
    });
    context.workspace.select(owner);
    return true;
}

} // namespace alcove::editor
