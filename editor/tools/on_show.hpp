#pragma once

#include "tools/tool.hpp"

// What the storey on show holds.

namespace alcove::editor {

bool isOnShow(const ToolContext& context, const Wall& wall);
bool isOnShow(const ToolContext& context, const ObjectRef& object);

/// The smallest room there on the storey, whether or not it can be edited; null if there is none.
const Room* roomOnShow(const ToolContext& context, Vec2 at);

/// The elevation of that room if it is on the storey, or else the storey's.
double storeyNear(const ToolContext& context, Vec2 at);

/// The z at which something put down there stands.
double floorOnShow(const ToolContext& context, Vec2 at);

/// What "the whole level" frames. Scenery far beyond the rooms is left out.
Box frameOf(const Level& level);

/// Changes to the storey of the selection, unless some of it is on show.
void revealSelection(const ToolContext& context);

/// Up or down by one. Past the last it shows an empty storey, as far off as the brush's walls are high.
void stepStorey(const ToolContext& context, bool up);

} // namespace alcove::editor
