#include "preview/simulate/walker.hpp"

#include <alcove/angles.hpp>

#include <algorithm>

namespace alcove::editor::preview {
namespace {

constexpr double degreesTurnedPerSecond = 120;

/// However long the level lets a room stay short, a bot moves on after this many seconds.
constexpr double patience = 60;

/// A level whose player cannot move is still walked.
constexpr double slowestPace = 0.5;

} // namespace

Walker::Walker(const Course& course, const Level& level, std::uint64_t seed, const Assumptions& assumptions,
               StepListener listener)
    : assumptions_(assumptions), listener_(std::move(listener)), gaze_(seed, "gaze"), world_(level, seed),
      pose_{.at = course.roadmap().place(0), .yaw = level.player.facing} {
    if (course.pieces()) {
        streamer_.emplace(course.pieces());
    }
    step(0);
}

void Walker::walk(std::span<const Vec2> path) {
    for (const Vec2 corner : path) {
        walkTo(corner);
    }
}

void Walker::walkTo(Vec2 target) {
    const Vec2 from = pose_.at;
    if (from == target) {
        return;
    }
    const double glance = gaze_.uniform(-assumptions_.lookAround, assumptions_.lookAround);
    pose_.yaw = wrapDegrees(headingOf(target - from) + glance);

    const double seconds = distance(from, target) / std::max(world_.level().player.speed, slowestPace);
    const auto steps = static_cast<std::int64_t>(std::ceil(seconds / assumptions_.stepSeconds));
    for (std::int64_t taken = 1; taken <= steps; ++taken) {
        pose_.at =
            taken == steps ? target : lerp(from, target, static_cast<double>(taken) / static_cast<double>(steps));
        step(seconds / static_cast<double>(steps));
    }
}

void Walker::fight(std::optional<std::uint32_t> room) {
    const auto expectsMore = [&] { return room && world_.status(*room).waiting > 0 && !world_.status(*room).wasShort; };
    const double giveUpAt = world_.time() + patience;
    std::size_t next = 0;
    while (next < enemies_.size() || (expectsMore() && world_.time() < giveUpAt)) {
        if (next == enemies_.size()) {
            turnOnTheSpot();
            continue;
        }
        const Handle enemy = enemies_[next++];
        if (world_.find(enemy) == nullptr) {
            continue;
        }
        const double deadAt = world_.time() + assumptions_.timeToKill;
        while (expectsMore() && world_.time() < deadAt) {
            turnOnTheSpot();
        }
        step(std::max(0.0, deadAt - world_.time()));
        if (const Entity* target = world_.find(enemy)) {
            world_.damage(enemy, std::max(target->health, 1.0));
            step(0);
        }
    }
    enemies_.clear();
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
        }
    }
    if (streamer_) {
        streamer_->step(pose_.at, placeCamera(world_.index(), pose_.at, pose_.yaw));
    }
    listener_(world_, events);
}

} // namespace alcove::editor::preview
