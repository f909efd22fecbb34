#ifdef _WIN32

#include "base/platform/platform.hpp"

#include <alcove/input_error.hpp>

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <bit>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <memory>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <shellapi.h>
#include <winternl.h>

namespace alcove::editor::platform {
namespace {

/// Windows' own words for this are "Access is denied", which sends people to look at permissions.
class InUseCategory : public std::error_category {
public:
    const char* name() const noexcept override { return "in use"; }
    std::string message(int /*code*/) const override {
        return "another program has it open, or you may not change it; close it there and save again";
    }
};

[[noreturn]] void throwLastError(const char* action, const std::filesystem::path& path) {
    const std::error_code error(static_cast<int>(GetLastError()), std::system_category());
    throw std::filesystem::filesystem_error(action, path, error);
}

/// Virus scanners, indexers and game engines hold a file open for a moment whenever it changes.
template <class Attempt>
void changeOnceFree(const char* action, const std::filesystem::path& file, Attempt attempt) {
    constexpr int attempts = 80;
    constexpr DWORD pauseMilliseconds = 25;
    // As on POSIX, a read-only file can be replaced and deleted.
    const DWORD attributes = GetFileAttributesW(file.c_str());
    const bool isReadOnly = attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0;
    if (isReadOnly) {
        SetFileAttributesW(file.c_str(), attributes & ~DWORD{FILE_ATTRIBUTE_READONLY});
    }
    for (int count = 1; !attempt(); ++count) {
        const DWORD error = GetLastError();
        const bool isInUse = error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED;
        if (isInUse && count < attempts) {
            Sleep(pauseMilliseconds);
            continue;
        }
        if (isReadOnly) {
            SetFileAttributesW(file.c_str(), attributes);
        }
        static const InUseCategory inUse;
        throw std::filesystem::filesystem_error(
            action, file, std::error_code(static_cast<int>(error), isInUse ? inUse : std::system_category()));
    }
}

/// Others may still read it, as a backup or a copy of its folder does.
HANDLE openAsOnlyWriter(const std::filesystem::path& file, DWORD disposition) {
    return CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr, disposition, FILE_ATTRIBUTE_NORMAL,
                       nullptr);
}

/// The manifest's longPathAware counts only where an administrator has also set LongPathsEnabled. This sets the flag
/// that the two would set. Microsoft does not document it; the runtimes of Go and Ruby rely on it.
void allowLongPaths() {
    constexpr std::size_t flagsOffset = 3;
    constexpr unsigned char isLongPathAware = 0x80;
    PROCESS_BASIC_INFORMATION process{};
    if (NtQueryInformationProcess(GetCurrentProcess(), ProcessBasicInformation, &process, sizeof process, nullptr) ==
        0) {
        reinterpret_cast<unsigned char*>(process.PebBaseAddress)[flagsOffset] |= isLongPathAware;
    }
}

} // namespace

void prepareProcess() {
    allowLongPaths();
    for (std::FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) >= 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    // The console outlives this program, so it gets its code page back.
    static const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(codePage);
    });
}

std::filesystem::path ordinaryPath(const std::filesystem::path& path) {
    const auto spelt = [](std::filesystem::path any) { return any.make_preferred().native(); };
    const std::wstring_view longPrefix = LR"(\\?\)";
    const std::wstring text = spelt(path);
    if (text.starts_with(longPrefix) && text.find(L':') == longPrefix.size() + 1) {
        return text.substr(longPrefix.size());
    }
    if ((path.has_root_path() ? text : spelt(std::filesystem::current_path())).starts_with(LR"(\\)")) {
        throw InputError(toUtf8(path), "", "this is on a network share; map the share to a drive letter, and use that");
    }
    return path;
}

void writeDurably(const std::filesystem::path& file, std::string_view bytes) {
    constexpr std::size_t largestWrite = 1 << 24;
    const HANDLE handle = openAsOnlyWriter(file, CREATE_ALWAYS);
    if (handle == INVALID_HANDLE_VALUE) {
        throwLastError("open", file);
    }
    const std::unique_ptr<void, decltype(&CloseHandle)> closer(handle, &CloseHandle);
    while (!bytes.empty()) {
        DWORD written = 0;
        if (!WriteFile(handle, bytes.data(), static_cast<DWORD>(std::min(bytes.size(), largestWrite)), &written,
                       nullptr)) {
            throwLastError("write", file);
        }
        bytes.remove_prefix(written);
    }
    if (!FlushFileBuffers(handle)) {
        throwLastError("flush", file);
    }
}

void replaceFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    changeOnceFree("rename", to, [&] {
        return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
    });
}

void removeFile(const std::filesystem::path& file) {
    changeOnceFree("remove", file, [&] {
        return DeleteFileW(file.c_str()) != 0 || GetLastError() == ERROR_FILE_NOT_FOUND ||
               GetLastError() == ERROR_PATH_NOT_FOUND;
    });
}

void syncFolder(const std::filesystem::path& /*folder*/) {
    // Windows cannot flush a folder; replaceFile writes through instead.
}

std::optional<std::filesystem::path> environmentPath(const char* name) {
    const wchar_t* value = _wgetenv(pathFromUtf8(name).c_str());
    return value != nullptr && *value != L'\0' ? std::optional<std::filesystem::path>(value) : std::nullopt;
}

std::filesystem::path homeFolder() {
    return environmentPath("USERPROFILE").value_or(std::filesystem::temp_directory_path());
}

std::filesystem::path configFolder() {
    return environmentPath("ALCOVE_CONFIG_DIR").value_or(environmentPath("APPDATA").value_or(homeFolder()) / "Alcove");
}

std::filesystem::path executablePath() {
    constexpr DWORD longestPath = 32768;
    std::wstring path(longestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
    return path;
}

std::vector<std::filesystem::path> systemFontFiles() {
    const std::filesystem::path fonts = environmentPath("WINDIR").value_or("C:\\Windows") / "Fonts";
    return {fonts / "msyh.ttc", fonts / "malgun.ttf", fonts / "segoeui.ttf"};
}

std::vector<std::string> utf8Arguments(int /*count*/, const char* const* /*arguments*/) {
    // main()'s own arguments are in the system's code page, which cannot spell every file name.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    arguments.reserve(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index) {
        arguments.push_back(toUtf8(wide[index]));
    }
    LocalFree(static_cast<void*>(wide));
    return arguments;
}

bool standardErrorIsTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

void tellUser(Stream stream, const std::string& text) {
    const bool isError = stream == Stream::Error;
    if (GetFileType(GetStdHandle(isError ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN) {
        (isError ? std::cerr : std::cout) << text << std::flush;
    } else {
        // The manifest makes UTF-8 the code page of narrow strings.
        MessageBoxA(nullptr, text.c_str(), "Alcove", isError ? MB_ICONERROR : MB_ICONINFORMATION);
    }
}

std::optional<FileLock> FileLock::tryLock(const std::filesystem::path& file) {
    const HANDLE handle = openAsOnlyWriter(file, OPEN_ALWAYS);
    if (handle != INVALID_HANDLE_VALUE) {
        return FileLock(reinterpret_cast<std::intptr_t>(handle));
    }
    if (GetLastError() != ERROR_SHARING_VIOLATION) {
        throwLastError("open", file);
    }
    return std::nullopt;
}

FileLock::~FileLock() {
    if (handle_ != none) {
        CloseHandle(std::bit_cast<HANDLE>(handle_));
    }
}

} // namespace alcove::editor::platform

#endif
