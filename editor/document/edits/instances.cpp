#include "document/edits/instances.hpp"

#include "document/derive.hpp"
#include "document/edits/doors.hpp"
#include "document/edits/encounters.hpp"
#include "document/edits/heights.hpp"
#include "document/edits/motion.hpp"
#include "document/edits/objects.hpp"
#include "document/edits/room_walls.hpp"
#include "document/meshes.hpp"

namespace alcove::editor {
namespace {

/// Gives things the ids that they have in a template, and points their waivers at the instance's copies.
class Localizer {
public:
    Localizer(Level& level, std::string room) : level_(level), room_(std::move(room)) {}

    void operator()(std::string& id) {
        const std::string local =
            unusedId(localId(room_, id), [this](const auto& each) { return used_.contains(each); });
        used_.insert(local);
        for (Waiver& waiver : level_.waivers) {
            waiver.subject = waiver.subject == id ? placedId(room_, local) : waiver.subject;
        }
        id = local;
    }

private:
    Level& level_;
    std::string room_;
    std::set<std::string> used_;
};

/// Moves the room's own structures into the template, with their meshes.
void takeStructures(Level& level, const std::string& room, RoomTemplate& made) {
    const auto isTaken = [&](const Structure& each) {
        return each.source == StructureSource::Authored && each.room == room;
    };
    std::set<std::string> meshes;
    for (const Structure& structure : level.structures) {
        if (!isTaken(structure)) {
            continue;
        }
        Structure& taken = made.structures.emplace_back(structure);
        taken.room.clear();
        if (const NamedMesh* mesh = findById(level.meshes, structure.mesh)) {
            taken.mesh = adoptMesh(made.meshes, *mesh);
            meshes.insert(mesh->id);
        }
    }
    level.structures.eraseIf(isTaken);
    dropUnusedMeshes(level, std::move(meshes));
}

} // namespace

std::string makeTemplate(Level& level, const LevelIndex& index, const std::string& room, const std::string& name,
                         NewIds& ids) {
    const Room& original = *findById(index.level().rooms, room);
    const Vec2 origin = roundTo(boundsOf(original.outline).centre(), 1);
    const Motion toOwnSpace{.shift = -origin, .rise = -original.elevation};
    Localizer localize(level, room);

    RoomTemplate made{.id = idFromName(name) + "-" + ids.next(ObjectKind::Template), .name = name, .room = original};
    made.room.id = made.id;
    made.room.name.clear();
    made.room.final = false;
    made.room.corridor = false;
    made.room.extras = {};
    made.room.notes.clear();
    toOwnSpace.carry(made.room);
    std::ranges::for_each(made.room.doors, std::ref(localize), &Door::id);
    std::ranges::for_each(made.room.windows, std::ref(localize), &RoomWindow::id);
    renameKeepingWaves(made.room,
                       [&] { forEachContent(made.room, [&](ObjectKind, auto& item) { localize(item.id); }); });

    const Locator locator;
    WallClaim claim = claimWalls(index, {&original}, ids);
    for (WallDraft& draft : claim.left) {
        writeWall(level, locator, std::move(draft));
    }
    std::set<std::string> takenIds;
    for (WallDraft& draft : claim.taken) {
        takenIds.insert(draft.wall.id);
        toOwnSpace.carry(draft.wall);
        localize(draft.wall.id);
        draft.wall.room.clear();
        made.walls.push_back(std::move(draft.wall));
    }
    level.walls.eraseIf([&](const Wall& wall) { return takenIds.contains(wall.id); });
    takeStructures(level, room, made);
    for (Structure& structure : made.structures) {
        toOwnSpace.carry(structure);
        localize(structure.id);
    }

    editById(level.rooms, room)->corridor = false;
    editById(level.rooms, room)->instance = Instance{.roomTemplate = made.id, .at = origin};
    return level.catalog.templates.push_back(std::move(made)).id;
}

std::string addBlankTemplate(Catalog& catalog, const std::string& name) {
    constexpr double half = 6;
    RoomTemplate made{.id = newIdFromName(name), .name = name};
    made.room.id = made.id;
    made.room.outline = rectangle(Box::around({}, half));
    made.room.wallHeight = Wall().height;
    made.room.doors = {{"north", {{-1, half}, {1, half}}},
                       {"east", {{half, -1}, {half, 1}}},
                       {"south", {{-1, -half}, {1, -half}}},
                       {"west", {{-half, -1}, {-half, 1}}}};
    return catalog.templates.push_back(std::move(made)).id;
}

std::string duplicateTemplate(Catalog& catalog, const std::string& id) {
    RoomTemplate copy = *findById(catalog.templates, id);
    copy.name = displayName(copy) + " copy";
    copy.id = newIdFromName(copy.name);
    return catalog.templates.push_back(std::move(copy)).id;
}

void removeTemplate(Level& level, const std::string& id) {
    const SharedList<Room> rooms = level.rooms;
    for (const Room& room : rooms) {
        if (room.instance && room.instance->roomTemplate == id) {
            detachInstance(level, room.id);
        }
    }
    level.catalog.templates.eraseIf([&](const RoomTemplate& each) { return each.id == id; });
}

Room planInstance(const LevelIndex& index, const RoomTemplate& source, const InstanceWish& wish,
                  const std::string& id) {
    Instance instance{.roomTemplate = source.id, .turn = wish.turn, .mirrored = wish.mirrored};
    instance.at = roundTo(wish.centre - placePoint(instance, boundsOf(source.room.outline).centre()), wish.grid);

    Room room{.id = id,
              .name = displayName(source),
              .territory = source.room.territory,
              .instance = instance,
              .elevation = wish.elevation};
    fillInstance(room, source);
    if (const auto shift = shiftToMeetDoor(index, room, wish.socketReach)) {
        room.instance->at = tidy(instance.at + *shift);
        fillInstance(room, source);
    }
    return room;
}

void fitNewSockets(Level& level, const RoomTemplate& before, NewIds& ids) {
    const RoomTemplate source = *findById(level.catalog.templates, before.id);
    std::set<std::string> added;
    for (std::size_t number = 0; number < level.rooms.size(); ++number) {
        const std::optional<Instance> instance = level.rooms[number].instance;
        for (const Door& socket : source.room.doors) {
            if (instance && instance->roomTemplate == source.id && !indexOfId(before.room.doors, socket.id)) {
                Room& room = level.rooms.edit(number);
                setSocketOpen(room, *added.insert(placedId(room.id, socket.id)).first, false);
                fillInstance(room, source);
            }
        }
    }
    if (added.empty()) {
        return;
    }
    const LevelIndex index(level);
    for (const Room& room : index.level().rooms) {
        for (const Opening& socket : openingsOf(level.catalog, room)) {
            if (added.contains(socket.door) && leadsToARoom(index, socket)) {
                openSocket(level, index, socket, ids);
            }
        }
    }
}

void addInstance(Level& level, const LevelIndex& index, Room planned, NewIds& ids) {
    for (const Door& door : std::exchange(planned.doors, {})) {
        setSocketOpen(planned, door.id, false);
    }
    planned.name = ids.unusedName(planned.name);
    level.rooms.push_back(planned);
    fitToStorey(level, index, Locator(), planned.id);
    joinNeighbours(level, index, std::move(planned), ids);
}

} // namespace alcove::editor
