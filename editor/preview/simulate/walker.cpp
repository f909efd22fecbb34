#include "preview/simulate/walker.hpp"

#include "preview/motion.hpp"

#include <alcove/angles.hpp>

#include <algorithm>

namespace alcove::editor::preview {
namespace {

constexpr double degreesTurnedPerSecond = 120;

/// However long the level lets a room stay short, a bot moves on after this many seconds.
constexpr double patience = 60;

/// A level whose player cannot move is still walked.
constexpr double slowestPace = 0.5;

World worldOn(const Course& course, const Level& level, std::uint64_t seed, WorldHost* host) {
    return level.catalog.pools == course.level().catalog.pools ? World(seed, course.index(), host)
                                                               : World(level, seed, host);
}

} // namespace

Walker::Walker(const Course& course, const Level& level, std::uint64_t seed, const Assumptions& assumptions,
               StepListener listener)
    : course_(course), assumptions_(assumptions), listener_(std::move(listener)), gaze_(seed, "gaze"),
      world_(worldOn(course, level, seed, course.needsSnap() ? static_cast<WorldHost*>(this) : nullptr)),
      pose_{.at = course.start().plan(), .yaw = level.player.facing, .stance = {.elevation = course.start().z}} {
    if (course.pieces()) {
        streamer_.emplace(course.pieces());
    }
    step(0);
}

void Walker::begin() {
    walkTo(course_.itinerary().stop(0).at);
}

void Walker::restart() {
    ++restarts_;
    const Vec3 first = course_.itinerary().stop(0).at;
    pose_.at = first.plan();
    pose_.stance.elevation = first.z;
    pose_.teleported = true;
    step(0);
    pose_.teleported = false;
}

void Walker::walk(std::span<const Vec3> path) {
    for (const Vec3 corner : path) {
        walkTo(corner);
    }
}

/// Far from every sleeping room, and with nothing alive, one long step does what many short ones would.
double Walker::uneventfulShareOf(const Segment& way) const {
    constexpr double doorSlack = 0.5;
    const Level& level = world_.level();
    if (!course_.isQuietBetweenRooms() || !enemies_.empty() || level.spawning.dressAhead) {
        return 0;
    }
    const double reach = level.player.radius + doorSlack;
    const Box swept = boundsOf(way).grown(reach);
    double share = 1;
    world_.index().forEachRoom(swept, [&](const Room& room) {
        if (world_.status(course_.numberOf(room)).spawned) {
            return;
        }
        share = contains(room.outline, way.a) ? 0 : share;
        for (std::size_t side = 0; side < room.outline.size() && share > 0; ++side) {
            if (const Segment edge = edgeOf(room.outline, side); boundsOf(edge).overlaps(swept)) {
                share = std::min(share, sweepDisc(way, reach, edge).value_or(1));
            }
        }
    });
    return share;
}

void Walker::walkTo(Vec3 target) {
    const Segment way{pose_.at, target.plan()};
    if (way.a == way.b) {
        if (const double fall = pose_.stance.elevation - target.z; fall > world_.level().player.stepHeight) {
            pose_.stance.elevation = course_.map().floorAt(target);
            step(std::sqrt(2 * fall / gravity));
        }
        return;
    }
    const double glance = gaze_.uniform(-assumptions_.lookAround, assumptions_.lookAround);
    pose_.yaw = wrapDegrees(headingOf(way.b - way.a) + glance);

    const double seconds = way.length() / std::max(world_.level().player.speed, slowestPace);
    const double steps = std::ceil(seconds / assumptions_.stepSeconds);
    const double first = steps > 2 ? std::max(1.0, std::floor(steps * uneventfulShareOf(way))) : 1;
    for (double taken = 0; taken < steps;) {
        const double stride = taken == 0 ? first : 1;
        taken += stride;
        const Vec2 next = taken == steps ? way.b : lerp(way.a, way.b, taken / steps);
        if (lockedIn_ && !contains(world_.level().rooms[*lockedIn_].outline, next)) {
            fight(lockedIn_);
        }
        pose_.at = next;
        pose_.stance.elevation = course_.map().floorAt(atHeight(pose_.at, target.z));
        step(seconds * stride / steps);
    }
}

bool Walker::expectsMore(std::optional<std::uint32_t> room) const {
    if (!room) {
        return false;
    }
    const RoomStatus& status = world_.status(*room);
    const bool hasWaves = !world_.level().rooms[*room].waves.empty();
    return hasWaves ? status.spawned && !status.cleared : status.waiting > 0 && !status.wasShort;
}

void Walker::cueNextWave(std::uint32_t room) {
    const Room& drawn = world_.level().rooms[room];
    const auto next = static_cast<std::size_t>(world_.status(room).wavesBegun);
    if (next == drawn.waves.size()) {
        return;
    }
    const WaveCue& cue = drawn.waves[next].when;
    if (cued_ != &cue) {
        cued_ = &cue;
        world_.signal(cue.signal);
        if (const std::optional<Footing> ambush = course_.ambushOf(room, next)) {
            findWayTo(ambush->at);
        }
    }
}

void Walker::findWayTo(Vec3 place) {
    const WalkMap& map = course_.map();
    const auto from = map.footingNear(atHeight(pose_.at, pose_.stance.elevation), map.armsLength());
    if (const auto to = map.footingNear(place, map.armsLength()); from && to) {
        walk(findPath(map, *from, *to));
    }
}

void Walker::fight(std::optional<std::uint32_t> room) {
    const Vec3 stand = atHeight(pose_.at, pose_.stance.elevation);
    double giveUpAt = world_.time() + patience;
    for (const Wave& wave : room ? world_.level().rooms[*room].waves : std::span<const Wave>()) {
        giveUpAt += patience + std::min(wave.delay, 10 * patience);
    }
    lockedIn_ = lockedIn_ == room ? std::nullopt : lockedIn_;
    while (!enemies_.empty() || (expectsMore(room) && world_.time() < giveUpAt)) {
        if (enemies_.empty()) {
            cueNextWave(*room);
            turnOnTheSpot();
            continue;
        }
        const Handle enemy = enemies_.front();
        enemies_.pop_front();
        if (world_.find(enemy) == nullptr) {
            continue;
        }
        const double deadAt = world_.time() + assumptions_.timeToKill;
        while (expectsMore(room) && world_.time() < deadAt) {
            turnOnTheSpot();
        }
        step(std::max(0.0, deadAt - world_.time()));
        if (const Entity* target = world_.find(enemy)) {
            world_.damage(enemy, std::max(target->health, 1.0));
            step(0);
        }
    }
    if (pose_.at != stand.plan()) {
        findWayTo(stand);
    }
}

void Walker::turnOnTheSpot() {
    pose_.yaw = wrapDegrees(pose_.yaw + degreesTurnedPerSecond * assumptions_.stepSeconds);
    step(assumptions_.stepSeconds);
}

void Walker::step(double seconds) {
    const std::span<const Event> events = world_.step(seconds, pose_);
    for (const Event& event : events) {
        if (event.kind == EventKind::Spawned && event.entity.kind == EntityKind::Enemy) {
            enemies_.push_back(event.entity.handle);
        } else if (event.kind == EventKind::DoorsLocked || event.kind == EventKind::DoorsUnlocked) {
            lockedIn_ = event.kind == EventKind::DoorsLocked ? std::optional(event.entity.room) : std::nullopt;
        }
    }
    if (streamer_) {
        streamer_->step(pose_.at, placeCamera(world_.index(), pose_.at, pose_.yaw, 0, pose_.stance));
    }
    listener_(world_, events);
    const bool isCut = !std::exchange(hasBegun_, true) || pose_.teleported;
    if (const std::vector<Event> popIns = watch_.popInsAmong(world_, events, isCut); !popIns.empty()) {
        listener_(world_, popIns);
    }
}

} // namespace alcove::editor::preview
