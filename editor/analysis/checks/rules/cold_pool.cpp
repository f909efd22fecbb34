#include "analysis/checks/rules/rules.hpp"
#include "analysis/pool_bounds.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

/// A prefab with no pool listed gets one on demand, which a level may rely on by choice.
void findColdPools(const LevelCheck& check, Findings& findings) {
    std::map<std::string, PoolBound> bounds = poolBounds(check.options.isTemplate ? Level() : check.level);
    for (const PoolSettings& pool : check.level.catalog.pools) {
        if (const PoolBound& bound = bounds[pool.prefab]; bound.oneRoom > pool.warmUp) {
            findings.push_back(
                {.message =
                     fmt::format("The {} pool is warmed to {}, but {} alone can ask for {}", pool.prefab, pool.warmUp,
                                 displayName(*findById(check.level.rooms, bound.neediest)), bound.oneRoom),
                 .subject = {ObjectKind::Pool, pool.prefab}});
        }
    }
}

void warmPool(Level& level, const Finding& finding) {
    for (PoolSettings& pool : level.catalog.pools) {
        if (pool.prefab == finding.subject.id) {
            pool.warmUp = std::max(pool.warmUp, static_cast<int>(poolBounds(level)[pool.prefab].oneRoom));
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
