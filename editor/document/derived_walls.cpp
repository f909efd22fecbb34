#include "document/derive.hpp"

#include <alcove/level_io.hpp>

#include <map>

namespace alcove::editor {
namespace {

/// Less wall than this, between two doors or beside a corner, is rounding error.
constexpr double sliver = 1e-5;
constexpr int propSides = 8;

/// The part of an edge that a door or window takes up, in metres from the edge's start and above the room's floor.
struct WallGap {
    double from = 0;
    double to = 0;
    Segment ends;
    double bottom = 0;
    double top = Box3::endless;
};

std::optional<WallGap> openingOn(const Segment& edge, const Segment& span) {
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
    return WallGap{dot(ends.a - edge.a, along), dot(ends.b - edge.a, along), ends};
}

std::vector<WallGap> openingsOn(const Segment& edge, const Room& room) {
    std::vector<WallGap> openings;
    const Box reach = boundsOf(edge).grown(limits::doorOffset);
    const auto add = [&](const Segment& span, double bottom, double top) {
        if (const auto opening = reach.overlaps(boundsOf(span)) ? openingOn(edge, span) : std::nullopt) {
            openings.push_back({opening->from, opening->to, opening->ends, bottom, top});
        }
    };
    for (const Door& door : room.doors) {
        add(door.span, elevationOf(room, door) - room.elevation, Box3::endless);
    }
    for (const RoomWindow& window : room.windows) {
        add(window.span, window.sill, window.sill + window.height);
    }
    std::ranges::sort(openings, {}, &WallGap::from);
    return openings;
}

/// The outline minus the doors and windows, as polylines.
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
        WallGap passed{0, 0, {edge.a, edge.a}};
        for (const WallGap& opening : openingsOn(edge, room)) {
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

Wall& addOutlineWall(std::vector<Wall>& walls, const Room& room, Polygon points) {
    return walls.emplace_back(Wall{.id = room.id + ":wall-" + std::to_string(walls.size() + 1),
                                   .points = std::move(points),
                                   .height = *room.wallHeight,
                                   .room = room.id,
                                   .source = WallSource::Outline});
}

/// What stands below, between and above the gaps in one stretch. A window holds a pane that stops only feet.
void addSillsAndLintels(std::vector<Wall>& walls, const Room& room, const Segment& stretch, std::vector<WallGap> gaps) {
    const auto isDoor = [](const WallGap& gap) { return gap.top == Box3::endless; };
    double top = *room.wallHeight;
    for (const WallGap& gap : gaps) {
        top = isDoor(gap) ? std::min(top, gap.bottom) : top;
    }
    // A wall stops a body on its own floor however low it is, so the last step up to a threshold must not be one.
    const double solidTo = std::erase_if(gaps, isDoor) > 0 ? top - PlayerSettings().stepHeight : top;
    std::ranges::sort(gaps, {}, &WallGap::bottom);
    double built = 0;
    const auto buildUpTo = [&](double height, bool blocksSight) {
        height = std::min(height, top);
        if (height - built >= sliver) {
            Wall& wall = addOutlineWall(walls, room, {stretch.a, stretch.b});
            wall.height = tidy(height - built);
            wall.blocksSight = blocksSight;
            wall.blocksMovement = height <= solidTo;
            wall.elevation = built > 0 ? std::optional(tidy(room.elevation + built)) : std::nullopt;
            built = height;
        }
    };
    for (const WallGap& gap : gaps) {
        buildUpTo(gap.bottom, true);
        buildUpTo(gap.top, false);
    }
    buildUpTo(solidTo, true);
    buildUpTo(top, true);
}

void addWallsAroundGaps(std::vector<Wall>& walls, const Room& room, const std::vector<WallGap>& gaps) {
    std::map<double, Vec2> jambs;
    for (const WallGap& gap : gaps) {
        jambs.insert({{gap.from, gap.ends.a}, {gap.to, gap.ends.b}});
    }
    for (auto to = jambs.begin(), from = to; to != jambs.end(); from = to++) {
        std::vector<WallGap> here;
        std::ranges::copy_if(gaps, std::back_inserter(here),
                             [&](const WallGap& gap) { return gap.from <= from->first && gap.to >= to->first; });
        if (!here.empty() && to->first - from->first >= sliver) {
            addSillsAndLintels(walls, room, {from->second, to->second}, std::move(here));
        }
    }
}

void addOutlineWalls(std::vector<Wall>& walls, const Room& room) {
    for (Polygon& run : outlineRuns(room)) {
        addOutlineWall(walls, room, std::move(run));
    }
    const auto isRaised = [&](const Door& door) { return elevationOf(room, door) > room.elevation; };
    if (!room.windows.empty() || std::ranges::any_of(room.doors, isRaised)) {
        for (std::size_t edge = 0; edge < room.outline.size(); ++edge) {
            addWallsAroundGaps(walls, room, openingsOn(edgeOf(room.outline, edge), room));
        }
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
                     .source = WallSource::Prop,
                     .elevation = prop.elevation});
}

void addTemplateWalls(std::vector<Wall>& walls, const Room& room, const RoomTemplate& source) {
    const Instance& instance = *room.instance;
    const auto place = [&](Wall wall) {
        wall.id = placedId(room.id, wall.id);
        wall.room = room.id;
        wall.source = WallSource::Template;
        lift(wall, room.elevation - source.room.elevation);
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
            place({.id = socket.id + ":closed",
                   .points = {socket.span.a, socket.span.b},
                   .height = height,
                   .elevation = socket.elevation});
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
    if (const RoomTemplate* source = templateOf(catalog, room)) {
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
