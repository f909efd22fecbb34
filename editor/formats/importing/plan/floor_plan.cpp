// The floor is what the walls leave of the ground. Cuts are drawn across it generously (cuts.cpp), those that only
// trim off scraps are taken back (scraps.cpp), the faces that matter become rooms (room_choice.cpp), open ground
// is parted (open_ground.cpp), and rings are opened (rings.cpp). Two rooms that meet share an edge of one planar map,
// so their doors agree exactly.

#include "formats/importing/plan/floor_plan.hpp"

namespace alcove::editor::imports {
namespace {

constexpr double narrowestDoor = 0.05;
constexpr double thresholdDepth = 0.5;
constexpr double spaceAroundLandmarks = 0.2;
constexpr double narrowGirth = 1.1;
constexpr double passageSlenderness = 16;
constexpr int mostRingRounds = 4;

std::vector<Cut> doorCuts(const Sketch& sketch) {
    SegmentSet walls;
    for (const Polygon& loop : sketch.solids) {
        for (std::size_t index = 0; index < loop.size(); ++index) {
            walls.add(edgeOf(loop, index));
        }
    }
    for (const Segment& line : sketch.lines) {
        walls.add(line);
    }
    for (const Polygon& loop : sketch.ground) {
        for (std::size_t index = 0; sketch.walledIn && index < loop.size(); ++index) {
            walls.add(edgeOf(loop, index));
        }
    }
    std::vector<Cut> cuts;
    for (std::size_t index = 0; index < sketch.doors.size(); ++index) {
        const SketchDoor& door = sketch.doors[index];
        if (const auto span = door.span ? door.span : spanOfDoor(walls, door.centre, door.footprint)) {
            cuts.push_back({*span, CutKind::Door, index});
        }
    }
    return cuts;
}

/// The edges of the floor, and the thin walls that stand on it.
std::vector<Stroke> floorStrokes(const Sketch& sketch, std::span<const Cut> doors) {
    std::vector<Stroke> strokes;
    for (const Polygon& loop : sketch.ground) {
        addLoop(strokes, loop, {.ground = 1});
    }
    for (const Polygon& loop : sketch.solids) {
        addLoop(strokes, loop, {.solid = 1, .wall = true});
    }
    for (const Segment& line : sketch.lines) {
        strokes.push_back({.segment = line, .wall = true});
    }
    for (const Cut& door : doors) {
        // A drawn floor often stops short of its doorways.
        if (!sketch.walledIn && !sketch.doors[door.door].span) {
            const auto [a, b] = door.span;
            const Vec2 depth = leftOf(normalized(b - a)) * thresholdDepth;
            addLoop(strokes, Polygon{a - depth, b - depth, b + depth, a + depth}, {.ground = 1});
        }
    }
    const PlanarMap map(strokes);
    strokes.clear();
    for (std::size_t side = 0; side < map.sideCount(); ++side) {
        const bool wall = map.strokeOf(side).wall;
        const bool floorBeyond = map.faces()[map.faceBeyond(side)].isFloor();
        if (map.faces()[map.faceOf(side)].isFloor() && (!floorBeyond || (wall && side % 2 == 0))) {
            strokes.push_back({.segment = map.segmentOf(side), .ground = floorBeyond ? 0 : 1, .wall = wall});
        }
    }
    return strokes;
}

void addNarrowCuts(std::vector<Cut>& cuts, const Sketch& sketch, std::span<const Segment> places) {
    SegmentSet landmarks;
    for (const Vec2 landmark : sketch.landmarks) {
        landmarks.add({landmark, landmark});
    }
    for (const Segment& place : places) {
        const auto holdsPlace = [&](const Polygon& area) { return contains(area, place.middle()); };
        const auto isOnPlace = [&](const Segment& point) { return distance(place, point.a) < spaceAroundLandmarks; };
        const auto barsPlace = [&](const Region& obstacle) {
            return distance(nearestPointIn(obstacle, place.middle()).value_or(place.a), place.middle()) <
                   spaceAroundLandmarks;
        };
        if (std::ranges::none_of(sketch.areas, holdsPlace) && std::ranges::none_of(sketch.insideRooms, barsPlace) &&
            std::ranges::none_of(landmarks.near(place.middle(), place.length()), isOnPlace)) {
            cuts.push_back({place, CutKind::Narrow});
        }
    }
}

CutFloor cutFloor(const Sketch& sketch, Progress* progress) {
    std::vector<Cut> cuts = doorCuts(sketch);
    std::vector<Stroke> strokes = floorStrokes(sketch, cuts);
    report(progress, 0.4);

    std::vector<Segment> barriers;
    barriers.reserve(strokes.size());
    for (const Stroke& stroke : strokes) {
        barriers.push_back(stroke.segment);
    }
    std::vector<Segment> closed;
    closed.reserve(cuts.size());
    for (const Cut& door : cuts) {
        closed.push_back(door.span);
    }
    std::vector<Segment> barriersAndDoors = barriers;
    barriersAndDoors.insert(barriersAndDoors.end(), closed.begin(), closed.end());
    for (const Segment& crack : sketch.walledIn ? std::vector<Segment>() : findCracks(barriersAndDoors)) {
        cuts.push_back({crack, CutKind::Crack});
        closed.push_back(crack);
    }
    for (const Polygon& area : sketch.areas) {
        for (std::size_t index = 0; index < area.size(); ++index) {
            cuts.push_back({edgeOf(area, index), CutKind::Area});
        }
    }
    if (sketch.cutsNarrowPlaces) {
        addNarrowCuts(cuts, sketch, findNarrowPlaces(barriers, closed));
    }
    report(progress, 0.6);

    for (std::size_t index = 0; index < cuts.size(); ++index) {
        strokes.push_back({.segment = cuts[index].span, .cut = index});
    }
    return {PlanarMap(strokes), std::move(cuts)};
}

/// Joins the sides of a loop that run straight on and are alike. Each run comes with its first side.
std::vector<std::pair<Segment, std::size_t>> runsOf(const CutFloor& floor, const PlanarMap::Loop& loop) {
    const PlanarMap& map = floor.map;
    const auto continues = [&](std::size_t before, std::size_t side) {
        const Segment both{map.segmentOf(before).a, map.segmentOf(side).b};
        return floor.cutAlong(before) == floor.cutAlong(side) && map.faceBeyond(before) == map.faceBeyond(side) &&
               map.strokeOf(before).wall == map.strokeOf(side).wall &&
               distance(both, map.segmentOf(side).a) < weldDistance / 100;
    };
    std::vector<std::pair<Segment, std::size_t>> runs;
    for (std::size_t index = 0; index < loop.size(); ++index) {
        if (index > 0 && continues(loop[index - 1], loop[index])) {
            runs.back().first.b = map.segmentOf(loop[index]).b;
        } else {
            runs.emplace_back(map.segmentOf(loop[index]), loop[index]);
        }
    }
    if (runs.size() > 1 && continues(loop.back(), loop.front())) {
        runs.front().first.a = runs.back().first.a;
        runs.pop_back();
    }
    return runs;
}

/// The middle of the outline if that is clear, or else the clearest of a lattice of points.
Vec2 clearPointOf(const PlanarMap& map, std::size_t face, const Polygon& outline, const SegmentSet& edges) {
    constexpr int steps = 12;
    constexpr double ample = 0.45;
    Vec2 best = interiorPoint(outline);
    const auto clearance = [&](Vec2 point) {
        const std::vector<Segment> around = edges.near(point, 2 * ample);
        return map.faceAt(point) != face ? -1 : around.empty() ? 2 * ample : distance(around.front(), point);
    };
    double most = clearance(best);
    const Box box = boundsOf(outline);
    for (int row = 0; row < steps && most < ample; ++row) {
        for (int column = 0; column < steps; ++column) {
            const Vec2 point = box.min + Vec2{box.size().x * (column + 0.5), box.size().y * (row + 0.5)} / steps;
            if (const double space = clearance(point); space > most) {
                best = point;
                most = space;
            }
        }
    }
    return best;
}

} // namespace

bool PlanRoom::isPassage() const {
    double perimeter = 0;
    for (std::size_t index = 0; index < outline().size(); ++index) {
        perimeter += edgeOf(outline(), index).length();
    }
    // The girth is nearly a corridor's width, and half a square's.
    const double girth = 2 * area / perimeter;
    return girth < narrowGirth || (girth < 2 * narrowGirth && perimeter > passageSlenderness * girth);
}

FloorPlan::FloorPlan(const Sketch& sketch, Progress* progress) : floor_(cutFloor(sketch, progress)) {
    absorbScraps(floor_);
    report(progress, 0.7);
    std::vector<bool> isRoom = chooseRooms(floor_, sketch);
    if (sketch.cutsNarrowPlaces && splitOpenGround(floor_, isRoom, sketch)) {
        absorbScraps(floor_);
        isRoom = chooseRooms(floor_, sketch);
    }
    for (int round = 0; round < mostRingRounds && openRings(floor_, isRoom); ++round) {
        isRoom = chooseRooms(floor_, sketch);
    }
    report(progress, 0.8);

    const PlanarMap& map = floor_.map;
    SegmentSet edges;
    for (std::size_t side = 0; side < map.sideCount(); side += 2) {
        edges.add(map.segmentOf(side));
    }
    roomOfFace_.assign(isRoom.size(), noIndex);
    for (std::size_t face = 0; face < isRoom.size(); ++face) {
        if (Region region = isRoom[face] ? map.regionOfFace(face) : Region(1); region.front().size() >= 3) {
            roomOfFace_[face] = rooms_.size();
            const Vec2 middle = clearPointOf(map, face, region.front(), edges);
            rooms_.push_back({.floor = std::move(region), .middle = middle, .area = map.faces()[face].area});
        }
    }
    for (std::size_t face = 0; face < isRoom.size(); ++face) {
        if (roomOfFace_[face] != noIndex) {
            traceRoom(face);
        }
    }
}

void FloorPlan::traceRoom(std::size_t face) {
    const PlanarMap& map = floor_.map;
    PlanRoom& room = rooms_[roomOfFace_[face]];
    for (const auto& [span, side] : runsOf(floor_, map.faces()[face].outline)) {
        if (map.strokeOf(side).wall) {
            continue;
        }
        if ((floor_.isOpening(side) || floor_.isDoor(side)) && span.length() >= narrowestDoor) {
            room.doors.push_back({span, roomOfFace_[map.faceBeyond(side)], floor_.cutAlong(side)->door});
        } else if (floor_.isBrink(side)) {
            room.brinks.push_back(span);
        } else if (roomOfFace_[map.faceBeyond(side)] > roomOfFace_[face]) {
            room.cracks.push_back(span);
        }
    }
    for (const PlanarMap::Loop& hole : map.faces()[face].holes) {
        for (const auto& [span, side] : runsOf(floor_, hole)) {
            if (floor_.isBrink(side)) {
                room.innerBrinks.push_back(span);
            }
        }
    }
}

std::size_t FloorPlan::countSealedAreas() const {
    constexpr double sizeable = 6;
    std::size_t count = 0;
    for (std::size_t face = 0; face < roomOfFace_.size(); ++face) {
        count +=
            floor_.isFloor(face) && roomOfFace_[face] == noIndex && floor_.map.faces()[face].area >= sizeable ? 1 : 0;
    }
    return count;
}

FloorPlan::Place FloorPlan::nearestPlace(Vec2 point, double clearance) const {
    // A point exactly on an outline is in neither room for certain, so it steps a hair to one side.
    constexpr double hair = 4 * weldDistance;
    for (const Vec2 step : {Vec2{0, 0}, Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}, Vec2{1, 0}, Vec2{-1, 0}}) {
        const Vec2 at = point + step * hair;
        if (const std::size_t room = roomAt(at);
            room != noIndex && distanceToOutline(rooms_[room].outline(), at) > weldDistance) {
            return {room, at};
        }
    }
    std::vector<std::pair<double, std::size_t>> byDistance;
    for (std::size_t room = 0; room < rooms_.size(); ++room) {
        const Polygon& outline = rooms_[room].outline();
        byDistance.emplace_back(contains(outline, point) ? 0 : distanceToOutline(outline, point), room);
    }
    std::ranges::sort(byDistance);
    Place best{byDistance.front().second, rooms_[byDistance.front().second].middle};
    for (const auto& [away, room] : byDistance) {
        if (away > distance(best.at, point)) {
            break;
        }
        const auto [clear, isNew] = clearFloors_.try_emplace({room, clearance});
        if (isNew) {
            clear->second = offset(rooms_[room].floor, -clearance);
        }
        const auto at = nearestPointIn(clear->second, point);
        if (at && distance(*at, point) < distance(best.at, point)) {
            best = {room, *at};
        }
    }
    return best;
}

} // namespace alcove::editor::imports
