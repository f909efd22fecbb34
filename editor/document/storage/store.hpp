#pragma once

#include "document/storage/project_files.hpp"
#include "document/storage/safe_write.hpp"

namespace alcove::editor {

/// A project folder or a level file, as it was when last read or written. It never changes: a save gives a new one.
///
/// A save writes a file only if its content, as this release would write it, differs from what was read. So a file
/// that another program formatted keeps every byte until something in it is edited.
class Store {
public:
    enum class Kind { Folder, LevelFile };

    static Store open(const std::filesystem::path& path, Progress* progress = nullptr);

    /// Saves over whatever is at `path`.
    static Store create(const Project& project, const std::filesystem::path& path, Kind kind, const Disk& disk = {});

    /// Makes the disk hold `project`, even if something else has changed it meanwhile.
    Store save(const Project& project, const Disk& disk = {}) const;

    const Project& project() const { return project_; }
    const std::filesystem::path& path() const { return path_; }
    Kind kind() const { return kind_; }
    std::filesystem::path folder() const { return kind_ == Kind::Folder ? path_ : path_.parent_path(); }

    /// A digest of the files' names, sizes and times: as they were, and as they are now.
    std::uint64_t stamp() const { return stamp_; }
    std::uint64_t stampNow() const;

    /// Whether saving `project` would change nothing.
    bool holds(const Project& project) const;

private:
    Store(const std::filesystem::path& path, Kind kind);
    Store written(const Project& project, std::vector<FileChange> changes, const Disk& disk) const;

    std::filesystem::path path_;
    Kind kind_;
    Project project_;
    FileNames names_;
    std::uint64_t stamp_ = 0;
};

} // namespace alcove::editor
