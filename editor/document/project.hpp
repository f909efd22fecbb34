#pragma once

#include <alcove/level.hpp>

#include <functional>

namespace alcove::editor {

struct ProjectLevel {
    std::string id; ///< Names its folder, and so outlives a change of name.
    Level level;

    bool operator==(const ProjectLevel&) const = default;
};

/// An export that is written again on every save.
struct StandingExport {
    std::string format;
    std::string file; ///< Relative to the project's folder, or absolute.
    std::string level;
    std::string axes;
    bool strict = false;
    Extras extras;

    bool operator==(const StandingExport&) const = default;
};

/// One or more levels that share a catalog. A level file opens as a project of one level.
struct Project {
    std::string name;
    Catalog catalog; ///< Each level holds a copy, which a Document keeps up to date.
    SharedList<ProjectLevel> levels;
    std::vector<StandingExport> exports;
    Extras extras;

    bool operator==(const Project&) const = default;
};

/// How a level is played and lit, without where the player starts in it.
void copySettings(const Level& from, Level& to);

/// An empty level with those settings and the same catalog.
Level settingsOf(const Level& level);

Project projectOf(Level level);

/// Adds whatever `other` has under ids that the catalog lacks.
void mergeCatalog(Catalog& catalog, const Catalog& other);

/// Adds a level, and whatever its catalog has under ids that the project's lacks. Returns the level's id.
std::string addLevel(Project& project, Level level);

/// The same with a random id, for a project that others may be adding levels to.
std::string addNewLevel(Project& project, Level level);

/// Makes one change, such as a renaming, to every level. Each starts with the project's catalog as it is now, and the
/// project takes the catalog that results.
void editEveryLevel(Project& project, const std::function<void(Level&)>& change);

/// Copies the project's catalog into its levels.
void shareCatalog(Project& project);

/// The level with this id or name, or the first if `name` is empty. Throws an InputError that lists the levels.
const ProjectLevel& levelNamed(const Project& project, std::string_view name, const std::string& fileName = {});

} // namespace alcove::editor
