#include "document/merge/merge.hpp"

#include "document/derive.hpp"
#include "document/duplicate_ids.hpp"
#include "document/merge/merger.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

/// A project whose catalog is merged once, and not again in each level.
struct MergeParts {
    Project project;
    Level shared;
    std::string firstLevel;

    explicit MergeParts(Project whole)
        : project(std::move(whole)), shared{.catalog = std::exchange(project.catalog, {})} {
        shareCatalog(project);
        firstLevel = project.levels.empty() ? "" : project.levels.front().id;
    }
};

void rederive(Level& level, const Level& before) {
    derive(level, before);
    if (markDuplicateIds(level)) {
        derive(level);
    }
    validateLevel(level, "The merged level " + level.name);
}

} // namespace

Merged<Project> mergeProjects(const Project* base, const Project& ours, const Project& theirs, const Choices& choices) {
    const std::optional<MergeParts> baseParts = base != nullptr ? std::optional(MergeParts(*base)) : std::nullopt;
    const MergeParts* were = baseParts ? &*baseParts : nullptr;
    const Project* was = baseParts ? &baseParts->project : nullptr;
    MergeParts mine(ours);
    const MergeParts other(theirs);

    merging::Merger merger(choices);
    Project& project = mine.project;
    merger.mergeMember("project name", &Project::name, was, project, other.project);
    merger.mergeMember("exportOnSave", &Project::exports, was, project, other.project);
    merger.mergeMember("project", &Project::extras, was, project, other.project);
    merger.merge(were != nullptr ? &were->shared : nullptr, mine.shared, other.shared);
    merger.mergeMember("levels", &Project::levels, was, project, other.project);
    merger.mergeMember("firstLevel", &MergeParts::firstLevel, were, mine, other);

    if (const auto first = indexOfId(project.levels, mine.firstLevel); first.value_or(0) > 0) {
        ProjectLevel entry = project.levels[*first];
        project.levels.erase(*first);
        project.levels.insert(0, std::move(entry));
    }
    project.catalog = std::move(mine.shared.catalog);
    markDuplicateIds(project.catalog);
    shareCatalog(project);
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        ProjectLevel& entry = project.levels.edit(index);
        const ProjectLevel* before = findById(ours.levels, entry.id);
        rederive(entry.level, (before != nullptr ? before : findById(theirs.levels, entry.id))->level);
    }
    if (project.levels.empty()) {
        addLevel(project, {.name = "Untitled"});
    }
    return {std::move(project), merger.conflicts()};
}

void refuseConflicts(const std::vector<Conflict>& conflicts, const std::string& fileName) {
    std::string list;
    for (const Conflict& conflict : conflicts) {
        list += fmt::format("\n  {}: yours {}, on disk {}", conflict.name, conflict.ours, conflict.theirs);
    }
    if (!conflicts.empty()) {
        throw InputError(fileName, "", "not saved: the same things were changed by another program meanwhile" + list);
    }
}

} // namespace alcove::editor
