#pragma once

#include "document/storage/file_stamps.hpp"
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

    /// Saves the edits that lead from `project()` to `edited`. Whatever another program has changed meanwhile is merged
    /// with them; if that gives a conflict, it throws and nothing is written.
    Store save(const Project& edited, const Disk& disk = {}) const;

    const Project& project() const { return project_; }
    const std::filesystem::path& path() const { return path_; }
    Kind kind() const { return kind_; }
    std::filesystem::path folder() const { return kind_ == Kind::Folder ? path_ : path_.parent_path(); }

    /// Whether a file has been added, deleted or written since.
    bool isStale() const;

    /// A level file's level takes its id from its name, which can change. This gives it the id that it has in `other`.
    Store alignedWith(const Project& other) const;

    /// What is on disk now.
    Store reopened() const;

    /// The same, after putting back as they were the files that cannot be read. Each is first copied to `keptIn`.
    Store mended(const std::filesystem::path& keptIn) const;

    /// Whether saving `project` would change nothing.
    bool holds(const Project& project) const;

private:
    Store(const std::filesystem::path& path, Kind kind);
    std::vector<std::string> listFiles() const;
    std::filesystem::path pathOf(const std::string& file) const;
    bool isMissing(const std::string& file) const;
    ProjectFiles restoreLostFiles() const; ///< Returns the text that each file had.
    void readSteadily(Progress* progress);
    void read(Progress* progress);
    Store written(const Project& project, std::vector<FileChange> changes, const SaveLock& lock) const;
    void addChanges(Store& next, std::vector<FileChange>& changes) const;

    std::filesystem::path path_;
    Kind kind_;
    Project project_;
    int version_ = 1; ///< As the project file has it.
    FileNames names_;
    std::map<std::string, FileStamp> stamps_;
};

} // namespace alcove::editor
