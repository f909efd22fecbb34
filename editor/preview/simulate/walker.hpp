#pragma once

#include "preview/pop_in_watch.hpp"
#include "preview/simulate/course.hpp"
#include "preview/simulate/options.hpp"

#include <alcove/random.hpp>
#include <alcove/streaming.hpp>
#include <alcove/world.hpp>

#include <deque>
#include <functional>

namespace alcove::editor::preview {

/// Hears of every step that a bot takes: the world after it, and its events. It hears again if a PopInWatch adds to
/// them.
using StepListener = std::function<void(const World&, std::span<const Event>)>;

/// A bot's body: it walks, looks and fights in a World of its own, with a Streamer if the level is streamed.
class Walker final : private WorldHost {
public:
    /// `level` is the course's, or a copy with other pools. Takes the first step, at the start.
    Walker(const Course& course, const Level& level, std::uint64_t seed, const Assumptions& assumptions,
           StepListener listener);
    Walker(const Walker&) = delete;
    Walker& operator=(const Walker&) = delete;

    /// Walks from the start to the itinerary's first stop.
    void begin();

    /// Goes there again from anywhere, by a teleport.
    void restart();

    void walk(std::span<const Vec3> path);

    /// Stands until every enemy out of the pool is dead. Enemies that wait for a point out of view in `room` get their
    /// chance, as the bot turns on the spot, until the room is reported short. It sets off that room's waves in turn,
    /// by walking into their areas and sending their signals, and comes back.
    void fight(std::optional<std::uint32_t> room);

    const World& world() const { return world_; }
    const std::optional<Streamer>& streamer() const { return streamer_; }
    int restarts() const { return restarts_; }

private:
    Vec3 snapBody(const Body& body) override { return course_.enemyMaps().snap(body); }

    void step(double seconds);
    void walkTo(Vec3 target);
    double uneventfulShareOf(const Segment& way) const;
    void turnOnTheSpot();
    bool expectsMore(std::optional<std::uint32_t> room) const;
    void cueNextWave(std::uint32_t room);
    void findWayTo(Vec3 place);

    const Course& course_;
    Assumptions assumptions_;
    StepListener listener_;
    Random gaze_;
    World world_;
    std::optional<Streamer> streamer_;
    PlayerPose pose_;
    std::deque<Handle> enemies_; ///< Oldest first; some may have gone back to the pool.
    int restarts_ = 0;
    PopInWatch watch_;
    bool hasBegun_ = false;
    const WaveCue* cued_ = nullptr;         ///< The last that it has done its part for.
    std::optional<std::uint32_t> lockedIn_; ///< A room that it has yet to fight its way out of.
};

} // namespace alcove::editor::preview
