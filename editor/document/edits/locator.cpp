#include "document/edits/locator.hpp"

namespace alcove::editor {

template <class T>
std::optional<std::size_t> Locator::Places::find(const SharedList<T>& items, const std::string& id) {
    const auto known = indices.find(id);
    if (known != indices.end() && known->second < items.size() && items[known->second].id == id) {
        return known->second;
    }
    const auto index = id.empty() ? std::nullopt : indexOfId(items, id);
    if (!index) {
        return std::nullopt;
    }
    // Many searches mean a large selection, for which one pass over the list is cheaper than a search each.
    constexpr int searchesWorthOnePass = 32;
    if (++searches > searchesWorthOnePass) {
        searches = 0;
        indices.clear();
        for (std::size_t each = 0; each < items.size(); ++each) {
            indices.emplace(items[each].id, each);
        }
    }
    return indices[id] = *index;
}

const Room* Locator::room(const Level& level, const std::string& id) const {
    const auto index = rooms_.find(level.rooms, id);
    return index ? &level.rooms[*index] : nullptr;
}

const Wall* Locator::wall(const Level& level, const std::string& id) const {
    const auto index = walls_.find(level.walls, id);
    return index ? &level.walls[*index] : nullptr;
}

const Piece* Locator::piece(const Level& level, const std::string& id) const {
    const auto index = pieces_.find(level.pieces, id);
    return index ? &level.pieces[*index] : nullptr;
}

Room* Locator::editRoom(Level& level, const std::string& id) const {
    const auto index = rooms_.find(level.rooms, id);
    return index ? &level.rooms.edit(*index) : nullptr;
}

Wall* Locator::editWall(Level& level, const std::string& id) const {
    const auto index = walls_.find(level.walls, id);
    return index ? &level.walls.edit(*index) : nullptr;
}

Piece* Locator::editPiece(Level& level, const std::string& id) const {
    const auto index = pieces_.find(level.pieces, id);
    return index ? &level.pieces.edit(*index) : nullptr;
}

const Structure* Locator::structure(const Level& level, const std::string& id) const {
    const auto index = structures_.find(level.structures, id);
    return index ? &level.structures[*index] : nullptr;
}

Structure* Locator::editStructure(Level& level, const std::string& id) const {
    const auto index = structures_.find(level.structures, id);
    return index ? &level.structures.edit(*index) : nullptr;
}

Box3 Locator::boundsOf(const Level& level, const Structure& structure) const {
    const auto index = meshes_.find(level.meshes, structure.mesh);
    if (!index) {
        return {};
    }
    if (const auto changes = level.meshes.changesSince(measured_); !changes.empty()) {
        std::ranges::for_each(changes.removed, [this](const NamedMesh* mesh) { meshBounds_.erase(mesh); });
        measured_ = level.meshes;
    }
    const auto [entry, isNew] = meshBounds_.try_emplace(&level.meshes[*index]);
    if (isNew) {
        entry->second = entry->first->shape.bounds();
    }
    return structure.transform.box(entry->second);
}

} // namespace alcove::editor
