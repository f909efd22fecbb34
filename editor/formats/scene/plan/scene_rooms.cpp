#include "formats/scene/plan/scene_rooms.hpp"

#include "base/rounding.hpp"
#include "formats/scene/plan/doorways.hpp"
#include "formats/scene/plan/space_outline.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

namespace alcove::editor::imports {
namespace {

constexpr double smallestLoneRoom = 6;
constexpr double largestSill = 12; ///< What is left beside a trigger, such as a room prefab's doorway.
constexpr double roomHeadroom = 3;
constexpr double floorUnderTrigger = 1.2; ///< A trigger may hover this far over the floor that it is meant for.
constexpr double doorSlack = 0.75;

/// Gives a drawn door to the rooms beside it. Returns whether any took it.
bool hang(const DrawnDoor& drawn, std::vector<Room>& rooms, const SpatialGrid<std::size_t>& grid,
          std::size_t triggers) {
    const double z = drawn.door.elevation.value_or(0);
    std::set<std::size_t> near;
    grid.forEach(boundsOf(drawn.door.span), [&](std::size_t index) {
        const Room& room = rooms[index];
        if ((drawn.room.empty() || drawn.room == room.id) && z + drawn.height + doorSlack > room.elevation &&
            z < room.elevation + room.height.value_or(0) - doorSlack) {
            near.insert(index);
        }
    });
    const auto isSame = [&](const Door& door) {
        const double floor = door.elevation.value_or(0);
        return distance(drawn.door.span, door.span.middle()) < doorSlack && floor > z - floorUnderTrigger &&
               floor < z + drawn.height + doorSlack;
    };
    bool isHung = false;
    for (const std::size_t index : near) {
        Room& room = rooms[index];
        Door laid = drawn.door;
        const auto found = std::ranges::find_if(room.doors, isSame);
        // The floor's own door stands if it is the wider: all of it can be walked through.
        if (found != room.doors.end() && (index >= triggers || found->span.length() > laid.span.length())) {
            found->extras = drawn.door.extras;
            isHung = true;
        } else if (index < triggers && layOnOutline(room, laid)) {
            laid.elevation = found != room.doors.end() ? found->elevation : laid.elevation;
            (found != room.doors.end() ? *found : room.doors.emplace_back()) = std::move(laid);
            isHung = true;
        }
    }
    return isHung || std::ranges::any_of(near, [&](std::size_t index) {
               return index >= triggers && reachOutTo(rooms[index], drawn.door);
           });
}

/// Hangs the doors, and works out from all of them where each room leads.
void finishRooms(SceneRooms& made, const RoomSketch& sketch) {
    const SpatialGrid<std::size_t>& grid = made.grid = gridOfRooms(made.rooms);
    for (const DrawnDoor& drawn : sketch.doors) {
        made.unusedDoors += drawn.door.span.length() > 0.05 && hang(drawn, made.rooms, grid, made.triggers) ? 0 : 1;
    }
    for (std::size_t index = 0; index < made.rooms.size(); ++index) {
        for (Door& door : made.rooms[index].doors) {
            const Vec2 middle = door.span.middle();
            grid.forEach({middle, middle}, [&](std::size_t other) {
                if (other != index && holdsFeet(made.rooms[other], elevationOf(made.rooms[index], door)) &&
                    distanceToOutline(made.rooms[other].outline, middle) < 2 * doorSlack) {
                    made.facts[index].neighbours.push_back(other);
                }
            });
        }
        std::ranges::sort(made.facts[index].neighbours);
    }
}

class RoomFinder {
public:
    using Number = FloorGrid::Number;

    RoomFinder(const WalkArea& area, RoomSketch sketch)
        : area_(area), index_(area.map().index()), sketch_(std::move(sketch)),
          played_(findPlayedFloor(area, sketch_.whereabouts)), grid_(area, played_.reach), rooms_(grid_, -1) {}

    SceneRooms find(Progress* progress) && {
        report(progress, 0.7);
        std::ranges::for_each(sketch_.doors, [&](DrawnDoor& drawn) { cutAt(drawn); });
        PerCell<int> owners(grid_, FloorSpaces::unowned);
        std::ranges::for_each(sketch_.triggers, [&](const Room& trigger) { addTrigger(trigger, owners); });
        const FloorSpaces spaces(grid_, std::move(owners), sketch_.splitting);
        report(progress, 0.85);
        std::set<int> occupied;
        made_.spawns = played_.spawns;
        made_.start = played_.start;
        played_.spawns.push_back(played_.start);
        for (const std::optional<Vec3>& place : played_.spawns) {
            if (const Number cell = place ? grid_.cellAt(*place) : FloorGrid::none; cell != FloorGrid::none) {
                occupied.insert(spaces.owners()[cell]);
            }
        }
        for (const FloorSpace& space : spaces.spaces()) {
            if (!space.cells.empty()) {
                addSpace(space, spaces.owners(), occupied.contains(spaces.owners()[space.cells.front()]));
            }
        }
        addDrops();
        made_.areaLeftOut = played_.areaLeftOut;
        made_.triggers = sketch_.triggers.size();
        finishRooms(made_, sketch_);
        return std::move(made_);
    }

private:
    /// Cells and patches are good to a few centimetres, and the triangles are exact.
    double exactFloor(Vec3 feet) const {
        constexpr double slack = 0.5;
        const auto z = index_.floorBelow(feet + Vec3{0, 0, slack});
        return roundTo(z && *z > feet.z - slack ? *z : feet.z, millimetre);
    }

    void cutAt(DrawnDoor& drawn) {
        Segment& span = drawn.door.span;
        const double z = drawn.door.elevation.value_or(0);
        if (span.a == span.b) {
            span = doorwayAround(index_, atHeight(span.a, z)).value_or(span);
        }
        const Vec2 further = normalized(span.b - span.a) * FloorGrid::side;
        grid_.addDoor({span.a - further, span.b + further}, {z - floorUnderTrigger, z + drawn.height / 2 + 0.3});
    }

    void addTrigger(Room room, PerCell<int>& owners) {
        const double top = room.elevation + room.height.value_or(0);
        FloorSpace inside;
        const Vec2 middle = interiorPoint(room.outline);
        Vec3 place = atHeight(middle, room.elevation);
        double nearest = Box3::endless;
        grid_.forEach(boundsOf(room.outline), [&](Number number) {
            const FloorGrid::Cell& cell = grid_[number];
            // A floor level with its top is the storey above.
            if (cell.z < room.elevation - floorUnderTrigger || cell.z > std::max(top, room.elevation + 1) - 0.5 ||
                !contains(room.outline, cell.centre())) {
                return;
            }
            owners[number] = FloorSpaces::inTrigger;
            rooms_[number] = static_cast<int>(made_.rooms.size());
            inside.floor = {std::min<double>(inside.floor.low, cell.z), std::max<double>(inside.floor.high, cell.z)};
            place = distance(cell.centre(), middle) < nearest ? cell.feet() : place;
            nearest = std::min(nearest, distance(cell.centre(), middle));
        });
        if (nearest < Box3::endless) {
            const double floor = exactFloor(place);
            room.elevation = roundTo(std::abs(floor - inside.floor.low) < 0.05 ? floor : inside.floor.low, millimetre);
            room.height = tidy(std::max(top, inside.floor.high + 1) - room.elevation);
        }
        room.doors = doorsAcrossOutline(room, played_.reach, area_.map().body().radius);
        made_.facts.push_back({signedArea(room.outline)});
        made_.middles.push_back(atHeight(place.plan(), exactFloor(place)));
        made_.rooms.push_back(std::move(room));
    }

    /// The cell furthest inside, among a few.
    Vec3 middleOf(const FloorSpace& space, const Polygon& outline) const {
        const Vec2 middle = interiorPoint(outline);
        const auto rank = [&](Number number) {
            const bool isAtEdge = std::ranges::count(grid_[number].links, FloorGrid::none) > 0;
            return std::pair(isAtEdge, lengthSquared(grid_[number].centre() - middle));
        };
        const Vec3 feet = grid_[std::ranges::min(space.cells, {}, rank)].feet();
        const auto footing = area_.map().footingNear(feet, 1);
        const Vec3 place = footing ? footing->at : feet;
        return atHeight(roundTo(place.plan(), millimetre), exactFloor(place));
    }

    void addSpace(const FloorSpace& space, const PerCell<int>& owners, bool isOccupied) {
        const SpaceOutline outline = outlineOf(grid_, owners, space.cells);
        const bool leadsOn =
            std::ranges::any_of(outline.ways, [&](const SpaceOutline::Way& way) { return owners[way.beyond] >= 0; });
        const double smallest = sketch_.triggers.empty() ? smallestLoneRoom : largestSill;
        if ((!leadsOn && !isOccupied && space.area() < smallest) || signedArea(outline.corners) <= 0 ||
            findSelfCrossing(outline.corners)) {
            played_.areaLeftOut += space.area();
            return;
        }
        Room room{.outline = outline.corners};
        const Vec3 middle = middleOf(space, room.outline);
        room.elevation = std::abs(middle.z - space.floor.low) < 0.05 ? middle.z : roundTo(space.floor.low, 0.01);
        double top = space.floor.high + roomHeadroom;
        grid_.forEach(space.bounds, [&](Number number) {
            const double z = grid_[number].z;
            const bool isOver = z > space.floor.high + 1 && z < top && contains(room.outline, grid_[number].centre());
            top = isOver ? z : top;
        });
        room.height = roundTo(top - room.elevation, 0.01);
        for (const SpaceOutline::Way& way : outline.ways) {
            room.doors.push_back(
                {.span = way.span, .elevation = exactFloor(atHeight(way.span.middle(), grid_[way.cell].z))});
        }
        std::ranges::for_each(space.cells, [&](Number cell) { rooms_[cell] = static_cast<int>(made_.rooms.size()); });
        made_.facts.push_back({space.area(), 2 * space.wideCells < space.cells.size()});
        made_.middles.push_back(middle);
        made_.rooms.push_back(std::move(room));
    }

    void addDrops() {
        const auto roomOf = [&](std::size_t patch) {
            const Number cell = grid_.cellAt(atHeight(area_.patch(patch).centre(), area_.patch(patch).floor.low));
            return cell == FloorGrid::none ? -1 : rooms_[cell];
        };
        std::set<std::pair<int, int>> drops;
        for (std::size_t patch = 0; patch < area_.size(); ++patch) {
            for (const WalkArea::Link link : area_.linksOf(patch)) {
                if (link.isDrop && played_.reach.has(patch)) {
                    drops.emplace(roomOf(patch), roomOf(link.to));
                }
            }
        }
        for (const auto& [from, to] : drops) {
            if (from >= 0 && to >= 0) {
                made_.drops.emplace(from, to);
            }
        }
    }

    const WalkArea& area_;
    const LevelIndex& index_;
    RoomSketch sketch_;
    PlayedFloor played_;
    FloorGrid grid_;
    PerCell<int> rooms_;
    SceneRooms made_;
};

} // namespace

SpatialGrid<std::size_t> gridOfRooms(const std::vector<Room>& rooms) {
    SpatialGrid<std::size_t> grid;
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        grid.insert(boundsOf(rooms[index].outline).grown(2 * doorSlack), index);
    }
    return grid;
}

std::pair<double, std::size_t> SceneRooms::nearestTo(Vec3 feet) const {
    std::tuple best{Box3::endless, Box3::endless, std::size_t{0}};
    double reach = 0.5;
    while (std::get<0>(best) > reach) {
        reach *= 4;
        grid.forEach(Box::around(feet.plan(), reach), [&](std::size_t index) {
            const Room& room = rooms[index];
            const double aside = contains(room.outline, feet.plan()) ? 0 : distanceToOutline(room.outline, feet.plan());
            const double knee = feet.z + 0.5 - room.elevation;
            const double upright = knee < 0 ? -2 * knee : std::max(0.0, knee - room.height.value_or(0));
            best = std::min(best, {aside + upright, facts[index].area, index});
        });
    }
    return {std::get<0>(best), std::get<2>(best)};
}

SceneRooms findRooms(const LevelIndex& index, RoomSketch sketch, Progress* progress) {
    // Before the survey, which would take minutes to say so.
    double level = 0;
    index.structures().forEach(index.structures().bounds(), [&](const Triangle& triangle, const Structure& structure) {
        level += structure.blocksMovement ? std::max(0.0, triangle.areaNormal().z / 2) : 0;
    });
    if (!sketch.within && level > FloorGrid::mostCells * FloorGrid::cellArea) {
        throw std::length_error("floor");
    }
    const Box within = sketch.within.value_or(index.structures().bounds().plan().grown(1));
    const WalkArea area(index, sizeOf(index.level().player), {.within = within}, 0, progress);
    if (!area.isMapped()) {
        throw std::length_error("floor");
    }
    for (const Room& trigger : sketch.triggers) {
        sketch.whereabouts.visited.push_back(atHeight(interiorPoint(trigger.outline), trigger.elevation + 0.3));
    }
    return RoomFinder(area, std::move(sketch)).find(progress);
}

SceneRooms takeRooms(RoomSketch sketch) {
    SceneRooms made{.rooms = std::move(sketch.triggers), .start = sketch.whereabouts.start};
    made.spawns.assign(sketch.whereabouts.spawns.begin(), sketch.whereabouts.spawns.end());
    for (const Room& room : made.rooms) {
        made.facts.push_back({signedArea(room.outline)});
        made.middles.push_back(atHeight(interiorPoint(room.outline), room.elevation));
    }
    made.triggers = made.rooms.size();
    finishRooms(made, sketch);
    return made;
}

} // namespace alcove::editor::imports
