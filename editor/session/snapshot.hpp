#pragma once

#include "document/project.hpp"

#include <filesystem>
#include <optional>

namespace alcove::editor {

/// Work that is not in its project: an autosave, or a version that a choice replaced.
struct Snapshot {
    Project project;
    std::optional<Project> base; ///< What its edits began from. Release 1 did not record that.
    std::filesystem::path original;
    std::filesystem::path modelFolder;
    std::string reason; ///< Why it was kept.
};

/// What can be said of a snapshot without reading its levels.
struct Recovery {
    std::filesystem::path file;
    std::filesystem::path original; ///< Empty if the work had never been saved.
    std::string projectName;
    std::filesystem::file_time_type written;
    std::string reason; ///< Empty for an autosave.
};

/// Big meshes go to `meshFolder`, which is the name of a folder beside the file, unless they are there already.
void writeSnapshot(const Snapshot& snapshot, const std::filesystem::path& file, const std::string& meshFolder);

Snapshot readSnapshot(const std::filesystem::path& file);

/// Newest first. One that cannot be read goes by the name of its file.
std::vector<Recovery> describeSnapshots(const std::vector<std::filesystem::path>& files, std::size_t most);

} // namespace alcove::editor
