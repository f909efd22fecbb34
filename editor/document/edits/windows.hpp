#pragma once

#include "document/object_ref.hpp"

#include <alcove/level_index.hpp>

// Rooms that meet each have a wall there, so a window between them has a twin, which these keep in step.

namespace alcove::editor {

/// Whether the room's own walls can take a window there.
bool takesWindow(const Room& room, const Segment& span);

void addWindow(Level& level, const LevelIndex& index, const std::string& room, const RoomWindow& window);

/// Gives the window the span, sill and height of `changed`. Whichever room now lies beyond gets the twin.
void editWindow(Level& level, const LevelIndex& index, const ObjectRef& window, const RoomWindow& changed);

void removeWindow(Level& level, const LevelIndex& index, const ObjectRef& window);

/// Gives `to` a twin of each of `from`'s windows that lies on its outline.
void shareWindows(Level& level, const Room& from, const Room& to);

} // namespace alcove::editor
