#pragma once

#include "base/platform/platform.hpp"
#include "session/snapshot.hpp"

#include <future>

namespace alcove::editor {

/// The autosave files in a folder whose editors are no longer running.
std::vector<std::filesystem::path> abandonedAutosaves(const std::filesystem::path& folder);

void removeAutosave(const std::filesystem::path& file);

/// Keeps one editor's autosave file. A lock beside it, which dies with the process, tells others that it is in use.
class Autosaver {
public:
    explicit Autosaver(const std::filesystem::path& folder);
    Autosaver(const Autosaver&) = delete;
    Autosaver& operator=(const Autosaver&) = delete;
    ~Autosaver() { clearAll(); }

    std::filesystem::path folder() const { return file_.parent_path(); }

    /// Whether the file holds, or is about to hold, this version of the document.
    bool has(std::uint64_t version) const { return version_ == version; }
    bool busy() const;

    /// Whether `finish` has yet to be called for the last write.
    bool started() const { return writing_.valid(); }

    /// Writes on another thread.
    void start(Snapshot snapshot, std::uint64_t version);

    /// Waits for the write, if there is one, and throws if it failed.
    void finish();

    /// The file no longer holds any version, since what the edits began from has changed.
    void outdate() { version_ = version_ ? std::optional<std::uint64_t>(0) : std::nullopt; }

    /// Leaves the copies of big meshes, which the next autosave of this project would only write again.
    void clear() noexcept;
    void clearAll() noexcept;

private:
    std::filesystem::path file_;
    std::optional<platform::FileLock> lock_;
    std::future<void> writing_;
    std::optional<std::uint64_t> version_;
};

} // namespace alcove::editor
