#ifndef _WIN32

#include "base/platform/platform.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <cerrno>
#include <cstdlib>
#include <iostream>

namespace alcove::editor::platform {
namespace {

constexpr mode_t ordinaryPermissions = 0666;

[[noreturn]] void throwErrno(const char* action, const std::filesystem::path& path) {
    throw std::filesystem::filesystem_error(action, path, std::error_code(errno, std::generic_category()));
}

class Descriptor {
public:
    Descriptor(const std::filesystem::path& path, int flags)
        : number_(::open(path.c_str(), flags | O_CLOEXEC, ordinaryPermissions)) {
        if (number_ < 0) {
            throwErrno("open", path);
        }
    }

    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { ::close(number_); }

    int number() const { return number_; }

    /// Pipes, and folders on some network drives, have nothing to flush.
    bool flush() const {
#ifdef __APPLE__
        // There, fsync leaves the bytes in the drive's own cache.
        if (::fcntl(number_, F_FULLFSYNC) == 0) {
            return true;
        }
#endif
        return ::fsync(number_) == 0 || errno == EINVAL || errno == ENOTSUP;
    }

private:
    int number_;
};

} // namespace

void prepareProcess() {}

std::filesystem::path ordinaryPath(const std::filesystem::path& path) {
    return path;
}

void writeDurably(const std::filesystem::path& file, std::string_view bytes) {
    const Descriptor descriptor(file, O_WRONLY | O_CREAT | O_TRUNC);
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor.number(), bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            throwErrno("write", file);
        }
    }
    if (!descriptor.flush()) {
        throwErrno("flush", file);
    }
}

void replaceFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::filesystem::rename(from, to);
}

void removeFile(const std::filesystem::path& file) {
    std::filesystem::remove(file);
}

void syncFolder(const std::filesystem::path& folder) {
    if (!Descriptor(folder, O_RDONLY | O_DIRECTORY).flush()) {
        throwErrno("flush", folder);
    }
}

std::optional<std::filesystem::path> environmentPath(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? std::optional<std::filesystem::path>(value) : std::nullopt;
}

std::filesystem::path homeFolder() {
    return environmentPath("HOME").value_or(std::filesystem::temp_directory_path());
}

std::filesystem::path configFolder() {
    const auto userSettings = environmentPath("XDG_CONFIG_HOME").value_or(homeFolder() / ".config");
    return environmentPath("ALCOVE_CONFIG_DIR").value_or(userSettings / "alcove");
}

std::filesystem::path executablePath() {
    std::error_code unknown;
#ifdef __APPLE__
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.c_str(), unknown);
#else
    return std::filesystem::read_symlink("/proc/self/exe", unknown);
#endif
}

std::vector<std::filesystem::path> systemFontFiles() {
    return {"/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
            "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "/System/Library/Fonts/Supplemental/Arial Unicode.ttf"};
}

std::vector<std::string> utf8Arguments(int count, const char* const* arguments) {
    return {arguments, arguments + count};
}

bool standardErrorIsTerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

void tellUser(Stream stream, const std::string& text) {
    (stream == Stream::Error ? std::cerr : std::cout) << text << std::flush;
}

std::optional<FileLock> FileLock::tryLock(const std::filesystem::path& file) {
    const int number = ::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, ordinaryPermissions);
    if (number < 0) {
        throwErrno("open", file);
    }
    FileLock lock(number);
    // On a drive that has no locks, carry on without one.
    if (::flock(number, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return std::nullopt;
    }
    // A file that its last holder has just deleted would keep nobody else out.
    struct stat status{};
    if (::fstat(number, &status) == 0 && status.st_nlink == 0) {
        return std::nullopt;
    }
    return lock;
}

FileLock::~FileLock() {
    if (handle_ != none) {
        ::close(static_cast<int>(handle_));
    }
}

} // namespace alcove::editor::platform

#endif
