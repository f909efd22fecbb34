#pragma once

#include "preview/simulate/walker.hpp"

namespace alcove::editor::preview {

/// Takes a walker that stands at the start along a route. The seed picks among the doors that are about as near.
void walkRoute(Walker& walker, const Course& course, Route route, std::uint64_t seed, const Assumptions& assumptions);

} // namespace alcove::editor::preview
