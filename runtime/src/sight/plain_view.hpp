#pragma once

#include "sight/scene.hpp"

namespace alcove::sight {

/// The line from the middle of the eye area to the middle of the body, if it counts and passes well clear of every
/// wall. Most visible bodies are settled by it, at a tenth of the cost of a search. Failing proves nothing.
std::optional<Sighting> plainSighting(const Scene& scene, const Query& query);

} // namespace alcove::sight
