#pragma once

#include "tools/tool.hpp"

namespace alcove::editor {

/// The one room that is selected, or that holds what is. Null otherwise.
const Room* roomInFocus(const Level& level, const Workspace& workspace);

// Each is one undo step, and returns false if there is nothing that it could be for. A template's instance has none.

/// For the spawn point nearest to where the path begins.
bool addPatrol(const ToolContext& context, const std::vector<Vec2>& path);

/// For the wave being edited; or else for a new wave of the room in focus, or of the room under the area.
bool addAmbush(const ToolContext& context, const Polygon& area);

} // namespace alcove::editor
