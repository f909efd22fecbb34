#pragma once

#include "analysis/walking/floors.hpp"

namespace alcove::editor::walking {

/// Names the line that an edge lies on, so that the two sides of a cut can be found again without comparing places.
struct Line {
    int id = 0;
    bool isSteep = false; ///< It runs more north than east.
    bool isFarSide = false;

    /// Of the grid. Cuts have ids above all of these.
    static Line ofGrid(int line, bool isSteep, bool isFarSide) {
        return {line * 2 + (isSteep ? 1 : 0), isSteep, isFarSide};
    }

    double along(Vec2 point) const { return isSteep ? point.y : point.x; }
};

/// With the line of the edge that starts at it.
struct Corner {
    Vec2 at;
    Line line;
};

/// Cuts convex holes out of rectangles, leaving convex pieces.
class Carver {
public:
    /// Holds all that is within `radius` of `core`, and at a corner up to a twelfth more. The core is a point, a
    /// segment or a convex polygon in either winding. Holes are numbered from 0.
    void addHole(std::span<const Vec2> core, double radius);

    const Box& boundsOfHole(std::uint32_t hole) const { return holes_[hole].bounds; }

    /// Appends the corners of each piece, counter-clockwise, and to `ends` where they end. The first holes are cut
    /// first, and leave the fewest pieces if they are the largest.
    void carve(const Cells& cells, std::span<const std::uint32_t> holes, std::vector<Corner>& corners,
               std::vector<std::uint32_t>& ends);

private:
    /// The hole lies where `dot(outward, point) < offset`.
    struct Side {
        Vec2 outward;
        double offset = 0;

        /// How far outside the point is, or exactly 0 within a hair of the side.
        double beyond(Vec2 point) const {
            constexpr double hair = 1e-7;
            const double distance = dot(outward, point) - offset;
            return std::abs(distance) < hair ? 0 : distance;
        }
    };

    struct Hole {
        Box bounds;
        std::size_t firstSide = 0;
        std::size_t endSide = 0;
    };

    /// A piece and the holes that may still touch it, as ranges of `corners_` and `pending_`.
    struct Job {
        std::size_t firstCorner = 0;
        std::size_t endCorner = 0;
        std::size_t firstHole = 0;
        std::size_t endHole = 0;
    };

    void addBevels(Vec2 corner, Vec2 from, Vec2 to, double radius);
    bool cutOut(const Job& job, const Hole& hole);
    bool cutOff(const Side& side);

    std::vector<Side> sides_;
    std::vector<Hole> holes_;
    int nextLine_ = 1 << 29;
    std::vector<Job> jobs_;
    std::vector<Corner> corners_;
    std::vector<std::uint32_t> pending_;
    std::vector<Corner> rest_;
    std::vector<Corner> nextRest_;
};

} // namespace alcove::editor::walking
