#include "analysis/placement/clearance.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {
namespace {

/// How many rays from a point first meet each side of a solid face. One that meets two faces back to back is neither.
struct SidesMet {
    int fronts = 0;
    int backs = 0;
    bool isEnclosed = true;
};

void castForSides(const StructureIndex& structures, Vec3 from, Vec3 direction, SidesMet& met) {
    constexpr double thickest = 30;
    const Vec3 to = from + direction * thickest;
    const auto hit = structures.firstHit(from, to, Blocking::Movement);
    if (!hit) {
        met.isEnclosed = false;
        return;
    }
    bool front = false;
    bool back = false;
    structures.forEach(Box3{hit->at, hit->at}.grown(touching), [&](const Triangle& face, const Structure& structure) {
        const auto along = structure.blocksMovement ? crossing(from, to, face) : std::nullopt;
        if (along && (*along - hit->along) * thickest < touching) {
            (dot(face.areaNormal(), direction) < 0 ? front : back) = true;
        }
    });
    met.fronts += front && !back ? 1 : 0;
    met.backs += back && !front ? 1 : 0;
}

SidesMet sidesAround(const StructureIndex& structures, Vec3 point) {
    SidesMet met;
    // Off the axes, along which a level's edges run.
    for (const double heading : {7, 52, 97, 142, 187, 232, 277, 322}) {
        castForSides(structures, point, atHeight(directionOf(heading), 0), met);
    }
    return met;
}

/// Inside a block, rays meet the backs of its faces. So they do in a room whose faces were wound outwards, which its
/// doors give away: the player who comes through one is not inside a block.
bool isInsideBlock(const LevelIndex& index, const Room& room, Vec3 point) {
    SidesMet above;
    castForSides(index.structures(), point, {0, 0, 1}, above);
    if (!above.isEnclosed || above.fronts > 0) {
        return false;
    }
    const auto looksInside = [&](const Door& door) {
        const Vec2 inside = door.span.middle() + inwardNormal(room, door) * index.level().player.radius;
        const SidesMet met = sidesAround(index.structures(), atHeight(inside, elevationOf(room, door) + 1));
        return met.backs > met.fronts;
    };
    const SidesMet met = sidesAround(index.structures(), point);
    return met.isEnclosed && met.backs >= 3 && met.backs > 2 * met.fronts &&
           std::ranges::none_of(room.doors, looksInside);
}

bool meetsWall(const LevelIndex& index, const Body& body) {
    bool meets = false;
    const auto stops = [&](const Wall& wall) { return index.stopsBody(wall, body.elevation, body.height); };
    index.forEachSegment(Box::around(body.at, body.radius), [&](const WallSegment& near) {
        meets = meets || (distance(near.segment, body.at) < body.radius && stops(*near.wall));
    });
    index.forEachSolid({body.at, body.at},
                       [&](const Wall& wall) { meets = meets || (stops(wall) && contains(wall.points, body.at)); });
    return meets;
}

} // namespace

Body bodyAround(Vec3 feet, std::span<const Enemy* const> enemies, const PlayerSettings& player) {
    Body body{feet.plan(), touching, enemies.empty() ? player.height : 0, feet.z};
    for (const Enemy* enemy : enemies) {
        body.radius = std::max(body.radius, enemy->radius);
        body.height = std::max(body.height, enemy->height);
    }
    return body;
}

std::optional<std::string> obstacleAt(const LevelIndex& index, const Room& room, const Body& body) {
    for (const Prop& prop : room.props) {
        const PropKind* kind = findById(index.level().catalog.props, prop.kind);
        if (kind != nullptr && kind->blocksMovement && distance(prop.at, body.at) < kind->radius + body.radius &&
            sharesHeight(body, elevationOf(room, prop), kind->height)) {
            return "the " + displayName(*kind);
        }
    }
    for (const PropSlot& slot : room.propSlots) {
        if (distance(slot.at, body.at) < body.radius && sharesHeight(body, elevationOf(room, slot), 1)) {
            return "a prop slot";
        }
    }
    if (index.hasRoomFor(body)) {
        return std::nullopt;
    }
    return index.structures().empty() || meetsWall(index, body) ? "a wall" : "a structure";
}

std::optional<std::string> obstacleAround(const LevelIndex& index, const Room& room, const Body& body) {
    // A ceiling that is only too low for the head leaves the point itself free.
    const Body core{body.at, touching, std::min(body.height, 1.0), body.elevation};
    if (auto obstacle = obstacleAt(index, room, core)) {
        return obstacle;
    }
    const bool isInside = !index.structures().empty() &&
                          isInsideBlock(index, room, atHeight(core.at, core.elevation + 0.75 * core.height));
    return isInside ? std::optional("a structure") : std::nullopt;
}

std::optional<double> heightOverFloor(const LevelIndex& index, const Body& body) {
    constexpr double carpet = 0.1;
    const double step = std::max(index.level().player.stepHeight, carpet);
    const auto gapAt = [&](Vec2 at, double from) {
        const std::optional<double> floor = index.floorBelow(atHeight(at, body.elevation + from));
        return floor ? std::optional(body.elevation - *floor) : std::nullopt;
    };
    const std::optional<double> gap = gapAt(body.at, std::min(step, body.height));
    if (gap && *gap <= step) {
        return *gap < -carpet ? *gap : 0;
    }
    // Over a floor, what cuts only the upper half of the body is a ceiling.
    if (const std::optional<double> above = gapAt(body.at, gap ? body.height / 2 : body.height); above && *above < 0) {
        return above;
    }
    // It may rest on a ledge, or bridge a crack, with nothing under its middle.
    for (const Vec2 rim : regularPolygon(body.at, body.radius, 8)) {
        if (gapAt(rim, step).value_or(Box3::endless) <= step) {
            return 0;
        }
    }
    return gap;
}

double distanceToDoors(const PlayerSettings& player, const Room& room, const Body& body) {
    double least = Box3::endless;
    for (const Door& door : room.doors) {
        if (sharesHeight(body, elevationOf(room, door), player.height)) {
            least = std::min(least, distance(door.span, body.at));
        }
    }
    return least;
}

bool isFlat(const LevelIndex& index, const Room& room) {
    bool flat = index.level().ground && index.structures().empty() && room.elevation == 0 &&
                std::ranges::all_of(room.doors, [&](const Door& door) { return elevationOf(room, door) == 0; });
    index.forEachSegment(boundsOf(room.outline).grown(index.level().player.radius),
                         [&](const WallSegment& near) { flat = flat && index.elevationOf(*near.wall) == 0; });
    return flat;
}

} // namespace alcove::editor
