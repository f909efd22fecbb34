#include "analysis/pool_bounds.hpp"

#include "analysis/cast.hpp"

#include <algorithm>

namespace alcove::editor {
namespace {

using Asks = std::map<std::string, std::int64_t>;

std::int64_t capOf(const Density& density) {
    return std::max({0, density.min, density.max});
}

/// A wave that waits for all before it to die adds nothing to them.
void addEnemyAsks(Asks& asks, const Level& level, const Room& room) {
    const Cast cast(level.catalog, room);
    const Scaling scaling(level.spawning);
    Asks alive;
    Asks most;
    for (const Cast::Draw& draw : cast.draws()) {
        if (draw.wave != nullptr && draw.wave->when.livingAtMost == 0) {
            alive.clear();
        }
        Asks points;
        for (const Spawn& spawn : room.spawns) {
            std::ranges::for_each(cast.at(spawn, draw), [&](const Enemy* enemy) { ++points[enemy->id]; });
        }
        const std::vector<std::string>& named = draw.wave != nullptr ? draw.wave->enemies : room.enemies;
        for (const auto& [enemy, count] : points) {
            alive[enemy] += named.empty()
                                ? std::min<std::int64_t>(count, scaling.count(static_cast<int>(capOf(draw.density))))
                                : std::ranges::count(named, enemy);
            most[enemy] = std::max(most[enemy], alive[enemy]);
        }
    }
    for (const auto& [enemy, count] : most) {
        asks[enemy] += count;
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
    addEnemyAsks(asks, level, room);
    return asks;
}

} // namespace

std::map<std::string, PoolBound> poolBounds(const Level& level) {
    std::map<std::string, PoolBound> bounds;
    for (const Room& room : level.rooms) {
        for (const auto& [prefab, count] : asksOf(level, room)) {
            if (count > 0) {
                PoolBound& bound = bounds[prefab];
                bound.neediest = count > bound.oneRoom ? room.id : bound.neediest;
                bound.oneRoom = std::max(bound.oneRoom, count);
                bound.allRooms += count;
            }
        }
    }
    for (auto& [prefab, bound] : bounds) {
        if (const std::optional<int> cap = level.spawning.mostAlive; cap && indexOfId(level.catalog.enemies, prefab)) {
            bound.oneRoom = std::min<std::int64_t>(bound.oneRoom, *cap);
            bound.allRooms = std::min<std::int64_t>(bound.allRooms, *cap);
        }
    }
    return bounds;
}

} // namespace alcove::editor
