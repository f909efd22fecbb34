#pragma once

#include "base/regions.hpp"
#include "formats/importing/plan/stroke.hpp"

#include <alcove/spatial_grid.hpp>

namespace alcove::editor::imports {

/// The areas that a set of strokes divides the plan into.
///
/// Polygon booleans cannot do this job, because walls and doors have no thickness and rooms must know which of them
/// each of their edges is. Edge `e` has two sides: `2e` has the face on the stroke's left, and `2e + 1` the other.
class PlanarMap {
public:
    /// Sides in order, each with the face on its left. It passes no point twice.
    using Loop = std::vector<std::size_t>;

    struct Face {
        Loop outline; ///< Empty for face 0, which surrounds all the others.
        std::vector<Loop> holes;
        double area = 0;
        int ground = 0;
        int solid = 0;

        bool isFloor() const { return ground > 0 && solid <= 0; }
    };

    explicit PlanarMap(std::span<const Stroke> strokes);

    const std::vector<Face>& faces() const { return faces_; }
    std::size_t sideCount() const { return faceOfSide_.size(); }
    std::size_t faceOf(std::size_t side) const { return faceOfSide_[side]; }
    std::size_t faceBeyond(std::size_t side) const { return faceOfSide_[side ^ 1]; }
    const Stroke& strokeOf(std::size_t side) const { return joined_.edges[side / 2].stroke; }
    Segment segmentOf(std::size_t side) const;
    std::size_t faceAt(Vec2 point) const;

    /// With no corner where the loop runs straight on.
    Polygon polygonOf(const Loop& loop) const;
    Region regionOfFace(std::size_t face) const;

private:
    std::size_t originOf(std::size_t side) const;
    std::vector<std::size_t> linkSides() const;
    std::vector<Loop> simpleLoopsOf(const Loop& walk) const;
    double areaOfLoop(const Loop& loop) const;
    void traceFaces();
    void countLayers();

    JoinedStrokes joined_;
    SpatialGrid<std::size_t> edgeGrid_;
    Box bounds_;
    std::vector<Face> faces_;
    std::vector<std::size_t> faceOfSide_;
};

/// The connected parts of the area under counter-clockwise loops, each with its outer loop first. Parts that touch at
/// a corner stay apart, and every loop is simple.
std::vector<Region> mergeAreas(std::span<const Polygon> loops);

} // namespace alcove::editor::imports
