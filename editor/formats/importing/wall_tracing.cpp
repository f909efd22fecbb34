// Objects become walls one by one. Tiles of one substance are merged, whatever their layers.

#include "formats/importing/plan/planar_map.hpp"
#include "formats/importing/scenery.hpp"
#include "formats/importing/tally.hpp"
#include "formats/importing/tracing.hpp"
#include "formats/importing/words.hpp"

#include <fmt/core.h>

namespace alcove::editor::imports {
namespace {

/// How far, in cells, a collision shape drawn by hand may miss the edge of the water that it is for.
constexpr double looseness = 0.3;
constexpr double headroom = 2; ///< Metres.

Substance feetOnly(Substance substance) {
    substance.seeThrough = true;
    substance.height = std::min(substance.height, obstacleHeight);
    return substance;
}

bool fillsItsCell(const Tiles& tiles) {
    constexpr double nearlyAll = 0.9;
    std::vector<Polygon> solids;
    solids.reserve(tiles.collisionShapes.size());
    for (const Shape& shape : tiles.collisionShapes) {
        solids.push_back(shape.solid ? shape.points : Polygon());
    }
    const Region cell = regionOf(rectangle({{0, -tiles.side}, {tiles.side, 0}}));
    return solids.empty() || areaOf(intersect(regionOf(solids), cell)) >= nearlyAll * areaOf(cell);
}

class WallTracer {
public:
    WallTracer(Tracing& tracing, const SourceMap& source, const Casting& casting)
        : tracing_(tracing), casting_(casting), scenery_(source) {}

    void trace(const Feature& feature, Role role) {
        const std::string_view selector = casting_.chosenSelectorOf(feature);
        const Substance substance = substanceOf(feature, role, namesSeeThrough(selector));
        if (feature.tiles) {
            traceTiles(feature, substance, role == Role::Obstacles && selector.empty());
        } else if (feature.shapes.empty()) {
            shapeless_.add(feature, 1, ", with no shape to make a wall of");
        } else {
            traceObject(feature, substance);
        }
    }

    void finish(ImportReport& report) {
        for (auto& [substance, mass] : masses_) {
            appendLoops(mass.loops, mass.cells.rectangles(tracing_.scale));
            for (const Region& part : mergeAreas(mass.loops)) {
                addMerged(part, substance);
            }
        }
        tracing_.sketch.obstacles = mergeAreas(obstacleLoops_);
        std::ranges::move(cover_.lines(), std::back_inserter(report.cover));
        std::ranges::move(obstacles_.lines(), std::back_inserter(report.obstacles));
        std::ranges::move(shapeless_.lines(), std::back_inserter(report.skipped));
    }

private:
    struct Mass {
        CellRuns cells;
        std::vector<Polygon> loops;
    };

    static bool stopsFeet(const Substance& substance) {
        return !substance.passable && substance.elevation < headroom && substance.elevation + substance.height > 0;
    }

    void count(const Feature& feature, std::size_t number, const Substance& substance, const char* remark = "") {
        if (!substance.seeThrough) {
            cover_.add(feature, number, fmt::format(", {} m high{}", substance.height, remark));
        } else if (!substance.passable) {
            obstacles_.add(feature, number, remark);
        }
    }

    void addWall(Shape shape, const Feature* feature, const Substance& substance) {
        shape.points.erase(std::unique(shape.points.begin(), shape.points.end()), shape.points.end());
        if (shape.solid && shape.points.size() > 1 && shape.points.front() == shape.points.back()) {
            shape.points.pop_back();
        }
        if (shape.points.size() < 2) {
            return;
        }
        if (shape.solid && stopsFeet(substance) && shape.points.size() > 2) {
            appendLoops(substance.isFullWall() ? tracing_.sketch.solids : obstacleLoops_, loopsOf(shape.points));
        }
        if (shape.solid &&
            (shape.points.size() < 3 || findSelfCrossing(shape.points) || signedArea(shape.points) == 0)) {
            shape.points.push_back(shape.points.front());
            shape.solid = false;
        }
        for (std::size_t index = 0; !shape.solid && stopsFeet(substance) && index + 1 < shape.points.size(); ++index) {
            (substance.isFullWall() ? tracing_.sketch.lines : tracing_.sketch.fences)
                .push_back(edgeOf(shape.points, index));
        }
        tracing_.walls.push_back({std::move(shape), feature, substance});
    }

    /// A solid wall cannot have holes, so one that goes round some floor becomes its outer and inner faces.
    void addMerged(const Region& part, const Substance& substance) {
        if (stopsFeet(substance)) {
            appendLoops(substance.isFullWall() ? tracing_.sketch.solids : obstacleLoops_, part);
        }
        for (Polygon loop : part) {
            if (loop.size() < 3) {
                continue;
            }
            if (part.size() > 1) {
                loop.push_back(loop.front());
            }
            tracing_.walls.push_back({{std::move(loop), part.size() == 1}, nullptr, substance});
        }
    }

    /// What is left of a collision shape as cover, if some of it lies over see-through tiles.
    std::optional<Region> coverWithin(const Shape& shape) const {
        if (!shape.solid) {
            for (std::size_t index = 0; index + 1 < shape.points.size(); ++index) {
                if (!scenery_.seeThroughCellsIn(Box::around(edgeOf(shape.points, index).middle(), looseness)).empty()) {
                    return Region();
                }
            }
            return std::nullopt;
        }
        const std::vector<Polygon> cells = scenery_.seeThroughCellsIn(boundsOf(shape.points));
        const Region whole = cells.empty() ? Region() : regionOf(shape.points);
        const Region rest = subtract(whole, regionOf(cells));
        if (areaOf(whole) - areaOf(rest) < looseness * looseness) {
            return std::nullopt;
        }
        return intersect(rest, offset(offset(rest, -looseness, Corners::Sharp), looseness, Corners::Sharp));
    }

    void traceObject(const Feature& feature, const Substance& substance) {
        const bool marks = !substance.seeThrough && isCollisionMarker(feature);
        bool hides = false;
        bool overArt = false;
        for (const Shape& shape : feature.shapes) {
            const std::optional<Region> cover = marks ? coverWithin(shape) : std::nullopt;
            addWall({placedPoints(shape.points, {}, tracing_.scale), shape.solid}, &feature,
                    cover ? feetOnly(substance) : substance);
            for (const Polygon& loop : cover.value_or(Region())) {
                masses_[substance].loops.push_back(placedPoints(loop, {}, tracing_.scale));
            }
            hides = hides || !cover || !cover->empty();
            overArt = overArt || cover;
        }
        count(feature, hides ? 1 : 0, substance, hides && overArt ? ", in part" : "");
        count(feature, overArt ? 1 : 0, feetOnly(substance), ", over see-through tiles");
    }

    void addCells(const Feature& feature, std::span<const Tiles::Cell> cells, const Substance& substance) {
        const Tiles& tiles = *feature.tiles;
        // A tile whose shapes take up only part of it may stop feet in its whole cell, but hides with no more than
        // those.
        const bool shaped = casting_.usesCollisionShapes(feature);
        const bool partial = !shaped && !substance.seeThrough && !fillsItsCell(tiles);
        if (!shaped) {
            masses_[partial ? feetOnly(substance) : substance].cells.add(tiles, cells);
        }
        for (const Shape& shape : shaped || partial ? tiles.collisionShapes : std::vector<Shape>()) {
            refuseTooManyPieces(shapePoints_ += shape.points.size() * cells.size());
            for (const Tiles::Cell cell : cells) {
                Polygon points = placedPoints(shape.points, tiles.cornerOf(cell), tracing_.scale);
                if (shape.solid) {
                    appendLoops(masses_[substance].loops, loopsOf(std::move(points)));
                } else {
                    addWall({std::move(points)}, nullptr, substance);
                }
            }
        }
    }

    void traceTiles(const Feature& feature, const Substance& substance, bool mayBePaved) {
        const Tiles& tiles = *feature.tiles;
        const bool marks = !substance.seeThrough && isCollisionMarker(feature);
        std::vector<Tiles::Cell> own;
        std::vector<Tiles::Cell> overArt;
        for (const Tiles::Cell cell : tiles.cells) {
            if (!mayBePaved || !scenery_.isPaved(feature, cell)) {
                const bool clear = marks && !scenery_.seeThroughCellsIn(Box::around(tiles.centreOf(cell), 0)).empty();
                (clear ? overArt : own).push_back(cell);
            }
        }
        if (!substance.seeThrough || !substance.passable) {
            addCells(feature, own, substance);
            addCells(feature, overArt, feetOnly(substance));
        }
        count(feature, own.size(), substance);
        count(feature, overArt.size(), feetOnly(substance), ", over see-through tiles");
    }

    Tracing& tracing_;
    const Casting& casting_;
    Scenery scenery_;
    std::map<Substance, Mass> masses_;
    std::vector<Polygon> obstacleLoops_;
    std::size_t shapePoints_ = 0;
    Tally cover_;
    Tally obstacles_;
    Tally shapeless_;
};

} // namespace

void traceWalls(Tracing& tracing, const SourceMap& source, const Casting& casting, ImportReport& report) {
    WallTracer tracer(tracing, source, casting);
    for (const Role role : {Role::Walls, Role::Obstacles}) {
        for (const Feature* feature : casting.features(role)) {
            tracer.trace(*feature, role);
        }
    }
    tracer.finish(report);
}

} // namespace alcove::editor::imports
