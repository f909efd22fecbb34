#include "analysis/placement/room_draft.hpp"

#include "analysis/sighting.hpp"
#include "document/project.hpp"

#include <alcove/sight.hpp>

namespace alcove::editor {

RoomDraft::RoomDraft(const LevelIndex& source, const Room& original, Territory drawsFrom)
    : room(original), territory(std::move(drawsFrom)) {
    const Level& whole = source.level();
    Level excerpt = settingsOf(whole);
    excerpt.player = whole.player;
    const Box box = sightBounds(whole, original).grown(2 * whole.player.radius);

    std::vector<const Wall*> walls;
    source.forEachSegment(box, [&](const WallSegment& near) { walls.push_back(near.wall); });
    source.forEachSolid(box, [&](const Wall& wall) { walls.push_back(&wall); });
    std::ranges::sort(walls);
    walls.erase(std::unique(walls.begin(), walls.end()), walls.end());
    for (const Wall* wall : walls) {
        excerpt.walls.push_back(*wall);
    }
    source.forEachRoom(box, [&](const Room& near) {
        if (near.roof) {
            excerpt.rooms.push_back({.id = near.id, .outline = near.outline, .roof = near.roof});
        }
    });
    index_.update(excerpt);
}

void RoomDraft::addWall(const Wall& wall) {
    Level next = level();
    next.walls.push_back(wall);
    index_.update(next);
}

Territory territoryForPlacing(const Level& level, const Room& room) {
    if (room.territory.empty() && !room.final) {
        return everyEnemy(level.catalog);
    }
    const Territory* territory = combatTerritoryOf(level.catalog, room);
    return territory != nullptr ? *territory : Territory();
}

} // namespace alcove::editor
