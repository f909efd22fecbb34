#pragma once

#include "core/checks/finding.hpp"

#include <alcove/level.hpp>

#include <vector>

namespace alcove::editor {

inline constexpr const char* streamingBudgetRule = "streaming-budget";
inline constexpr const char* streamingWindowRule = "streaming-window";

/// At most one finding of each rule, at its worst place, with the size that would do. None if nothing is streamed.
std::vector<Finding> streamingFindings(const Level& level);

/// Sets that size. A wider window that would overflow the pool brings a larger pool with it.
/// Returns whether it changed anything.
bool fixStreaming(Level& level, const Finding& finding);

} // namespace alcove::editor
