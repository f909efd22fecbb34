#pragma once

#include <alcove/level.hpp>

#include <span>

// What the runtime and the checks must agree on about waves and depth.

namespace alcove {

/// Whether the point is for `wave`, which is one of `waves`, or null for the room's own draw.
bool isPointOf(std::span<const Wave> waves, const Wave* wave, const Spawn& spawn);

/// The table that a wave draws from, or with null the room itself. Null if there is none, or it names its enemies.
const Territory* tableOf(const Catalog& catalog, const Room& room, const Wave* wave);

/// Whether it has a combat territory, enemies of its own or waves.
bool isFought(const Catalog& catalog, const Room& room);

/// How hard one floor is. `floor` counts from 0, as `World::floor` does.
class Scaling {
public:
    explicit Scaling(const Spawning& spawning, int floor = 0);

    /// A room that would draw any enemy draws at least one.
    int count(int drawn) const;
    double health(double usual) const { return usual * health_; }
    double weight(const TableRow& row) const;

private:
    double count_;
    double health_;
    double growthSteps_;
};

/// How far from the player, on the plan, something can be on the screen in the frame after this one.
double viewDistance(const Level& level);

} // namespace alcove
