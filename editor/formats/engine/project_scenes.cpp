#include "formats/engine/project_scenes.hpp"

#include "base/text.hpp"

namespace alcove::editor::engine {

const Engine* engineOfFolder(const Path& folder) {
    std::error_code ignored;
    for (const Engine& engine : allEngines()) {
        if (std::filesystem::is_directory(folder, ignored) &&
            engine.projectOf(std::filesystem::canonical(folder, ignored))) {
            return &engine;
        }
    }
    return nullptr;
}

std::vector<Path> scenesUnder(const Path& folder, const Engine& engine) {
    // Beside its assets, Unity's project has copies of every package's.
    std::error_code ignored;
    const Path whole = std::filesystem::canonical(folder, ignored);
    const bool hasAssets = std::string_view(engine.id) == "unity" && engine.projectOf(whole) == whole;
    std::vector<Path> scenes = filesUnder(hasAssets ? whole / "Assets" : whole);
    std::erase_if(scenes, [&](const Path& file) { return !hasExtension(file, engine.extensions); });
    return scenes;
}

bool isLevelOrRoom(const Source& source, const ImportOptions& options) {
    const Graph& graph = source.map.engine->graph;
    const ImportOptions settled = settledOptions(source, options);
    const std::vector<std::size_t> spawns = objectsPicked(source.map, settled.choices.at(Role::Spawns));
    if (spawns.empty() || !graph.objects[spawns.front()].parent) {
        return !spawns.empty() && hasExtension(graph.file, {".unity"});
    }
    for (std::size_t index = 0; index < graph.objects.size(); ++index) {
        const Object& object = graph.objects[index];
        const auto isPlace = [](const Part& part) {
            return part.enabled && (part.kind != Part::Kind::Drawn || part.mesh == nullptr);
        };
        const auto holdsIt = [&](std::size_t spawn) { return graph.isWithin(index, spawn); };
        if (object.active && !object.moves && std::ranges::any_of(object.parts, isPlace) &&
            std::ranges::none_of(spawns, holdsIt)) {
            return true;
        }
    }
    return false;
}

} // namespace alcove::editor::engine
