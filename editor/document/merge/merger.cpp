#include "document/merge/merger.hpp"

#include <alcove/json/model.hpp>

#include <fmt/format.h>

namespace alcove::editor::merging {
namespace {

constexpr std::size_t mostEditsNamed = 4;

bool isValidRoom(const Room& room) {
    try {
        json::validate(room, "");
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// `layout` with the fields of `own` that no template fills in.
Room withOwnParts(Room layout, const Room& own) {
    layout.id = own.id;
    layout.name = own.name;
    layout.territory = own.territory;
    layout.final = own.final;
    layout.elevation = own.elevation;
    layout.extras = own.extras;
    return layout;
}

/// These must agree with one another: doors and windows lie on the outline.
void copyShape(const Room& from, Room& to) {
    to.outline = from.outline;
    to.doors = from.doors;
    to.windows = from.windows;
}

Room shapeOf(const Room& room) {
    Room shape;
    copyShape(room, shape);
    return shape;
}

/// Rooms by id, each as a level that holds it with its walls and structures.
std::map<std::string, Level> bundlesOf(const Level& level, const std::unordered_set<std::string>& ids) {
    std::map<std::string, Level> bundles;
    const auto gather = [&](auto list, auto owner) {
        for (const auto& thing : level.*list) {
            if (ids.contains(thing.*owner)) {
                (bundles[thing.*owner].*list).push_back(thing);
            }
        }
    };
    gather(&Level::rooms, &Room::id);
    gather(&Level::walls, &Wall::room);
    gather(&Level::structures, &Structure::room);
    return bundles;
}

/// Adds what the level lacks of the bundles.
void restoreBundles(Level& level, const std::vector<const Level*>& bundles) {
    if (bundles.empty()) {
        return;
    }
    const auto restore = [&](auto list) {
        const Index<typename std::remove_reference_t<decltype(level.*list)>::value_type> present(level.*list);
        for (const Level* bundle : bundles) {
            for (const auto& thing : bundle->*list) {
                if (!isDerivedItem(thing) && present.find(thing.id) == nullptr) {
                    (level.*list).push_back(thing);
                }
            }
        }
    };
    restore(&Level::rooms);
    restore(&Level::walls);
    restore(&Level::structures);
}

void dropBundles(Level& level, const std::unordered_set<std::string>& ids) {
    level.rooms.eraseIf([&](const Room& room) { return ids.contains(room.id); });
    level.walls.eraseIf([&](const Wall& wall) { return ids.contains(wall.room); });
    level.structures.eraseIf([&](const Structure& structure) { return ids.contains(structure.room); });
}

/// A structure that one side added may stand on a mesh that the other deleted with its last use.
void restoreNamedMeshes(SharedList<NamedMesh>& meshes, const auto& structures, const SharedList<NamedMesh>& from) {
    std::unordered_set<std::string> missing;
    for (const Structure& structure : structures) {
        missing.insert(structure.mesh);
    }
    for (const NamedMesh& mesh : meshes) {
        missing.erase(mesh.id);
    }
    for (const NamedMesh& mesh : from) {
        if (missing.contains(mesh.id)) {
            meshes.push_back(mesh);
        }
    }
}

/// What a missing template once gave a room cannot be derived again, so it comes along with a room of theirs.
template <class Thing>
void addTemplateThings(SharedList<Thing>& ours, const SharedList<Thing>& theirs,
                       const std::unordered_set<std::string>& rooms) {
    for (const Thing& thing : theirs) {
        if (thing.source == decltype(Thing::source)::Template && rooms.contains(thing.room)) {
            ours.push_back(thing);
        }
    }
}

/// Detaching a room gives it walls and structures of its own, and making it a template takes them away. Where the room
/// has come out of a conflict as the other side has it, that goes for those too.
void followRoomsThatStayed(const Level& base, Level& merged, const Level& loser, const Level& winner) {
    const Index<Room> were(base.rooms);
    const Index<Room> lost(loser.rooms);
    std::unordered_set<std::string> following;
    std::unordered_set<std::string> drawn;
    for (const Room& room : merged.rooms) {
        const Room* was = were.find(room.id);
        const Room* other = lost.find(room.id);
        if (was != nullptr && other != nullptr && was->instance.has_value() == room.instance.has_value() &&
            other->instance.has_value() != room.instance.has_value()) {
            (room.instance ? following : drawn).insert(room.id);
        }
    }
    const auto dropCopies = [&](auto list) {
        std::unordered_set<std::string> derived;
        for (const auto& thing : base.*list) {
            if (isDerivedItem(thing) && following.contains(thing.room)) {
                derived.insert(thing.id);
            }
        }
        (merged.*list).eraseIf([&](const auto& thing) { return !isDerivedItem(thing) && derived.contains(thing.id); });
    };
    dropCopies(&Level::walls);
    dropCopies(&Level::structures);

    const std::map<std::string, Level> bundles = bundlesOf(winner, drawn);
    std::vector<const Level*> restored;
    std::ranges::for_each(bundles, [&](const auto& entry) { restored.push_back(&entry.second); });
    restoreBundles(merged, restored);
}

} // namespace

std::string Merger::place() const {
    std::string text;
    for (const auto& [key, name] : trail_) {
        text.append(text.empty() ? "" : " > ") += name;
    }
    return text;
}

Side Merger::conflict(std::string ours, std::string theirs) {
    std::string key;
    for (const auto& step : trail_) {
        key += json::quote(step.first);
    }
    const auto choice = choices_.byKey.find(key);
    conflicts_.push_back({std::move(key), place(), std::move(ours), std::move(theirs)});
    return choice != choices_.byKey.end() ? choice->second : choices_.otherwise;
}

void Merger::took(const std::string& what) {
    if (++takenCount_ <= mostEditsNamed) {
        taken_.push_back(trail_.empty() ? what : place() + ": " + what);
    }
}

std::string Merger::takenText() const {
    const std::size_t more = takenCount_ - taken_.size();
    return fmt::format("{}{}", fmt::join(taken_, "; "), more > 0 ? fmt::format("; and {} more", more) : "");
}

void Merger::mergeWhole(const Level* base, Level& ours, const Level& theirs) {
    Level other = theirs;
    if (base != nullptr) {
        settleDeletedRooms(*base, ours, other);
    }
    const Level before = ours;
    mergeFields(base, ours, other);
    if (base != nullptr) {
        followRoomsThatStayed(*base, ours, before, other);
        followRoomsThatStayed(*base, ours, other, before);
    }

    std::unordered_set<std::string> newRooms;
    std::ranges::for_each(ours.rooms, [&](const Room& room) { newRooms.insert(room.id); });
    std::ranges::for_each(before.rooms, [&](const Room& room) { newRooms.erase(room.id); });
    addTemplateThings(ours.walls, other.walls, newRooms);
    addTemplateThings(ours.structures, other.structures, newRooms);
    restoreNamedMeshes(ours.meshes, ours.structures, before.meshes);
    restoreNamedMeshes(ours.meshes, ours.structures, other.meshes);
}

void Merger::mergeWhole(const RoomTemplate* base, RoomTemplate& ours, const RoomTemplate& theirs) {
    const SharedList<NamedMesh> before = ours.meshes;
    mergeFields(base, ours, theirs);
    restoreNamedMeshes(ours.meshes, ours.structures, before);
    restoreNamedMeshes(ours.meshes, ours.structures, theirs.meshes);
}

std::string Merger::editsToRoom(const Level& base, const Level& edited) {
    Merger lister;
    Level copy = base;
    lister.merge(&base.rooms.front(), copy.rooms.edit(0), edited.rooms.front());
    lister.mergeMember("walls", &Level::walls, &base, copy, edited);
    lister.mergeMember("structures", &Level::structures, &base, copy, edited);
    return lister.takenText();
}

/// A room goes or stays together with its walls and structures. Where one side deleted it and the other edited any of
/// them, both sides are made to agree with the choice, so that the merge of the lists finds nothing more to ask.
void Merger::settleDeletedRooms(const Level& base, Level& ours, Level& theirs) {
    const Step list(*this, "rooms", "rooms");
    for (const Side keeper : {Side::Ours, Side::Theirs}) {
        Level& keeping = keeper == Side::Ours ? ours : theirs;
        Level& deleting = keeper == Side::Ours ? theirs : ours;
        const Index<Room> kept(keeping.rooms);
        const Index<Room> left(deleting.rooms);
        std::unordered_set<std::string> ids;
        for (const Room& room : base.rooms) {
            if (kept.find(room.id) != nullptr && left.find(room.id) == nullptr) {
                ids.insert(room.id);
            }
        }
        const std::map<std::string, Level> were = bundlesOf(base, ids);
        std::vector<const Level*> restored;
        std::unordered_set<std::string> dropped;
        for (const auto& [id, bundle] : bundlesOf(keeping, ids)) {
            const std::string edits = editsToRoom(were.at(id), bundle);
            if (edits.empty()) {
                continue;
            }
            const Step step(*this, id, displayName(bundle.rooms.front()));
            if ((keeper == Side::Ours ? conflict(edits, "deleted") : conflict("deleted", edits)) == keeper) {
                restored.push_back(&were.at(id));
            } else {
                dropped.insert(id);
            }
        }
        restoreBundles(deleting, restored);
        dropBundles(keeping, dropped);
    }
}

void Merger::mergeWhole(const Room* base, Room& ours, const Room& theirs) {
    const auto ownPartsOf = [](const Room& room) { return withOwnParts({}, room); };
    const auto layoutOf = [](const Room& room) { return withOwnParts(room, {.id = "any"}); };
    const std::optional<Room> ownBase = base != nullptr ? std::optional(ownPartsOf(*base)) : std::nullopt;
    const std::optional<Room> layoutBase = base != nullptr ? std::optional(layoutOf(*base)) : std::nullopt;
    Room own = ownPartsOf(ours);
    Room layout = layoutOf(ours);
    mergeFields(ownBase ? &*ownBase : nullptr, own, ownPartsOf(theirs));
    mergeLayout(layoutBase ? &*layoutBase : nullptr, layout, layoutOf(theirs));
    ours = withOwnParts(std::move(layout), own);
}

void Merger::mergeLayout(const Room* base, Room& ours, const Room& theirs) {
    if (ours.instance && theirs.instance) {
        // The rest follows from the template. Should that be missing, a side that changed nothing gives way.
        const bool unchanged = base != nullptr && ours == *base;
        mergeMember("instance", &Room::instance, base, ours, theirs);
        ours = unchanged ? theirs : ours;
    } else if (ours.instance || theirs.instance) {
        mergeDetached(base, ours, theirs);
    } else {
        mergeDrawn(base, ours, theirs);
    }
}

/// One follows a template and the other does not, so there is no mixing them.
void Merger::mergeDetached(const Room* base, Room& ours, const Room& theirs) {
    const auto isAsBase = [&](const Room& room) {
        return base != nullptr && (room.instance ? room.instance == base->instance : room == *base);
    };
    const auto text = [&](const Room& room) {
        const bool edited = base != nullptr && !base->instance && !room.instance;
        return room.instance ? valueText(room.instance)
               : edited      ? editsBetween(*base, room)
                             : "detached from its template";
    };
    if (isAsBase(theirs)) {
        return;
    }
    const Step step(*this, "instance", "instance");
    if (isAsBase(ours)) {
        took(text(theirs));
        ours = theirs;
    } else if (conflict(text(ours), text(theirs)) == Side::Theirs) {
        ours = theirs;
    }
}

void Merger::mergeDrawn(const Room* base, Room& ours, const Room& theirs) {
    const Room before = ours;
    mergeFields(base, ours, theirs);
    if (isValidRoom(ours)) {
        return;
    }
    const auto text = [&](const Room& room) {
        return base != nullptr ? editsBetween(shapeOf(*base), shapeOf(room)) : valueText(room.outline);
    };
    const Step step(*this, "shape", "outline with its doors and windows");
    copyShape(conflict(text(before), text(theirs)) == Side::Ours ? before : theirs, ours);
}

void Merger::mergeWhole(const Instance* base, Instance& ours, const Instance& theirs) {
    Instance other = theirs;
    if (base != nullptr && ours.closedSockets != base->closedSockets && theirs.closedSockets != base->closedSockets) {
        // Each socket is open or closed by itself.
        const auto closes = [](const Instance& instance, const std::string& socket) {
            return std::ranges::find(instance.closedSockets, socket) != instance.closedSockets.end();
        };
        std::erase_if(ours.closedSockets,
                      [&](const auto& socket) { return closes(*base, socket) && !closes(theirs, socket); });
        for (const std::string& socket : theirs.closedSockets) {
            if (!closes(*base, socket) && !closes(ours, socket)) {
                ours.closedSockets.push_back(socket);
            }
        }
        other.closedSockets = ours.closedSockets;
    }
    mergeFields(base, ours, other);
}

void Merger::mergeWhole(const NamedMesh* base, NamedMesh& ours, const NamedMesh& theirs) {
    mergeMember("shape", &NamedMesh::shape, base, ours, theirs);
    merge(base != nullptr ? &base->extras : nullptr, ours.extras, theirs.extras);
}

void Merger::mergeWhole(const ProjectLevel* base, ProjectLevel& ours, const ProjectLevel& theirs) {
    merge(base != nullptr ? &base->level : nullptr, ours.level, theirs.level);
}

void Merger::mergeWhole(const StandingExport* base, StandingExport& ours, const StandingExport& theirs) {
    mergeMember("to", &StandingExport::format, base, ours, theirs);
    mergeMember("level", &StandingExport::level, base, ours, theirs);
    mergeMember("axes", &StandingExport::axes, base, ours, theirs);
    mergeMember("strict", &StandingExport::strict, base, ours, theirs);
    merge(base != nullptr ? &base->extras : nullptr, ours.extras, theirs.extras);
}

void Merger::mergeWhole(const Extras* base, Extras& ours, const Extras& theirs) {
    mergeMember("properties", &Extras::properties, base, ours, theirs);
    merge(base != nullptr ? &base->unknownKeys : nullptr, ours.unknownKeys, theirs.unknownKeys);
}

void Merger::mergeWhole(const Property* base, Property& ours, const Property& theirs) {
    RawJson* mine = std::get_if<RawJson>(&ours.value);
    if (const RawJson* other = std::get_if<RawJson>(&theirs.value); mine != nullptr && other != nullptr) {
        merge(base != nullptr ? std::get_if<RawJson>(&base->value) : nullptr, *mine, *other);
    } else {
        merge(base != nullptr ? &base->value : nullptr, ours.value, theirs.value);
    }
}

void Merger::mergeWhole(const UnknownKey* base, UnknownKey& ours, const UnknownKey& theirs) {
    merge(base != nullptr ? &base->value : nullptr, ours.value, theirs.value);
}

} // namespace alcove::editor::merging
