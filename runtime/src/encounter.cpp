#include <alcove/camera.hpp>
#include <alcove/encounter.hpp>
#include <alcove/level_io.hpp>

#include <algorithm>

namespace alcove {
namespace {

double grownBy(double growth, double steps) {
    return std::max(0.0, 1 + growth * steps);
}

} // namespace

bool isPointOf(std::span<const Wave> waves, const Wave* wave, const Spawn& spawn) {
    const auto namesIt = [&](const Wave& each) {
        return std::ranges::find(each.spawns, spawn.id) != each.spawns.end();
    };
    return wave != nullptr && !wave->spawns.empty() ? namesIt(*wave) : std::ranges::none_of(waves, namesIt);
}

const Territory* tableOf(const Catalog& catalog, const Room& room, const Wave* wave) {
    if (!(wave != nullptr ? wave->enemies : room.enemies).empty()) {
        return nullptr;
    }
    if (wave == nullptr || wave->territory.empty()) {
        return combatTerritoryOf(catalog, room);
    }
    const Territory* own = findById(catalog.territories, wave->territory);
    return own != nullptr && own->kind == TerritoryKind::Combat ? own : nullptr;
}

bool isFought(const Catalog& catalog, const Room& room) {
    return !room.enemies.empty() || !room.waves.empty() || combatTerritoryOf(catalog, room) != nullptr;
}

Scaling::Scaling(const Spawning& spawning, int floor)
    : count_(spawning.difficulty * grownBy(spawning.countGrowth, spawning.depth + floor)),
      health_(spawning.difficulty * grownBy(spawning.healthGrowth, spawning.depth + floor)),
      growthSteps_(spawning.difficulty * (spawning.depth + floor)) {}

int Scaling::count(int drawn) const {
    return drawn <= 0 ? drawn : static_cast<int>(std::clamp(std::round(drawn * count_), 1.0, limits::amount));
}

double Scaling::weight(const TableRow& row) const {
    return row.weight * grownBy(row.growth, growthSteps_);
}

double viewDistance(const Level& level) {
    return sightReach(level.camera, level.fog) + cameraOffset(level.camera) + level.player.longestStride();
}

} // namespace alcove
