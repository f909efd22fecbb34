#pragma once

#include "analysis/walking/path.hpp"
#include "analysis/walking/walk_maps.hpp"
#include "preview/motion.hpp"
#include "preview/scene.hpp"

#include <alcove/random.hpp>
#include <alcove/world.hpp>

namespace alcove::editor::preview {

enum class Intent { Idle, Wander, Chase, Attack, Return, Patrol };

/// What the play-test remembers about one pooled object during one of its lives.
struct Mind {
    Intent intent = Intent::Idle;
    double since = 0;     ///< Seconds in this intent.
    double unseenFor = 0; ///< Seconds since it last saw the player.
    double replanIn = 0;
    double stuckFor = 0;
    double restFor = 2;        ///< How long it idles before it wanders.
    Path path;                 ///< The corners still to reach, the next one first.
    double stride = 0;         ///< Radians of its walk.
    std::size_t patrolled = 0; ///< How many stops of its round it has made.
    Pose pose;
    double rising = 0; ///< As in Mover.
    std::optional<double> takeOff;
};

/// The enemies' behaviour: they idle, wander or patrol, chase a player whom they see, attack, and go home when they
/// lose them. One with orders to hunt needs no sight of the player, and never gives up.
class Horde {
public:
    struct Surroundings {
        World& world;
        const Terrain& terrain;
        const WalkMaps& maps;
        bool playerCanBeHurt = true;
    };

    explicit Horde(std::uint64_t seed) : random_(seed, "horde") {}

    /// A pooled object has begun a new life, and must remember nothing of the last.
    void forget(std::uint32_t index);

    void wound(std::uint32_t index);

    /// Lets wounds fade and, if `thinking`, the enemies act.
    void step(const Surroundings& around, double seconds, bool thinking);

    const Mind& mindOf(const Entity& entity) const { return minds_[entity.handle.index]; }

private:
    void decide(const Surroundings& around, const Entity& self, Mind& mind, double seconds);
    void startWandering(const Surroundings& around, const Entity& self, Mind& mind);

    std::vector<Mind> minds_; ///< By `Handle::index`.
    Random random_;
};

/// From skin to skin, across the floor or up and down.
double gapBetween(const Entity& first, const Entity& second);

/// Whether no wall or solid floor lies between the two, so that one can strike or use the other.
bool isWithinTouch(const Terrain& terrain, const Entity& first, const Entity& second);

/// Adds, as cylinders, the enemies, landmarks and solid props in or near the box, but for `mover` itself.
void addBodies(const World& world, const Box& box, Handle mover, std::vector<Obstacle>& obstacles);

} // namespace alcove::editor::preview
