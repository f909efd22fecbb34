#include <alcove/level.hpp>

#include <algorithm>

namespace alcove {

const Territory* territoryOf(const Catalog& catalog, const Room& room) {
    return findById(catalog.territories, room.final ? catalog.safeTerritory : room.territory);
}

const Territory* combatTerritoryOf(const Catalog& catalog, const Room& room) {
    const Territory* territory = room.final ? nullptr : territoryOf(catalog, room);
    return territory != nullptr && territory->kind == TerritoryKind::Combat ? territory : nullptr;
}

bool allows(const Spawn& spawn, std::string_view enemy) {
    return spawn.allowed.empty() || std::ranges::find(spawn.allowed, enemy) != spawn.allowed.end();
}

std::vector<const Enemy*> enemiesFor(const Catalog& catalog, const Territory& territory, const Spawn& spawn) {
    std::vector<const Enemy*> enemies;
    for (const TableRow& row : territory.enemies) {
        const Enemy* enemy = row.weight > 0 ? findById(catalog.enemies, row.prefab) : nullptr;
        if (enemy != nullptr && allows(spawn, enemy->id) && std::ranges::find(enemies, enemy) == enemies.end()) {
            enemies.push_back(enemy);
        }
    }
    return enemies;
}

Vec2 inwardNormal(const Room& room, const Door& door) {
    if (room.outline.empty()) {
        return {};
    }
    const Segment edge = edgeOf(room.outline, nearestEdge(room.outline, door.span.middle()));
    const Vec2 inward = leftOf(signedArea(room.outline) >= 0 ? edge.b - edge.a : edge.a - edge.b);
    if (door.span.a == door.span.b) {
        return normalized(inward);
    }
    const Vec2 across = normalized(leftOf(door.span.b - door.span.a));
    return dot(across, inward) >= 0 ? across : -across;
}

Box boundsOf(const Level& level) {
    Box box;
    for (const Room& room : level.rooms) {
        box.add(boundsOf(room.outline));
    }
    for (const Wall& wall : level.walls) {
        box.add(boundsOf(wall.points));
    }
    for (const Piece& piece : level.pieces) {
        box.add(piece.at.plan());
    }
    if (level.player.start) {
        box.add(*level.player.start);
    }
    return box;
}

} // namespace alcove
