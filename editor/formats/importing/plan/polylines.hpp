#pragma once

#include <alcove/geometry.hpp>

namespace alcove::editor::imports {

/// Joins segments head to tail, with no point where the line runs straight on. A closed one ends where it began.
std::vector<std::vector<Vec2>> chainSegments(std::span<const Segment> segments);

/// What is left of `segment` once the stretches along which one of `others` runs, within `tolerance`, are taken out.
std::vector<Segment> uncoveredParts(const Segment& segment, std::span<const Segment> others, double tolerance);

} // namespace alcove::editor::imports
