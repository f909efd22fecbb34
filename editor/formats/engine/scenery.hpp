#pragma once

#include "formats/engine/engine_source.hpp"

namespace alcove::editor::engine {

/// Adds what hides and what is solid, and says in `scene.skipped` what could not be read.
void addScenery(const Source& source, const ImportOptions& settled, imports::SceneBuilder& builder);

/// The shape, in the level's space, of the triggers on the object or directly under it.
TriangleMesh triggerShapeOf(const Graph& graph, std::size_t object);

} // namespace alcove::editor::engine
