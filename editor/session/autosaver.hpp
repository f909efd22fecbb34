#pragma once

#include "base/platform/platform.hpp"
#include "document/project.hpp"

#include <future>

namespace alcove::editor {

/// What an autosave file holds.
struct Autosave {
    Project project;
    std::filesystem::path original;
    std::filesystem::path modelFolder;
};

Autosave readAutosave(const std::filesystem::path& file);

/// The autosave files in a folder whose editors are no longer running.
std::vector<std::filesystem::path> abandonedAutosaves(const std::filesystem::path& folder);

void removeAutosave(const std::filesystem::path& file);

/// Keeps one editor's autosave file. A lock beside it, which dies with the process, tells others that it is in use.
class Autosaver {
public:
    explicit Autosaver(const std::filesystem::path& folder);
    Autosaver(const Autosaver&) = delete;
    Autosaver& operator=(const Autosaver&) = delete;
    ~Autosaver() { clear(); }

    std::filesystem::path folder() const { return file_.parent_path(); }

    /// Whether the file holds, or is about to hold, this version of the document.
    bool has(std::uint64_t version) const { return version_ == version; }
    bool busy() const;

    /// Whether `finish` has yet to be called for the last write.
    bool started() const { return writing_.valid(); }

    /// Writes on another thread.
    void start(Autosave autosave, std::uint64_t version);

    /// Waits for the write, if there is one, and throws if it failed.
    void finish();

    void clear() noexcept;

private:
    std::filesystem::path file_;
    std::optional<platform::FileLock> lock_;
    std::future<void> writing_;
    std::optional<std::uint64_t> version_;
};

} // namespace alcove::editor
