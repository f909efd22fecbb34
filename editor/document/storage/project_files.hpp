#pragma once

#include "base/progress.hpp"
#include "document/project.hpp"

#include <alcove/json/tree.hpp>
#include <alcove/json/writer.hpp>

#include <alcove/level_io.hpp>
#include <filesystem>
#include <map>

// How a project is laid out as files; docs/formats.md describes it. File names are relative to the project's folder,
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
inline const std::string levels = "assets/levels";

/// In a room's file "walls" lists its walls, so a key of that name that came from a level file is kept as this.
inline constexpr std::string_view foreignWallsKey = "foreignWalls";

/// Where the thing with this id goes in `folder`: a name that every file system allows and tells apart.
std::string fileFor(const std::string& folder, std::string_view id);

std::string folderOfLevel(const std::string& id);

/// Whether opening a project would read a file of this name.
bool isProjectFile(const std::filesystem::path& relative);

} // namespace layout

/// Text by file name.
using ProjectFiles = std::map<std::string, std::string>;

/// Where each file that `filesOf` names really is: people rename files.
using FileNames = std::map<std::string, std::string>;

/// The oldest version that can hold every level and template. It stands in the project file, for all of the files.
int versionNeeded(const Project& project);

ProjectFiles filesOf(const Project& project);

/// The files in a folder that belong to a project, and no others.
std::vector<std::string> listProjectFiles(const std::filesystem::path& folder);

Project readProject(const std::filesystem::path& folder, FileNames& names, Progress* progress);

// The project's own fields, without its catalog or levels.
void writeProjectHead(json::Writer& writer, const Project& project);
Project readProjectHead(json::Node root);

void writeStandingExports(json::Writer& writer, const std::vector<StandingExport>& exports, json::Layout layout);
std::vector<StandingExport> readStandingExports(json::Node list);

} // namespace alcove::editor
