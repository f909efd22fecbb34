#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

// The first steps of reading any text file, JSON or not. Failures are InputErrors.

namespace alcove {

inline constexpr std::size_t maxFileBytes = std::size_t{256} << 20;

/// UTF-8 on every platform, which `path::string` and `path(std::string)` are not.
std::string toUtf8(const std::filesystem::path& path);
std::filesystem::path pathFromUtf8(std::string_view text);

std::string readFileBytes(const std::filesystem::path& file, std::size_t maxBytes = maxFileBytes);

/// UTF-8 with "\n" line ends and no byte order mark, from UTF-8 or UTF-16 with or without one.
/// Bytes that are not valid UTF-8 are left for the caller to judge.
std::string decodeText(std::string bytes, const std::string& fileName);

/// `readFileBytes`, then `decodeText`.
std::string readTextFile(const std::filesystem::path& file);

/// Where the first byte that is not valid UTF-8 lies, or npos.
std::size_t findInvalidUtf8(std::string_view text);

void appendUtf8(std::string& text, char32_t codePoint);

/// "line 3, column 14".
std::string placeOfOffset(std::string_view text, std::size_t offset);

/// Throws if a line starts with one of git's merge-conflict markers.
void refuseConflictMarkers(std::string_view text, const std::string& fileName);

} // namespace alcove
