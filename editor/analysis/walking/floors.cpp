// Recast turns the triangles into columns of solid spans, keeps the tops with headroom that are not too steep, joins
// those a step apart, and wears the result back from every wall and ledge. What is left is covered with rectangles.
// Recast's own outlines are not used: simplifying them closes narrow doors, and loses the floor's height.
// Recast's y is up, and its x and z are the plan's x and y, measured from the tile's corner to suit its floats.

#include "analysis/walking/floors.hpp"

#include <Recast.h>

#include <new>
#include <tuple>

namespace alcove::editor::walking {
namespace {

constexpr int northward = 1; // Two of Recast's four directions.
constexpr int eastward = 2;

/// A wall takes up the whole of a cell that it touches, so one cell less is worn away than the radius covers.
int wearOf(const Gait& gait) {
    return std::max(1, static_cast<int>(std::lround(gait.radius / cellSide)) - 1);
}

/// In cells: from where a body stands on a ledge to the furthest that it lands.
int leapOf(const Gait& gait) {
    return 2 * wearOf(gait) + 6;
}

int borderOf(const Gait& gait) {
    return leapOf(gait) + wearOf(gait) + 2;
}

unsigned endOf(rcCompactCell cell) {
    return static_cast<unsigned>(cell.index) + static_cast<unsigned>(cell.count);
}

class Voxels {
public:
    Voxels(std::span<const Triangle> triangles, const Cells& tile, const Gait& gait)
        : gait_(gait), wear_(wearOf(gait)), border_(borderOf(gait)), side_(tileCells + 2 * border_),
          west_(tile.west - border_), south_(tile.south - border_) {
        rcContext context(false);
        if (!fill(context, triangles) || !bridgeCracks(context)) {
            throw std::bad_alloc();
        }
        rcFilterLowHangingWalkableObstacles(&context, climb_, solid_);
        rcFilterWalkableLowHeightSpans(&context, headroom_, solid_);
        if (!rcBuildCompactHeightfield(&context, headroom_, climb_, solid_, open_)) {
            throw std::bad_alloc();
        }
        forEachSpot(0, [&](Spot spot) { dropLaddersFrom(spot); });
        if (!rcErodeWalkableArea(&context, wear_, open_)) {
            throw std::bad_alloc();
        }
        covered_.resize(static_cast<std::size_t>(open_.spanCount));
    }

    Floors floors() {
        Floors floors;
        forEachSpot(border_, [&](Spot spot) {
            if (isUncovered(spot)) {
                cover(spot, floors);
            }
        });
        return floors;
    }

private:
    /// The top of one span.
    struct Spot {
        int x = 0;
        int y = 0;
        unsigned span = 0;
    };

    /// Row by row from the south-west.
    struct Block {
        std::vector<Spot> spots;
        std::size_t width = 0;
        int low = 0;
        int high = 0;
    };

    template <class Visit>
    void forEachSpot(int inset, Visit visit) {
        for (int y = inset; y < side_ - inset; ++y) {
            for (int x = inset; x < side_ - inset; ++x) {
                const rcCompactCell cell = open_.cells[x + y * side_];
                for (unsigned span = cell.index; span < endOf(cell); ++span) {
                    visit(Spot{x, y, span});
                }
            }
        }
    }

    bool fill(rcContext& context, std::span<const Triangle> triangles) {
        Box3 bounds;
        for (const Triangle& triangle : triangles) {
            bounds.add(triangle.bounds());
        }
        // Recast counts a span's place in 13 bits, and its headroom in 8.
        layer_ = std::max({0.025, bounds.size().z / 8000, gait_.height / 200});
        bottom_ = (std::floor(bounds.min.z / layer_) - 1.5) * layer_;
        climb_ = static_cast<int>(std::min(gait_.climb / layer_, 8000.0) + 1e-6);
        headroom_ = std::max(1, static_cast<int>(gait_.height / layer_) - 1);

        const Vec3 origin{metresAt(west_), metresAt(south_), bottom_};
        const auto local = [&](Vec3 point) {
            point -= origin;
            return std::array{static_cast<float>(point.x), static_cast<float>(point.z), static_cast<float>(point.y)};
        };
        const auto low = local(origin);
        const auto high = local(Vec3{metresAt(west_ + side_), metresAt(south_ + side_), bounds.max.z + layer_});
        bool filled = rcCreateHeightfield(&context, solid_, side_, side_, low.data(), high.data(),
                                          static_cast<float>(cellSide), static_cast<float>(layer_));
        // Floors go first: Recast takes the top of a wall for floor if the floor at its foot is added later.
        for (const bool floors : {true, false}) {
            for (const Triangle& triangle : triangles) {
                const Vec3 normal = triangle.areaNormal();
                if (floors == (length(normal.plan()) <= std::abs(normal.z) * (gait_.slope + 1e-9))) {
                    filled = filled && rcRasterizeTriangle(&context, local(triangle.a).data(), local(triangle.b).data(),
                                                           local(triangle.c).data(),
                                                           floors ? RC_WALKABLE_AREA : RC_NULL_AREA, solid_, climb_);
                }
            }
        }
        return filled;
    }

    /// The top of the floor in a column that is a step from `level`; 0 if it is open there, and -1 if it is blocked.
    int floorNear(int x, int y, int level) const {
        int floor = 0;
        for (const rcSpan* span = solid_.spans[x + y * side_];
             span != nullptr && static_cast<int>(span->smin) < level + headroom_; span = span->next) {
            if (static_cast<int>(span->smax) >= level - climb_) {
                if (static_cast<int>(span->smax) > level + climb_ || span->area == RC_NULL_AREA) {
                    return -1;
                }
                floor = static_cast<int>(span->smax);
            }
        }
        return floor;
    }

    /// Adds, as column, row and level, the cells of a crack that begins beside a floor.
    void findCrack(int x, int y, int level, int direction, std::vector<std::array<int, 3>>& cracks) const {
        const int east = rcGetDirOffsetX(direction);
        const int north = rcGetDirOffsetY(direction);
        for (int width = 0; width <= 2 * wear_ && std::max(x + east * width, y + north * width) + 1 < side_; ++width) {
            if (const int beyond = floorNear(x + east * (width + 1), y + north * (width + 1), level); beyond != 0) {
                for (int cell = 1; beyond > 0 && cell <= width; ++cell) {
                    cracks.push_back({x + east * cell, y + north * cell, std::min(level, beyond)});
                }
                return;
            }
        }
    }

    /// A body strides over a slot that it cannot fall into, as between the bars of a grate.
    bool bridgeCracks(rcContext& context) {
        std::vector<std::array<int, 3>> cracks;
        for (int column = 0; column < side_ * side_; ++column) {
            for (const rcSpan* span = solid_.spans[column]; span != nullptr; span = span->next) {
                if (span->area != RC_NULL_AREA) {
                    findCrack(column % side_, column / side_, static_cast<int>(span->smax), eastward, cracks);
                    findCrack(column % side_, column / side_, static_cast<int>(span->smax), northward, cracks);
                }
            }
        }
        return std::ranges::all_of(cracks, [&](const std::array<int, 3>& crack) {
            const auto [x, y, level] = crack;
            return rcAddSpan(&context, solid_, x, y, static_cast<unsigned short>(level - 1),
                             static_cast<unsigned short>(level), RC_WALKABLE_AREA, 0);
        });
    }

    int levelOf(Spot spot) const { return open_.spans[spot.span].y; }
    double heightOf(int level) const { return bottom_ + (level - 0.5) * layer_; }
    bool isFloor(Spot spot) const { return open_.areas[spot.span] != RC_NULL_AREA; }
    bool isUncovered(Spot spot) const { return isFloor(spot) && !covered_[spot.span]; }

    Vec3 placeOf(Spot spot) const {
        return {metresAt(west_ + spot.x) + cellSide / 2, metresAt(south_ + spot.y) + cellSide / 2,
                heightOf(levelOf(spot))};
    }

    std::optional<Spot> beside(Spot spot, int direction) const {
        const int layer = rcGetCon(open_.spans[spot.span], direction);
        if (layer == RC_NOT_CONNECTED) {
            return std::nullopt;
        }
        const int x = spot.x + rcGetDirOffsetX(direction);
        const int y = spot.y + rcGetDirOffsetY(direction);
        return Spot{x, y, open_.cells[x + y * side_].index + static_cast<unsigned>(layer)};
    }

    /// Recast would climb a step in every cell, as up a cliff with thin ledges. A body's radius spans two at most.
    void dropLaddersFrom(Spot foot) {
        const int highest =
            levelOf(foot) + climb_ + std::max(climb_, static_cast<int>(gait_.radius * gait_.slope / layer_));
        for (int direction = 0; direction < 4; ++direction) {
            std::optional<Spot> next = beside(foot, direction);
            for (int cell = 0; cell <= wear_ && next && levelOf(*next) > levelOf(foot); ++cell) {
                if (levelOf(*next) > highest) {
                    open_.areas[next->span] = RC_NULL_AREA;
                }
                next = beside(*next, direction);
            }
        }
    }

    /// Adds the spot next to one of the block's, if it is free and keeps the block's levels within `spread`.
    bool extend(Block& block, std::size_t from, int direction, int spread) const {
        const std::optional<Spot> next = beside(block.spots[from], direction);
        if (!next || std::max(next->x, next->y) >= side_ - border_ || !isUncovered(*next)) {
            return false;
        }
        const int low = std::min(block.low, levelOf(*next));
        const int high = std::max(block.high, levelOf(*next));
        if (high - low > spread) {
            return false;
        }
        block.low = low;
        block.high = high;
        block.spots.push_back(*next);
        return true;
    }

    Block blockFrom(Spot corner, int spread) const {
        Block block{{corner}, 1, levelOf(corner), levelOf(corner)};
        while (extend(block, block.width - 1, eastward, spread)) {
            ++block.width;
        }
        for (;;) {
            const auto whole = std::tuple(block.spots.size(), block.low, block.high);
            for (std::size_t column = 0; column < block.width; ++column) {
                if (!extend(block, block.spots.size() - block.width, northward, spread)) {
                    block.spots.resize(std::get<0>(whole));
                    std::tie(std::ignore, block.low, block.high) = whole;
                    return block;
                }
            }
        }
    }

    void cover(Spot corner, Floors& floors) {
        // Level floor keeps its exact height. Rough ground would crumble into single cells that way.
        constexpr std::size_t fewestLevelCells = 8;
        constexpr double roughness = 0.3;
        Block block = blockFrom(corner, 0);
        if (block.spots.size() < fewestLevelCells) {
            block = blockFrom(corner, static_cast<int>(roughness / layer_));
        }
        for (const Spot spot : block.spots) {
            covered_[spot.span] = true;
        }
        const Spot last = block.spots.back();
        floors.sheets.push_back({{west_ + corner.x, south_ + corner.y, west_ + last.x + 1, south_ + last.y + 1},
                                 {heightOf(block.low), heightOf(block.high)}});

        const std::size_t count = block.spots.size();
        addDrops(block, {0, count, block.width}, 0, floors);
        addDrops(block, {count - block.width, count, 1}, northward, floors);
        addDrops(block, {block.width - 1, count, block.width}, eastward, floors);
        addDrops(block, {0, block.width, 1}, 3, floors);
    }

    /// Along one side of a block, whose spots are given by first, end and stride.
    void addDrops(const Block& block, std::array<std::size_t, 3> side, int direction, Floors& floors) const {
        constexpr std::size_t spacing = 6;
        const auto [first, end, stride] = side;
        for (std::size_t index = first; index < end; index += stride) {
            const Spot spot = block.spots[index];
            const std::optional<Spot> next = beside(spot, direction);
            if (const auto landing = next && isFloor(*next) ? std::nullopt : landingFrom(spot, direction)) {
                floors.drops.push_back({placeOf(spot), placeOf(*landing)});
                index += (spacing - 1) * stride;
            }
        }
    }

    /// Whether nothing solid lies between two levels in a row of columns as wide as the body.
    bool isOpenAcross(int x, int y, int direction, int low, int high) const {
        for (int aside = -wear_; aside <= wear_; ++aside) {
            const int column =
                x + aside * rcGetDirOffsetY(direction) + (y + aside * rcGetDirOffsetX(direction)) * side_;
            for (const rcSpan* span = solid_.spans[column]; span != nullptr && static_cast<int>(span->smin) < high;
                 span = span->next) {
                if (static_cast<int>(span->smax) > low) {
                    return false;
                }
            }
        }
        return true;
    }

    std::optional<Spot> floorToFallTo(int x, int y, int feet) const {
        const rcCompactCell cell = open_.cells[x + y * side_];
        for (unsigned span = cell.index; span < endOf(cell); ++span) {
            const Spot below{x, y, span};
            const int knee = levelOf(below) + climb_;
            if (isFloor(below) && knee < feet && isOpenAcross(x, y, eastward, knee, feet + headroom_) &&
                isOpenAcross(x, y, northward, knee, feet + headroom_)) {
                return below;
            }
        }
        return std::nullopt;
    }

    /// The body walks straight on until it has room to fall, and if it can a cell further, to be well clear of the
    /// ledge.
    std::optional<Spot> landingFrom(Spot ledge, int direction) const {
        const int feet = levelOf(ledge);
        std::optional<Spot> first;
        for (int stride = 1; stride <= leapOf(gait_); ++stride) {
            const int x = ledge.x + stride * rcGetDirOffsetX(direction);
            const int y = ledge.y + stride * rcGetDirOffsetY(direction);
            if (!isOpenAcross(x, y, direction, feet + climb_, feet + headroom_)) {
                break;
            }
            const std::optional<Spot> below = floorToFallTo(x, y, feet);
            if (first) {
                return below ? below : first;
            }
            first = below;
        }
        return first;
    }

    Gait gait_;
    int wear_;
    int border_;
    int side_;
    int west_;
    int south_;
    double layer_ = 0; ///< The height of one level.
    double bottom_ = 0;
    int climb_ = 0;
    int headroom_ = 0;
    rcHeightfield solid_;
    rcCompactHeightfield open_;
    std::vector<bool> covered_;
};

} // namespace

double marginOf(const Gait& gait) {
    return borderOf(gait) * cellSide;
}

Floors findFloors(std::span<const Triangle> triangles, const Cells& tile, const Gait& gait) {
    return triangles.empty() ? Floors() : Voxels(triangles, tile, gait).floors();
}

} // namespace alcove::editor::walking
