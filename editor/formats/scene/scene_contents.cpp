#include "base/rounding.hpp"
#include "document/ids.hpp"
#include "formats/importing/assembly.hpp"
#include "formats/importing/substance.hpp"
#include "formats/importing/words.hpp"
#include "formats/scene/scene_sketch.hpp"

#include <alcove/level_io.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace alcove::editor::imports {
namespace {

constexpr double furthestTorch = 3;
constexpr double smallestMeasuredBody = 0.5; ///< A lower model is a gizmo, and not the enemy.

double sizeProperty(const Feature& feature, std::string_view name, double fallback) {
    const double stated = statedNumber(feature, name).value_or(0);
    return std::clamp(stated > 0 ? stated : fallback, 0.01, alcove::limits::size);
}

/// The size that its format or its properties state, or else one that holds its model.
Enemy enemyOf(const SceneCast& cast, const Feature& feature) {
    const std::optional<Enemy>& stated = cast.nodeOf(feature).body;
    Enemy enemy = stated.value_or(Enemy{.id = idFromName(enemyNameOf(feature)), .name = enemyNameOf(feature)});
    if (!enemy.name.empty() && enemy.name[0] >= 'a' && enemy.name[0] <= 'z') {
        enemy.name[0] = static_cast<char>(enemy.name[0] - 'a' + 'A');
    }
    if (stated) {
        enemy.radius = std::min(enemy.radius * cast.scale, alcove::limits::size);
        enemy.height = std::min(enemy.height * cast.scale, alcove::limits::size);
        return enemy;
    }
    // A marker's cube says nothing of the enemy, so a model only ever makes the body larger.
    if (const Vec3 size = cast.thingOf(feature).bounds.size() * cast.scale; size.z >= smallestMeasuredBody) {
        enemy.radius = std::max(enemy.radius, roundTo(std::max(size.x, size.y) / 2, 0.01));
        enemy.height = std::max(enemy.height, roundTo(size.z, 0.01));
    }
    enemy.radius = sizeProperty(feature, "radius", enemy.radius);
    enemy.height = sizeProperty(feature, "height", enemy.height);
    return enemy;
}

/// A room that was worked out from the floor reaches up to a perch, unless another room is in the way.
void raiseToHold(SceneRooms& plan, std::size_t index, double z) {
    Room& room = plan.rooms[index];
    const double top = room.elevation + room.height.value_or(0);
    bool isFree = index >= plan.triggers && z + 1 > top && z - room.elevation < alcove::limits::size / 2;
    plan.grid.forEach(isFree ? boundsOf(room.outline) : Box(), [&](std::size_t other) {
        const Room& above = plan.rooms[other];
        isFree =
            isFree && (other == index || above.elevation + above.height.value_or(0) <= top || above.elevation > z + 1 ||
                       areaOf(intersect(regionOf(room.outline), regionOf(above.outline))) < 0.1);
    });
    room.height = isFree ? roundTo(z + 1 - room.elevation, 0.01) : room.height;
}

void addSceneSpawns(const SceneCast& cast, SceneRooms& plan) {
    UniqueIds ids;
    std::map<std::string, Enemy> enemies;
    std::size_t number = 0;
    for (const Marker& marker : cast.casting.markers(Role::Spawns)) {
        const Enemy enemy = enemyOf(cast, *marker.feature);
        Enemy& kind = enemies.try_emplace(enemy.id, enemy).first->second;
        kind.radius = std::max(kind.radius, enemy.radius);
        kind.height = std::max(kind.height, enemy.height);
        const Vec3 feet = cast.feetOf(*marker.feature);
        const std::size_t index = plan.nearestTo(plan.spawns[number++].value_or(feet)).second;
        raiseToHold(plan, index, feet.z);
        Room& room = plan.rooms[index];
        room.spawns.push_back({ids.take(marker.id.starts_with("spawn") ? marker.id : "spawn-" + marker.id),
                               feet.plan(),
                               marker.feature->facing + 0.0,
                               {enemy.id},
                               {propertiesOf(marker.feature)}});
        standOn(room, room.spawns.back(), feet.z);
    }
    for (auto& [id, enemy] : enemies) {
        cast.level.catalog.enemies.push_back(std::move(enemy));
    }
}

void addSceneTorches(const SceneCast& cast, SceneRooms& plan) {
    constexpr double lowestTorch = 0.1;
    UniqueIds ids;
    std::size_t stray = 0;
    for (const Marker& marker : cast.casting.markers(Role::Lights)) {
        const Vec3 flame = cast.feetOf(*marker.feature);
        const auto [away, index] = plan.nearestTo(flame - Vec3{0, 0, 1});
        Room& room = plan.rooms[index];
        stray += away > furthestTorch ? 1 : 0;
        Torch torch = marker.feature->light.value_or(Torch());
        torch.id = ids.take(fmt::format("{}torch-{}", importedPrefix, marker.id));
        torch.at = flame.plan();
        torch.facing = marker.feature->facing + 0.0;
        torch.range = std::clamp(torch.range * cast.scale, lowestTorch, alcove::limits::size);
        torch.height = std::clamp(tidy(flame.z - room.elevation), lowestTorch, alcove::limits::size);
        standOn(room, torch, tidy(flame.z - torch.height));
        torch.extras.properties = propertiesOf(marker.feature);
        room.torches.push_back(std::move(torch));
    }
    if (stray > 0) {
        cast.report.guessed.push_back(counted(stray, "light") + " outside every room, kept with the nearest");
    }
}

/// A prop is no cover: its cylinder is larger than its model.
void addSceneProps(const SceneCast& cast, SceneRooms& plan) {
    UniqueIds ids;
    std::map<std::string, PropKind> kinds;
    for (const Marker& marker : cast.casting.markers(Role::Props)) {
        const Feature& feature = *marker.feature;
        const std::string stated = textProperty(feature, "kind");
        const std::string name = stated.empty() ? kindOfNode(cast.nodeOf(feature)) : stated;
        PropKind kind{.id = idFromName(name), .name = name};
        if (const Box3& bounds = cast.thingOf(feature).bounds; !bounds.empty()) {
            const Vec3 size = bounds.size() * cast.scale;
            kind.radius = sizeProperty(feature, "radius", roundTo(std::max(size.x, size.y) / 2, 0.01));
            kind.height = sizeProperty(feature, "height", roundTo(size.z, 0.01));
        }
        const Vec3 feet = cast.feetOf(feature);
        Room& room = plan.rooms[plan.nearestTo(feet).second];
        room.props.push_back({ids.take(fmt::format("{}prop-{}", importedPrefix, marker.id)),
                              kind.id,
                              feet.plan(),
                              feature.facing + 0.0,
                              {propertiesOf(&feature)}});
        standOn(room, room.props.back(), feet.z);
        kinds.try_emplace(kind.id, kind);
    }
    for (auto& [id, kind] : kinds) {
        cast.level.catalog.props.push_back(std::move(kind));
    }
}

} // namespace

void addContents(const SceneCast& cast, SceneRooms& plan) {
    addSceneSpawns(cast, plan);
    addSceneTorches(cast, plan);
    addSceneProps(cast, plan);
}

} // namespace alcove::editor::imports
