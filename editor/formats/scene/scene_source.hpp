#pragma once

#include "formats/importing/import.hpp"
#include "formats/scene/scene.hpp"

namespace alcove::editor::imports {

/// A scene, and which of its nodes each of a SourceMap's features stands for.
struct SceneSource {
    struct Thing {
        std::vector<std::size_t> nodes; ///< Its own, then those of the model that hangs under it.
        Box3 bounds;                    ///< Of their meshes.
    };

    Scene scene;
    std::vector<Thing> things; ///< One for each feature.
};

/// Makes a feature of each node, so that selectors can pick it, and says which are markers.
SourceMap sourceOfScene(const SourceFile& file, Scene scene);

/// Structures, rooms, spawn points and the rest, for a source that has a scene.
void buildSceneLevel(const Source& source, const ImportOptions& options, Import& made, Progress* progress);

} // namespace alcove::editor::imports
