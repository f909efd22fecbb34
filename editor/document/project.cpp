#include "document/project.hpp"

#include "document/ids.hpp"

#include <alcove/input_error.hpp>

namespace alcove::editor {
namespace {

template <class Items>
void addMissingItems(Items& items, const Items& others) {
    for (const auto& other : others) {
        if (!indexOfId(items, other.id)) {
            items.push_back(other);
        }
    }
}

} // namespace

void mergeCatalog(Catalog& catalog, const Catalog& other) {
    addMissingItems(catalog.enemies, other.enemies);
    addMissingItems(catalog.props, other.props);
    addMissingItems(catalog.territories, other.territories);
    addMissingItems(catalog.templates, other.templates);
    for (const PoolSettings& pool : other.pools) {
        if (std::ranges::find(catalog.pools, pool.prefab, &PoolSettings::prefab) == catalog.pools.end()) {
            catalog.pools.push_back(pool);
        }
    }
    if (catalog.safeTerritory.empty()) {
        catalog.safeTerritory = other.safeTerritory;
    }
}

void copySettings(const Level& from, Level& to) {
    const PlayerSettings before = std::exchange(to.player, from.player);
    to.player.start = before.start;
    to.player.elevation = before.elevation;
    to.camera = from.camera;
    to.fog = from.fog;
    to.lighting = from.lighting;
    to.spawning = from.spawning;
}

Level settingsOf(const Level& level) {
    Level settings{.catalog = level.catalog};
    copySettings(level, settings);
    return settings;
}

Project projectOf(Level level) {
    Project project{.name = level.name, .catalog = level.catalog};
    project.levels.push_back({idFromName(level.name), std::move(level)});
    return project;
}

std::string addLevel(Project& project, Level level) {
    std::string id = unusedId(idFromName(level.name),
                              [&](const std::string& taken) { return indexOfId(project.levels, taken).has_value(); });
    mergeCatalog(project.catalog, level.catalog);
    project.levels.push_back({id, std::move(level)});
    shareCatalog(project);
    return id;
}

std::string addNewLevel(Project& project, Level level) {
    addLevel(project, std::move(level));
    ProjectLevel& added = project.levels.edit(project.levels.size() - 1);
    return added.id = newIdFromName(added.level.name);
}

void editEveryLevel(Project& project, const std::function<void(Level&)>& change) {
    const Catalog before = project.catalog;
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        Level& level = project.levels.edit(index).level;
        level.catalog = before;
        change(level);
        project.catalog = level.catalog;
    }
    shareCatalog(project);
}

void shareCatalog(Project& project) {
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        if (project.levels[index].level.catalog != project.catalog) {
            project.levels.edit(index).level.catalog = project.catalog;
        }
    }
}

const ProjectLevel& levelNamed(const Project& project, std::string_view name, const std::string& fileName) {
    if (const ProjectLevel* entry = findById(project.levels, name)) {
        return *entry;
    }
    if (const auto named = std::ranges::find(
            project.levels, name, [](const ProjectLevel& each) { return std::string_view(each.level.name); });
        named != project.levels.end() && !name.empty()) {
        return *named;
    }
    std::string choices;
    for (const ProjectLevel& entry : project.levels) {
        if (name.empty() || idFromName(entry.level.name) == name) {
            return entry;
        }
        choices += (choices.empty() ? "" : ", ") + entry.id;
    }
    throw InputError(fileName, "",
                     "there is no level called \"" + std::string(name) + "\"; the levels are: " + choices);
}

} // namespace alcove::editor
