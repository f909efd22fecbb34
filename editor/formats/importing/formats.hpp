#pragma once

#include "formats/importing/source_map.hpp"

#include <filesystem>
#include <functional>

namespace alcove::editor::imports {

struct SourceFile {
    std::filesystem::path path;
    std::string bytes;
    /// The bytes of a tileset, level or buffer that the file names; nothing if it is missing.
    std::function<std::optional<std::string>(const std::filesystem::path&)> readLinked;
    std::string part; ///< The one level, world or scene to read; empty for all.
    /// The names of the files in a folder, sorted.
    std::function<std::vector<std::string>(const std::filesystem::path&)> listFolder;
};

SourceFile loadSourceFile(const std::filesystem::path& path);

/// A way in. The command line, the file browser and the dialog all follow from the list of these.
struct Format {
    std::string id;
    std::string title;
    std::vector<std::string> extensions; ///< Lower case, with the dot.
    std::vector<std::string> jsonKeys;   ///< Top-level keys that, together, tell it from other JSON.
    double cellSize = 1;                 ///< Metres, unless the user says otherwise.
    SourceMap (*read)(const SourceFile&) = nullptr;
};

const std::vector<Format>& allFormats();

/// By its extension, or for ".json" and unknown ones by its content. Throws an InputError if none fits.
const Format& formatOf(const SourceFile& file);

/// Whether the file is one to import, rather than an Alcove level or project to open.
bool isImportable(const std::filesystem::path& path);

} // namespace alcove::editor::imports
