#pragma once

#include <alcove/json/writer.hpp>
#include <alcove/level.hpp>

namespace alcove::editor {

/// Whether it has more to its fight than a territory: named enemies, orders, waves, a lock, a key or such doors.
bool hasEncounter(const Room& room);

/// Those, as members of an object, in the words and axes of a level file.
void writeEncounter(json::Writer& writer, const Room& room);

} // namespace alcove::editor
