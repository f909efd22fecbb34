#pragma once

#include "analysis/checks/finding.hpp"
#include "analysis/storeys.hpp"
#include "formats/png/canvas.hpp"

#include <alcove/level_index.hpp>

namespace alcove::editor {

/// Where a part of the plan goes on a canvas.
struct PlanFrame {
    Box metres;
    Vec2 corner;      ///< Of the north-west, in pixels.
    double scale = 1; ///< Pixels a metre.
};

inline constexpr double legiblePlanScale = 12;

/// A sight line is drawn on the storey of its spawn.
void drawStorey(Canvas& canvas, const PlanFrame& frame, const Level& level, const LevelIndex& index,
                const Storey& storey, std::span<const Finding> findings);

} // namespace alcove::editor
