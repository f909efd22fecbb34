#include "analysis/ways/leap.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {
namespace {

constexpr double takeOffSpacing = 0.5;
constexpr double longestLeap = 20;

/// Degrees from straight across. The last ones run nearly along the edge, as from a stair that ends beside it.
constexpr std::array slants{0.0, 20.0, -20.0, 40.0, -40.0, 55.0, -55.0, 70.0, -70.0, 80.0, -80.0};

} // namespace

double timeToFall(double height) {
    constexpr double gravityOfGames = 9.8;
    return std::sqrt(2 * height / gravityOfGames);
}

double Leap::length(double rise) const {
    const PlayerSettings& player = index_.level().player;
    const double fall = jumpHeight_ + player.stepHeight - rise;
    if (fall < 0) {
        return 0;
    }
    // The rim of the body is held up at both ends, and the mapped floor stops as far short of the edge.
    const double rims = 3 * player.radius;
    return std::min(rims + player.speed * (timeToFall(jumpHeight_) + timeToFall(fall)), longestLeap);
}

bool Leap::canLand(const Reach& floor, Vec3 feet, Vec2 outward) const {
    const PlayerSettings& player = index_.level().player;
    const auto hasRoomAt = [&](double lift) {
        return index_.hasRoomFor({feet.plan(), player.radius, player.height, feet.z + lift});
    };
    const double lift = hasRoomAt(0) ? 0 : jumpHeight_;
    if (!hasRoomAt(lift)) {
        return false;
    }
    // Coming down from any higher is a drop.
    const double deepest = player.height;
    const double furthest = length(-deepest);
    for (int stride = 1; stride * takeOffSpacing <= furthest; ++stride) {
        const double away = stride * takeOffSpacing;
        for (const double slant : slants) {
            const Vec2 from = feet.plan() + rotated(outward, slant) * away;
            for (const double z : floor.floorsAt(from)) {
                if (z <= feet.z + deepest && away <= length(feet.z - z) && isWayClear(atHeight(from, z), feet, lift)) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool Leap::isWayClear(Vec3 takeOff, Vec3 landing, double lift) const {
    const double height = index_.level().player.height;
    const Segment way{takeOff.plan(), landing.plan()};
    if (index_.isWalledAcross(way, takeOff.z, height) || index_.isWalledAcross(way, landing.z, height)) {
        return false;
    }
    const Vec3 chest{0, 0, height / 2};
    const Vec3 end = atHeight(way.b, landing.z + lift) + chest;
    const Vec3 start = atHeight(way.a, std::max(takeOff.z + chest.z, end.z));
    const auto isBlocked = [&](Vec3 from, Vec3 to) {
        return index_.structures().firstHit(from, to, Blocking::Movement).has_value();
    };
    return !isBlocked(takeOff + chest, start) && !isBlocked(start, end);
}

} // namespace alcove::editor
