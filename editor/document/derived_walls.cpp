#include "document/derive.hpp"

#include <alcove/level_io.hpp>

namespace alcove::editor {
namespace {

/// Less wall than this, between two doors or beside a corner, is rounding error.
constexpr double sliver = 1e-5;
constexpr int propSides = 8;

/// The part of an edge that a door takes up, in metres from the edge's start.
struct Opening {
    double from = 0;
    double to = 0;
    Segment ends;
};

std::optional<Opening> openingOn(const Segment& edge, const Segment& span) {
    const Vec2 along = normalized(edge.b - edge.a);
    const auto jambFor = [&](Vec2 end) {
        const Vec2 onEdge = closestPoint(edge, end);
        return distance(onEdge, end) < sliver ? end : onEdge;
    };
    Segment ends{jambFor(span.a), jambFor(span.b)};
    if (dot(ends.b - ends.a, along) < 0) {
        std::swap(ends.a, ends.b);
    }
    const bool parallel = std::abs(dot(along, normalized(span.b - span.a))) > 0.9;
    const bool near = std::max(distance(span, ends.a), distance(span, ends.b)) <= limits::doorOffset;
    if (!parallel || !near || ends.length() < sliver) {
        return std::nullopt;
    }
    return Opening{dot(ends.a - edge.a, along), dot(ends.b - edge.a, along), ends};
}

std::vector<Opening> openingsOn(const Segment& edge, const std::vector<Door>& doors) {
    std::vector<Opening> openings;
    const Box reach = boundsOf(edge).grown(limits::doorOffset);
    for (const Door& door : doors) {
        if (const auto opening = reach.overlaps(boundsOf(door.span)) ? openingOn(edge, door.span) : std::nullopt) {
            openings.push_back(*opening);
        }
    }
    std::ranges::sort(openings, {}, &Opening::from);
    return openings;
}

/// The outline minus the doors, as polylines.
std::vector<Polygon> outlineRuns(const Room& room) {
    std::vector<Polygon> runs;
    const auto extend = [&runs](Vec2 from, Vec2 to) {
        if (distance(from, to) < sliver) {
            return;
        }
        if (runs.empty() || distance(runs.back().back(), from) >= sliver) {
            runs.push_back({from});
        }
        runs.back().push_back(to);
    };
    for (std::size_t index = 0; index < room.outline.size(); ++index) {
        const Segment edge = edgeOf(room.outline, index);
        Opening passed{0, 0, {edge.a, edge.a}};
        for (const Opening& opening : openingsOn(edge, room.doors)) {
            if (opening.from > passed.to) {
                extend(passed.ends.b, opening.ends.a);
            }
            passed = opening.to > passed.to ? opening : passed;
        }
        extend(passed.ends.b, edge.b);
    }
    if (runs.size() > 1 && runs.back().back() == runs.front().front()) {
        runs.back().insert(runs.back().end(), runs.front().begin() + 1, runs.front().end());
        runs.erase(runs.begin());
    }
    return runs;
}

void addOutlineWalls(std::vector<Wall>& walls, const Room& room) {
    int number = 0;
    for (Polygon& run : outlineRuns(room)) {
        walls.push_back({.id = room.id + ":wall-" + std::to_string(++number),
                         .points = std::move(run),
                         .height = *room.wallHeight,
                         .room = room.id,
                         .source = WallSource::Outline});
    }
}

/// The wall lies wholly inside the prop, so that it never proves hidden what the prop itself would show.
void addPropWall(std::vector<Wall>& walls, const Room& room, const Prop& prop, const PropKind& kind) {
    constexpr double steps = 1e4;
    const bool breakable = kind.health > 0;
    const bool blocksSight = kind.cover && !breakable;
    if ((!blocksSight && !kind.blocksMovement) || kind.radius < 10 / steps) {
        return;
    }
    Polygon corners = regularPolygon(prop.at, kind.radius - 1 / steps, propSides, prop.facing);
    for (Vec2& corner : corners) {
        corner = {std::round(corner.x * steps) / steps, std::round(corner.y * steps) / steps};
    }
    walls.push_back({.id = propWallId(prop.id),
                     .points = std::move(corners),
                     .height = kind.height,
                     .solid = true,
                     .blocksSight = blocksSight,
                     .blocksMovement = kind.blocksMovement,
                     .breakable = breakable,
                     .room = room.id,
                     .source = WallSource::Prop});
}

void addTemplateWalls(std::vector<Wall>& walls, const Room& room, const RoomTemplate& source) {
    const Instance& instance = *room.instance;
    const auto place = [&](Wall wall) {
        wall.id = placedId(room.id, wall.id);
        wall.room = room.id;
        wall.source = WallSource::Template;
        for (Vec2& point : wall.points) {
            point = placePoint(instance, point);
        }
        walls.push_back(std::move(wall));
    };
    std::ranges::for_each(source.walls, place);
    if (room.wallHeight) {
        return;
    }
    // With no outline wall to close them, closed sockets need walls of their own.
    const double height =
        source.walls.empty() ? Wall().height : std::ranges::max(source.walls, {}, &Wall::height).height;
    for (const Door& socket : source.room.doors) {
        if (std::ranges::find(instance.closedSockets, socket.id) != instance.closedSockets.end()) {
            place({.id = socket.id + ":closed", .points = {socket.span.a, socket.span.b}, .height = height});
        }
    }
}

} // namespace

std::string propWallId(std::string_view prop) {
    return std::string(prop).append(":prop");
}

std::vector<Wall> derivedWalls(const Catalog& catalog, const Room& room) {
    std::vector<Wall> walls;
    if (room.wallHeight) {
        addOutlineWalls(walls, room);
    }
    if (const auto* source = room.instance ? findById(catalog.templates, room.instance->roomTemplate) : nullptr) {
        addTemplateWalls(walls, room, *source);
    }
    for (const Prop& prop : room.props) {
        if (const PropKind* kind = findById(catalog.props, prop.kind)) {
            addPropWall(walls, room, prop, *kind);
        }
    }
    return walls;
}

} // namespace alcove::editor
