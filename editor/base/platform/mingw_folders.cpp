// MinGW's std::filesystem lists folders through these three functions. Its own cut the path at 260 characters, and then
// report a folder with nothing in it: a project would open without its rooms. The linker takes these in their place.
#ifdef __MINGW32__

#include <dirent.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <memory>

#include <windows.h>

namespace {

struct FolderListing {
    HANDLE search = INVALID_HANDLE_VALUE;
    WIN32_FIND_DATAW next{};
    DWORD status = ERROR_SUCCESS; ///< Of the call that was to fill `next`.
    _wdirent entry{};
};

int errnoFor(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    default:
        return EIO;
    }
}

} // namespace

_WDIR* _wopendir(const wchar_t* folder) {
    const DWORD attributes = GetFileAttributesW(folder);
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0) {
        errno = attributes == INVALID_FILE_ATTRIBUTES ? errnoFor(GetLastError()) : ENOTDIR;
        return nullptr;
    }
    auto listing = std::make_unique<FolderListing>();
    const std::filesystem::path pattern = std::filesystem::path(folder) / "*";
    listing->search = FindFirstFileW(pattern.c_str(), &listing->next);
    if (listing->search == INVALID_HANDLE_VALUE) {
        // An empty drive has not even a "." in it.
        if (const DWORD error = GetLastError(); error != ERROR_FILE_NOT_FOUND) {
            errno = errnoFor(error);
            return nullptr;
        }
        listing->status = ERROR_NO_MORE_FILES;
    }
    return reinterpret_cast<_WDIR*>(listing.release());
}

_wdirent* _wreaddir(_WDIR* folder) {
    auto& listing = *reinterpret_cast<FolderListing*>(folder);
    if (listing.status != ERROR_SUCCESS) {
        errno = listing.status == ERROR_NO_MORE_FILES ? 0 : errnoFor(listing.status);
        return nullptr;
    }
    std::ranges::copy(listing.next.cFileName, listing.entry.d_name);
    listing.status = FindNextFileW(listing.search, &listing.next) != 0 ? ERROR_SUCCESS : GetLastError();
    return &listing.entry;
}

int _wclosedir(_WDIR* folder) {
    const std::unique_ptr<FolderListing> listing(reinterpret_cast<FolderListing*>(folder));
    if (listing->search != INVALID_HANDLE_VALUE) {
        FindClose(listing->search);
    }
    return 0;
}

#endif
