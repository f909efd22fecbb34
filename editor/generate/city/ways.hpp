#pragma once

#include "generate/city/prefabs.hpp"
#include "generate/city/town_plan.hpp"

#include <alcove/random.hpp>
#include <alcove/spatial_grid.hpp>

namespace alcove::editor::city {

/// The ground under roads and buildings, where no tree may stand.
class UsedGround {
public:
    void add(const Box& box) { boxes_.insert(box, true); }

    bool overlaps(const Box& box) const {
        bool found = false;
        boxes_.forEach(box, [&](bool) { found = true; });
        return found;
    }

private:
    SpatialGrid<bool> boxes_;
};

/// Water, bridges, and between each two bridges a low wall that keeps feet out of the water.
void addRivers(PiecePlacer& placer, const TownPlan& plan);

/// Roads with their pavements, lamps and parked cars. Returns how many lengths of road it laid.
int addStreets(PiecePlacer& placer, const TownPlan& plan, UsedGround& used, Random& random);

/// A wall round the whole map.
void addBoundary(PiecePlacer& placer, const TownPlan& plan);

} // namespace alcove::editor::city
