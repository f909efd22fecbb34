#include "formats/unity/unity_assets.hpp"

#include "base/text.hpp"

namespace alcove::editor::engine::unity {
namespace {

std::optional<Assets::Kind> kindOfAsset(const Path& asset) {
    using Kind = Assets::Kind;
    const std::array<std::pair<Kind, std::vector<std::string>>, 5> kinds{{{Kind::Scene, {".prefab"}},
                                                                          {Kind::Script, {".cs"}},
                                                                          {Kind::Material, {".mat"}},
                                                                          {Kind::Shader, {".shader", ".shadergraph"}},
                                                                          {Kind::Data, {".asset", ".mesh"}}}};
    for (const auto& [kind, extensions] : kinds) {
        if (hasExtension(asset, extensions)) {
            return kind;
        }
    }
    return isModelFile(asset) ? std::optional(Kind::Scene) : std::nullopt;
}

/// The first one is the file's own; others further down are references.
std::string guidOfMeta(const Path& meta) {
    constexpr std::size_t headBytes = 256;
    constexpr std::size_t guidLength = 32;
    constexpr std::string_view key = "guid: ";
    const std::string head = Files::readStart(meta, headBytes);
    const std::size_t at = head.find(key);
    return at == std::string::npos ? "" : head.substr(at + key.size(), guidLength);
}

std::ptrdiff_t sharedFolders(const Path& a, const Path& b) {
    return std::distance(a.begin(), std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first);
}

} // namespace

bool isModelFile(const Path& path) {
    return hasExtension(path,
                        {".fbx", ".obj", ".blend", ".dae", ".3ds", ".max", ".ma", ".mb", ".skp", ".glb", ".gltf"});
}

std::optional<Path> Assets::find(const std::string& guid, Kind kind, const Path& near) {
    if (!unopened_) {
        unopened_.emplace();
        for (const char* folder : {"Assets", "Packages"}) {
            for (const Path& meta : filesUnder(project_ / folder)) {
                if (const auto its = meta.extension() == ".meta" ? kindOfAsset(meta.stem()) : std::nullopt) {
                    (*unopened_)[*its].push_back(meta);
                }
            }
        }
        for (auto& [its, metas] : *unopened_) {
            std::ranges::sort(metas, {}, [&](const Path& meta) { return std::pair(sharedFolders(meta, near), meta); });
        }
    }
    std::vector<Path>& metas = (*unopened_)[kind];
    for (; !paths_.contains(guid) && !metas.empty(); metas.pop_back()) {
        paths_.emplace(guidOfMeta(metas.back()), metas.back().parent_path() / metas.back().stem());
    }
    const auto found = paths_.find(guid);
    return found != paths_.end() && kindOfAsset(found->second) == kind ? std::optional(found->second) : std::nullopt;
}

const UnityFile* Assets::file(const Path& path) {
    if (!parsed_.contains(path)) {
        auto bytes = files_.read(path);
        parsed_.emplace(path, bytes != nullptr ? std::optional(UnityFile({path, std::move(bytes)})) : std::nullopt);
    }
    return parsed_.at(path) ? &*parsed_.at(path) : nullptr;
}

const ImportedModel& Assets::model(const Path& path, const std::string& guid) {
    if (!models_.contains(path)) {
        const Path metaPath = Path(path).concat(".meta");
        const TextFile meta{metaPath, files_.read(metaPath)};
        const Value settings = meta.bytes != nullptr ? parseYaml(meta, 0, meta.bytes->size()) : Value();
        models_.emplace(path, importModel(path, guid, settings["ModelImporter"], files_));
    }
    return models_.at(path);
}

} // namespace alcove::editor::engine::unity
