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

bool holdsFeet(const Room& room, double z) {
    // Judged at the knee, so that a floor which dips a little, or lies exactly on the room below, is no edge case.
    constexpr double knee = 0.5;
    const double height = room.height.value_or(Box3::endless);
    const double above = z + std::min(knee, height / 2) - room.elevation;
    return above >= 0 && above <= height;
}

std::optional<Vec3> startOf(const Level& level) {
    const PlayerSettings& player = level.player;
    if (!player.start) {
        return std::nullopt;
    }
    if (player.elevation) {
        return atHeight(*player.start, *player.elevation);
    }
    std::optional<double> nearest;
    const auto nearerToZero = [&](double z) {
        return !nearest || std::pair(std::abs(z), z) < std::pair(std::abs(*nearest), *nearest);
    };
    for (const Room& room : level.rooms) {
        if (nearerToZero(room.elevation) && contains(room.outline, *player.start)) {
            nearest = room.elevation;
        }
    }
    return atHeight(*player.start, nearest.value_or(0));
}

RoomElevations::RoomElevations(const Level& level) {
    for (const Room& room : level.rooms) {
        add(room);
    }
}

void RoomElevations::add(const Room& room) {
    if (room.elevation != 0) {
        raised_[room.id] = room.elevation;
    }
}

double RoomElevations::of(const Wall& wall) const {
    if (wall.elevation || raised_.empty()) {
        return wall.elevation.value_or(0);
    }
    const auto room = raised_.find(wall.room);
    return room != raised_.end() ? room->second : 0;
}

std::vector<PlacedMesh> placedMeshes(const Level& level) {
    std::unordered_map<std::string_view, const NamedMesh*> meshes;
    for (const NamedMesh& mesh : level.meshes) {
        meshes.emplace(mesh.id, &mesh);
    }
    std::vector<PlacedMesh> placed;
    for (const Structure& structure : level.structures) {
        if (const auto mesh = meshes.find(structure.mesh); mesh != meshes.end()) {
            placed.push_back({&structure, mesh->second});
        }
    }
    return placed;
}

Box boundsOf(const Level& level) {
    Box box;
    for (const auto [structure, mesh] : placedMeshes(level)) {
        box.add(structure->transform.box(mesh->shape.bounds()).plan());
    }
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
