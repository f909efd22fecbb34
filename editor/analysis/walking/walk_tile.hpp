#pragma once

#include "analysis/walking/carver.hpp"
#include "analysis/walking/survey.hpp"

#include <mutex>

namespace alcove::editor {

/// The patches of one square of a WalkMap, and how they join.
struct WalkTile {
    /// Two edges that overlap, each by its place among its patch's corners.
    struct Join {
        std::uint32_t to = 0;
        std::uint16_t edge = 0;
        std::uint16_t theirEdge = 0;
    };

    /// An edge on the tile's border.
    struct Rim {
        std::uint32_t patch = 0;
        std::uint16_t edge = 0;
        walking::Line line;
    };

    struct Ledge {
        std::uint32_t patch = 0;
        Vec2 at;
        Vec3 landing;
    };

    /// Fills in all that follows `built`.
    void build(const walking::Survey& survey);

    std::span<const Join> joinsOf(std::size_t patch) const {
        return std::span(joins).subspan(firstJoins[patch], firstJoins[patch + 1] - firstJoins[patch]);
    }

    walking::Cells square;
    walking::Cells cells; ///< The part of the square that is mapped.
    std::once_flag built;

    std::vector<Vec2> corners;
    std::vector<Patch> patches;
    std::vector<Join> joins;
    std::vector<std::uint32_t> firstJoins;
    std::vector<Rim> rims;     ///< By patch.
    std::vector<Ledge> ledges; ///< By patch.
    std::vector<bool> hasExit; ///< For each patch, whether it has a rim or a ledge.
};

namespace walking {

/// How far apart two ranges of heights are; 0 if they overlap.
inline double riseBetween(HeightRange first, HeightRange second) {
    return std::max({0.0, first.low - second.high, second.low - first.high});
}

/// Whether two patches that meet on the plan are on one floor. Those on different floors are a body's height apart.
inline bool isAStepApart(const Patch& first, const Patch& second, const Gait& gait) {
    constexpr double rounding = 0.03;
    return riseBetween(first.floor, second.floor) <= gait.climb + rounding;
}

/// Edges that share less than this do not join.
inline constexpr double narrowestGate = 1e-6;

} // namespace walking
} // namespace alcove::editor
