#include "analysis/placement/spawn_finder.hpp"

#include "analysis/placement/clearance.hpp"
#include "analysis/sighting.hpp"
#include "base/regions.hpp"
#include "base/rounding.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {
namespace {

/// Bodies are taken to be this much wider, so that a result does not rest on the last digit.
constexpr double safetyMargin = 0.01;
constexpr double finestGrid = 0.2;
constexpr double mostGridPoints = 40'000;

double widestOf(const std::vector<const Enemy*>& enemies) {
    return enemies.empty() ? 0 : std::ranges::max(enemies, {}, &Enemy::radius)->radius;
}

/// Where the centre of a disc can be.
Region standingRoom(const LevelIndex& index, const Room& room, double radius) {
    std::vector<std::vector<Vec2>> walls;
    index.forEachSegment(boundsOf(room.outline), [&](const WallSegment& near) {
        if (near.wall->blocksMovement) {
            walls.push_back({near.segment.a, near.segment.b});
        }
    });
    return subtract(offset(regionOf(room.outline), -radius), thicken(walls, radius));
}

} // namespace

SpawnFinder::SpawnFinder(const LevelIndex& index, const Room& room, const Territory& territory,
                         std::vector<const Enemy*> enemies)
    : index_(index), room_(room), territory_(territory), enemies_(largestEnemies(std::move(enemies))),
      radius_(std::max(widestOf(enemies_), 0.1) + safetyMargin),
      widestInRoom_(widestOf(enemiesFor(index.level().catalog, territory, {}))), sight_(index, room) {}

bool SpawnFinder::fits(Vec2 at) const {
    // A slot may draw any prop, so it is given the room of a common one.
    constexpr double slotRadius = 0.5;
    const PlayerSettings& player = index_.level().player;
    const auto crowdsSlot = [&](const PropSlot& slot) { return distance(slot.at, at) < radius_ + slotRadius; };
    return contains(room_.outline, at) && distanceToOutline(room_.outline, at) >= radius_ &&
           distanceToDoors(room_, at) >= doorClearance(player, radius_) &&
           std::ranges::none_of(room_.propSlots, crowdsSlot) && !obstacleAt(index_, room_, at, radius_) &&
           (!player.start || distance(*player.start, at) >= radius_ + player.radius);
}

bool SpawnFinder::isHidden(Vec2 at) {
    return std::ranges::all_of(enemies_, [&](const Enemy* enemy) {
        return sight_.isHidden({at, enemy->radius + safetyMargin, enemy->height});
    });
}

bool SpawnFinder::isApartFromSpawns(Vec2 at, const Spawn* ignored) const {
    return std::ranges::none_of(room_.spawns, [&](const Spawn& other) {
        const double gap = distance(other.at, at) - radius_;
        return &other != ignored && gap < widestInRoom_ + safetyMargin &&
               gap < widestOf(enemiesFor(index_.level().catalog, territory_, other)) + safetyMargin;
    });
}

bool SpawnFinder::isGoodGround(Vec2 at) {
    if (!fits(at) || !isHidden(at)) {
        return false;
    }
    if (!floor_) {
        floor_.emplace(index_, boundsOf(room_.outline), FloorMap::Doubt::Blocked);
        entrances_ = floor_->entrancesOf(index_.level(), room_);
    }
    return floor_->isIn(entrances_, at);
}

std::vector<Vec2> SpawnFinder::candidates() const {
    const Box box = boundsOf(room_.outline);
    const double step = std::max(finestGrid, std::sqrt(box.size().x * box.size().y / mostGridPoints));
    std::vector<Vec2> points;
    for (int row = 0; row * step < box.size().y; ++row) {
        for (int column = 0; column * step < box.size().x; ++column) {
            points.push_back(roundTo(box.min + Vec2{column * step, row * step}, millimetre));
        }
    }
    // Enough further out to absorb the flats on rounded corners, and the rounding to millimetres.
    constexpr double slack = 0.01;
    for (const Polygon& loop : standingRoom(index_, room_, radius_ + slack)) {
        for (std::size_t index = 0; index < loop.size(); ++index) {
            const Segment edge = edgeOf(loop, index);
            const int pieces = static_cast<int>(edge.length() / step) + 1;
            for (int piece = 0; piece < pieces; ++piece) {
                points.push_back(roundTo(lerp(edge.a, edge.b, static_cast<double>(piece) / pieces), millimetre));
            }
        }
    }
    return points;
}

const std::vector<Vec2>& SpawnFinder::places(Progress* progress) {
    if (!places_) {
        std::vector<Vec2> points = candidates();
        std::erase_if(points, [&](Vec2 point) {
            report(progress, progress != nullptr ? progress->fraction() : 0);
            return !isGoodGround(point);
        });
        places_ = std::move(points);
    }
    return *places_;
}

std::optional<Vec2> SpawnFinder::nearestPlace(const Spawn& spawn, Progress* progress) {
    std::vector<Vec2> sorted = places(progress);
    std::ranges::sort(sorted, {},
                      [&](Vec2 place) { return std::tuple(lengthSquared(place - spawn.at), place.x, place.y); });

    // The nearest sample need not lie in the pocket that comes nearest, so each close rival is followed in too.
    std::optional<Vec2> best;
    std::vector<Vec2> tried;
    for (const Vec2 place : sorted) {
        if (best && distance(place, spawn.at) > distance(*best, spawn.at) + 2 * finestGrid) {
            break;
        }
        const auto isSamePocket = [&](Vec2 other) { return distance(other, place) < 4 * finestGrid; };
        if (std::ranges::none_of(tried, isSamePocket) && isApartFromSpawns(place, &spawn)) {
            tried.push_back(place);
            const Vec2 crept = creepToward(spawn, place);
            best = best && distance(*best, spawn.at) <= distance(crept, spawn.at) ? best : crept;
        }
    }
    return best;
}

Vec2 SpawnFinder::creepToward(const Spawn& spawn, Vec2 from) {
    constexpr int mostSteps = 40;
    double stride = finestGrid;
    for (int step = 0; step < mostSteps && stride > safetyMargin / 2; ++step) {
        const Vec2 before = from;
        const Vec2 toward = normalized(spawn.at - from) * stride;
        for (const double turn : {0, 30, -30, 55, -55, 75, -75}) {
            const Vec2 next = roundTo(from + rotated(toward, turn), millimetre);
            if (distance(next, spawn.at) < distance(from, spawn.at) && isApartFromSpawns(next, &spawn) &&
                isGoodGround(next)) {
                from = next;
                break;
            }
        }
        stride /= from == before ? 2 : 1;
    }
    return from;
}

std::string SpawnFinder::whyNoPlace() {
    const std::string enemy = enemies_.empty() ? "an enemy" : displayName(*enemies_.front());
    if (places().empty()) {
        return displayName(room_) + " has no reachable place where " + enemy + " fits and is hidden";
    }
    return "other spawn points take all the ground in " + displayName(room_) + " where " + enemy + " is hidden";
}

} // namespace alcove::editor
