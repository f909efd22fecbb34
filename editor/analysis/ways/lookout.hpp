#pragma once

#include "analysis/walking/walk_area.hpp"

#include <alcove/sight.hpp>

namespace alcove::editor {

/// A place from which the player sees each of some bodies, if need be by turning. The line goes to the first of them.
/// Nothing means that it is proven that there is none on the floor that `counts`.
std::optional<SightLine> findLookout(const WalkArea& area, const std::function<bool(std::size_t patch)>& counts,
                                     Box within, std::span<const Body> bodies);

} // namespace alcove::editor
