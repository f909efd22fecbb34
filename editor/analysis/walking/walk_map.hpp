#pragma once

#include "analysis/walking/patch.hpp"

#include <alcove/level_index.hpp>

#include <functional>
#include <memory>

namespace alcove::editor {

/// Everything within `radius` of a segment and between two heights: a barrel if the segment is a point.
struct Obstacle {
    Segment core;
    double radius = 0;
    HeightRange heights{-Box3::endless, Box3::endless};
};

struct WalkOptions {
    /// No floor is mapped outside it.
    Box within = Box::around({}, 2e6);

    /// Which walls are out of the way, such as `&Wall::breakable`. None, if empty.
    std::function<bool(const Wall&)> isGone;

    /// Adds what stands in the box besides the level's walls and structures.
    std::function<void(const Box&, std::vector<Obstacle>&)> addObstacles;

    /// Triangles wholly above or below this may be left out, so that one storey does not cost as much as all.
    HeightRange between{-Box3::endless, Box3::endless};
};

/// Where one size of body can stand and walk: the one answer for checks, placement, bots and enemies.
///
/// Making one costs nothing, as a tile is built when a question first needs it. After an edit, make another: the slow
/// part, Recast's work on a tile's triangles, is remembered by content for as long as the program runs, whatever
/// happens to the walls. Any number of threads may ask at once.
class WalkMap {
public:
    /// `index` must outlive this and stay as it is.
    WalkMap(const LevelIndex& index, BodySize body, WalkOptions options = {});
    ~WalkMap();

    const LevelIndex& index() const;
    BodySize body() const;

    /// How far from a place the body may stand and still count as being there.
    double armsLength() const { return 2 * body().radius + 0.1; }

    /// The nearest place to stand that is within `reach` on the plan, at most a step or slope above or below, and has
    /// no wall or solid triangle between it and `feet`.
    std::optional<Footing> footingNear(Vec3 feet, double reach) const;

    /// The same, on the first floor that a body let go there would land on.
    std::optional<Footing> footingBelow(Vec3 point, double reach) const;

    /// Where a body that appears there stands: exactly there if it fits, as the proofs assume, and never past a wall.
    Vec3 snap(Vec3 feet) const;

    /// The exact z of the floor at a place on a patch, given the patch's elevation.
    double floorAt(Vec3 onPatch) const;

    /// The patches whose bounds overlap the box, on every storey.
    std::vector<const Patch*> patchesOver(const Box& box) const;

    /// Appends the ways out of one of this map's patches.
    void addPassages(const Patch& patch, std::vector<Passage>& passages) const;

    /// Only those that its tile's joins leave out: into other tiles, and drops.
    void addExits(const Patch& patch, std::vector<Passage>& passages) const;

    /// The tiles over the box, in a fixed order and not yet built. Nothing if more than `mostUneven` need Recast.
    std::optional<std::vector<WalkTile*>> tilesOver(const Box& box, std::size_t mostUneven) const;
    std::span<const Patch> patchesOf(WalkTile& tile) const;

    std::size_t tilesBuilt() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace alcove::editor
