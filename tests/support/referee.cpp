#include "support/referee.hpp"

#include <numbers>

namespace alcove::test {
namespace {

constexpr double degree = std::numbers::pi / 180;

/// By the total angle that the outline turns around the point.
bool encloses(const std::vector<Vec2>& outline, Vec2 point) {
    double turned = 0;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2 from = outline[index] - point;
        const Vec2 to = outline[(index + 1) % outline.size()] - point;
        turned += std::atan2(cross(from, to), dot(from, to));
    }
    return std::abs(turned) > std::numbers::pi;
}

double fractionNearest(Vec2 from, Vec2 to, Vec2 point) {
    return from == to ? 0 : std::clamp(dot(point - from, to - from) / lengthSquared(to - from), 0.0, 1.0);
}

/// The fraction of the line from `a` to `b` at which it crosses, or comes within `margin` of, the other.
std::optional<double> meeting(Vec2 a, Vec2 b, Vec2 from, Vec2 to, double margin) {
    const double sideOfFrom = cross(b - a, from - a);
    const double sideOfTo = cross(b - a, to - a);
    const double sideOfA = cross(to - from, a - from);
    const double sideOfB = cross(to - from, b - from);
    if (sideOfFrom * sideOfTo < 0 && sideOfA * sideOfB < 0) {
        return sideOfA / (sideOfA - sideOfB);
    }
    for (const Vec2 end : {from, to}) {
        const double fraction = fractionNearest(a, b, end);
        if (lengthSquared(lerp(a, b, fraction) - end) <= margin * margin) {
            return fraction;
        }
    }
    return std::nullopt;
}

/// Mostly at the ends of the range, where the last sight lines are.
double favouringEnds(Random& random) {
    return std::clamp(random.uniform(-0.3, 1.3), 0.001, 0.999);
}

Box surroundingsOf(const Level& level, const Room& room) {
    return boundsOf(room.outline).grown(level.camera.rig == Rig::FirstPerson ? 3 : 30);
}

} // namespace

Referee::Referee(const Level& level, const Room& room)
    : level_(level), room_(room), soup_(level, surroundingsOf(level, room)) {
    const Box near = surroundingsOf(level, room);
    for (const Wall& wall : level.walls) {
        if (!boundsOf(wall.points).overlaps(near)) {
            continue;
        }
        for (std::size_t index = 1; index < wall.points.size(); ++index) {
            pieces_.push_back({wall.points[index - 1], wall.points[index], &wall, baseOf(wall)});
        }
        if (wall.solid) {
            pieces_.push_back({wall.points.back(), wall.points.front(), &wall, baseOf(wall)});
            solids_.push_back(&wall);
        }
    }
}

double Referee::reach() const {
    const double t = std::tan(level_.camera.fov / 2 * degree);
    const double wide = t * level_.camera.aspect;
    return level_.fog.cutoff * (level_.fog.mode == FogMode::Depth ? std::sqrt(1 + t * t + wide * wide) : 1);
}

Vec2 Referee::inwardOf(const Door& door) const {
    const Vec2 across = normalized(leftOf(door.span.b - door.span.a));
    return encloses(room_.outline, door.span.middle() + across * 0.01) ? across : -across;
}

bool Referee::isAhead(const Door* door, Vec3 eye, Vec3 target, double slackDegrees) const {
    if (door == nullptr) {
        return true;
    }
    const Vec2 line = target.plan() - eye.plan();
    const Vec2 inward = inwardOf(*door);
    const double half = std::atan(std::tan(level_.camera.fov / 2 * degree) * level_.camera.aspect);
    return std::abs(std::atan2(cross(inward, line), dot(inward, line))) <= half + slackDegrees * degree;
}

double Referee::baseOf(const Wall& wall) const {
    const Room* room = wall.elevation || wall.room.empty() ? nullptr : findById(level_.rooms, wall.room);
    return wall.elevation.value_or(room != nullptr ? room->elevation : 0);
}

double Referee::levelOf(const Door* door) const {
    return (door != nullptr ? door->elevation : level_.player.elevation).value_or(room_.elevation);
}

/// Those within the player's height of the door's, or else the door's own. The highest comes last.
std::vector<double> Referee::floorsAt(const Door* door, Vec2 point) const {
    const PlayerSettings& player = level_.player;
    const double own = levelOf(door);
    std::vector<double> floors = soup_.floorsAt(point, own - player.height, own + player.height, player.maxSlope);
    if (floors.empty() || door == nullptr) {
        floors.push_back(own);
    }
    if (level_.ground && own < player.height && own >= -player.stepHeight) {
        floors.push_back(0);
    }
    std::ranges::sort(floors);
    return floors;
}

Referee::Stand Referee::randomStand(const Door* door, Random& random) const {
    const PlayerSettings& player = level_.player;
    Vec2 threshold = player.start.value_or(Vec2());
    Vec2 at = threshold;
    if (door != nullptr) {
        const Vec2 onSpan = lerp(door->span.a, door->span.b, favouringEnds(random));
        threshold = onSpan - inwardOf(*door) * 0.002;
        at = onSpan + inwardOf(*door) * std::lerp(-player.radius, player.entryDepth, favouringEnds(random));
    }
    const auto [low, high] = level_.camera.eyeHeights();
    const double floor = floorsAt(door, at).back();
    return {threshold, atHeight(at, floor), atHeight(at, floor + std::lerp(low, high, favouringEnds(random)))};
}

std::optional<Vec3> Referee::randomEye(const Door* door, Random& random) const {
    const Stand stand = randomStand(door, random);
    return canStand(door, stand) ? std::optional(stand.eye) : std::nullopt;
}

/// By a straight way at knee height, so it leaves out some places that can be reached.
bool Referee::canStand(const Door* door, const Stand& stand) const {
    const Vec2 threshold = stand.threshold;
    const Vec3 feet = stand.feet;
    const auto isInTheWay = [&](const Wall& wall, double base) {
        return wall.blocksMovement && base < stand.eye.z && base + wall.height > std::min(feet.z, levelOf(door));
    };
    const auto cutsOff = [&](const Piece& piece) {
        return isInTheWay(*piece.wall, piece.base) && meeting(threshold, feet.plan(), piece.from, piece.to, 1e-3);
    };
    const auto buries = [&](const Wall* solid) {
        return isInTheWay(*solid, baseOf(*solid)) && encloses(solid->points, feet.plan());
    };
    const Vec3 knee{0, 0, std::min(0.5, level_.camera.eyeHeights().low)};
    const Vec3 sill = atHeight(threshold, floorsAt(door, threshold).back()) + knee;
    return std::ranges::none_of(pieces_, cutsOff) && std::ranges::none_of(solids_, buries) &&
           !soup_.stops(sill, feet + knee, 0.01) && !soup_.stops(feet + knee, stand.eye, 0.01) && !soup_.encloses(sill);
}

/// An eye at the very edge of a floor may be put down to either side of it.
bool Referee::isAtEyeHeight(const Door* door, Vec3 eye) const {
    const HeightRange range = level_.camera.eyeHeights();
    std::vector<double> floors;
    for (const Vec2 nudge : {Vec2{}, Vec2{1, 0.3}, Vec2{-0.3, 1}, Vec2{-1, -0.3}, Vec2{0.3, -1}}) {
        std::ranges::copy(floorsAt(door, eye.plan() + nudge * 1e-3), std::back_inserter(floors));
    }
    for (const Wall* solid : solids_) {
        if (range.high > level_.camera.eyeHeight && encloses(solid->points, eye.plan())) {
            floors.push_back(baseOf(*solid) + solid->height);
        }
    }
    return std::ranges::any_of(
        floors, [&](double floor) { return eye.z > floor + range.low - 2e-3 && eye.z < floor + range.high + 2e-3; });
}

bool Referee::isClear(Vec3 eye, Vec3 target, double margin) const {
    for (const Piece& piece : pieces_) {
        const auto fraction = piece.wall->blocksSight && !piece.wall->breakable
                                  ? meeting(eye.plan(), target.plan(), piece.from, piece.to, margin)
                                  : std::nullopt;
        const double above = eye.z + (target.z - eye.z) * fraction.value_or(0) - piece.base;
        if (fraction && above >= -margin && above <= piece.wall->height + margin) {
            return false;
        }
    }
    const auto passesThrough = [&](const Polygon& outline, double z) {
        return (eye.z > z) != (target.z > z) &&
               encloses(outline, lerp(eye.plan(), target.plan(), (eye.z - z) / (eye.z - target.z)));
    };
    const auto buries = [&](const Wall* solid) {
        const double base = baseOf(*solid);
        const bool holdsTarget =
            target.z >= base && target.z <= base + solid->height && encloses(solid->points, target.plan());
        return solid->blocksSight && !solid->breakable &&
               (holdsTarget || passesThrough(solid->points, base + solid->height));
    };
    const auto covers = [&](const Room& room) {
        return room.roof && eye.z > room.elevation + *room.roof &&
               passesThrough(room.outline, room.elevation + *room.roof);
    };
    return std::ranges::none_of(solids_, buries) && std::ranges::none_of(level_.rooms, covers) &&
           !soup_.hides(eye, target, margin);
}

std::optional<Referee::Seen> Referee::castRays(Vec2 at, const Enemy& enemy, int rays, Random& random,
                                               double elevation) const {
    const PlayerSettings& player = level_.player;
    const double startsAbove = levelOf(nullptr) - room_.elevation;
    const bool startsHere = player.start && encloses(room_.outline, *player.start) && startsAbove >= 0 &&
                            startsAbove + 0.5 < room_.height.value_or(Box3::endless);
    const std::size_t entries = room_.doors.size() + (startsHere ? 1 : 0);
    std::optional<Seen> seen;
    for (int ray = 0; ray < rays && entries > 0; ++ray) {
        const std::size_t entry = random.below(entries);
        const Door* door = entry < room_.doors.size() ? &room_.doors[entry] : nullptr;
        const Stand stand = randomStand(door, random);
        const Vec3 eye = stand.eye;
        const double angle = random.uniform(0, 360) * degree;
        const Vec2 onBody = at + Vec2{std::cos(angle), std::sin(angle)} * (enemy.radius * favouringEnds(random));
        const Vec3 target = atHeight(onBody, elevation + enemy.height * std::clamp(random.uniform(0, 4), 0.005, 1.0));
        if (distance(eye.plan(), onBody) <= reach() && isClear(eye, target, level_.structures.empty() ? 1e-3 : 2e-3) &&
            canStand(door, stand)) {
            seen = Seen{isAhead(door, eye, target, -1e-3), eye, target};
            if (seen->ahead) {
                break;
            }
        }
    }
    return seen;
}

std::string Referee::faultOf(const Door* door, Vec3 eye, Vec3 target, Vec2 at, const Enemy& enemy, bool ahead,
                             double elevation) const {
    constexpr double slack = 1e-3;
    if (door != nullptr) {
        const double depth = dot(eye.plan() - door->span.a, inwardOf(*door));
        const double along = dot(eye.plan() - door->span.a, normalized(door->span.b - door->span.a));
        if (depth < -level_.player.radius - slack || depth > level_.player.entryDepth + slack || along < -slack ||
            along > door->span.length() + slack) {
            return "the eye is outside the entry zone";
        }
    } else if (distance(eye.plan(), level_.player.start.value()) > slack) {
        return "the eye is not at the start";
    }
    if (!isAtEyeHeight(door, eye)) {
        return "the eye is at the wrong height";
    }
    if (distance(target.plan(), at) > enemy.radius + slack || target.z < elevation ||
        target.z > elevation + enemy.height) {
        return "the target is not on the body";
    }
    if (distance(eye.plan(), target.plan()) > reach() + slack) {
        return "the line is longer than the reach";
    }
    if (ahead && !isAhead(door, eye, target, 1e-3)) {
        return "the line is not in view without turning";
    }
    return isClear(eye, target, 0) ? "" : "the line touches cover";
}

} // namespace alcove::test
