#include "document/edit_validator.hpp"

#include "document/object_ref.hpp"

#include <alcove/json/model.hpp>

namespace alcove::editor {
namespace {

struct IdChanges {
    std::vector<std::size_t> removed;
    std::vector<std::size_t> added;
};

std::size_t idHash(ObjectKind kind, const std::string& id) {
    return std::hash<std::string>()(id) + static_cast<std::size_t>(kind);
}

void listIds(const Room& room, std::vector<std::size_t>& hashes) {
    const auto listAll = [&hashes](ObjectKind kind, const auto& things) {
        for (const auto& thing : things) {
            hashes.push_back(idHash(kind, thing.id));
        }
    };
    hashes.push_back(idHash(ObjectKind::Room, room.id));
    listAll(ObjectKind::Door, room.doors);
    listAll(ObjectKind::Spawn, room.spawns);
    listAll(ObjectKind::Prop, room.props);
    listAll(ObjectKind::PropSlot, room.propSlots);
    listAll(ObjectKind::Torch, room.torches);
    listAll(ObjectKind::Fixture, room.fixtures);
    listAll(ObjectKind::Window, room.windows);
    listAll(ObjectKind::Note, room.notes);
}

void listIds(const Wall& wall, std::vector<std::size_t>& hashes) {
    hashes.push_back(idHash(ObjectKind::Wall, wall.id));
}

void listIds(const Piece& piece, std::vector<std::size_t>& hashes) {
    hashes.push_back(idHash(ObjectKind::Piece, piece.id));
}

void listIds(const Structure& structure, std::vector<std::size_t>& hashes) {
    hashes.push_back(idHash(ObjectKind::Structure, structure.id));
}

void listIds(const NamedMesh& mesh, std::vector<std::size_t>& hashes) {
    hashes.push_back(idHash(ObjectKind::Level, mesh.id));
}

template <class Changes>
void listChangedIds(const Changes& changes, IdChanges& ids) {
    for (const auto* item : changes.removed) {
        listIds(*item, ids.removed);
    }
    for (const auto* item : changes.added) {
        listIds(*item, ids.added);
    }
}

template <class T>
void validateChanged(const SharedList<T>& items, const SharedList<T>& before, IdChanges& ids) {
    const auto changes = items.changesSince(before);
    for (const T* item : changes.added) {
        json::validate(*item, "", item->id);
    }
    listChangedIds(changes, ids);
}

/// Everything but the long lists.
Level withoutLayout(Level level) {
    level.rooms.clear();
    level.walls.clear();
    level.pieces.clear();
    level.meshes.clear();
    level.structures.clear();
    return level;
}

/// An edit that only moves structures cannot raise the count of triangles, so the others' are not read.
void validateChangedPlacing(const Level& level, const Level& before) {
    const auto structures = level.structures.changesSince(before.structures);
    const auto meshes = level.meshes.changesSince(before.meshes);
    if (!std::ranges::equal(structures.added, structures.removed, {}, &Structure::mesh, &Structure::mesh) ||
        !std::ranges::all_of(meshes.added, &NamedMesh::derived) ||
        level.catalog.templates != before.catalog.templates) {
        json::validatePlacing(level, "");
    } else if (!structures.added.empty()) {
        Level moved{.meshes = level.meshes};
        std::ranges::for_each(structures.added, [&](const Structure* each) { moved.structures.push_back(*each); });
        json::validatePlacing(moved, "");
    }
}

} // namespace

void EditValidator::validate(const Level& level, const Level& before) {
    if (const Level rest = withoutLayout(level); rest != withoutLayout(before)) {
        json::validate(rest, "");
        json::validateIds(rest, "");
    }
    IdChanges ids;
    validateChanged(level.rooms, before.rooms, ids);
    validateChanged(level.walls, before.walls, ids);
    validateChanged(level.pieces, before.pieces, ids);
    validateChanged(level.meshes, before.meshes, ids);
    validateChanged(level.structures, before.structures, ids);
    validateChangedPlacing(level, before);

    std::ranges::sort(ids.removed);
    std::ranges::sort(ids.added);
    if (!std::ranges::includes(ids.removed, ids.added) && hasDuplicateIds(level)) {
        json::validateIds(level, ""); // Slow, but it names the id, and is not fooled by equal hashes.
    }
}

bool EditValidator::hasDuplicateIds(const Level& level) {
    IdChanges ids;
    listChangedIds(level.rooms.changesSince(counted_.rooms), ids);
    listChangedIds(level.walls.changesSince(counted_.walls), ids);
    listChangedIds(level.pieces.changesSince(counted_.pieces), ids);
    listChangedIds(level.meshes.changesSince(counted_.meshes), ids);
    listChangedIds(level.structures.changesSince(counted_.structures), ids);
    for (const std::size_t hash : ids.removed) {
        repeats_ -= --idCounts_[hash] > 0 ? 1 : 0;
    }
    for (const std::size_t hash : ids.added) {
        repeats_ += idCounts_[hash]++ > 0 ? 1 : 0;
    }
    counted_ = level;
    return repeats_ > 0;
}

} // namespace alcove::editor
