#pragma once

#include "document/project.hpp"

#include <filesystem>

// Model paths are relative to the project's folder, so they need care when it is saved somewhere else. `from` is
// empty for a project that has had no folder yet.

namespace alcove::editor {

/// Makes the path of each model that lies outside `from` relative to `to`. An absolute one stays so, unless
/// `isFirstSave`: then it is only for want of a folder.
void repointModels(Project& project, const std::filesystem::path& from, const std::filesystem::path& to,
                   bool isFirstSave);

/// Copies the models that lie inside `from`. Returns what went wrong.
std::vector<std::string> copyModels(const Catalog& catalog, const std::filesystem::path& from,
                                    const std::filesystem::path& to);

} // namespace alcove::editor
