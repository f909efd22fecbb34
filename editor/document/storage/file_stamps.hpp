#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace alcove::editor {

/// Enough of a file to tell later whether it has changed.
class FileStamp {
public:
    explicit FileStamp(const std::filesystem::path& file);

    bool matches(const std::filesystem::path& file) const;

private:
    std::uintmax_t size_ = 0;
    std::filesystem::file_time_type written_;

    /// Only of a file so young that a second change could get the same time.
    std::optional<std::size_t> digest_;
};

} // namespace alcove::editor
