#pragma once

#include "formats/engine/engine_source.hpp"

namespace alcove::editor::engine {

/// The engine whose project holds this folder; null if there is none, or it is no folder.
const Engine* engineOfFolder(const Path& folder);

/// Every scene and prefab under the folder.
std::vector<Path> scenesUnder(const Path& folder, const Engine& engine);

/// Whether it has spawn points and somewhere for them to be: a spawner or an enemy by itself is no level.
bool isLevelOrRoom(const Source& source, const ImportOptions& options);

} // namespace alcove::editor::engine
