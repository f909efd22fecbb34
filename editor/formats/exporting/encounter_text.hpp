#pragma once

#include <alcove/json/writer.hpp>
#include <alcove/level.hpp>

namespace alcove::editor {

/// What `hasEncounter` looks for, as members of an object, in the words and axes of a level file.
void writeEncounter(json::Writer& writer, const Room& room);

} // namespace alcove::editor
