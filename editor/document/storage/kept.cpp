#include "document/storage/kept.hpp"

#include "base/platform/platform.hpp"
#include "document/ids.hpp"
#include "document/storage/storage.hpp"

#include <fmt/chrono.h>

namespace alcove::editor {

std::filesystem::path keptFolder() {
    return platform::configFolder() / "kept";
}

std::filesystem::path newKeptPath(const std::filesystem::path& folder, const std::filesystem::path& name) {
    const std::string now = fmt::format("{:%Y-%m-%d-%H%M}", fmt::gmtime(std::time(nullptr)));
    return folder / pathFromUtf8(IdSource().next(now) + "-" + toUtf8(name));
}

std::filesystem::path keepCopyOf(const std::filesystem::path& file, const std::filesystem::path& folder) {
    std::filesystem::path copy = newKeptPath(folder, file.filename());
    writeFileSafely(copy, readFileBytes(file, std::numeric_limits<std::size_t>::max()));
    return copy;
}

} // namespace alcove::editor
