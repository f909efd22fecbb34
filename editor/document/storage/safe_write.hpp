#pragma once

#include <filesystem>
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
    std::string file;                 ///< Relative to the folder, with forward slashes.
    std::optional<std::string> bytes; ///< Nothing deletes the file.
};

// Failures are InputErrors.

void writeFileSafely(const std::filesystem::path& file, std::string_view bytes, const Disk& disk);

/// Makes every change or none, whenever it is killed or fails, once `finishInterruptedSave` has run.
void writeFilesSafely(const std::filesystem::path& folder, const std::vector<FileChange>& changes,
                      const Disk& disk = {});

bool hasInterruptedSave(const std::filesystem::path& folder);

/// Call before reading the folder.
void finishInterruptedSave(const std::filesystem::path& folder);

} // namespace alcove::editor
