#include "document/edits/fragment.hpp"

#include "document/edits/doors.hpp"
#include "document/edits/encounters.hpp"
#include "document/edits/heights.hpp"
#include "document/edits/objects.hpp"
#include "document/meshes.hpp"

#include <map>

namespace alcove::editor {
namespace {

/// The room that takes in something that lands there. The index knows nothing of rooms that move with the fragment.
const Room* roomTaking(const LevelIndex& index, const Fragment& fragment, Vec3 at) {
    return fragment.rooms.empty() ? roomOnStorey(index, at) : nullptr;
}

/// For one of `holder`'s contents that has been carried.
template <class Content>
std::string homeFor(ObjectKind kind, const Content& item, const Room& holder, const LevelIndex& index,
                    const Fragment& fragment, const Motion& motion) {
    const double storey = holder.elevation + motion.rise;
    const Room* room = motion.landing ? roomAround(index, atHeight(item.at, *motion.landing))
                                      : roomTaking(index, fragment, atHeight(item.at, item.elevation.value_or(storey)));
    if (room == nullptr && !motion.landing) {
        room = roomTaking(index, fragment, atHeight(item.at, storey));
    }
    return room != nullptr && takes(*room, kind) ? room->id : holder.id;
}

template <class Content>
void standIn(const Room& home, Content& item, const Room& holder, const LevelIndex& index, const Fragment& fragment,
             const Motion& motion) {
    double z = item.elevation.value_or(holder.elevation + motion.rise);
    if (motion.landing) {
        z = *motion.landing;
    } else if (fragment.followsFloor && (motion.rise == 0 || motion.shift != Vec2())) {
        z = floorIn(index, &home, atHeight(item.at, z));
    } else if (!item.elevation && motion.rise == 0) {
        z = home.elevation;
    }
    standAt(item, z, home.elevation);
}

void moveStart(Level& level, const LevelIndex& index, const Fragment& fragment, Vec3 from, const Motion& motion) {
    const Vec3 to = atHeight(motion.point(from.plan()), from.z + motion.rise);
    const bool settles = fragment.followsFloor && motion.rise == 0;
    level.player.start = to.plan();
    level.player.facing = motion.facing(level.player.facing);
    setStartElevation(level, motion.landing.value_or(settles ? floorIn(index, roomOnStorey(index, to), to) : to.z));
}

/// Only the chosen structures are added to `placed`. `put` writes one to the level.
template <class Put>
void placeStructures(const LevelIndex& index, const Fragment& fragment, const Motion& motion, Selection& placed,
                     Put put) {
    for (Structure structure : fragment.roomStructures) {
        motion.carry(structure);
        put(std::move(structure));
    }
    const Level placing{.meshes = fragment.meshes};
    const Locator locator;
    for (Structure structure : fragment.structures) {
        motion.carry(structure);
        if (!structure.room.empty()) {
            const Box3 box = locator.boundsOf(placing, structure);
            const Room* room =
                box.empty() ? nullptr : roomTaking(index, fragment, atHeight(box.plan().centre(), box.min.z));
            structure.room = room != nullptr ? room->id : "";
        }
        placed.insert(structureRef(structure.id));
        put(std::move(structure));
    }
}

Selection placeWalls(Level& level, const LevelIndex& index, const Locator& locator, const Fragment& fragment,
                     const Motion& motion) {
    Selection placed;
    for (const WallDraft& draft : fragment.roomWalls.left) {
        writeWall(level, locator, draft);
    }
    for (WallDraft draft : fragment.roomWalls.taken) {
        motion.carry(draft.wall);
        writeWall(level, locator, std::move(draft));
    }
    for (WallDraft draft : fragment.walls) {
        motion.carry(draft.wall);
        const double z = draft.wall.elevation.value_or(0);
        const Vec3 middle = atHeight(boundsOf(draft.wall.points).centre(), z);
        const Room* room = draft.wall.room.empty() ? nullptr : roomTaking(index, fragment, middle);
        draft.wall.room = room != nullptr ? room->id : "";
        draft.wall.elevation.reset();
        standAt(draft.wall, z, room != nullptr ? room->elevation : 0);
        placed.insert(wallRef(draft.wall.id));
        writeWall(level, locator, std::move(draft));
    }
    return placed;
}

Piece carriedPiece(Piece piece, const Motion& motion) {
    piece.at = atHeight(motion.point(piece.at.plan()), motion.rise != 0 ? tidy(piece.at.z + motion.rise) : piece.at.z);
    piece.facing = motion.facing(piece.facing);
    return piece;
}

/// Only the chosen pieces are added to `placed`. `put` writes one to the level.
template <class Put>
void placePieces(const Fragment& fragment, const Motion& motion, Selection& placed, Put put) {
    for (const Piece& piece : fragment.attachedPieces) {
        put(carriedPiece(piece, motion));
    }
    for (const Piece& piece : fragment.pieces) {
        put(carriedPiece(piece, motion));
        placed.insert({ObjectKind::Piece, piece.id, {}});
    }
}

void renameCopiedRoom(Room& room, NewIds& ids) {
    room.id = ids.next(ObjectKind::Room);
    room.name = ids.unusedName(room.name);
    for (Door& door : room.doors) {
        door.id = ids.next(ObjectKind::Door);
    }
    for (RoomWindow& window : room.windows) {
        window.id = ids.next(ObjectKind::Window);
    }
    renameKeepingWaves(
        room, [&] { forEachContent(room, [&](ObjectKind kind, auto& item) { item.id = ids.next(kind, room.id); }); });
}

} // namespace

Selection moveFragment(Level& level, const LevelIndex& index, const Locator& locator, const Fragment& fragment,
                       const Motion& motion) {
    const auto start = fragment.hasStart ? startOf(level) : std::nullopt;
    Selection moved = placeWalls(level, index, locator, fragment, motion);
    for (const Room& room : fragment.rooms) {
        motion.carry(*locator.editRoom(level, room.id));
        moved.insert(roomRef(room.id));
    }
    for (const Room& room : fragment.contents) {
        forEachContent(room, [&](ObjectKind kind, auto item) {
            motion.carry(item);
            const ObjectRef now{kind, item.id, homeFor(kind, item, room, index, fragment, motion)};
            standIn(*locator.room(level, now.room), item, room, index, fragment, motion);
            if (now.room == room.id) {
                withContent(*locator.editRoom(level, room.id), now, [&](auto& listed) {
                    listed.at = item.at;
                    listed.facing = item.facing;
                    listed.elevation = item.elevation;
                });
            } else {
                forEachContentList(*locator.editRoom(level, room.id), [&](ObjectKind listKind, auto& items) {
                    std::erase_if(items, [&](const auto& each) { return listKind == kind && each.id == now.id; });
                });
                if (kind == ObjectKind::Spawn) {
                    giveToWave(*locator.editRoom(level, room.id), now.id, "");
                }
                addContent(*locator.editRoom(level, now.room), std::move(item));
            }
            moved.insert(now);
        });
    }
    placePieces(fragment, motion, moved, [&](const Piece& piece) { *locator.editPiece(level, piece.id) = piece; });
    placeStructures(index, fragment, motion, moved, [&](Structure structure) {
        Structure& listed = *locator.editStructure(level, structure.id);
        listed = std::move(structure);
    });
    if (motion.rise != 0) {
        for (const Room& room : fragment.rooms) {
            fitToStorey(level, index, locator, room.id);
            levelDoors(level, index, locator, room.id, motion.rise);
        }
    }
    if (start) {
        moveStart(level, index, fragment, *start, motion);
        if (fragment.rooms.empty()) {
            moved.insert(startRef());
        }
    }
    return moved;
}

Fragment copyOf(Fragment fragment, const LevelIndex& index, const Motion& motion, NewIds& ids) {
    std::map<std::string, std::string> roomIds;
    std::map<std::string, std::string> wallIds;
    for (Room& room : fragment.rooms) {
        const std::string original = room.id;
        motion.carry(room);
        renameCopiedRoom(room, ids);
        roomIds[original] = room.id;
    }
    for (Room& room : fragment.contents) {
        forEachContent(room, [&](ObjectKind kind, auto& item) {
            motion.carry(item);
            item.id = ids.next(kind, homeFor(kind, item, room, index, fragment, motion));
        });
        room.elevation += motion.rise;
    }
    for (auto* structures : {&fragment.structures, &fragment.roomStructures}) {
        for (Structure& structure : *structures) {
            motion.carry(structure);
            structure.id = ids.next(ObjectKind::Structure);
            if (const auto renamed = roomIds.find(structure.room); renamed != roomIds.end()) {
                structure.room = renamed->second;
            }
        }
    }
    for (auto* drafts : {&fragment.walls, &fragment.roomWalls.taken}) {
        for (WallDraft& draft : *drafts) {
            motion.carry(draft.wall);
            draft.isNew = true;
            const std::string original = std::exchange(draft.wall.id, ids.next(ObjectKind::Wall));
            wallIds[original] = draft.wall.id;
            if (const auto renamed = roomIds.find(draft.wall.room); renamed != roomIds.end()) {
                draft.wall.room = renamed->second;
            }
        }
    }
    for (auto* pieces : {&fragment.pieces, &fragment.attachedPieces}) {
        for (Piece& piece : *pieces) {
            piece = carriedPiece(piece, motion);
            piece.id = ids.next(ObjectKind::Piece);
            piece.wall = wallIds[piece.wall];
        }
    }
    fragment.roomWalls.left.clear();
    fragment.hasStart = false;
    return fragment;
}

Selection insertFragment(Level& level, const LevelIndex& index, const Locator& locator, const Fragment& copy,
                         const Motion& motion) {
    Selection added = placeWalls(level, index, locator, copy, motion);
    for (const Room& room : copy.rooms) {
        motion.carry(level.rooms.push_back(room));
        fitToStorey(level, index, locator, room.id);
        added.insert(roomRef(room.id));
    }
    for (const Room& room : copy.contents) {
        forEachContent(room, [&](ObjectKind kind, auto item) {
            motion.carry(item);
            Room* home = locator.editRoom(level, homeFor(kind, item, room, index, copy, motion));
            // Pasted on another storey, it does not go back to the room that it was copied from.
            if (home != nullptr && takes(*home, kind) &&
                (home->id != room.id || opensAt(*home, room.elevation + motion.rise))) {
                standIn(*home, item, room, index, copy, motion);
                added.insert({kind, item.id, home->id});
                addContent(*home, std::move(item));
            }
        });
    }
    placePieces(copy, motion, added, [&](const Piece& piece) { level.pieces.push_back(piece); });
    placeStructures(index, copy, motion, added, [&](Structure structure) {
        const NamedMesh* mesh = findById(copy.meshes, structure.mesh);
        if (mesh != nullptr && (mesh->derived || mesh != findById(std::as_const(level.meshes), mesh->id))) {
            structure.mesh = adoptMesh(level.meshes, *mesh);
        }
        level.structures.push_back(std::move(structure));
    });
    return added;
}

} // namespace alcove::editor
