#pragma once

#include "base/disjoint_sets.hpp"
#include "base/progress.hpp"

#include <alcove/level_index.hpp>

#include <cstdint>

namespace alcove::editor {

/// Which places the player can walk between.
///
/// The plan is cut into rows a quarter of the player's radius apart. Each row's free runs are exact, and runs that
/// overlap in neighbouring rows are joined. Rows can miss a passage that is only just wide enough, hence `Doubt`.
class FloorMap {
public:
    /// Names a connected piece of floor.
    using Part = std::uint32_t;

    /// What to make of a breakable wall, and of a gap within an eighth of being just wide enough.
    enum class Doubt { Passable, Blocked };

    /// Maps the box and a margin around it. A level with thousands of kilometres of wall is left unmapped.
    FloorMap(const LevelIndex& index, const Box& box, Doubt doubt, Progress* progress = nullptr);

    /// The part nearest to the point, if the player can come within arm's length of it.
    std::optional<Part> partAt(Vec2 point) const;
    bool isIn(std::span<const Part> parts, Vec2 point) const;

    /// The parts just inside the room's doors, and under the start if the room holds it.
    std::vector<Part> entrancesOf(const Level& level, const Room& room) const;

private:
    /// From the map's west edge.
    struct Run {
        float from = 0;
        float to = 0;
    };

    void addBand(const LevelIndex& index, std::size_t rows);
    void addRow(std::vector<Run>& blocked);

    Doubt doubt_;
    Box box_;
    double radius_ = 0;
    double spacing_ = 0;
    std::size_t work_ = 0;
    std::vector<Run> runs_;
    mutable DisjointSets parts_; ///< Flattened once built, so that look-ups change nothing.
    std::vector<Part> rowStarts_{0};
};

} // namespace alcove::editor
