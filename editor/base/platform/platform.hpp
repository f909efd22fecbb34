#pragma once

#include <alcove/text_file.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Every call that differs between POSIX and Windows. Failures are thrown as std::filesystem::filesystem_error.

namespace alcove::editor::platform {

#ifdef __APPLE__
inline constexpr bool hasCommandKey = true;
#else
inline constexpr bool hasCommandKey = false;
#endif

/// A program's first call. After it, paths may be long and what is printed is the same bytes on every system.
void prepareProcess();

/// The path as std::filesystem can take it apart. MinGW's would take a network share for a folder on this drive, so on
/// Windows a share is refused with an InputError, and the prefix that marks a long path is dropped.
std::filesystem::path ordinaryPath(const std::filesystem::path& path);

/// Makes or overwrites a file, and returns once its bytes are on the disk.
void writeDurably(const std::filesystem::path& file, std::string_view bytes);

/// Renames in one step, over any file that is there.
void replaceFile(const std::filesystem::path& from, const std::filesystem::path& to);

/// Deletes a file if it is there.
void removeFile(const std::filesystem::path& file);

/// Returns once the folder's list of names is on the disk.
void syncFolder(const std::filesystem::path& folder);

/// The user's own folder for Alcove's settings, which may not exist yet. ALCOVE_CONFIG_DIR overrides it.
std::filesystem::path configFolder();

std::filesystem::path homeFolder();
std::filesystem::path executablePath();

/// Nothing if the variable is not set, or is empty.
std::optional<std::filesystem::path> environmentPath(const char* name);

/// Fonts for the letters that the editor's own lack, best first. Not all of them exist.
std::vector<std::filesystem::path> systemFontFiles();

/// The program's arguments, its own name first, as UTF-8.
std::vector<std::string> utf8Arguments(int count, const char* const* arguments);

bool standardErrorIsTerminal();

enum class Stream { Output, Error };

/// Prints the text. A windowed program on Windows may have nowhere to print, and then shows it in a box.
void tellUser(Stream stream, const std::string& text);

/// A claim on a file that ends with this object or with the process, however that ends.
class FileLock {
public:
    /// Makes the file if need be. Nothing if someone else holds it.
    static std::optional<FileLock> tryLock(const std::filesystem::path& file);

    FileLock(FileLock&& other) noexcept : handle_(other.handle_) { other.handle_ = none; }
    FileLock& operator=(FileLock&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~FileLock();

private:
    static constexpr std::intptr_t none = -1;
    explicit FileLock(std::intptr_t handle) : handle_(handle) {}

    std::intptr_t handle_;
};

} // namespace alcove::editor::platform
