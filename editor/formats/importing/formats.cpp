#include "formats/importing/formats.hpp"

#include "base/text.hpp"
#include "formats/importing/readers.hpp"
#include "formats/importing/words.hpp"

#include <alcove/input_error.hpp>
#include <alcove/json/tree.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor::imports {
namespace {

const Format* formatByExtension(const std::filesystem::path& path) {
    const std::string extension = lowerCase(toUtf8(path.extension()));
    for (const Format& format : allFormats()) {
        if (extension != ".json" && std::ranges::count(format.extensions, extension) > 0) {
            return &format;
        }
    }
    return nullptr;
}

[[noreturn]] void refuseUnknownFormat(const SourceFile& file) {
    std::string known;
    for (const Format& format : allFormats()) {
        known += (known.empty() ? "" : ", ") + format.title + " (" + format.extensions.front() + ")";
    }
    throw InputError(toUtf8(file.path), "", "not a map in a format that can be imported: " + known);
}

std::optional<std::string> readIfPresent(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) ? std::optional(readFileBytes(path)) : std::nullopt;
}

std::vector<std::string> fileNamesIn(const std::filesystem::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, error), end; !error && entry != end;
         entry.increment(error)) {
        names.push_back(toUtf8(entry->path().filename()));
    }
    std::ranges::sort(names);
    return names;
}

} // namespace

const std::vector<Format>& allFormats() {
    static const std::vector<Format> formats{
        {"watabou", "Watabou dungeon", {".json"}, {"rects"}, 3, readWatabou},
        {"tiled", "Tiled map", {".tmx", ".tmj", ".json", ".xml"}, {"layers", "tilewidth"}, 1.5, readTiled},
        {"tiledWorld", "Tiled world", {".world"}, {"maps"}, 1.5, readTiledWorld},
        {"ldtk", "LDtk project", {".ldtk", ".ldtkl", ".json"}, {"defs", "levels"}, 1.5, readLdtk},
        {"uvtt", "Universal VTT map", {".dd2vtt", ".uvtt", ".df2vtt", ".json"}, {"resolution"}, 1.5, readUvtt},
        {"gltf", "glTF scene", {".glb", ".gltf"}, {"asset"}, 1, readSceneSource},
        {"obj", "OBJ model", {".obj"}, {}, 1, readSceneSource},
        {"fbx", "FBX scene", {".fbx"}, {}, 1, readSceneSource},
        {"quake", "Quake map", {".map"}, {}, 1, readSceneSource},
        {"unity", "Unity scene or prefab", {".unity", ".prefab"}, {}, 1, readEngineSource},
        {"godot", "Godot scene", {".tscn"}, {}, 1, readEngineSource},
    };
    return formats;
}

SourceFile loadSourceFile(const std::filesystem::path& path) {
    return {path, readFileBytes(path), readIfPresent, {}, fileNamesIn};
}

const Format& formatOf(const SourceFile& file) {
    if (const Format* format = formatByExtension(file.path)) {
        return *format;
    }
    const std::string name = toUtf8(file.path);
    if (!hasExtension(file.path, {".json"}) && firstLetterOf(file.bytes) != '{') {
        refuseUnknownFormat(file);
    }
    const json::Tree tree = json::Tree::parse(file.bytes, name);
    const json::Node root = tree.root().object();
    for (const Format& format : allFormats()) {
        if (!format.jsonKeys.empty() &&
            std::ranges::all_of(format.jsonKeys, [&](const std::string& key) { return root.has(key); })) {
            return format;
        }
    }
    if (const auto format = root.find("format"); format && format->isText() && format->view().starts_with("alcove")) {
        throw InputError(name, "", "this is Alcove's own file already; open it instead");
    }
    refuseUnknownFormat(file);
}

bool isImportable(const std::filesystem::path& path) {
    try {
        return formatByExtension(path) != nullptr || formatOf(loadSourceFile(path)).read != nullptr;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace alcove::editor::imports
