#pragma once

#include <alcove/level.hpp>

namespace alcove::editor {

/// Slides each torch whose wall the edit from `before` has cut away, for a door or a window, to the wall beside it.
void rehangTorches(Level& level, const Level& before);

} // namespace alcove::editor
