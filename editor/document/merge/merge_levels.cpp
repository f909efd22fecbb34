// What ties a level's lists together: walls and structures belong to rooms, and structures stand on meshes.

#include "document/merge/merger.hpp"

namespace alcove::editor::merging {
namespace {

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

} // namespace alcove::editor::merging
