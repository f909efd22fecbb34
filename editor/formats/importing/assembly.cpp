#include "formats/importing/assembly.hpp"

#include "base/rounding.hpp"
#include "formats/importing/plan/polylines.hpp"
#include "formats/importing/words.hpp"

#include <fmt/core.h>

namespace alcove::editor::imports {
namespace {

constexpr double largestHollowPillar = 4;

/// For each room, the markers that name it: points on its floor, and areas that hold its middle.
std::vector<std::vector<const Marker*>> labelsOfRooms(const Assembly& assembly) {
    const std::vector<PlanRoom>& rooms = assembly.plan.rooms();
    SpatialGrid<std::size_t> middles;
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        middles.insert({rooms[index].middle, rooms[index].middle}, index);
    }
    std::vector<std::vector<const Marker*>> labels(rooms.size());
    for (const Marker& marker : assembly.tracing.rooms) {
        const Polygon& area = marker.feature->footprint;
        const double scale = assembly.tracing.scale;
        const std::size_t own = assembly.plan.roomAt(marker.at);
        if (own != noIndex) {
            labels[own].push_back(&marker);
        } else if (!area.empty()) {
            middles.forEach({boundsOf(area).min * scale, boundsOf(area).max * scale}, [&](std::size_t room) {
                if (contains(area, rooms[room].middle / scale)) {
                    labels[room].push_back(&marker);
                }
            });
        }
    }
    return labels;
}

void applyLabels(Room& room, const std::vector<const Marker*>& labels) {
    for (const Marker* label : labels) {
        const Property* stated = findProperty(label->feature->properties, "name");
        const auto* name = stated != nullptr ? std::get_if<std::string>(&stated->value) : nullptr;
        room.name = !room.name.empty() ? room.name : name != nullptr ? *name : label->feature->name;
        for (const Property& property : propertiesOf(label->feature)) {
            setProperty(room.extras.properties, property);
        }
    }
}

/// "Room", "Corridor", or the name of the world's level that it lies in.
std::string kindOfRoom(const Assembly& assembly, const PlanRoom& room) {
    for (const Sheet& sheet : assembly.source.sheets) {
        if (assembly.source.sheets.size() > 1 && sheet.bounds.contains(room.middle / assembly.tracing.scale)) {
            return sheet.name;
        }
    }
    return room.isPassage() ? "Corridor" : "Room";
}

const char* compassName(const Segment& span) {
    const Vec2 outwards = -leftOf(span.b - span.a);
    if (std::abs(outwards.x) > std::abs(outwards.y)) {
        return outwards.x > 0 ? "east" : "west";
    }
    return outwards.y > 0 ? "north" : "south";
}

/// Judged by place, since two rooms may each have drawn the door between them.
std::size_t countUnusedDoors(const Assembly& assembly) {
    constexpr double sameDoorway = 0.5;
    SegmentSet spans;
    for (const PlanRoom& room : assembly.plan.rooms()) {
        for (const PlanDoor& door : room.doors) {
            spans.add(door.span);
        }
    }
    return static_cast<std::size_t>(std::ranges::count_if(
        assembly.tracing.doors, [&](const Marker& door) { return spans.isClear(door.at, sameDoorway); }));
}

/// A closed line round a small piece of a room's floor is a pillar, and nothing should be put inside it.
bool isHollowPillar(const Assembly& assembly, const Shape& shape) {
    if (shape.points.size() < 4 || shape.points.front() != shape.points.back()) {
        return false;
    }
    const auto loop = std::span(shape.points).first(shape.points.size() - 1);
    const Vec2 size = boundsOf(loop).size();
    if (std::max(size.x, size.y) > largestHollowPillar || findSelfCrossing(loop) || signedArea(loop) == 0) {
        return false;
    }
    return std::ranges::none_of(assembly.plan.rooms(),
                                [&](const PlanRoom& room) { return contains(loop, room.middle); });
}

void addLines(const Assembly& assembly, std::span<const Segment> segments, const std::string& kind, Wall style,
              UniqueIds& ids) {
    for (std::vector<Vec2>& points : chainSegments(segments)) {
        style.id = ids.take(fmt::format("{}{}-{}", importedPrefix, kind, cellLabel(points.front())));
        style.points = assembly.toMetres(std::move(points));
        assembly.level.walls.push_back(style);
    }
}

Wall wallFrom(const Assembly& assembly, const TracedWall& traced) {
    Wall wall{.points = assembly.toMetres(traced.shape.points), .solid = traced.shape.solid};
    if (traced.feature != nullptr && !wall.solid && isHollowPillar(assembly, traced.shape)) {
        wall.solid = true;
        wall.points.pop_back();
    }
    wall.height = traced.substance.height;
    wall.blocksSight = !traced.substance.seeThrough;
    wall.blocksMovement = !traced.substance.passable;
    if (traced.substance.elevation != 0) {
        wall.elevation = traced.substance.elevation;
    }
    wall.extras.properties = propertiesOf(traced.feature);
    if (assembly.source.drawnAsRooms && traced.feature != nullptr) {
        const std::size_t room = assembly.plan.nearestPlace(traced.feature->centre, 0).room;
        wall.room = assembly.level.rooms[room].id;
    }
    return wall;
}

} // namespace

Vec2 Assembly::toMetres(Vec2 cells) const {
    return tidy(cells * cellSize);
}

std::vector<Vec2> Assembly::toMetres(std::vector<Vec2> cells) const {
    for (Vec2& point : cells) {
        point = toMetres(point);
    }
    return cells;
}

std::vector<Property> propertiesOf(const Feature* feature) {
    std::vector<Property> properties = feature != nullptr ? feature->properties : std::vector<Property>();
    std::erase_if(properties, [](const Property& property) { return property.name.empty(); });
    return properties;
}

std::string UniqueIds::take(const std::string& wanted) {
    std::string id = wanted;
    while (uses_.contains(id)) {
        id = fmt::format("{}-{}", wanted, ++uses_[wanted]);
    }
    uses_[id] = 1;
    return id;
}

std::string cellLabel(Vec2 cells) {
    return fmt::format("x{}y{}", std::floor(cells.x) + 0.0, std::floor(-cells.y) + 0.0);
}

void addRooms(const Assembly& assembly, bool openEnded) {
    const auto labels = labelsOfRooms(assembly);
    std::map<std::string, int> numbers;

    UniqueIds roomIds;
    UniqueIds doorIds;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const PlanRoom& planned = assembly.plan.rooms()[index];
        Room room{.outline = assembly.toMetres(planned.outline())};
        room.id =
            roomIds.take("room-" + (labels[index].empty() ? cellLabel(planned.middle) : labels[index].front()->id));
        applyLabels(room, labels[index]);
        if (room.name.empty()) {
            const std::string kind = kindOfRoom(assembly, planned);
            room.name = fmt::format("{} {}", kind, ++numbers[kind]);
        }
        std::vector<PlanDoor> doors = planned.doors;
        for (const Segment& brink : openEnded ? planned.brinks : std::vector<Segment>()) {
            doors.push_back({brink});
        }
        for (const PlanDoor& door : doors) {
            const Feature* drawn = door.door == noIndex ? nullptr : assembly.tracing.doors[door.door].feature;

            room.doors.push_back({doorIds.take(room.id + "-" + compassName(door.span)),
                                  assembly.toMetres(door.span),
                                  {propertiesOf(drawn)}});
        }
        assembly.level.rooms.push_back(std::move(room));
    }

    if (const std::size_t unused = countUnusedDoors(assembly); unused > 0) {
        assembly.report.skipped.push_back(counted(unused, "door") +
                                          " in a wall, or with a way round, and so not between two rooms");
    }
}

void addWalls(const Assembly& assembly, bool openEnded) {
    UniqueIds ids;
    for (const TracedWall& traced : assembly.tracing.walls) {
        Wall wall = wallFrom(assembly, traced);
        const bool named = traced.feature != nullptr && !traced.feature->id.empty();
        const char* kind = traced.feature == nullptr && traced.substance.seeThrough ? "obstacle-" : "";
        wall.id = ids.take(std::string(importedPrefix) + kind +
                           (named ? traced.feature->id : cellLabel(traced.shape.points.front())));
        assembly.level.walls.push_back(std::move(wall));
    }
    const bool walledIn = assembly.tracing.sketch.walledIn;
    std::vector<Segment> edges;
    std::vector<Segment> cracks;
    for (std::size_t index = 0; index < assembly.plan.rooms().size(); ++index) {
        const PlanRoom& room = assembly.plan.rooms()[index];
        if (walledIn) {
            assembly.level.rooms.edit(index).wallHeight = Wall().height;
        } else if (!openEnded) {
            edges.insert(edges.end(), room.brinks.begin(), room.brinks.end());
        }
        edges.insert(edges.end(), room.innerBrinks.begin(), room.innerBrinks.end());
        cracks.insert(cracks.end(), room.cracks.begin(), room.cracks.end());
    }
    addLines(assembly, edges, "edge", {.blocksSight = walledIn}, ids);
    addLines(assembly, cracks, "crack", {.blocksSight = false}, ids);
    if (!edges.empty() && !walledIn) {
        assembly.report.guessed.emplace_back(
            "Where the map ends with no wall, a wall that hides nothing keeps the player in");
    }
    if (!cracks.empty()) {
        assembly.report.guessed.push_back(
            counted(cracks.size(), "crack") +
            " between walls, too narrow to walk through, closed to movement but not to sight");
    }
}

} // namespace alcove::editor::imports
