#pragma once

#include "formats/scene/plan/scene_rooms.hpp"
#include "formats/scene/scene_cast.hpp"

namespace alcove::editor::imports {

/// The triggers, doors and whereabouts that the scene's markers give.
RoomSketch sketchRooms(const SceneCast& cast);

/// Whether each trigger comes with its exact outline, as in Alcove's own export.
bool statesOutlines(const SceneCast& cast);

/// Spawn points, torches and props, each where it stands, and their kinds in the level's catalog.
void addContents(const SceneCast& cast, SceneRooms& plan);

/// If the scene is Alcove's own export, gives the level its settings, catalog and territories back.
bool restoreOwnExport(const SceneCast& cast);

template <class Thing>
void standOn(const Room& room, Thing& thing, double z) {
    thing.elevation = z == room.elevation ? std::nullopt : std::optional(z);
}

} // namespace alcove::editor::imports
