#pragma once

#include <alcove/level.hpp>

// The part of `derive` that makes floors, ceilings, fixtures and the structures of templates. Instances must already be
// filled in.

namespace alcove::editor {

void deriveStructures(Level& level);
void deriveStructures(Level& level, const Level& before);

} // namespace alcove::editor
