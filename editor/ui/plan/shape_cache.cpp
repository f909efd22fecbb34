#include "ui/plan/shape_cache.hpp"

namespace alcove::editor::ui {

void ShapeCache::update(const Level& level) {
    const auto rooms = level.rooms.changesSince(rooms_);
    for (std::size_t index = 0; index < rooms.removed.size(); ++index) {
        // Most edits of a room leave its outline, and its place in the list, as they were.
        auto entry = entries_.extract(rooms.removed[index]);
        if (entry && index < rooms.added.size() && rooms.added[index]->outline == rooms.removed[index]->outline) {
            entry.key() = rooms.added[index];
            entry.mapped().mayBeUnderLabel = true;
            entries_.insert(std::move(entry));
        }
    }
    for (const Wall* wall : level.walls.changesSince(walls_).removed) {
        entries_.erase(wall);
    }
    rooms_ = level.rooms;
    walls_ = level.walls;
}

ShapeCache::Entry& ShapeCache::entryFor(const void* owner, const Polygon& corners) {
    const auto [entry, isNew] = entries_.try_emplace(owner);
    if (isNew) {
        entry->second = {boundsOf(corners), std::abs(signedArea(corners)), triangulate(corners)};
    }
    return entry->second;
}

} // namespace alcove::editor::ui
