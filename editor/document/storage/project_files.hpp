#pragma once

#include "base/progress.hpp"
#include "document/project.hpp"
#include "document/storage/mesh_files.hpp"

#include <alcove/json/tree.hpp>
#include <alcove/json/writer.hpp>
#include <alcove/level_io.hpp>

#include <filesystem>
#include <map>

// How a project is laid out as files; docs/projects.md describes it. File names are relative to the project's folder,
// in UTF-8 with forward slashes.

namespace alcove::editor {

inline constexpr std::string_view projectFormatName = "alcove-project";
inline constexpr int projectFormatVersion = levelFormatVersion;

namespace layout {

inline const std::string enemies = "assets/enemies.json";
inline const std::string props = "assets/props.json";
inline const std::string pools = "assets/pools.json";
inline const std::string territories = "territories";
inline const std::string templates = "assets/templates";
inline const std::string templateMeshes = "assets/templates/meshes";
inline const std::string levels = "assets/levels";

/// Where the thing with this id goes in `folder`: a name that every file system allows and tells apart.
std::string fileFor(const std::string& folder, std::string_view id);

std::string folderOfLevel(const std::string& id);

/// A level's id is its folder's name. One that is not `stored` yet gets another if Windows would forbid that name, or
/// take it for another level's.
Project withPortableLevelIds(Project project, const Project& stored);

/// Whether opening a project would read a file of this name.
bool isProjectFile(const std::filesystem::path& relative);

} // namespace layout

/// The files in a folder that belong to a project, and no others.
std::vector<std::string> listProjectFiles(const std::filesystem::path& folder);

/// Text by file name.
using ProjectFiles = std::map<std::string, std::string>;

/// Where each file that `filesOf` names really is: people rename files.
using FileNames = std::map<std::string, std::string>;

/// The oldest version that can hold every level and template. It stands in the project file, for all of the files.
int versionNeeded(const Project& project);

struct StoredProject {
    ProjectFiles texts;
    MeshFiles meshes; ///< Good for as long as the project is.
};

StoredProject filesOf(const Project& project, int version);

/// An InputError that one file of a project is to blame for.
class UnreadableFile : public InputError {
public:
    UnreadableFile(const InputError& cause, std::string file) : InputError(cause), name(std::move(file)) {}

    std::string name;
};

struct ProjectRead {
    Project project;
    FileNames names;
    int version = 1;
};

/// Where to read each of a project's files.
using FileSources = std::map<std::string, std::filesystem::path>;

ProjectRead readProject(const std::filesystem::path& folder, const FileSources& sources, Progress* progress);

// The project's own fields, without its catalog or levels.
void writeProjectHead(json::Writer& writer, const Project& project, int version);
Project readProjectHead(json::Node root);

void writeStandingExports(json::Writer& writer, const std::vector<StandingExport>& exports, json::Layout layout);
std::vector<StandingExport> readStandingExports(json::Node list);

// A level file is a project of one level. Unlike the runtime, the editor opens one in spite of duplicate ids.
Project readLevelFile(const json::Tree& tree);
std::string levelFileText(const Project& project);

/// Returns the text, unless it is past the limits of what can be read again.
std::string readableText(std::string text, const std::filesystem::path& file);

} // namespace alcove::editor
