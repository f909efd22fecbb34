#pragma once

#include "formats/importing/plan/stroke.hpp"

#include <alcove/spatial_grid.hpp>

#include <optional>

// Where to cut a floor so that it falls into rooms.

namespace alcove::editor::imports {

enum class CutKind {
    Door,   ///< The source has a door here.
    Crack,  ///< A gap between walls that nobody fits through. It parts rooms, but is no door.
    Area,   ///< The edge of a room that the source marks out.
    Narrow, ///< Where a passage opens into a wider space.
    Open,   ///< Parts ground that is too wide for one room.
    Seam,   ///< Opens a ring of floor, whose outline would otherwise take in the rooms that it surrounds.
};

struct Cut {
    Segment span;
    CutKind kind = CutKind::Narrow;
    std::size_t door = noIndex; ///< Which of the sketch's doors it is.
};

class SegmentSet {
public:
    void add(const Segment& segment);

    /// Nearest first.
    std::vector<Segment> near(Vec2 point, double reach) const;

    /// Where the path first meets a segment.
    std::optional<Vec2> firstHit(const Segment& path) const;

    bool isClear(Vec2 centre, double radius) const;

private:
    SpatialGrid<Segment> grid_;
};

/// The stretch from wall to wall that a door drawn at `centre` closes. `footprint` is its box, or empty for a point.
std::optional<Segment> spanOfDoor(const SegmentSet& walls, Vec2 centre, const Polygon& footprint);

std::vector<Segment> findCracks(std::span<const Segment> barriers);

/// `closed` are doors and cracks: they count as barriers, but no narrow place ends on one.
std::vector<Segment> findNarrowPlaces(std::span<const Segment> barriers, std::span<const Segment> closed);

} // namespace alcove::editor::imports
