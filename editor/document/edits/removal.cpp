#include "document/edits/doors.hpp"
#include "document/edits/encounters.hpp"
#include "document/edits/fragment.hpp"
#include "document/edits/objects.hpp"
#include "document/edits/windows.hpp"
#include "document/meshes.hpp"

namespace alcove::editor {
namespace {

/// An id may be used again, and the new thing must not inherit the old one's waiver.
void dropWaivers(Level& level, const Fragment& doomed, std::set<std::string> ids) {
    for (const Room& room : doomed.rooms) {
        ids.insert(room.id);
        for (const Door& door : room.doors) {
            ids.insert(door.id);
        }
    }
    for (const auto* rooms : {&doomed.rooms, &doomed.contents}) {
        for (const Room& room : *rooms) {
            forEachContent(room, [&](ObjectKind, const auto& item) { ids.insert(item.id); });
        }
    }
    std::erase_if(level.waivers, [&](const Waiver& waiver) { return ids.contains(waiver.subject); });
}

void removeDoors(Level& level, const LevelIndex& index, const Selection& selection, NewIds& ids) {
    // Each door that is walled up changes the walls that the next one finds.
    std::optional<LevelIndex> current;
    bool isFirst = true;
    for (const ObjectRef& object : selection) {
        if (object.kind != ObjectKind::Door || selection.contains(roomRef(object.room))) {
            continue;
        }
        if (!std::exchange(isFirst, false)) {
            if (!current) {
                current = index;
            }
            current->update(level);
        }
        removeDoor(level, current ? *current : index, object, ids);
    }
}

/// Adds their ids to `gone`.
void removeStructures(Level& level, const Fragment& doomed, std::set<std::string>& gone) {
    std::set<std::string> ids;
    std::set<std::string> meshes;
    for (const auto* structures : {&doomed.structures, &doomed.roomStructures}) {
        for (const Structure& structure : *structures) {
            ids.insert(structure.id);
            meshes.insert(structure.mesh);
        }
    }
    level.structures.eraseIf([&](const Structure& structure) { return ids.contains(structure.id); });
    dropUnusedMeshes(level, std::move(meshes));
    gone.merge(ids);
}

} // namespace

void removeObjects(Level& level, const LevelIndex& index, const Selection& selection, NewIds& ids) {
    const Locator locator;
    const Fragment doomed = gather(index, locator, selection, ids);
    removeDoors(level, index, selection, ids);
    for (const ObjectRef& object : selection) {
        if (object.kind == ObjectKind::Window && !selection.contains(roomRef(object.room))) {
            removeWindow(level, index, object);
        }
    }

    std::set<std::string> wallIds;
    for (const auto* drafts : {&doomed.walls, &doomed.roomWalls.taken}) {
        for (const WallDraft& draft : *drafts) {
            wallIds.insert(draft.wall.id);
        }
    }
    for (const WallDraft& draft : doomed.roomWalls.left) {
        writeWall(level, locator, draft);
    }
    for (const Room& room : doomed.contents) {
        for (const Spawn& spawn : room.spawns) {
            giveToWave(*locator.editRoom(level, room.id), spawn.id, "");
        }
        forEachContentList(*locator.editRoom(level, room.id), [&](ObjectKind kind, auto& items) {
            std::erase_if(items, [&](const auto& item) { return selection.contains({kind, item.id, room.id}); });
        });
    }
    level.walls.eraseIf([&](const Wall& wall) { return wallIds.contains(wall.id); });
    level.rooms.eraseIf([&](const Room& room) { return selection.contains(roomRef(room.id)); });
    std::set<std::string> pieceIds;
    for (const auto* pieces : {&doomed.pieces, &doomed.attachedPieces}) {
        std::ranges::transform(*pieces, std::inserter(pieceIds, pieceIds.end()), &Piece::id);
    }
    level.pieces.eraseIf([&](const Piece& piece) { return pieceIds.contains(piece.id); });
    if (selection.contains(startRef())) {
        level.player.start.reset();
        level.player.elevation.reset();
    }
    removeStructures(level, doomed, wallIds);
    dropWaivers(level, doomed, std::move(wallIds));
}

} // namespace alcove::editor
