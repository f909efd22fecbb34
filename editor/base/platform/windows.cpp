#ifdef _WIN32

#include "base/platform/platform.hpp"

#include <io.h>

#include <algorithm>
#include <cstdio>
#include <memory>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <shellapi.h>

namespace alcove::editor::platform {
namespace {

[[noreturn]] void throwLastError(const char* action, const std::filesystem::path& path) {
    const std::error_code error(static_cast<int>(GetLastError()), std::system_category());
    throw std::filesystem::filesystem_error(action, path, error);
}

HANDLE openUnshared(const std::filesystem::path& file, DWORD disposition) {
    return CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
}

std::optional<std::filesystem::path> environmentPath(const wchar_t* name) {
    const wchar_t* value = _wgetenv(name);
    return value != nullptr && *value != L'\0' ? std::optional<std::filesystem::path>(value) : std::nullopt;
}

} // namespace

void writeDurably(const std::filesystem::path& file, std::string_view bytes) {
    constexpr std::size_t largestWrite = 1 << 24;
    const HANDLE handle = openUnshared(file, CREATE_ALWAYS);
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
    // Virus scanners and indexers hold new files open for a moment.
    constexpr int attempts = 20;
    constexpr DWORD pauseMilliseconds = 25;
    for (int attempt = 1; !MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         ++attempt) {
        const DWORD error = GetLastError();
        if (attempt == attempts || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED)) {
            throwLastError("rename", to);
        }
        Sleep(pauseMilliseconds);
    }
}

void syncFolder(const std::filesystem::path&) {
    // Windows cannot flush a folder; replaceFile writes through instead.
}

std::filesystem::path homeFolder() {
    return environmentPath(L"USERPROFILE").value_or(std::filesystem::temp_directory_path());
}

std::filesystem::path configFolder() {
    return environmentPath(L"ALCOVE_CONFIG_DIR")
        .value_or(environmentPath(L"APPDATA").value_or(homeFolder()) / "Alcove");
}

std::filesystem::path executablePath() {
    constexpr DWORD longestPath = 32768;
    std::wstring path(longestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
    return path;
}

std::vector<std::string> utf8Arguments(int, const char* const*) {
    // main()'s own arguments are in the system's code page, which cannot spell every file name.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 0; index < count; ++index) {
        arguments.push_back(toUtf8(wide[index]));
    }
    LocalFree(wide);
    return arguments;
}

bool standardErrorIsTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

std::optional<FileLock> FileLock::tryLock(const std::filesystem::path& file) {
    const HANDLE handle = openUnshared(file, OPEN_ALWAYS);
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
        CloseHandle(reinterpret_cast<HANDLE>(handle_));
    }
}

} // namespace alcove::editor::platform

#endif
