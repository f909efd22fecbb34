#pragma once

#include "document/edits/objects.hpp"
#include "tools/tool.hpp"

namespace alcove::editor {

/// How far outside its room's bounds a stray spawn point or prop is still drawn and picked.
inline constexpr double strayReach = 24;

/// With a pointer that reaches further than this, in metres, the view is too far out to show what is in a room.
inline constexpr double coarsestDetailReach = 2;

bool isHidden(const Workspace& workspace, const Wall& wall);

/// Neither hidden nor locked.
bool isPickable(const ToolContext& context, const ObjectRef& object);

/// The topmost thing under the pointer, on the storey on show, that can be picked. It may be part of a template
/// instance.
std::optional<ObjectRef> thingAt(const ToolContext& context, const Pointer& pointer);

/// What a click selects: the same, but the room for whatever is derived from one.
std::optional<ObjectRef> pick(const ToolContext& context, const Pointer& pointer);

/// What lies wholly in the box, on the storey on show. A room stands for all that is in it.
Selection pickInBox(const ToolContext& context, const Box& box);

/// The room there on the storey on show, or the one that holds feet at `elevation`, unless it is hidden or locked.
const Room* roomUnder(const ToolContext& context, Vec2 at, std::optional<double> elevation = {});

/// The z of the surface at a point that was snapped from one under the pointer, and so may have left a slope or a step.
double surfaceNear(const ToolContext& context, Vec3 point);

/// The grid's step, or a centimetre with snapping off.
double snapStep(const ToolContext& context, const Pointer& pointer);
Vec2 snapToGrid(const ToolContext& context, const Pointer& pointer);
double snapAngle(const ToolContext& context, const Pointer& pointer, double degrees);

/// For drawing: a corner of a room or wall within reach, or else the grid, drawn on to an outline within reach.
/// The room or wall with the id `except` attracts nothing.
Vec2 snapToCorner(const ToolContext& context, const Pointer& pointer, const std::string& except = {});

/// Where a torch hangs on the nearest wall, on the pointer's side of it; nothing if no wall is near.
std::optional<Pose> snapToWall(const ToolContext& context, const Pointer& pointer);

} // namespace alcove::editor
