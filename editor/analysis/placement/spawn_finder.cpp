#include "analysis/placement/spawn_finder.hpp"

#include "analysis/placement/clearance.hpp"
#include "analysis/sighting.hpp"

#include <alcove/angles.hpp>

#include <queue>

namespace alcove::editor {
namespace {

/// Bodies are taken to be this much wider, so that a result does not rest on the last digit.
constexpr double safetyMargin = 0.01;
constexpr double leastRadius = 0.1;
constexpr double finestGrid = 0.2;
constexpr double mostGridPoints = 40'000;

} // namespace

BodySize walkingSizeOf(const Body& body) {
    return {std::max(body.radius, leastRadius) + safetyMargin + touching, body.height};
}

SpawnFinder::SpawnFinder(const RoomDraft& draft, const LevelIndex& index, std::vector<const Enemy*> enemies,
                         Progress* progress, double hover)
    : draft_(draft), index_(index), room_(draft.room()), enemies_(largestEnemies(std::move(enemies))),
      progress_(progress), hover_(hover), body_(bodyAround({}, enemies_, index.level().player)), sight_(index, room_) {
    body_.height += std::max(hover, 0.0);
    walkingSize_ = walkingSizeOf(body_);
    body_.radius = std::max(body_.radius, leastRadius) + safetyMargin;
}

Body SpawnFinder::bodyToHide(const Enemy& enemy, Vec3 feet) const {
    return {feet.plan(), enemy.radius + safetyMargin, enemy.height + std::abs(hover_), feet.z + std::min(hover_, 0.0)};
}

RoomFloor& SpawnFinder::floor() {
    return floor_ ? *floor_ : floor_.emplace(index_, room_, walkingSize_, progress_);
}

bool SpawnFinder::fits(Vec3 feet) const {
    // A slot may draw any prop, so it is given the room of a common one.
    constexpr double slotRadius = 0.5;
    const PlayerSettings& player = index_.level().player;
    const Body body = bodyAt(feet);
    const auto crowds = [&](Vec3 base, double radius) {
        return distance(base.plan(), body.at) < body.radius + radius && sharesHeight(body, base.z, player.height);
    };
    const auto crowdsSlot = [&](const PropSlot& slot) { return crowds(baseOf(room_, slot), slotRadius); };
    // A trigger among triangles may be traced from the walkable floor, and then ends short of the walls already.
    const double fromOutline = index_.structures().empty() ? body.radius : safetyMargin;
    return contains(room_.outline, body.at) && distanceToOutline(room_.outline, body.at) >= fromOutline &&
           distanceToDoors(player, room_, body) >= doorClearance(player, body.radius) &&
           std::ranges::none_of(room_.propSlots, crowdsSlot) &&
           !(draft_.start() && crowds(*draft_.start(), player.radius)) && !obstacleAt(index_, room_, body);
}

bool SpawnFinder::isHidden(Vec3 feet) {
    report(progress_, progress_ != nullptr ? progress_->fraction() : 0);
    return std::ranges::all_of(
        enemies_, [&](const Enemy* enemy) { return isHiddenGiven(seen_, sight_, bodyToHide(*enemy, feet)); });
}

bool SpawnFinder::isKnownToShow(Vec3 rough, std::span<const Vec2> screen) {
    return std::ranges::any_of(enemies_,
                               [&](const Enemy* enemy) { return seen_.reach(bodyToHide(*enemy, rough), screen); });
}

bool SpawnFinder::isApartFromSpawns(Vec3 feet, std::optional<std::size_t> ignored) const {
    return !draft_.crowd().firstWithin(safetyMargin, bodyAt(feet), ignored);
}

std::vector<Vec3> SpawnFinder::samples(Coarseness coarseness, std::size_t wanted) {
    const Vec2 size = boundsOf(room_.outline).size();
    const double most = std::max(mostGridPoints, 16 * static_cast<double>(wanted));
    const double finest = std::max({finestGrid, std::sqrt(size.x * size.y / most), length(size) / most});
    return floor().samples(finest * coarseness.grid, finest * coarseness.rim);
}

std::optional<Vec3> SpawnFinder::goodPlaceAt(Vec3 rough) {
    if (isKnownToShow(rough) || !contains(room_.outline, rough.plan())) {
        return std::nullopt;
    }
    const std::optional<Vec3> feet = floor().settled(rough);
    const bool isGood = feet && fits(*feet) && isHidden(*feet) && heightOverFloor(index_, bodyAt(*feet)) == 0 &&
                        !obstacleAround(index_, room_, bodyAt(*feet)) && floor().playerReaches(*feet);
    return isGood ? feet : std::nullopt;
}

bool SpawnFinder::isGood(Candidate& candidate) {
    if (candidate.verdict == Verdict::Unknown) {
        const std::optional<Vec3> place = goodPlaceAt(candidate.at);
        candidate = {place.value_or(candidate.at), place ? Verdict::Good : Verdict::Bad};
    }
    return candidate.verdict == Verdict::Good;
}

std::optional<Vec3> SpawnFinder::nearestPlace(std::size_t spawn) {
    // Nearly every pocket of hidden ground touches what casts its shadow, so the open floor is searched coarsely first.
    constexpr std::array grids{2.5, 1.0};
    for (std::size_t pass = 0; pass < grids.size(); ++pass) {
        if (pass == passes_.size()) {
            std::ranges::transform(samples({.grid = grids[pass]}), std::back_inserter(passes_.emplace_back()),
                                   [](Vec3 at) { return Candidate{at}; });
        }
        if (const std::optional<Vec3> place = nearestAmong(passes_[pass], spawn)) {
            return place;
        }
    }
    return std::nullopt;
}

std::optional<Vec3> SpawnFinder::nearestAmong(std::vector<Candidate>& candidates, std::size_t spawn) {
    std::erase_if(candidates, [](const Candidate& candidate) { return candidate.verdict == Verdict::Bad; });
    const Vec3 origin = baseOf(room_, room_.spawns[spawn]);
    for (const double z : floor().floorsAt(origin.plan())) {
        candidates.push_back({atHeight(origin.plan(), z)});
    }
    std::vector<std::pair<double, std::size_t>> distances;
    distances.reserve(candidates.size());
    for (const Candidate& candidate : candidates) {
        distances.emplace_back(distance(candidate.at, origin), distances.size());
    }

    // The nearest sample need not lie in the pocket that comes nearest, so each close rival is followed in too.
    std::optional<Vec3> best;
    std::vector<Vec3> tried;
    for (std::priority_queue nearest(std::greater<>{}, std::move(distances)); !nearest.empty(); nearest.pop()) {
        if (best && nearest.top().first > distance(*best, origin) + 2 * finestGrid) {
            break;
        }
        Candidate& candidate = candidates[nearest.top().second];
        const auto isSamePocket = [&](Vec3 other) { return distance(other, candidate.at) < 4 * finestGrid; };
        if (std::ranges::none_of(tried, isSamePocket) && isGood(candidate) && isApartFromSpawns(candidate.at, spawn)) {
            tried.push_back(candidate.at);
            const Vec3 crept = creepToward(spawn, candidate.at);
            best = best && distance(*best, origin) <= distance(crept, origin) ? best : crept;
        }
    }
    return best;
}

Vec3 SpawnFinder::creepToward(std::size_t spawn, Vec3 from) {
    constexpr int mostSteps = 40;
    const Vec3 origin = baseOf(room_, room_.spawns[spawn]);
    double stride = finestGrid;
    for (int step = 0; step < mostSteps && stride > safetyMargin / 2; ++step) {
        const Vec3 before = from;
        const Vec2 toward = normalized(origin.plan() - from.plan()) * stride;
        for (const double turn : {0, 30, -30, 55, -55, 75, -75}) {
            const Vec3 rough = from + atHeight(rotated(toward, turn), 0);
            const auto next = distance(rough, origin) < distance(from, origin) ? goodPlaceAt(rough) : std::nullopt;
            if (next && distance(*next, origin) < distance(from, origin) && isApartFromSpawns(*next, spawn)) {
                from = *next;
                break;
            }
        }
        stride /= from == before ? 3 : 1;
    }
    return from;
}

std::string SpawnFinder::whyNoPlace() {
    const std::string enemy = enemies_.empty() ? "an enemy" : displayName(*enemies_.front());
    if (!passes_.empty() && std::ranges::any_of(passes_.back(), [this](Candidate& place) { return isGood(place); })) {
        return "other spawn points take all the ground in " + displayName(room_) + " where " + enemy + " is hidden";
    }
    if (samples({4, 4}).empty()) {
        return displayName(room_) + " has no floor from which " + enemy + " can walk to a door";
    }
    return displayName(room_) + " has no reachable place where " + enemy + " fits and is hidden";
}

} // namespace alcove::editor
