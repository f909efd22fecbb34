#pragma once

#include <alcove/level.hpp>

#include <cstdint>
#include <deque>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace alcove {

/// A piece's place in `PieceMap::pieces`.
using PieceIndex = std::uint32_t;

/// An upright box that is turned on the plan.
struct Block {
    Vec3 centre;
    Vec3 half;       ///< Half its size along `axis`, across it, and upwards.
    Vec2 axis{1, 0}; ///< A unit vector.

    std::array<Vec2, 4> corners() const;
    Box bounds() const;

    /// On the plan; 0 inside it.
    double distanceTo(Vec2 point) const;
};

/// A rectangle of tiles, both ends included.
struct TileRange {
    int west = 0;
    int south = 0;
    int east = -1;
    int north = -1;

    bool empty() const { return west > east || south > north; }

    bool overlaps(const TileRange& other) const {
        return west <= other.east && other.west <= east && south <= other.north && other.south <= north;
    }

    bool contains(const TileRange& other) const {
        return west <= other.west && other.east <= east && south <= other.south && other.north <= north;
    }

    bool operator==(const TileRange&) const = default;
};

/// One thing to stream, with its names looked up and its scale applied.
struct PieceRecord {
    Block shape;
    TileRange tiles; ///< Every tile that it reaches into.
    const PieceKind* kind = nullptr;
    std::string_view id; ///< Of the piece, wall or prop that it came from.
    Vec3 at;             ///< The middle of its base.
    double facing = 0;
    Vec3 size;
    Vec3 colliderSize;
    Vec3 colliderCentre;
    const Wall* wall = nullptr;     ///< The wall that it shows, if any.
    const PropKind* prop = nullptr; ///< Set for a room's placed prop.

    bool hasCollider() const { return colliderSize.x > 0 && colliderSize.y > 0 && colliderSize.z > 0; }
    Block collider() const;

    /// A piece that shows a wall breaks only if the wall does.
    bool breakable() const { return kind->health > 0 && (wall == nullptr || wall->breakable); }
};

/// The settings, with anything that cannot work (no tile size, no window) brought to the nearest value that can.
StreamingSettings usable(StreamingSettings settings);

/// Where a piece stands and how large it is.
Block shapeOf(const Piece& piece, const PieceKind& kind);

/// The pieces of a level, filed by tile. It never changes, so streamers on many threads can share one.
///
/// With `wallsAndProps`, walls (cut into lengths of at most a tile) and placed props are pieces too. A piece of an
/// unknown kind is left out.
class PieceMap {
public:
    explicit PieceMap(const Level& level);
    PieceMap(const PieceMap&) = delete;
    PieceMap& operator=(const PieceMap&) = delete;

    const Level& level() const { return level_; }
    const StreamingSettings& settings() const { return settings_; }
    std::span<const PieceRecord> pieces() const { return pieces_; }

    /// The pieces that stand for a wall of the level.
    std::span<const PieceIndex> piecesOf(const Wall& wall) const;

    /// Whether pieces stand for the wall, so that the host need not draw it.
    bool shows(const Wall& wall) const { return !piecesOf(wall).empty(); }

    /// The heights between which every piece lies.
    double lowest() const { return lowest_; }
    double highest() const { return highest_; }

    /// Tile (0, 0) has its south-west corner at the origin.
    TileRange tilesUnder(const Box& box) const;
    Box boundsOf(const TileRange& tiles) const;

    /// The tiles that hold a piece, each as a range of one, south to north and west to east.
    std::vector<TileRange> occupiedTiles() const;

    /// Calls `visit(PieceIndex)` once for each piece that reaches into the tiles. Allocates nothing.
    template <class Visit>
    void forEachIn(const TileRange& tiles, Visit&& visit) const {
        const int south = std::max(tiles.south, southRow_);
        for (int row = south; row <= std::min(tiles.north, northRow_); ++row) {
            for (const Filing& filing : filingsOf(row, tiles.west, tiles.east)) {
                // A piece is filed under each of its tiles, and visited from the first of them that is asked for.
                const TileRange& own = pieces_[filing.piece].tiles;
                if (filing.column == std::max(own.west, tiles.west) && row == std::max(own.south, south)) {
                    visit(filing.piece);
                }
            }
        }
        for (const PieceIndex piece : hugePieces_) {
            if (pieces_[piece].tiles.overlaps(tiles)) {
                visit(piece);
            }
        }
    }

private:
    struct Filing {
        int row = 0;
        int column = 0;
        PieceIndex piece = 0;

        auto operator<=>(const Filing&) const = default;
    };

    void addPieces();
    void addWalls();
    void addProps();
    void addWallBlock(const Wall& wall, const PieceKind& kind, const Segment& middleLine, double thickness,
                      double elevation);
    void add(PieceRecord record, const PieceKind& kind, Vec3 scale);
    void fileByTile();
    std::span<const Filing> filingsOf(int row, int west, int east) const;

    Level level_;
    StreamingSettings settings_;
    std::deque<PieceKind> madeKinds_; ///< For walls and props.
    std::vector<PieceRecord> pieces_;
    std::vector<Filing> filings_;        ///< Sorted.
    std::vector<PieceIndex> hugePieces_; ///< Those that cover too many tiles to be filed under each.
    std::unordered_map<const Wall*, std::vector<PieceIndex>> wallPieces_;
    int southRow_ = 0;
    int northRow_ = -1;
    double lowest_ = 0;
    double highest_ = 0;
};

} // namespace alcove
