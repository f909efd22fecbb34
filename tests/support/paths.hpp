#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace alcove::test {

/// Windows lets only administrators and developers make symbolic links, and MinGW's library makes none.
#ifdef _WIN32
inline constexpr bool canMakeLinks = false;
#else
inline constexpr bool canMakeLinks = true;
#endif

/// The top of the repository, which is also the sample project.
std::filesystem::path sourceFolder();

/// Other people's levels, in `shared` beside the repository. Tests that need it skip when it is missing.
std::filesystem::path sharedFolder();

/// Where `alcove` and `alcove-editor` were built.
std::filesystem::path programFolder();

std::string readBytes(const std::filesystem::path& file);

/// Makes the file's folder if need be.
void writeBytes(const std::filesystem::path& file, std::string_view bytes);

/// An empty folder that is deleted with this object.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

} // namespace alcove::test
