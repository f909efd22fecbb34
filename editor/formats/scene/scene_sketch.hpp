#pragma once

#include "formats/scene/plan/scene_rooms.hpp"
#include "formats/scene/scene_cast.hpp"

namespace alcove::editor::imports {

/// The triggers, doors and whereabouts that the scene's markers give.
RoomSketch sketchRooms(const SceneCast& cast);

/// Whether each trigger comes with its exact outline, as in Alcove's own export.
bool statesOutlines(const SceneCast& cast);

} // namespace alcove::editor::imports
