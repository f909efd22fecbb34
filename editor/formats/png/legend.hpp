#pragma once

#include "formats/png/canvas.hpp"

#include <alcove/level.hpp>

// The plan picture's colours and symbols, and the legend that explains them.

namespace alcove::editor {

namespace ink {
inline constexpr Color paper{0.98, 0.975, 0.96};
inline constexpr Color lowFloor{0.8, 0.8, 0.8};
inline constexpr Color highFloor{0.95, 0.945, 0.93};
inline constexpr Color wall{0.16, 0.17, 0.2};
inline constexpr Color faint{0.55, 0.56, 0.6};
inline constexpr Color label{0.3, 0.31, 0.36};
inline constexpr Color door{0.13, 0.5, 0.85};
inline constexpr Color obstacle{0.2, 0.55, 0.62};
inline constexpr Color prop{0.6, 0.47, 0.3};
inline constexpr Color torch{0.96, 0.62, 0.1};
inline constexpr Color hidden{0.1, 0.58, 0.33};
inline constexpr Color warning{0.88, 0.52, 0};
inline constexpr Color error{0.86, 0.13, 0.16};
} // namespace ink

inline constexpr double labelSize = 14; ///< Pixels.
inline constexpr double floorTint = 0.25;

enum class SpawnMark { Hidden, Warning, Error, Waived, Unused };

Color inkOf(SpawnMark mark);

/// A spawn's state shows by its shape too, for print and for readers who cannot tell red from green.
void drawSpawnMark(Canvas& canvas, Vec2 at, double radius, SpawnMark mark);

void drawStartMark(Canvas& canvas, Vec2 at, double radius, double facing);
void drawDisc(Canvas& canvas, Vec2 at, double radius, Color color);

/// In as many rows as it needs, from the north-west corner `at`. Returns its height, even where it is off the canvas.
double drawLegend(Canvas& canvas, const Level& level, Vec2 at, double width);

} // namespace alcove::editor
