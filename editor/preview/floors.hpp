#pragma once

#include "document/project.hpp"

#include <cstdint>

namespace alcove::editor::preview {

/// What lies behind a portal: the project's next level; after its last, a floor generated from its room templates;
/// and if none can be, the same floor again. The id is that of the project's level whose settings the floor has.
ProjectLevel floorAfter(const Project& project, const ProjectLevel& left, std::uint64_t seed, int floor);

} // namespace alcove::editor::preview
