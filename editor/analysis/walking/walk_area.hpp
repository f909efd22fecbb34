#pragma once

#include "analysis/walking/walk_map.hpp"
#include "base/progress.hpp"

#include <unordered_map>

namespace alcove::editor {

class WalkArea;

/// Some of an area's patches. The area must outlive it.
class Reach {
public:
    Reach(const WalkArea& area, std::vector<bool> patches) : area_(&area), patches_(std::move(patches)) {}

    bool has(std::size_t patch) const { return patches_[patch]; }

    /// Whether the body can stand there, or within `slack` of there with nothing between.
    bool contains(Vec3 feet, double slack = 0.15) const;

    /// The exact z of each storey on which it can stand at that place, lowest first.
    std::vector<double> floorsAt(Vec2 point) const;

    /// The place in the room's trigger that is nearest to the middle of its floor.
    std::optional<Footing> placeIn(const Room& room) const;

private:
    const WalkArea* area_;
    std::vector<bool> patches_;
};

/// All the floor of a map, on every storey, with its patches numbered. It never changes, so threads can share one.
///
///     const WalkArea area(index, sizeOf(enemy), {.within = boundsOf(room.outline).grown(1)});
///     const Reach reach = area.leadingTo(entrancesOf(index.level(), room));
///
/// To try a wall, make another on an index that has it: see WalkMap for why that is cheap.
class WalkArea {
public:
    struct Link {
        std::uint32_t to = 0;
        bool isDrop = false;
    };

    /// `index` must outlive this and stay as it is. 0 `threads` uses every core.
    WalkArea(const LevelIndex& index, BodySize body, WalkOptions options, unsigned threads = 1,
             Progress* progress = nullptr);

    const WalkMap& map() const { return map_; }

    /// False, and the area is empty, if it holds over 3 km² of uneven floor.
    bool isMapped() const { return isMapped_; }

    std::size_t size() const { return patches_.size(); }
    const Patch& patch(std::size_t number) const { return *patches_[number]; }
    std::uint32_t numberOf(const Patch& patch) const;
    std::span<const Link> linksOf(std::size_t patch) const;

    /// Where the body can get to from any of the places. Each counts from the nearest footing in arm's length.
    Reach reachedFrom(std::span<const Vec3> places) const;

    /// From where it can get to any of them. Only drops make this differ from `reachedFrom`.
    Reach leadingTo(std::span<const Vec3> places) const;

    /// Wherever it can stand, which includes roofs and the insides of hollow blocks.
    Reach everywhere() const { return {*this, std::vector<bool>(size(), true)}; }

    /// For each patch, a number that it shares with just those that it is joined to without a drop.
    std::span<const std::uint32_t> parts() const { return parts_; }

    /// That of the footing within `slack` of the place.
    std::optional<std::uint32_t> partAt(Vec3 feet, double slack = 0.15) const;

private:
    std::vector<Link> linksIn(const WalkTile& tile);
    void findParts();
    Reach spread(std::span<const Vec3> places, bool downwards) const;

    WalkMap map_;
    bool isMapped_ = true;
    std::vector<const Patch*> patches_;
    std::unordered_map<const WalkTile*, std::uint32_t> tileStarts_; ///< The number of each one's first patch.
    std::vector<Link> links_;
    std::vector<std::uint32_t> firstLinks_;
    std::vector<std::uint32_t> parts_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> falls_; ///< From part to part, sorted.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> rises_; ///< The same, turned round.
};

/// Places just inside the room's doors, several along a wide one, and the start if the room holds it.
std::vector<Vec3> entrancesOf(const Level& level, const Room& room);

/// What questions about a whole level need to cover.
Box walkedBounds(const LevelIndex& index);

} // namespace alcove::editor
