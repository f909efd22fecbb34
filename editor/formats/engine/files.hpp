#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace alcove::editor::engine {

using Path = std::filesystem::path;

/// An engine's project as it was when each file was first read, with any edits that are being tried out on top.
class Files {
public:
    /// Null if it is missing. Throws an InputError if it is there but cannot be read.
    std::shared_ptr<const std::string> read(const Path& file);

    /// Up to `size` bytes from its start, without remembering it.
    static std::string readStart(const Path& file, std::size_t size);

    void replace(const Path& file, std::string bytes);

    /// Changes when the bytes of any of them do.
    std::string digest() const;

    /// Every file that was asked for, missing ones too.
    const std::map<Path, std::shared_ptr<const std::string>>& used() const { return bytes_; }

private:
    std::map<Path, std::shared_ptr<const std::string>> bytes_;
};

/// In the order of their names, leaving out hidden folders and those that the engines ignore.
std::vector<Path> filesUnder(const Path& folder);

/// "Assets/Rooms/Hall.prefab".
std::string nameWithin(const Path& folder, const Path& file);

} // namespace alcove::editor::engine
