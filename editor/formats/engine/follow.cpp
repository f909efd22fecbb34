#include "formats/engine/follow.hpp"

#include "formats/engine/engine_source.hpp"
#include "formats/engine/link.hpp"
#include "formats/importing/record.hpp"

#include <alcove/input_error.hpp>

namespace alcove::editor::engine {

SceneWatch::SceneWatch(const Level& level, const Path& levelFile) {
    const Link link = linkOrRefuse(level, levelFile);
    const Path scene = link.sceneFor(levelFile);
    Files files;
    try {
        files = loadEngineSource(scene).map.engine->files;
        wasBehind_ = files.digest() != link.digest;
    } catch (const InputError&) {
        // It is being written, or holds a merge's conflict; or it is on another machine. The next save tells.
        stamps_.emplace_back(scene, scene);
    }
    for (const auto& [path, bytes] : files.used()) {
        stamps_.emplace_back(path, path);
    }
}

bool SceneWatch::isStale() const {
    return std::ranges::any_of(stamps_, [](const auto& file) { return !file.second.matches(file.first); });
}

imports::Import followScene(const Level& level, const Path& levelFile, const std::vector<std::string>& written,
                            Progress* progress) {
    const Link link = linkOrRefuse(level, levelFile);
    const Source source = loadEngineSource(link.sceneFor(levelFile));
    const auto record = imports::findImportRecord(level);
    imports::Import made = convertSource(
        source, withEarlierChoices(source, {.splitsRooms = !record || record->options.splitsRooms}, link.options),
        progress);
    Level earlier = level;
    for (std::size_t room = 0; room < earlier.rooms.size() && !written.empty(); ++room) {
        std::erase_if(earlier.rooms.edit(room).spawns,
                      [&](const Spawn& spawn) { return std::ranges::count(written, spawn.id) > 0; });
    }
    keepEarlierWork(made, earlier);
    return made;
}

} // namespace alcove::editor::engine
