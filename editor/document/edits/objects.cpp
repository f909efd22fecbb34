#include "document/edits/objects.hpp"

#include "document/edits/motion.hpp"
#include "document/fixtures.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

namespace alcove::editor {
namespace {

template <class AnyRoom>
auto* extrasInRoom(AnyRoom& room, const ObjectRef& object) {
    auto* extras = object.kind == ObjectKind::Room ? &room.extras : nullptr;
    if (auto* door = object.kind == ObjectKind::Door ? findById(room.doors, object.id) : nullptr) {
        extras = &door->extras;
    } else if (auto* window = object.kind == ObjectKind::Window ? findById(room.windows, object.id) : nullptr) {
        extras = &window->extras;
    }
    withContent(room, object, [&](auto& item) { extras = &item.extras; });
    return extras;
}

const std::string& roomIdOf(const ObjectRef& object) {
    return object.kind == ObjectKind::Room ? object.id : object.room;
}

template <class Thing>
auto* extrasIfAny(Thing* thing) {
    return thing != nullptr ? &thing->extras : nullptr;
}

const Structure* structureFor(const Level& level, const Locator& locator, const ObjectRef& object) {
    return object.kind == ObjectKind::Structure ? locator.structure(level, object.id) : nullptr;
}

/// One whose mesh is missing is a point, so that it can still be selected and deleted.
Box planBoundsOf(const Level& level, const Locator& locator, const Structure& structure) {
    const Box3 box = locator.boundsOf(level, structure);
    return box.empty() ? Box::around(structure.transform.origin().plan(), 0) : box.plan();
}

} // namespace

bool isContent(ObjectKind kind) {
    using enum ObjectKind;
    return kind == Spawn || kind == Prop || kind == PropSlot || kind == Torch || kind == Fixture || kind == Note;
}

bool isOnPlan(ObjectKind kind) {
    using enum ObjectKind;
    return isContent(kind) || kind == Start || kind == Room || kind == Door || kind == Window || kind == Wall ||
           kind == Piece || kind == Structure;
}

std::string nounFor(ObjectKind kind, std::size_t count) {
    const auto noun = [count](const char* one, const char* many) { return count == 1 ? one : many; };
    switch (kind) {
    case ObjectKind::Start:
        return "start";
    case ObjectKind::Room:
        return noun("room", "rooms");
    case ObjectKind::Door:
        return noun("door", "doors");
    case ObjectKind::Spawn:
        return noun("spawn point", "spawn points");
    case ObjectKind::Prop:
        return noun("prop", "props");
    case ObjectKind::PropSlot:
        return noun("prop slot", "prop slots");
    case ObjectKind::Torch:
        return noun("torch", "torches");
    case ObjectKind::Wall:
        return noun("wall", "walls");
    case ObjectKind::Piece:
        return noun("piece", "pieces");
    case ObjectKind::Structure:
        return noun("structure", "structures");
    case ObjectKind::Fixture:
        return noun("fixture", "fixtures");
    case ObjectKind::Window:
        return noun("window", "windows");
    case ObjectKind::Note:
        return noun("note", "notes");
    case ObjectKind::Enemy:
        return noun("enemy", "enemies");
    case ObjectKind::PropKind:
        return noun("prop kind", "prop kinds");
    case ObjectKind::Territory:
        return noun("territory", "territories");
    case ObjectKind::Template:
        return noun("template", "templates");
    default:
        return noun("object", "objects");
    }
}

std::string describe(const Selection& selection) {
    if (selection.size() == 1) {
        return nounFor(selection.begin()->kind);
    }
    const bool alike = !selection.empty() && selection.begin()->kind == selection.rbegin()->kind;
    return fmt::format("{} {}", selection.size(),
                       alike ? nounFor(selection.begin()->kind, selection.size()) : "objects");
}

std::optional<Pose> poseOf(const Level& level, const Locator& locator, const ObjectRef& object) {
    std::optional<Pose> pose;
    if (object.kind == ObjectKind::Start && level.player.start) {
        pose = {*level.player.start, level.player.facing};
    } else if (const Piece* piece = object.kind == ObjectKind::Piece ? locator.piece(level, object.id) : nullptr) {
        pose = {piece->at.plan(), piece->facing};
    } else if (const Structure* structure = structureFor(level, locator, object)) {
        pose = {tidy(planBoundsOf(level, locator, *structure).centre()),
                tidy(headingOf(structure->transform.axis(0).plan()))};
    } else if (const Room* room = isContent(object.kind) ? locator.room(level, object.room) : nullptr) {
        withContent(*room, object, [&](const auto& item) { pose = {item.at, item.facing}; });
    }
    return pose;
}

void setPose(Level& level, const Locator& locator, const ObjectRef& object, const Pose& pose) {
    if (object.kind == ObjectKind::Start) {
        level.player.start = pose.at;
        level.player.facing = pose.facing;
    } else if (Piece* piece = object.kind == ObjectKind::Piece ? locator.editPiece(level, object.id) : nullptr) {
        piece->at = atHeight(pose.at, piece->at.z);
        piece->facing = pose.facing;
    } else if (structureFor(level, locator, object) != nullptr) {
        const Pose old = *poseOf(level, locator, object);
        Motion{.shift = pose.at - old.at, .pivot = old.at, .turn = pose.facing - old.facing}.carry(
            *locator.editStructure(level, object.id));
    } else if (Room* room = isContent(object.kind) ? locator.editRoom(level, object.room) : nullptr) {
        withContent(*room, object, [&](auto& item) {
            item.at = pose.at;
            item.facing = pose.facing;
        });
    }
}

const std::vector<Vec2>* cornersOf(const Level& level, const Locator& locator, const ObjectRef& object) {
    if (const Room* room = object.kind == ObjectKind::Room ? locator.room(level, object.id) : nullptr) {
        return &room->outline;
    }
    const Wall* wall = object.kind == ObjectKind::Wall ? locator.wall(level, object.id) : nullptr;
    return wall != nullptr ? &wall->points : nullptr;
}

std::optional<Segment> spanOf(const Level& level, const Locator& locator, const ObjectRef& object) {
    const bool isDoor = object.kind == ObjectKind::Door;
    const Room* room = isDoor || object.kind == ObjectKind::Window ? locator.room(level, object.room) : nullptr;
    const auto spanIn = [&](const auto& things) {
        const auto* thing = findById(things, object.id);
        return thing != nullptr ? std::optional(thing->span) : std::nullopt;
    };
    if (room == nullptr) {
        return std::nullopt;
    }
    return isDoor ? spanIn(room->doors) : spanIn(room->windows);
}

std::string ownerOf(const Level& level, const Locator& locator, const ObjectRef& object) {
    if (const Wall* wall = object.kind == ObjectKind::Wall ? locator.wall(level, object.id) : nullptr) {
        return wall->room;
    }
    const Structure* structure = structureFor(level, locator, object);
    return structure != nullptr ? structure->room : object.room;
}

Box boundsOf(const Level& level, const Locator& locator, const ObjectRef& object) {
    if (const auto* corners = cornersOf(level, locator, object)) {
        return alcove::boundsOf(*corners);
    }
    if (const auto span = spanOf(level, locator, object)) {
        return alcove::boundsOf(*span);
    }
    if (const Structure* structure = structureFor(level, locator, object)) {
        return planBoundsOf(level, locator, *structure);
    }
    if (const Room* room = object.kind == ObjectKind::Fixture ? locator.room(level, object.room) : nullptr) {
        const Fixture* fixture = findById(room->fixtures, object.id);
        return fixture != nullptr ? alcove::boundsOf(footprintOf(*fixture)) : Box{};
    }
    const auto pose = poseOf(level, locator, object);
    return pose ? Box{pose->at, pose->at} : Box{};
}

Box boundsOf(const Level& level, const Locator& locator, const Selection& selection) {
    Box box;
    for (const ObjectRef& object : selection) {
        box.add(boundsOf(level, locator, object));
    }
    return box;
}

bool isDerived(const Level& level, const Locator& locator, const ObjectRef& object) {
    if (const Wall* wall = object.kind == ObjectKind::Wall ? locator.wall(level, object.id) : nullptr) {
        return wall->source != WallSource::Authored;
    }
    if (const Structure* structure = structureFor(level, locator, object)) {
        return structure->source != StructureSource::Authored;
    }
    const bool inRoom = isContent(object.kind) || object.kind == ObjectKind::Door || object.kind == ObjectKind::Window;
    const Room* room = inRoom ? locator.room(level, object.room) : nullptr;
    return room != nullptr && !takes(*room, object.kind);
}

const Extras* extrasOf(const Level& level, const Locator& locator, const ObjectRef& object) {
    switch (object.kind) {
    case ObjectKind::Start:
        return &level.player.extras;
    case ObjectKind::Wall:
        return extrasIfAny(locator.wall(level, object.id));
    case ObjectKind::Piece:
        return extrasIfAny(locator.piece(level, object.id));
    case ObjectKind::Structure:
        return extrasIfAny(locator.structure(level, object.id));
    default:
        const Room* room = locator.room(level, roomIdOf(object));
        return room != nullptr ? extrasInRoom(*room, object) : nullptr;
    }
}

Extras* editExtras(Level& level, const Locator& locator, const ObjectRef& object) {
    switch (object.kind) {
    case ObjectKind::Start:
        return &level.player.extras;
    case ObjectKind::Wall:
        return extrasIfAny(locator.editWall(level, object.id));
    case ObjectKind::Piece:
        return extrasIfAny(locator.editPiece(level, object.id));
    case ObjectKind::Structure:
        return extrasIfAny(locator.editStructure(level, object.id));
    default:
        Room* room = locator.editRoom(level, roomIdOf(object));
        return room != nullptr ? extrasInRoom(*room, object) : nullptr;
    }
}

} // namespace alcove::editor
