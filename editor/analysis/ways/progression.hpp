#pragma once

#include "analysis/walking/walk_area.hpp"

namespace alcove::editor {

/// A door that does not always let the player through.
struct Gate {
    std::uint32_t room = 0;
    std::uint32_t door = 0;
    Segment span;
    Vec2 inward;
    double elevation = 0;
};

/// Those that need a key or go one way. A room's lock is left out, since it opens again.
std::vector<Gate> gatesOf(const Level& level);

/// Where the player can get to from the start, taking each key that a room there gives. Breakable walls count as
/// broken.
class Progression {
public:
    /// The level must have a start. With `asleep`, that room is never woken.
    explicit Progression(const LevelIndex& index, const Room* asleep = nullptr, unsigned threads = 1,
                         Progress* progress = nullptr);

    const WalkArea& area() const { return area_; }
    const Reach& reach() const { return reach_; }

    /// Whether the player can come up to it from outside, and open it.
    bool comesTo(const Room& room, const Door& door) const;

private:
    bool takeKeys(const Room* asleep);
    bool passGates();
    bool isOpen(const Door& door, bool inward) const;

    const Level& level_;
    std::vector<Gate> gates_;
    WalkArea area_;
    std::vector<Vec3> seeds_;
    std::vector<std::string_view> keys_;
    Reach reach_;
};

/// Whether the reach takes in some of the room.
bool entersRoom(const Level& level, const Reach& reach, const Room& room);

/// A place in the reach where the player stands in the area that a wave of `room` waits for.
std::optional<Footing> placeInArea(const Level& level, const Reach& reach, const Room& room, const WaveCue& cue);

} // namespace alcove::editor
