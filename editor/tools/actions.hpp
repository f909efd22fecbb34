#pragma once

#include "document/edits/clipping.hpp"
#include "document/edits/doors.hpp"
#include "document/edits/fragment.hpp"
#include "tools/tool.hpp"

// What menus and shortcuts do. Each is at most one undo step, and selects what it made.

namespace alcove::editor {

/// The selected things on the plan that are not locked. A template on stage keeps its one room, unless it is only to
/// be moved.
Selection editableSelection(const ToolContext& context, bool onlyMoving = false);

/// Drops whatever an edit or an undo has taken away, and catches up with the storeys.
void pruneSelection(Workspace& workspace, const Level& level);

void selectAll(const ToolContext& context);
void deleteSelection(const ToolContext& context);
void nudgeSelection(const ToolContext& context, Vec2 shift);

/// About its middle, counter-clockwise.
void turnSelection(const ToolContext& context, double degrees);

/// A room takes its contents, walls and structures with it.
void raiseSelection(const ToolContext& context, double by);

/// East to west.
void mirrorSelection(const ToolContext& context);

Fragment copySelection(const ToolContext& context);

/// With its middle near `at`, on the storey on show.
void paste(const ToolContext& context, Fragment clipboard, Vec2 at);
void pasteClipping(const ToolContext& context, const Clipping& clipping, Vec2 at);

/// Beside the original.
void duplicateSelection(const ToolContext& context);

/// Dresses the selected rooms, or every room, with the workspace's seed. Returns how many props it placed.
std::size_t dressSelection(const ToolContext& context);

/// Adds a room on the storey on show, with the brush's territory and wall height, and a door wherever a neighbour has
/// one.
void addRoom(const ToolContext& context, Polygon outline);

/// Adds a wall, or a solid obstacle, to the room that it stands in.
void addWall(const ToolContext& context, std::vector<Vec2> points, bool solid);

/// Adds a low wall that hides nothing. Along a room's own wall, it takes that wall's place.
void addRailing(const ToolContext& context, std::vector<Vec2> points);

/// Opens or walls up a socket of a template instance, and the door or socket on its other side.
void toggleSocket(const ToolContext& context, const Opening& socket);

} // namespace alcove::editor
