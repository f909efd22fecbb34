#include "document/ids.hpp"
#include "formats/importing/assembly.hpp"
#include "formats/importing/words.hpp"

#include <alcove/level_io.hpp>

#include <fmt/core.h>

#include <set>

namespace alcove::editor::imports {
namespace {

constexpr double widestBodyShare = 0.4;
constexpr double torchInset = 0.1;
constexpr double furthestTorchMove = 1.5;

std::string capitalised(std::string name) {
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') {
        name[0] = static_cast<char>(name[0] - 'a' + 'A');
    }
    return name;
}

} // namespace

void addSpawns(const Assembly& assembly) {
    Level& level = assembly.level;
    const double radius = std::min(Enemy().radius, widestBodyShare * assembly.cellSize);
    const double clearance = std::min(0.5, 1.25 * radius / assembly.cellSize) - 0.001;
    std::set<std::string> enemies;
    UniqueIds ids;
    for (const Marker& marker : assembly.tracing.spawns) {
        const std::string name = enemyNameOf(*marker.feature);
        const std::string enemy = idFromName(name);
        if (enemies.insert(enemy).second) {
            level.catalog.enemies.push_back({.id = enemy, .name = capitalised(name), .radius = radius});
        }
        const auto [room, at] = assembly.plan.nearestPlace(marker.at, clearance);
        Spawn spawn{ids.take(marker.id.starts_with("spawn") ? marker.id : "spawn-" + marker.id),
                    assembly.toMetres(at),
                    marker.feature->facing + 0.0,
                    {enemy},
                    {propertiesOf(marker.feature)}};
        if (distance(at, marker.at) > 10 * weldDistance) {
            assembly.report.moved.push_back({spawn.id, assembly.toMetres(marker.at), spawn.at});
        }
        level.rooms.edit(room).spawns.push_back(std::move(spawn));
    }
}

void addTorches(const Assembly& assembly) {
    constexpr double lowestTorch = 0.1;
    UniqueIds ids;
    std::size_t stray = 0;
    for (const Marker& marker : assembly.tracing.lights) {
        const auto [room, at] = assembly.plan.nearestPlace(marker.at, torchInset);
        if (distance(at, marker.at) > furthestTorchMove) {
            ++stray;
            continue;
        }
        Torch torch = marker.feature->light.value_or(Torch());
        torch.id = ids.take(fmt::format("{}torch-{}", importedPrefix, marker.id));
        torch.at = assembly.toMetres(at);
        torch.range = std::clamp(torch.range * (marker.feature->light ? assembly.cellSize : 1), lowestTorch,
                                 alcove::limits::size);
        torch.height = std::clamp(torch.height, lowestTorch, alcove::limits::size);
        torch.extras.properties = propertiesOf(marker.feature);
        assembly.level.rooms.edit(room).torches.push_back(std::move(torch));
    }
    if (stray > 0) {
        assembly.report.skipped.push_back(counted(stray, "light") + " outside every room");
    }
}

} // namespace alcove::editor::imports
