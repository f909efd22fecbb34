#pragma once

#include "base/platform/platform.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace alcove::editor {

/// Each step of a save that can fail. Tests override `beforeStep` to make one fail.
class Disk {
public:
    Disk() = default;
    Disk(const Disk&) = delete;
    Disk& operator=(const Disk&) = delete;
    virtual ~Disk() = default;

    void makeFolder(const std::filesystem::path& folder) const;
    void write(const std::filesystem::path& file, std::string_view bytes) const;
    void replace(const std::filesystem::path& from, const std::filesystem::path& to) const;
    void remove(const std::filesystem::path& file) const;
    void sync(const std::filesystem::path& folder) const;

private:
    virtual void beforeStep(const std::filesystem::path&) const {}
};

struct FileChange {
    std::string file;                   ///< Relative to the folder, with forward slashes.
    std::function<std::string()> bytes; ///< None deletes the file.
};

// Failures are InputErrors.

/// Where writing to the path ends up, through any symbolic links, whether or not a file is there yet.
std::filesystem::path followLinks(const std::filesystem::path& path);

void writeFileSafely(const std::filesystem::path& file, std::string_view bytes, const Disk& disk);

/// While it lives, no other Alcove saves into the folder. Waits for any that is, and finishes a save that was cut off.
class SaveLock {
public:
    SaveLock(std::filesystem::path folder, const Disk& disk);
    SaveLock(const SaveLock&) = delete;
    SaveLock& operator=(const SaveLock&) = delete;
    ~SaveLock();

    /// Makes every change or none, whenever it is killed or fails.
    void write(const std::vector<FileChange>& changes) const;

    /// The same for one file, which really lies in the folder.
    void write(const std::filesystem::path& file, std::string_view bytes) const;

private:
    std::filesystem::path folder_;
    const Disk& disk_;
    std::optional<platform::FileLock> lock_;
};

bool hasInterruptedSave(const std::filesystem::path& folder);

/// Files that are still to change, each with where its new bytes lie, or with nothing if it is to be deleted.
using UnfinishedFiles = std::map<std::string, std::optional<std::filesystem::path>>;

/// Call before reading the folder. There are files left only if the save cannot be finished, on a full disk say.
UnfinishedFiles finishInterruptedSave(const std::filesystem::path& folder, const Disk& disk = {});

} // namespace alcove::editor
