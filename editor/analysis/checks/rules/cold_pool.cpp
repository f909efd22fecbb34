#include "analysis/checks/rules/rules.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

bool canDraw(const std::vector<TableRow>& table, const std::string& prefab) {
    return std::ranges::any_of(table, [&](const TableRow& row) { return row.prefab == prefab && row.weight > 0; });
}

int mostAskedBy(const Catalog& catalog, const Room& room, const std::string& prefab) {
    auto most = std::ranges::count(room.props, prefab, &Prop::kind);
    most += prefab == prefabs::torch ? std::ssize(room.torches) : 0;
    if (const Territory* combat = combatTerritoryOf(catalog, room);
        combat != nullptr && canDraw(combat->enemies, prefab)) {
        const auto points =
            std::ranges::count_if(room.spawns, [&](const Spawn& spawn) { return allows(spawn, prefab); });
        most += std::min<std::ptrdiff_t>(combat->density.max, points);
    }
    if (const Territory* any = territoryOf(catalog, room); any != nullptr && canDraw(any->props, prefab)) {
        const std::ptrdiff_t cap = any->propDensity.max;
        most += room.propSlots.empty() ? cap : std::min(cap, std::ssize(room.propSlots));
    }
    return static_cast<int>(most);
}

struct Demand {
    int count = 0;
    const Room* room = nullptr;
};

Demand greatestDemand(const Level& level, const std::string& prefab) {
    Demand greatest;
    for (const Room& room : level.rooms) {
        if (const int count = mostAskedBy(level.catalog, room, prefab); count > greatest.count) {
            greatest = {count, &room};
        }
    }
    return greatest;
}

/// A prefab with no pool listed gets one on demand, which a level may rely on by choice.
void findColdPools(const LevelCheck& check, Findings& findings) {
    for (const PoolSettings& pool : check.level.catalog.pools) {
        const Demand demand = check.options.isTemplate ? Demand() : greatestDemand(check.level, pool.prefab);
        if (demand.count > pool.warmUp) {
            findings.push_back(
                {.message = fmt::format("The {} pool is warmed to {}, but {} alone can ask for {}", pool.prefab,
                                        pool.warmUp, displayName(*demand.room), demand.count),
                 .subject = {ObjectKind::Pool, pool.prefab}});
        }
    }
}

void warmPool(Level& level, const Finding& finding) {
    for (PoolSettings& pool : level.catalog.pools) {
        if (pool.prefab == finding.subject.id) {
            pool.warmUp = std::max(pool.warmUp, greatestDemand(level, pool.prefab).count);
        }
    }
}

} // namespace

Rule coldPoolRule() {
    return {.id = "cold-pool",
            .title = "Pool warmed too little",
            .checkLevel = findColdPools,
            .fixTitle = "Raise the warm-up count",
            .fix = warmPool};
}

} // namespace alcove::editor
