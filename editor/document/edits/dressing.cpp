// An obstacle with a passage's width of free floor all round it can be walked round, so it cuts no path. The same
// holds for one that backs on to a wall, as long as nothing else, not even that wall's end, is within that width.

#include "document/edits/dressing.hpp"

#include "document/derive.hpp"
#include "document/edits/heights.hpp"
#include "document/edits/motion.hpp"
#include "document/edits/outlines.hpp"
#include "document/fixtures.hpp"

#include <alcove/angles.hpp>
#include <alcove/random.hpp>

namespace alcove::editor {
namespace {

constexpr double elbowRoom = 0.2;
constexpr double gapToWall = 0.05;
constexpr double structureRadius = 2; ///< Kept free in the middle of a room, for a campfire or the portal.
constexpr int triesAlongWalls = 40;
constexpr int triesInTheOpen = 20;

std::string dressingPrefix(const Room& room) {
    return placedId(room.id, "dressing-");
}

double widestWalker(const Level& level, const Room& room) {
    double radius = level.player.radius;
    if (const Territory* territory = combatTerritoryOf(level.catalog, room)) {
        for (const Enemy* enemy : enemiesFor(level.catalog, *territory, {})) {
            radius = std::max(radius, enemy->radius);
        }
    }
    return radius;
}

bool isClearOfWalls(const LevelIndex& index, const Room& room, Vec2 at, double radius, double reach) {
    bool clear = true;
    std::optional<Vec2> backing;
    // The room's own props are judged from the room, which may be ahead of the index.
    const auto counts = [&](const Wall& wall) {
        return index.stopsBody(wall, room.elevation, index.level().player.height) &&
               !(wall.source == WallSource::Prop && wall.room == room.id);
    };
    index.forEachSegment(Box::around(at, reach), [&](const WallSegment& near) {
        const Vec2 foot = closestPoint(near.segment, at);
        if (!counts(*near.wall) || distance(foot, at) >= reach) {
            return;
        }
        const bool runsOn = std::min(distance(foot, near.segment.a), distance(foot, near.segment.b)) >= reach;
        clear = clear && runsOn && distance(foot, at) >= radius && distance(foot, backing.value_or(foot)) < touching;
        backing = foot;
    });
    index.forEachSolid({at, at},
                       [&](const Wall& wall) { clear = clear && !(counts(wall) && contains(wall.points, at)); });
    return clear;
}

/// Whether the room's floor is level all round there, and clear of structures and of stairs that come up through it.
bool isOpenFloor(const LevelIndex& index, const Room& room, Vec2 at, double radius, double reach) {
    constexpr double unevenness = 0.05;
    if (index.structures().empty()) {
        return true;
    }
    bool open = true;
    index.forEachRoom(Box::around(at, reach), [&](const Room& other) {
        for (const Fixture& fixture : other.fixtures) {
            const Polygon footprint = footprintOf(fixture);
            const double top = elevationOf(other, fixture) + (isHole(fixture) ? 0 : fixture.height);
            const bool matters = other.id == room.id || onOneStorey(top, room.elevation);
            open = open && !(matters && (contains(footprint, at) || distanceToOutline(footprint, at) < reach));
        }
    });
    const double z = floorIn(index, &room, atHeight(at, room.elevation));
    const auto isLevel = [&](Vec2 point) {
        return std::abs(index.floorBelow(atHeight(point, z + 1)).value_or(Box3::endless) - z) < unevenness;
    };
    return open && std::ranges::all_of(regularPolygon(at, radius, 6), isLevel) && index.hasRoomFor({at, radius, 1, z});
}

Prop candidate(const Room& room, const PropKind& kind, bool alongWall, Random& random) {
    constexpr double centimetre = 0.01;
    Prop prop{.kind = kind.id, .drawn = true};
    if (alongWall) {
        const auto lengthOf = [&](std::size_t edge) { return edgeOf(room.outline, edge).length(); };
        const std::size_t edge = random.weighted(room.outline.size(), lengthOf).value_or(0);
        const Segment wall = edgeOf(room.outline, edge);
        const Vec2 inward = inwardAt(room.outline, edge);
        prop.at = lerp(wall.a, wall.b, random.unit()) + inward * (kind.radius + gapToWall);
        prop.facing = std::round(headingOf(inward));
    } else {
        const Box box = boundsOf(room.outline);
        prop.at = {random.uniform(box.min.x, box.max.x), random.uniform(box.min.y, box.max.y)};
        prop.facing = random.between(-179, 180);
    }
    prop.at = roundTo(prop.at, centimetre);
    return prop;
}

std::size_t dressRoom(Room& room, const LevelIndex& index, std::uint64_t seed, std::set<std::string>& usedIds) {
    const Catalog& catalog = index.level().catalog;
    const Territory* territory = territoryOf(catalog, room);
    std::erase_if(room.props, [&](const Prop& prop) { return isDressing(room, prop) && usedIds.erase(prop.id) > 0; });
    if (territory == nullptr) {
        return 0;
    }
    const auto weightOf = [&](std::size_t row) {
        return indexOfId(catalog.props, territory->props[row].prefab) ? territory->props[row].weight : 0;
    };
    Random random(seed, room.id);
    std::size_t placed = 0;
    for (int wanted = random.between(territory->propDensity.min, territory->propDensity.max); wanted > 0; --wanted) {
        const auto row = random.weighted(territory->props.size(), weightOf);
        const PropKind* kind = row ? findById(catalog.props, territory->props[*row].prefab) : nullptr;
        for (int attempt = 0; kind != nullptr && attempt < triesAlongWalls + triesInTheOpen; ++attempt) {
            Prop prop = candidate(room, *kind, attempt < triesAlongWalls, random);
            if (leavesRoomToPass(index, room, *kind, prop.at)) {
                ++placed;
                IdSource ids(Hasher().add(seed).addNumber(prop.at.x).addNumber(prop.at.y).value());
                prop.id = unusedId(dressingPrefix(room) + ids.next(""),
                                   [&](const std::string& id) { return usedIds.contains(id); });
                usedIds.insert(prop.id);
                standAt(prop, floorIn(index, &room, atHeight(prop.at, room.elevation)), room.elevation);
                room.props.push_back(std::move(prop));
                break;
            }
        }
    }
    return placed;
}

} // namespace

bool leavesRoomToPass(const LevelIndex& index, const Room& room, const PropKind& kind, Vec2 at) {
    const Level& level = index.level();
    const double walker = widestWalker(level, room);
    const double reach = kind.radius + 2 * walker + elbowRoom;
    const auto crowdsDoor = [&](const Door& door) { return distance(door.span, at) < reach + level.player.entryDepth; };
    const auto crowdsSpawn = [&](const Spawn& spawn) {
        return distance(spawn.at, at) < kind.radius + walker + elbowRoom;
    };
    const auto crowdsSlot = [&](const PropSlot& slot) { return distance(slot.at, at) < reach + PropKind().radius; };
    const auto crowdsProp = [&](const Prop& prop) {
        const PropKind* other = findById(level.catalog.props, prop.kind);
        return distance(prop.at, at) < reach + (other != nullptr ? other->radius : 0);
    };
    const bool holdsStructure = combatTerritoryOf(level.catalog, room) == nullptr;
    return contains(room.outline, at) && std::ranges::none_of(room.doors, crowdsDoor) &&
           std::ranges::none_of(room.spawns, crowdsSpawn) && std::ranges::none_of(room.propSlots, crowdsSlot) &&
           std::ranges::none_of(room.props, crowdsProp) &&
           !(level.player.start && distance(*level.player.start, at) < reach) &&
           !(holdsStructure && distance(interiorPoint(room.outline), at) < kind.radius + structureRadius) &&
           isClearOfWalls(index, room, at, kind.radius, reach) && isOpenFloor(index, room, at, kind.radius, reach);
}

bool isDressing(const Room& room, const Prop& prop) {
    return prop.drawn || prop.id.starts_with(dressingPrefix(room)); // Version 1 has only the id to tell by.
}

std::size_t dressRooms(Level& level, const LevelIndex& index, const std::vector<std::string>& rooms,
                       std::uint64_t seed) {
    std::set<std::string> usedIds;
    for (const Room& room : level.rooms) {
        std::ranges::for_each(room.props, [&](const Prop& prop) { usedIds.insert(prop.id); });
    }
    const Locator locator;
    std::size_t placed = 0;
    for (const std::string& id : rooms) {
        if (const Room* room = locator.room(level, id); room != nullptr && !room->instance) {
            placed += dressRoom(*locator.editRoom(level, id), index, seed, usedIds);
        }
    }
    return placed;
}

} // namespace alcove::editor
