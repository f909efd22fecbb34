#pragma once

#include "document/storage/file_stamps.hpp"
#include "formats/engine/files.hpp"
#include "formats/importing/import.hpp"

namespace alcove::editor::engine {

/// Tells, without reading them again, when the engine has saved one of the files that a level came from.
class SceneWatch {
public:
    /// Reads the scene.
    SceneWatch(const Level& level, const Path& levelFile);

    /// Whether the level had already fallen behind when this was made.
    bool wasBehind() const { return wasBehind_; }
    bool isStale() const;

private:
    std::vector<std::pair<Path, FileStamp>> stamps_;
    bool wasBehind_ = false;
};

/// The level as its scene now is, with the designer's other work kept. `written` are spawn points that the scene has
/// since been given.
imports::Import followScene(const Level& level, const Path& levelFile, const std::vector<std::string>& written = {},
                            Progress* progress = nullptr);

} // namespace alcove::editor::engine
