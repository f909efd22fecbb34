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

} // namespace

Referee::Referee(const Level& level, const Room& room) : level_(level), room_(room) {
    const Box near = boundsOf(room.outline).grown(level.camera.rig == Rig::FirstPerson ? 3 : 30);
    for (const Wall& wall : level.walls) {
        if (!boundsOf(wall.points).overlaps(near)) {
            continue;
        }
        for (std::size_t index = 1; index < wall.points.size(); ++index) {
            pieces_.push_back({wall.points[index - 1], wall.points[index], &wall});
        }
        if (wall.solid) {
            pieces_.push_back({wall.points.back(), wall.points.front(), &wall});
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

bool Referee::canStand(Vec2 threshold, Vec2 eye) const {
    const auto cutsOff = [&](const Piece& piece) {
        return piece.wall->blocksMovement && meeting(threshold, eye, piece.from, piece.to, 1e-3);
    };
    const auto buries = [&](const Wall* solid) { return solid->blocksMovement && encloses(solid->points, eye); };
    return std::ranges::none_of(pieces_, cutsOff) && std::ranges::none_of(solids_, buries);
}

bool Referee::isClear(Vec3 eye, Vec3 target, double margin) const {
    for (const Piece& piece : pieces_) {
        const auto fraction = piece.wall->blocksSight && !piece.wall->breakable
                                  ? meeting(eye.plan(), target.plan(), piece.from, piece.to, margin)
                                  : std::nullopt;
        if (fraction && eye.z + (target.z - eye.z) * *fraction <= piece.wall->height + margin) {
            return false;
        }
    }
    const auto buries = [&](const Wall* solid) {
        return solid->blocksSight && !solid->breakable && target.z <= solid->height &&
               encloses(solid->points, target.plan());
    };
    const auto covers = [&](const Room& room) {
        return room.roof && eye.z > *room.roof && target.z <= *room.roof &&
               encloses(room.outline, lerp(eye.plan(), target.plan(), (eye.z - *room.roof) / (eye.z - target.z)));
    };
    return std::ranges::none_of(solids_, buries) && std::ranges::none_of(level_.rooms, covers);
}

std::optional<Referee::Seen> Referee::castRays(Vec2 at, const Enemy& enemy, int rays, Random& random) const {
    const PlayerSettings& player = level_.player;
    const bool startsHere = player.start && encloses(room_.outline, *player.start);
    const std::size_t entries = room_.doors.size() + (startsHere ? 1 : 0);
    std::optional<Seen> seen;
    for (int ray = 0; ray < rays && entries > 0; ++ray) {
        const std::size_t entry = random.below(entries);
        const Door* door = entry < room_.doors.size() ? &room_.doors[entry] : nullptr;
        Vec2 threshold = player.start.value_or(Vec2());
        Vec2 stand = threshold;
        if (door != nullptr) {
            const Vec2 onSpan = lerp(door->span.a, door->span.b, favouringEnds(random));
            threshold = onSpan - inwardOf(*door) * 0.002;
            stand = onSpan + inwardOf(*door) * std::lerp(-player.radius, player.entryDepth, favouringEnds(random));
        }
        const double angle = random.uniform(0, 360) * degree;
        const Vec2 onBody = at + Vec2{std::cos(angle), std::sin(angle)} * (enemy.radius * favouringEnds(random));
        const Vec3 eye = atHeight(stand, level_.camera.eyeHeight);
        const Vec3 target = atHeight(onBody, enemy.height * std::min(1.0, random.uniform(0, 4)));
        if (distance(stand, onBody) <= reach() && isClear(eye, target, 1e-3) && canStand(threshold, stand)) {
            seen = Seen{isAhead(door, eye, target, -1e-3)};
            if (seen->ahead) {
                break;
            }
        }
    }
    return seen;
}

std::string Referee::faultOf(const Door* door, Vec3 eye, Vec3 target, Vec2 at, const Enemy& enemy, bool ahead) const {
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
    if (eye.z != level_.camera.eyeHeight) {
        return "the eye is at the wrong height";
    }
    if (distance(target.plan(), at) > enemy.radius + slack || target.z < 0 || target.z > enemy.height) {
        return "the target is not on the body";
    }
    if (distance(eye.plan(), target.plan()) > reach() + slack) {
        return "the line is longer than the reach";
    }
    if (ahead && !isAhead(door, eye, target, 1e-3)) {
        return "the line is not in view without turning";
    }
    return isClear(eye, target, 0) ? "" : "the line touches a wall";
}

} // namespace alcove::test
