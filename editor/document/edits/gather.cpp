#include "document/edits/fragment.hpp"
#include "document/edits/heights.hpp"
#include "document/edits/objects.hpp"
#include "document/edits/pieces.hpp"
#include "document/fixtures.hpp"

#include <map>

namespace alcove::editor {
namespace {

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

void gatherStructures(Fragment& fragment, const Level& level, const Selection& selection) {
    for (const Structure& structure : level.structures) {
        if (structure.source != StructureSource::Authored) {
            continue;
        }
        if (selection.contains(roomRef(structure.room))) {
            fragment.roomStructures.push_back(structure);
        } else if (selection.contains(structureRef(structure.id))) {
            fragment.structures.push_back(structure);
        }
    }
    fragment.meshes = level.meshes;
}

bool restsOnFloor(const Fragment& fragment, const LevelIndex& index, const Locator& locator) {
    constexpr double sole = 0.1;
    bool rests = fragment.rooms.empty() && fragment.structures.empty();
    for (const Room& holder : fragment.contents) {
        const Room* room = locator.room(index.level(), holder.id);
        forEachContent(holder, [&](ObjectKind kind, const auto& item) {
            const Vec3 base = baseOf(holder, item);
            rests = rests && kind != ObjectKind::Fixture && std::abs(floorIn(index, room, base) - base.z) < sole;
        });
    }
    return rests;
}

} // namespace

Box Fragment::bounds() const {
    Box box;
    for (const Room& room : rooms) {
        box.add(alcove::boundsOf(room.outline));
    }
    for (const Room& room : contents) {
        forEachContent(room, [&](ObjectKind, const auto& item) { box.add(item.at); });
        for (const Fixture& fixture : room.fixtures) {
            box.add(alcove::boundsOf(footprintOf(fixture)));
        }
    }
    for (const WallDraft& draft : walls) {
        box.add(alcove::boundsOf(draft.wall.points));
    }
    for (const Piece& piece : pieces) {
        box.add(piece.at.plan());
    }
    const Level placing{.meshes = meshes};
    const Locator locator;
    for (const Structure& structure : structures) {
        box.add(locator.boundsOf(placing, structure).plan());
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
        room.elevation = locator.room(level, id)->elevation;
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
        fragment.walls.back().wall.elevation = index.elevationOf(*wall);
    }
    attachPieces(fragment, level, rooms, selection);
    gatherStructures(fragment, level, selection);
    fragment.followsFloor = restsOnFloor(fragment, index, locator);
    if (const auto start = startOf(level)) {
        const Room* room = roomAround(index, *start);
        fragment.hasStart =
            selection.contains(startRef()) || (room != nullptr && selection.contains(roomRef(room->id)));
    }
    return fragment;
}

} // namespace alcove::editor
