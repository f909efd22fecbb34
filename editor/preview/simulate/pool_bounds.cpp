#include "preview/simulate/pool_bounds.hpp"

#include <algorithm>

namespace alcove::editor::preview {
namespace {

using Asks = std::map<std::string, std::int64_t>;

std::int64_t capOf(const Density& density) {
    return std::max({0, density.min, density.max});
}

void addEnemyAsks(Asks& asks, const Catalog& catalog, const Room& room, const Territory& territory) {
    Asks points;
    for (const Spawn& spawn : room.spawns) {
        for (const Enemy* enemy : enemiesFor(catalog, territory, spawn)) {
            ++points[enemy->id];
        }
    }
    for (const auto& [enemy, count] : points) {
        asks[enemy] += std::min(count, capOf(territory.density));
    }
}

void addDrawnPropAsks(Asks& asks, const Catalog& catalog, const Room& room, const Territory& territory) {
    std::int64_t most = capOf(territory.propDensity);
    if (!room.propSlots.empty()) {
        most = std::min(most, static_cast<std::int64_t>(room.propSlots.size()));
    }
    for (const PropKind& kind : catalog.props) {
        const auto drawsIt = [&](const TableRow& row) { return row.prefab == kind.id && row.weight > 0; };
        if (std::ranges::any_of(territory.props, drawsIt)) {
            asks[kind.id] += most;
        }
    }
}

Asks asksOf(const Level& level, const Room& room) {
    const Catalog& catalog = level.catalog;
    const Territory* territory = territoryOf(catalog, room);
    Asks asks{{prefabs::torch, room.torches.size()}};
    for (const Prop& prop : room.props) {
        const bool streamed = level.streaming && level.streaming->wallsAndProps;
        asks[prop.kind] += !streamed && findById(catalog.props, prop.kind) != nullptr ? 1 : 0;
    }
    // A placed prop of a landmark's kind is that landmark, not one more.
    const auto addLandmark = [&](const char* prefab) { asks[prefab] = std::max<std::int64_t>(asks[prefab], 1); };
    if (room.final) {
        addLandmark(prefabs::portal);
    } else if (territory != nullptr && territory->kind == TerritoryKind::Campfire) {
        addLandmark(prefabs::campfire);
        addLandmark(prefabs::merchant);
    }
    if (territory != nullptr) {
        addDrawnPropAsks(asks, catalog, room, *territory);
    }
    if (const Territory* combat = combatTerritoryOf(catalog, room)) {
        addEnemyAsks(asks, catalog, room, *combat);
    }
    return asks;
}

} // namespace

std::map<std::string, PoolBound> poolBounds(const Level& level) {
    std::map<std::string, PoolBound> bounds;
    for (const Room& room : level.rooms) {
        for (const auto& [prefab, count] : asksOf(level, room)) {
            if (count > 0) {
                bounds[prefab].oneRoom = std::max(bounds[prefab].oneRoom, count);
                bounds[prefab].allRooms += count;
            }
        }
    }
    return bounds;
}

} // namespace alcove::editor::preview
