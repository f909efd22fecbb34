// The floor around a room is cut along the room's outline and flooded from outside. Most rooms have no gap even if
// all of that floor counts. The rest are tried again, further out, with only what the player can get to.

#include "analysis/ways/approaches.hpp"

#include "analysis/placement/clearance.hpp"
#include "analysis/ways/gaps.hpp"
#include "analysis/ways/leap.hpp"

#include <alcove/sight.hpp>

namespace alcove::editor {
namespace {

constexpr double rightBeside = 3;

/// A way that leaves this margin around the room is taken to lead round to all others that do.
constexpr double surroundings = 20;

bool touchesBorder(const Patch& patch, const Box& window) {
    const Box inner = window.grown(-0.2);
    return !inner.contains(patch.bounds.min) || !inner.contains(patch.bounds.max);
}

bool isWalledIn(const LevelIndex& index, const Room& room) {
    for (std::size_t side = 0; side < room.outline.size(); ++side) {
        if (!openStretchesOf(index, room, edgeOf(room.outline, side), {.isFlat = true, .breaksWalls = true}).empty()) {
            return false;
        }
    }
    return true;
}

} // namespace

const WalkArea& Approaches::area() const {
    std::call_once(made_, [this] {
        area_.emplace(index_, sizeOf(index_.level().player),
                      WalkOptions{.within = walkedBounds(index_), .isGone = &Wall::breakable}, threads_, progress_);
        const std::optional<Vec3> start = startOf(index_.level());
        fromStart_ = start ? area_->reachedFrom({&*start, 1}) : area_->everywhere();
    });
    return *area_;
}

const Reach& Approaches::fromStart() const {
    area();
    return *fromStart_;
}

std::vector<std::uint32_t> Approaches::seedsAround(const WalkArea& near, const Box& window, const Room& room) const {
    std::vector<std::uint32_t> seeds;
    const std::optional<Vec3> start = startOf(index_.level());
    const bool startsNear = start && window.contains(start->plan());
    if (const auto footing = startsNear ? near.map().footingBelow(*start, near.map().armsLength()) : std::nullopt) {
        seeds.push_back(near.numberOf(*footing->patch));
    }
    // Among triangles, a room that no walk leads to is reached by a jump, a lift or a teleporter.
    const bool hasOtherWays = !index_.structures().empty();
    index_.forEachRoom(hasOtherWays ? window : Box(), [&](const Room& other) {
        if (const auto place = other.id != room.id ? near.everywhere().placeIn(other) : std::nullopt;
            place && !fromStart().contains(place->at)) {
            seeds.push_back(near.numberOf(*place->patch));
        }
    });

    const Reach flooded = floodOutside(near, room, seeds);
    std::vector<std::uint32_t> border;
    bool leavesWindow = !startsNear || seeds.empty();
    for (std::uint32_t number = 0; number < near.size(); ++number) {
        if (touchesBorder(near.patch(number), window)) {
            border.push_back(number);
            leavesWindow = leavesWindow || flooded.has(number);
        }
    }
    std::ranges::copy_if(border, std::back_inserter(seeds), [&](std::uint32_t number) {
        const Vec3 feet = atHeight(near.patch(number).centre(), near.patch(number).elevation());
        return leavesWindow && (!hasOtherWays || index_.roomHolding(feet) != nullptr || fromStart().contains(feet));
    });
    return seeds;
}

std::vector<Door> Approaches::gapsInto(const Room& room) const {
    if (holdsStart(index_.level(), room) || (isFlat(index_, room) && isWalledIn(index_, room))) {
        return {};
    }
    const Box bounds = boundsOf(room.outline);
    const BodySize player = sizeOf(index_.level().player);
    const double leap = index_.structures().empty() ? 0 : Leap(index_).length(0);
    const WalkArea beside(index_, player, keptOutOf(index_.level(), room, bounds.grown(std::max(rightBeside, leap))));
    if (findGaps(beside, room, floodOutside(beside, room, std::nullopt)).empty()) {
        return {};
    }
    const Box window = bounds.grown(surroundings);
    const WalkArea near(index_, player, keptOutOf(index_.level(), room, window));
    return findGaps(near, room, floodOutside(near, room, seedsAround(near, window, room)));
}

} // namespace alcove::editor
