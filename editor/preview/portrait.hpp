#pragma once

#include "preview/scene.hpp"

namespace alcove::editor::preview {

/// One figure that stands at the origin, evenly lit, and turned to `facing`. It just fills a picture of that aspect.
/// `emptiness` is the index of a level with nothing in it.
Scene portraitOf(const LevelIndex& emptiness, Figure figure, double facing, double aspect);

} // namespace alcove::editor::preview
