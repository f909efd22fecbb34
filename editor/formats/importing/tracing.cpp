#include "formats/importing/tracing.hpp"

#include "formats/importing/plan/planar_map.hpp"

#include <fmt/core.h>

namespace alcove::editor::imports {
namespace {

/// A floor with no walls drawn ends at walls. They follow its rooms' outlines, unless obstacles shape those too.
void wallInFloor(Tracing& tracing, ImportReport& report) {
    Sketch& sketch = tracing.sketch;
    report.cover.push_back(fmt::format("the edge of the floor, {} m high", Wall().height));
    sketch.walledIn = sketch.obstacles.empty() && sketch.fences.empty();
    for (Polygon loop : sketch.walledIn ? Region() : sketch.ground) {
        for (std::size_t index = 0; index < loop.size(); ++index) {
            sketch.lines.push_back(edgeOf(loop, index));
        }
        loop.push_back(loop.front());
        tracing.walls.push_back({{std::move(loop)}});
    }
}

void traceSheets(Tracing& tracing, const SourceMap& source) {
    Sketch& sketch = tracing.sketch;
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

void traceGround(Tracing& tracing, const SourceMap& source, const Casting& casting, ImportReport& report) {
    Sketch& sketch = tracing.sketch;
    const std::vector<const Feature*>& floors = casting.features(Role::Floor);
    CellRuns cells;
    for (const Feature* feature : floors) {
        if (feature->tiles) {
            cells.add(*feature->tiles, feature->tiles->cells);
        }
    }
    std::vector<Polygon> loops = cells.rectangles(tracing.scale);
    const bool endsAtWalls = source.drawnAsRooms || (!loops.empty() && sketch.solids.empty() && sketch.lines.empty());
    // A pit is no void: the eye crosses it.
    for (const Region& obstacle : loops.empty() ? std::vector<Region>() : sketch.obstacles) {
        appendLoops(loops, obstacle);
    }
    for (const Feature* feature : floors) {
        for (const Polygon& loop : feature->footprint.empty() ? feature->ground : loopsOf(feature->footprint)) {
            loops.push_back(placedPoints(loop, {}, tracing.scale));
        }
    }
    for (const Region& part : mergeAreas(loops)) {
        appendLoops(sketch.ground, part);
    }
    if (source.drawnAsRooms) {
        sketch.obstacles.clear();
        sketch.fences.clear();
    }
    if (endsAtWalls) {
        wallInFloor(tracing, report);
    }

    traceSheets(tracing, source);
}

std::vector<Marker> scaledMarkers(const Casting& casting, Role role, double scale) {
    std::vector<Marker> markers = casting.markers(role);
    for (Marker& marker : markers) {
        marker.at = marker.at * scale;
    }
    return markers;
}

} // namespace

Polygon placedPoints(Polygon points, Vec2 shift, double scale) {
    for (Vec2& point : points) {
        point = (point + shift) * scale;
    }
    return points;
}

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

void CellRuns::add(const Tiles& grid, std::span<const Tiles::Cell> cells) {
    std::vector<Tiles::Cell>& all = grids_[{grid.origin.x, grid.origin.y, grid.side}];
    all.insert(all.end(), cells.begin(), cells.end());
}

std::vector<Polygon> CellRuns::rectangles(double scale) {
    std::vector<Polygon> runs;
    for (auto& [key, cells] : grids_) {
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

Tracing traceSource(const SourceMap& source, const Casting& casting, ImportReport& report) {
    const double scale = 1 / casting.cellSide();
    Tracing tracing{.doors = scaledMarkers(casting, Role::Doors, scale),
                    .rooms = scaledMarkers(casting, Role::Rooms, scale),
                    .spawns = scaledMarkers(casting, Role::Spawns, scale),
                    .starts = scaledMarkers(casting, Role::Start, scale),
                    .exits = scaledMarkers(casting, Role::Exit, scale),
                    .lights = scaledMarkers(casting, Role::Lights, scale),
                    .props = scaledMarkers(casting, Role::Props, scale),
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
    traceWalls(tracing, source, casting, report);
    traceGround(tracing, source, casting, report);
    sketch.cutsNarrowPlaces = !source.drawnAsRooms;
    return tracing;
}

} // namespace alcove::editor::imports
