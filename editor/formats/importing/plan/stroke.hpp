#pragma once

#include <alcove/geometry.hpp>

#include <cstddef>
#include <limits>
#include <span>
#include <stdexcept>
#include <vector>

// Everything in this folder measures in the source's cells, so that a map splits the same way at any cell size.

namespace alcove::editor::imports {

inline constexpr std::size_t noIndex = std::numeric_limits<std::size_t>::max();

/// Points nearer than this are one point.
inline constexpr double weldDistance = 2e-4;

/// A line drawn on the plan, and what crossing it means.
struct Stroke {
    Segment segment;
    int ground = 0; ///< How many more layers of ground lie on its left than on its right.
    int solid = 0;  ///< The same for solid walls.
    bool wall = false;
    std::size_t cut = noIndex; ///< Of strokes that coincide, the lowest cut is kept.
};

/// Thrown for a drawing that would take unreasonable time or memory.
class TooIntricate : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

void refuseTooManyPieces(std::size_t count);

/// Adds a copy of `style` along each edge of the loop.
void addLoop(std::vector<Stroke>& strokes, std::span<const Vec2> loop, Stroke style);

struct JoinedEdge {
    std::size_t from = 0;
    std::size_t to = 0;
    Stroke stroke;
};

struct JoinedStrokes {
    std::vector<Vec2> vertices;
    std::vector<JoinedEdge> edges;
};

/// Splits strokes wherever they cross or touch, and adds up those that coincide, so that edges meet only at their ends.
JoinedStrokes joinStrokes(std::span<const Stroke> strokes);

} // namespace alcove::editor::imports
