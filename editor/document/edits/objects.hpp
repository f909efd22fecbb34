#pragma once

#include "document/edits/locator.hpp"

// Reaching the things on the plan by their ObjectRef, whatever their kind.

namespace alcove::editor {

/// Calls `visit(kind, list)` for the room's spawns, props, prop slots, torches, fixtures and notes: its contents, which
/// all have an `id`, an `at`, a `facing` and an `elevation`.
template <class AnyRoom, class Visit>
void forEachContentList(AnyRoom& room, Visit&& visit) {
    visit(ObjectKind::Spawn, room.spawns);
    visit(ObjectKind::Torch, room.torches);
    visit(ObjectKind::Prop, room.props);
    visit(ObjectKind::PropSlot, room.propSlots);
    visit(ObjectKind::Fixture, room.fixtures);
    visit(ObjectKind::Note, room.notes);
}

/// Calls `visit(kind, item)` for each of the room's contents.
template <class AnyRoom, class Visit>
void forEachContent(AnyRoom& room, Visit&& visit) {
    forEachContentList(room, [&](ObjectKind kind, auto& items) {
        for (auto& item : items) {
            visit(kind, item);
        }
    });
}

/// Calls `visit(item)` if `object` is one of the room's contents.
template <class AnyRoom, class Visit>
void withContent(AnyRoom& room, const ObjectRef& object, Visit&& visit) {
    forEachContentList(room, [&](ObjectKind kind, auto& items) {
        if (auto* item = kind == object.kind ? findById(items, object.id) : nullptr) {
            visit(*item);
        }
    });
}

inline void addContent(Room& room, Spawn spawn) {
    room.spawns.push_back(std::move(spawn));
}
inline void addContent(Room& room, Prop prop) {
    room.props.push_back(std::move(prop));
}
inline void addContent(Room& room, PropSlot slot) {
    room.propSlots.push_back(std::move(slot));
}
inline void addContent(Room& room, Torch torch) {
    room.torches.push_back(std::move(torch));
}
inline void addContent(Room& room, Fixture fixture) {
    room.fixtures.push_back(std::move(fixture));
}

inline void addContent(Room& room, Note note) {
    room.notes.push_back(std::move(note));
}

inline ObjectRef roomRef(const std::string& id) {
    return {ObjectKind::Room, id, {}};
}
inline ObjectRef wallRef(const std::string& id) {
    return {ObjectKind::Wall, id, {}};
}
inline ObjectRef structureRef(const std::string& id) {
    return {ObjectKind::Structure, id, {}};
}
inline ObjectRef startRef() {
    return {ObjectKind::Start, {}, {}};
}

bool isContent(ObjectKind kind);

/// Whether things of that kind can be put in the room. An instance has only its notes to itself.
inline bool takes(const Room& room, ObjectKind kind) {
    return !room.instance || kind == ObjectKind::Note;
}

/// Whether things of that kind stand on the plan, unlike the catalog's entries.
bool isOnPlan(ObjectKind kind);

/// Such as "spawn point", or "spawn points" for any count but one.
std::string nounFor(ObjectKind kind, std::size_t count = 1);

/// Such as "room", "3 spawn points" or "5 objects", for the name of an undo step.
std::string describe(const Selection& selection);

struct Pose {
    Vec2 at;
    double facing = 0;

    bool operator==(const Pose&) const = default;
};

/// Of the start, a piece, a structure's middle or one of a room's contents.
std::optional<Pose> poseOf(const Level& level, const Locator& locator, const ObjectRef& object);
void setPose(Level& level, const Locator& locator, const ObjectRef& object, const Pose& pose);

/// The corners of a room or wall; null for anything else.
const std::vector<Vec2>* cornersOf(const Level& level, const Locator& locator, const ObjectRef& object);

/// Of a door or window.
std::optional<Segment> spanOf(const Level& level, const Locator& locator, const ObjectRef& object);

/// The id of the room that lists it, or that a wall or structure names.
std::string ownerOf(const Level& level, const Locator& locator, const ObjectRef& object);

/// Empty if the thing is not on the plan, or no longer.
Box boundsOf(const Level& level, const Locator& locator, const ObjectRef& object);
Box boundsOf(const Level& level, const Locator& locator, const Selection& selection);

/// Whether it follows from a template, a room or a prop, and so cannot be edited by itself.
bool isDerived(const Level& level, const Locator& locator, const ObjectRef& object);

/// Null if the thing is not on the plan.
const Extras* extrasOf(const Level& level, const Locator& locator, const ObjectRef& object);
Extras* editExtras(Level& level, const Locator& locator, const ObjectRef& object);

} // namespace alcove::editor
