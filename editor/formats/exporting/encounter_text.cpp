#include "formats/exporting/encounter_text.hpp"

#include "document/edits/encounters.hpp"

#include <alcove/json/model.hpp>

namespace alcove::editor {
namespace {

Room encounterOf(const Room& room) {
    Room part{.enemies = room.enemies, .orders = room.orders, .waves = room.waves, .lock = room.lock, .key = room.key};
    for (const Door& door : room.doors) {
        if (hasRules(door)) {
            part.doors.push_back(
                {.id = door.id, .span = door.span, .exitOnly = door.exitOnly, .way = door.way, .key = door.key});
        }
    }
    for (const Spawn& spawn : room.spawns) {
        if (!spawn.patrol.empty()) {
            part.spawns.push_back({.id = spawn.id, .at = spawn.at, .patrol = spawn.patrol});
        }
    }
    return part;
}

} // namespace

void writeEncounter(json::Writer& writer, const Room& room) {
    json::writeMembers(writer, encounterOf(room), {"id", "outline"});
}

} // namespace alcove::editor
