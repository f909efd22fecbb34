#include "formats/importing/tracing.hpp"

#include "formats/importing/plan/planar_map.hpp"
#include "formats/importing/words.hpp"

#include <tuple>

namespace alcove::editor::imports {
namespace {

Polygon placedPoints(Polygon points, Vec2 shift, double scale) {
    for (Vec2& point : points) {
        point = (point + shift) * scale;
    }
    return points;
}

/// Counter-clockwise loops round what the polygon covers, even if it crosses itself.
Region loopsOf(Polygon polygon) {
    if (findSelfCrossing(polygon)) {
        return regionOf(polygon);
    }
    if (signedArea(polygon) < 0) {
        std::ranges::reverse(polygon);
    }
    return {polygon};
}

void appendLoops(std::vector<Polygon>& loops, const Region& more) {
    loops.insert(loops.end(), more.begin(), more.end());
}

/// One rectangle for each run of cells along a row.
std::vector<Polygon> runsOfCells(std::span<const Feature* const> features, double scale) {
    std::map<std::tuple<double, double, double>, std::vector<Tiles::Cell>> grids;
    for (const Feature* feature : features) {
        if (const auto& tiles = feature->tiles) {
            auto& cells = grids[{tiles->origin.x, tiles->origin.y, tiles->side}];
            cells.insert(cells.end(), tiles->cells.begin(), tiles->cells.end());
        }
    }
    std::vector<Polygon> runs;
    for (auto& [key, cells] : grids) {
        const Tiles grid{{std::get<0>(key), std::get<1>(key)}, std::get<2>(key)};
        std::ranges::sort(cells, {}, [](Tiles::Cell cell) { return std::pair(cell.row, cell.column); });
        for (std::size_t first = 0, last = 0; first < cells.size(); first = ++last) {
            while (last + 1 < cells.size() && cells[last + 1].row == cells[first].row &&
                   cells[last + 1].column <= cells[last].column + 1) {
                ++last;
            }
            const Box run{grid.cornerOf({cells[first].column, cells[first].row + 1}) * scale,
                          grid.cornerOf({cells[last].column + 1, cells[first].row}) * scale};
            runs.push_back(rectangle(run));
            refuseTooManyPieces(4 * runs.size());
        }
    }
    return runs;
}

void addTracedWall(Tracing& tracing, Shape shape, const Feature* feature) {
    shape.points.erase(std::unique(shape.points.begin(), shape.points.end()), shape.points.end());
    if (shape.solid && shape.points.size() > 1 && shape.points.front() == shape.points.back()) {
        shape.points.pop_back();
    }
    if (shape.points.size() < 2) {
        return;
    }
    const bool blocks = wallFlag(feature, "blocksMovement");
    if (shape.solid && blocks && shape.points.size() > 2) {
        appendLoops(tracing.sketch.solids, loopsOf(shape.points));
    }
    if (shape.solid && (shape.points.size() < 3 || findSelfCrossing(shape.points) || signedArea(shape.points) == 0)) {
        shape.points.push_back(shape.points.front());
        shape.solid = false;
    }
    for (std::size_t index = 0; !shape.solid && blocks && index + 1 < shape.points.size(); ++index) {
        tracing.sketch.lines.push_back(edgeOf(shape.points, index));
    }
    tracing.walls.push_back({std::move(shape), feature});
}

/// A solid wall cannot have holes, so one that goes round some floor becomes its outer and inner faces.
void addMergedWalls(Tracing& tracing, std::span<const Polygon> loops) {
    for (const Region& part : mergeAreas(loops)) {
        appendLoops(tracing.sketch.solids, part);
        for (Polygon loop : part) {
            if (loop.size() < 3) {
                continue;
            }
            if (part.size() > 1) {
                loop.push_back(loop.front());
            }
            tracing.walls.push_back({{std::move(loop), part.size() == 1}});
        }
    }
}

void traceWalls(Tracing& tracing, const Casting& casting) {
    std::vector<const Feature*> wholeCells;
    std::vector<Polygon> loops;
    std::size_t shapePoints = 0;
    for (const Feature* feature : casting.features(Role::Walls)) {
        for (const Shape& shape : feature->shapes) {
            addTracedWall(tracing, {placedPoints(shape.points, {}, tracing.scale), shape.solid, shape.height}, feature);
        }
        if (!casting.usesCollisionShapes(*feature)) {
            wholeCells.push_back(feature);
            continue;
        }
        for (const Shape& shape : feature->tiles->collisionShapes) {
            refuseTooManyPieces(shapePoints += shape.points.size() * feature->count());
            for (const Tiles::Cell cell : feature->tiles->cells) {
                Polygon points = placedPoints(shape.points, feature->tiles->cornerOf(cell), tracing.scale);
                if (shape.solid) {
                    appendLoops(loops, loopsOf(std::move(points)));
                } else {
                    addTracedWall(tracing, {std::move(points)}, nullptr);
                }
            }
        }
    }
    appendLoops(loops, runsOfCells(wholeCells, tracing.scale));
    addMergedWalls(tracing, loops);
}

void traceGround(Tracing& tracing, const SourceMap& source, const Casting& casting) {
    Sketch& sketch = tracing.sketch;
    const std::vector<const Feature*>& floors = casting.features(Role::Floor);
    std::vector<Polygon> loops = runsOfCells(floors, tracing.scale);
    sketch.walledIn = source.drawnAsRooms || (!loops.empty() && tracing.walls.empty());
    for (const Feature* feature : floors) {
        for (const Polygon& loop : feature->footprint.empty() ? feature->ground : loopsOf(feature->footprint)) {
            loops.push_back(placedPoints(loop, {}, tracing.scale));
        }
    }
    for (const Region& part : mergeAreas(loops)) {
        appendLoops(sketch.ground, part);
    }

    Box everything;
    for (const Polygon& loop : sketch.ground) {
        everything.add(boundsOf(loop));
    }
    for (const Sheet& sheet : source.sheets) {
        const Box bounds{sheet.bounds.min * tracing.scale, sheet.bounds.max * tracing.scale};
        everything.add(bounds);
        if (source.sheets.size() > 1) {
            sketch.sheets.push_back(rectangle(bounds));
        }
    }
    // A map has no edge that should move a spawn, and an infinite one may have nothing on it but objects.
    const Box stated = everything;
    for (const Vec2 landmark : sketch.landmarks) {
        const Vec2 corner{std::floor(landmark.x), std::floor(landmark.y)};
        everything.add(stated.contains(landmark) ? stated : Box{corner, corner + Vec2{1, 1}}.grown(1));
    }
    for (const TracedWall& wall : tracing.walls) {
        everything.add(stated.empty() ? boundsOf(wall.shape.points) : stated);
    }
    if (sketch.sheets.empty() && !everything.empty()) {
        sketch.sheets = {rectangle(everything)};
    }
    if (sketch.ground.empty()) {
        sketch.ground = sketch.sheets;
    }
}

std::vector<Marker> scaledMarkers(const Casting& casting, Role role, double scale) {
    std::vector<Marker> markers = casting.markers(role);
    for (Marker& marker : markers) {
        marker.at = marker.at * scale;
    }
    return markers;
}

} // namespace

bool wallFlag(const Feature* feature, std::string_view name) {
    const Property* property = feature != nullptr ? findProperty(feature->properties, name) : nullptr;
    return property == nullptr || isTrue(*property);
}

Tracing traceSource(const SourceMap& source, const Casting& casting) {
    const double scale = 1 / casting.cellSide();
    Tracing tracing{.doors = scaledMarkers(casting, Role::Doors, scale),
                    .rooms = scaledMarkers(casting, Role::Rooms, scale),
                    .spawns = scaledMarkers(casting, Role::Spawns, scale),
                    .starts = scaledMarkers(casting, Role::Start, scale),
                    .exits = scaledMarkers(casting, Role::Exit, scale),
                    .lights = scaledMarkers(casting, Role::Lights, scale),
                    .scale = scale};
    Sketch& sketch = tracing.sketch;
    for (const Marker& door : tracing.doors) {
        const std::optional<Segment>& span = door.feature->span;
        sketch.doors.push_back({door.at, placedPoints(door.feature->footprint, {}, scale),
                                span ? std::optional(Segment{span->a * scale, span->b * scale}) : std::nullopt});
    }
    for (const Marker& room : tracing.rooms) {
        if (!room.feature->footprint.empty()) {
            sketch.areas.push_back(placedPoints(room.feature->footprint, {}, scale));
        }
    }
    for (const auto* markers : {&tracing.rooms, &tracing.spawns, &tracing.starts, &tracing.exits}) {
        std::ranges::transform(*markers, std::back_inserter(sketch.landmarks), &Marker::at);
    }
    traceWalls(tracing, casting);
    traceGround(tracing, source, casting);
    sketch.cutsNarrowPlaces = !source.drawnAsRooms;
    return tracing;
}

} // namespace alcove::editor::imports
