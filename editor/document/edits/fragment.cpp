#include "document/edits/fragment.hpp"

#include "document/edits/objects.hpp"
#include "document/edits/pieces.hpp"

#include <map>

namespace alcove::editor {
namespace {

/// The room that takes in something that lands there. The index knows nothing of rooms that move with the fragment.
std::string homeAt(const LevelIndex& index, const Fragment& fragment, Vec2 at, const std::string& otherwise) {
    const Room* room = fragment.rooms.empty() ? index.roomAt(at) : nullptr;
    return room != nullptr && !room->instance ? room->id : otherwise;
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
        if (!draft.wall.room.empty()) {
            const Room* room = index.roomAt(boundsOf(draft.wall.points).centre());
            draft.wall.room = room != nullptr && fragment.rooms.empty() ? room->id : "";
        }
        placed.insert(wallRef(draft.wall.id));
        writeWall(level, locator, std::move(draft));
    }
    return placed;
}

Piece carriedPiece(Piece piece, const Motion& motion) {
    piece.at = atHeight(motion.point(piece.at.plan()), piece.at.z);
    piece.facing = motion.facing(piece.facing);
    return piece;
}

void attachPieces(Fragment& fragment, const Level& level, const std::vector<const Room*>& rooms,
                  const Selection& selection) {
    if (level.pieces.empty() || (rooms.empty() && fragment.walls.empty())) {
        return;
    }
    const std::vector<const Piece*> inRooms = piecesOfRooms(level, rooms);
    const std::set<const Piece*> isInRoom(inRooms.begin(), inRooms.end());
    std::set<std::string> walls;
    for (const auto* drafts : {&fragment.walls, &fragment.roomWalls.taken}) {
        std::ranges::for_each(*drafts, [&](const WallDraft& draft) { walls.insert(draft.wall.id); });
    }
    for (const Piece& piece : level.pieces) {
        if ((isInRoom.contains(&piece) || walls.contains(piece.wall)) &&
            !selection.contains({ObjectKind::Piece, piece.id, {}})) {
            fragment.attachedPieces.push_back(piece);
        }
    }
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
    if (room.name.starts_with("Room ")) {
        room.name = ids.roomName();
    }
    for (Door& door : room.doors) {
        door.id = ids.next(ObjectKind::Door);
    }
    forEachContent(room, [&](ObjectKind kind, auto& item) { item.id = ids.next(kind, room.id); });
}

} // namespace

Box Fragment::bounds() const {
    Box box;
    for (const Room& room : rooms) {
        box.add(alcove::boundsOf(room.outline));
    }
    for (const Room& room : contents) {
        forEachContent(room, [&](ObjectKind, const auto& item) { box.add(item.at); });
    }
    for (const WallDraft& draft : walls) {
        box.add(alcove::boundsOf(draft.wall.points));
    }
    for (const Piece& piece : pieces) {
        box.add(piece.at.plan());
    }
    return box;
}

Fragment gather(const LevelIndex& index, const Locator& locator, const Selection& selection, NewIds& ids) {
    const Level& level = index.level();
    Fragment fragment;
    std::vector<const Room*> rooms;
    std::map<std::string, Room> contents;
    std::map<std::string, const Wall*> walls;
    for (const ObjectRef& object : selection) {
        if (extrasOf(level, locator, object) == nullptr || isDerived(level, locator, object)) {
            continue;
        }
        if (object.kind == ObjectKind::Room) {
            rooms.push_back(locator.room(level, object.id));
            fragment.rooms.push_back(*rooms.back());
        } else if (object.kind == ObjectKind::Wall) {
            walls[object.id] = locator.wall(level, object.id);
        } else if (object.kind == ObjectKind::Piece) {
            const Piece& piece = fragment.pieces.emplace_back(*locator.piece(level, object.id));
            const Wall* shown = piece.wall.empty() ? nullptr : locator.wall(level, piece.wall);
            if (shown != nullptr && shown->source == WallSource::Authored) {
                walls[shown->id] = shown;
            }
        } else if (isContent(object.kind) && !selection.contains(roomRef(object.room))) {
            withContent(*locator.room(level, object.room), object,
                        [&](const auto& item) { addContent(contents[object.room], item); });
        }
    }
    for (auto& [id, room] : contents) {
        room.id = id;
        fragment.contents.push_back(std::move(room));
    }

    fragment.roomWalls = claimWalls(index, rooms, ids);
    for (const auto* drafts : {&fragment.roomWalls.taken, &fragment.roomWalls.left}) {
        for (const WallDraft& draft : *drafts) {
            walls.erase(draft.wall.id);
        }
    }
    for (const auto& [id, wall] : walls) {
        fragment.walls.push_back({*wall, false});
    }
    attachPieces(fragment, level, rooms, selection);
    if (const auto& start = level.player.start) {
        const Room* room = index.roomAt(*start);
        fragment.hasStart =
            selection.contains(startRef()) || (room != nullptr && selection.contains(roomRef(room->id)));
    }
    return fragment;
}

Selection moveFragment(Level& level, const LevelIndex& index, const Locator& locator, const Fragment& fragment,
                       const Motion& motion) {
    Selection moved = placeWalls(level, index, locator, fragment, motion);
    for (const Room& room : fragment.rooms) {
        motion.carry(*locator.editRoom(level, room.id));
        moved.insert(roomRef(room.id));
    }
    for (const Room& room : fragment.contents) {
        forEachContent(room, [&](ObjectKind kind, auto item) {
            motion.carry(item);
            const ObjectRef now{kind, item.id, homeAt(index, fragment, item.at, room.id)};
            if (now.room == room.id) {
                setPose(level, locator, now, {item.at, item.facing});
            } else {
                forEachContentList(*locator.editRoom(level, room.id), [&](ObjectKind listKind, auto& items) {
                    std::erase_if(items, [&](const auto& each) { return listKind == kind && each.id == now.id; });
                });
                addContent(*locator.editRoom(level, now.room), std::move(item));
            }
            moved.insert(now);
        });
    }
    placePieces(fragment, motion, moved, [&](const Piece& piece) { *locator.editPiece(level, piece.id) = piece; });
    if (fragment.hasStart) {
        setPose(level, locator, startRef(), {motion.point(*level.player.start), motion.facing(level.player.facing)});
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
            item.id = ids.next(kind, homeAt(index, fragment, item.at, room.id));
        });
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
        added.insert(roomRef(room.id));
    }
    for (const Room& room : copy.contents) {
        forEachContent(room, [&](ObjectKind kind, auto item) {
            motion.carry(item);
            Room* home = locator.editRoom(level, homeAt(index, copy, item.at, room.id));
            if (home != nullptr && !home->instance) {
                added.insert({kind, item.id, home->id});
                addContent(*home, std::move(item));
            }
        });
    }
    placePieces(copy, motion, added, [&](const Piece& piece) { level.pieces.push_back(piece); });
    return added;
}

} // namespace alcove::editor
