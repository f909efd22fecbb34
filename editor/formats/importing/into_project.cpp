#include "formats/importing/into_project.hpp"

#include "document/ids.hpp"

namespace alcove::editor::imports {

Level withProjectCatalog(Level level, Project project) {
    addLevel(project, level);
    level.catalog = std::move(project.catalog);
    return level;
}

std::string addImportedTemplate(Catalog& catalog, const Level& imported) {
    RoomTemplate added = imported.catalog.templates.front();
    added.id = newIdFromName(added.id);
    added.room.id = added.id;
    for (const Spawn& spawn : added.room.spawns) {
        for (const std::string& enemy : spawn.allowed) {
            if (!indexOfId(catalog.enemies, enemy)) {
                catalog.enemies.push_back(*findById(imported.catalog.enemies, enemy));
            }
        }
    }
    for (const Prop& prop : added.room.props) {
        if (!indexOfId(catalog.props, prop.kind)) {
            catalog.props.push_back(*findById(imported.catalog.props, prop.kind));
        }
    }
    return catalog.templates.push_back(std::move(added)).id;
}

} // namespace alcove::editor::imports
