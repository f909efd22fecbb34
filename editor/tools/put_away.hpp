#pragma once

#include "tools/workspace.hpp"

// What is hidden and locked is each designer's own business, so it is kept with their preferences and not in the level.

namespace alcove::editor {

/// Empty if nothing is hidden or locked.
std::string putAwayText(const Workspace& workspace);

/// Hides and locks what the text names and the level still has. Throws an InputError if it is not such a text.
void restorePutAway(Workspace& workspace, const Level& level, const std::string& text);

} // namespace alcove::editor
