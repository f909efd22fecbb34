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

/// The largest disc that fits its shapes, so that it is never more cover than was drawn.
PropKind propKindOf(const Assembly& assembly, const Feature& feature) {
    constexpr double thinnestProp = 0.05;
    const std::string name = propNameOf(feature);
    PropKind kind{.id = idFromName(name), .name = capitalised(name)};
    kind.id += indexOfId(assembly.level.catalog.enemies, kind.id) ? "-prop" : "";
    const Vec2 size = feature.shapes.empty() ? Vec2{} : boundsOf(feature.shapes.front().points).size();
    const double width = std::min(size.x, size.y) * assembly.tracing.scale * assembly.cellSize;
    kind.radius = width > 0 ? std::clamp(std::round(width * 50) / 100, thinnestProp, alcove::limits::size)
                            : std::min(kind.radius, widestBodyShare * assembly.cellSize);
    if (const auto height = statedNumber(feature, "height"); height && *height > 0) {
        kind.height = *height;
    }
    kind.cover = statedFlag(feature, "blocksSight").value_or(false);
    kind.blocksMovement = statedFlag(feature, "blocksMovement").value_or(true);
    return kind;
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
        if (const double raised = statedNumber(*marker.feature, "elevation").value_or(0);
            raised != 0 && !marker.feature->tiles) {
            spawn.elevation = raised;
        }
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

void addProps(const Assembly& assembly) {
    std::map<std::string, PropKind> kinds;
    UniqueIds ids;
    std::size_t stray = 0;
    std::size_t moved = 0;
    for (const Marker& marker : assembly.tracing.props) {
        const auto [room, at] = assembly.plan.nearestPlace(marker.at, widestBodyShare);
        if (distance(at, marker.at) > furthestTorchMove) {
            ++stray;
            continue;
        }
        moved += distance(at, marker.at) > 10 * weldDistance ? 1 : 0;
        const PropKind own = propKindOf(assembly, *marker.feature);
        PropKind& kind = kinds.try_emplace(own.id, own).first->second;
        kind.radius = std::min(kind.radius, own.radius);
        kind.height = std::min(kind.height, own.height);
        kind.cover = kind.cover && own.cover;
        assembly.level.rooms.edit(room).props.push_back({ids.take(fmt::format("{}prop-{}", importedPrefix, marker.id)),
                                                         kind.id,
                                                         assembly.toMetres(at),
                                                         marker.feature->facing + 0.0,
                                                         {propertiesOf(marker.feature)}});
    }
    for (const auto& [id, kind] : kinds) {
        assembly.level.catalog.props.push_back(kind);
        if (kind.cover) {
            assembly.report.cover.push_back(fmt::format("props of the kind \"{}\", {} m high", kind.name, kind.height));
        }
    }
    if (moved > 0) {
        assembly.report.guessed.push_back(counted(moved, "prop") + " in a wall, moved to the nearest floor");
    }
    if (stray > 0) {
        assembly.report.skipped.push_back(counted(stray, "prop") + " outside every room");
    }
}

} // namespace alcove::editor::imports
