#pragma once

#include "base/regions.hpp"

namespace alcove::editor {

/// Counter-clockwise trapezoids and triangles that cover the region. They meet along lines of one exact x, so no ray
/// slips between them.
std::vector<Polygon> convexPartsOf(const Region& region);

} // namespace alcove::editor
