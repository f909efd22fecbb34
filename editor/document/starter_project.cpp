#include "document/starter_project.hpp"

namespace alcove::editor {

Project starterProject() {
    Level level;
    level.name = "Level 1";
    level.spawning.dressAhead = true;
    level.catalog.enemies = {{.id = "skeleton", .name = "Skeleton"}};
    level.catalog.props = {{.id = "barrel", .name = "Barrel"}};
    level.catalog.territories = {
        {.id = "campfire", .name = "Campfire", .kind = TerritoryKind::Campfire},
        {.id = "safe-zone", .name = "Safe Zone", .kind = TerritoryKind::Safe},
        {.id = "undead", .name = "Undead", .density = {.min = 1, .max = 3}, .enemies = {{.prefab = "skeleton"}}},
    };
    level.catalog.safeTerritory = "safe-zone";
    level.catalog.pools = {{.prefab = "skeleton", .warmUp = 8}};

    Project project = projectOf(std::move(level));
    project.name = "Untitled";
    return project;
}

} // namespace alcove::editor
