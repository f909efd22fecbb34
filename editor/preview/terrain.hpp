#pragma once

#include "analysis/walking/walk_map.hpp"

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

    /// The standing walls and the sides of pieces in or near the box.
    std::vector<Obstacle> obstaclesIn(const Box& box, Pieces pieces) const;

    /// Only the pieces. Their heights leave out a kerb, which is stepped over.
    void addPieces(const Box& box, Pieces pieces, std::vector<Obstacle>& obstacles) const;

    /// For enemies' maps of the floor as it is now: they go round pieces and placed props, and wait at doors.
    WalkOptions walkOptions() const;

    /// Whether no wall that blocks sight, no shut door and none of those triangles stands between the ends.
    bool isOpen(Vec3 from, Vec3 to, Blocking triangles = Blocking::Sight) const;

    /// Damages the first wall or piece that a body would meet on its way to `to`, if it can be broken.
    std::optional<Ruin> strike(const Body& body, Vec2 to, double damage);

    /// The nearest piece within `reach` that opens and shuts.
    std::optional<PieceIndex> doorNear(Vec2 point, double reach) const;

private:
    std::optional<Ruin> strikePiece(const Body& body, Vec2 to, double damage);

    const LevelIndex* index_;
    std::optional<Streamer> streamer_;
    std::map<const Wall*, double> wallDamage_; ///< For breakable walls that no piece stands for.
    std::uint64_t revision_ = 0;
};

} // namespace alcove::editor::preview
