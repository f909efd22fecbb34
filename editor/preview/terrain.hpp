#pragma once

#include "preview/slide.hpp"

#include <alcove/level_index.hpp>
#include <alcove/streaming.hpp>

#include <map>

namespace alcove::editor::preview {

/// Something that a blow has just brought down.
struct Ruin {
    Block shape;
    Color color;
    bool isWall = false;
};

/// The fixed things of one floor, as they stand now: its walls and, in a streamed level, its pieces.
class Terrain {
public:
    /// Whose colliders count: the player meets only pieces that have an object, and an enemy meets them all.
    enum class Pieces { Assigned, All, AllButDoors };

    /// `index` must outlive this.
    explicit Terrain(const LevelIndex& index);

    const LevelIndex& index() const { return *index_; }

    /// Null unless the level is streamed.
    Streamer* streamer() { return streamer_ ? &*streamer_ : nullptr; }
    const Streamer* streamer() const { return streamer_ ? &*streamer_ : nullptr; }

    bool isBroken(const Wall& wall) const;

    /// Grows whenever something breaks.
    std::uint64_t revision() const { return revision_; }

    /// What stops feet in or near the box.
    std::vector<Obstacle> obstaclesIn(const Box& box, Pieces pieces) const;

    /// Whether no wall at least `height` high, and no shut door, stands between the ends.
    bool isOpen(const Segment& line, double height) const;

    /// Damages the first wall or piece on the line, if it can be broken.
    std::optional<Ruin> strike(const Segment& line, double damage);

    /// The nearest piece within `reach` that opens and shuts.
    std::optional<PieceIndex> doorNear(Vec2 point, double reach) const;

private:
    std::optional<Ruin> strikePiece(const Segment& line, double damage);

    const LevelIndex* index_;
    std::optional<Streamer> streamer_;
    std::map<const Wall*, double> wallDamage_; ///< For breakable walls that no piece stands for.
    std::uint64_t revision_ = 0;
};

} // namespace alcove::editor::preview
