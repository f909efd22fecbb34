#pragma once

#include "document/edits/new_ids.hpp"

#include <alcove/level_index.hpp>

namespace alcove::editor {

/// Turns a room into a new template and an instance of it that stands where the room did. Returns the template's id.
std::string makeTemplate(Level& level, const LevelIndex& index, const std::string& room, const std::string& name,
                         NewIds& ids);

/// Adds a template of one bare room with a socket in each side. Returns its id.
std::string addBlankTemplate(Catalog& catalog, const std::string& name);

/// Returns the copy's id.
std::string duplicateTemplate(Catalog& catalog, const std::string& id);

/// Detaches the template's instances, so that no room is lost with it, and takes it out of the catalog.
void removeTemplate(Level& level, const std::string& id);

struct InstanceWish {
    Vec2 centre;
    double turn = 0;
    bool mirrored = false;
    double grid = 0;
    double socketReach = 0; ///< How far it may shift to bring a socket to another room's door.
    double elevation = 0;
};

/// The room that the template would make there, with every socket open.
Room planInstance(const LevelIndex& index, const RoomTemplate& source, const InstanceWish& wish, const std::string& id);

/// After an edit of the template that was `before`: each socket that it gained opens on the instances where a room
/// lies beyond it, and is walled up on the rest.
void fitNewSockets(Level& level, const RoomTemplate& before, NewIds& ids);

/// Adds a planned instance. Sockets that meet a neighbour's door or socket are open, and the others walled up.
void addInstance(Level& level, const LevelIndex& index, Room planned, NewIds& ids);

} // namespace alcove::editor
