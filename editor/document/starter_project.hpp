#pragma once

#include "document/project.hpp"

namespace alcove::editor {

/// What File > New starts from: an empty level, one enemy, and a territory of each kind.
Project starterProject();

} // namespace alcove::editor
