#pragma once

#include "base/progress.hpp"
#include "document/project.hpp"

#include <filesystem>
#include <optional>
#include <string_view>

// Opening and saving in one call each. Every failure, a full disk included, is an InputError that names the file.

namespace alcove::editor {

inline constexpr const char* projectFileName = "alcove-project.json";

/// The project's folder, given that folder, its project file, or its assets or territories folder.
std::optional<std::filesystem::path> findProjectFolder(const std::filesystem::path& path);

/// What model paths are relative to: the project's folder, or the one that holds the level file.
std::filesystem::path baseFolderOf(const std::filesystem::path& path);

/// `path` is a project or a level file.
Project openProject(const std::filesystem::path& path, Progress* progress = nullptr);

/// One level of it: see `levelNamed`.
Level openLevel(const std::filesystem::path& path, std::string_view name = {});

/// Makes `folder` hold this project, whole or not at all. Of a project already there, only what differs is written.
void saveProject(const Project& project, const std::filesystem::path& folder);

/// Throws if a project would take this file for one of its own, so that no export can damage one.
void refuseProjectFile(const std::filesystem::path& file);

/// Refuses a level that could not be opened again.
void saveLevelFile(const Level& level, const std::filesystem::path& file);

/// After a kill or a failure the file is either as it was or complete. Makes its folder if need be.
void writeFileSafely(const std::filesystem::path& file, std::string_view bytes);

/// The sample project: installed beside the program, or else the source tree that the program was built in.
std::optional<std::filesystem::path> findSampleProject();

} // namespace alcove::editor
