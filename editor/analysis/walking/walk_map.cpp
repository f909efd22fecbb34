// The plan is divided like a quadtree, from the bottom up: a tile of 12.8 m joins its neighbours for as long as the
// larger square has only level floor and few walls. Such a tile's floor is one rectangle, however large; any other's
// comes from Recast. Either way the walls are then cut out exactly, so a doorway is as wide as it was drawn, and a flat
// level costs by its walls and not by its area. Tiles keep no links to each other, so each can be built alone.

#include "analysis/walking/walk_map.hpp"

#include "analysis/walking/walk_tile.hpp"

#include <atomic>
#include <bit>
#include <unordered_map>

namespace alcove::editor {

using walking::Cells;

struct WalkMap::State {
    /// A square of `tileCells << tier` cells.
    struct Node {
        int tier = 0;
        int column = 0;
        int row = 0;

        Node parent() const { return {tier + 1, column >> 1, row >> 1}; }

        Cells square() const {
            const int side = walking::tileCells << tier;
            return {column * side, row * side, (column + 1) * side, (row + 1) * side};
        }

        std::uint64_t key() const {
            const auto bits = [](int number) { return static_cast<std::uint64_t>(number) & 0xfffffff; };
            return bits(tier) << 56 | bits(column) << 28 | bits(row);
        }

        static Node over(int tier, int cellX, int cellY) {
            constexpr int tileBits = std::countr_zero(unsigned{walking::tileCells});
            return {tier, cellX >> (tileBits + tier), cellY >> (tileBits + tier)};
        }
    };

    struct Known {
        bool isSimple = false;
        std::unique_ptr<WalkTile> tile;
    };

    /// The tiles found so far under some cells.
    struct Search {
        Cells cells;
        std::size_t unevenLeft = 0;
        std::vector<WalkTile*> tiles;
    };

    State(const LevelIndex& index, BodySize body, WalkOptions options)
        : survey(index, body, std::move(options)), window(Cells::under(survey.options.within)),
          topTier(tierAsLargeAs(window)) {}

    static int tierAsLargeAs(const Cells& cells) {
        int tier = 0;
        while ((walking::tileCells << tier) < std::max(cells.east - cells.west, cells.north - cells.south)) {
            ++tier;
        }
        return tier;
    }

    Known& know(Node node) {
        const auto [place, isNew] = known.try_emplace(node.key());
        if (isNew) {
            place->second.isSimple = survey.isSimple(node.square().within(window));
        }
        return place->second;
    }

    /// False if there are too many uneven tiles.
    bool collect(Node node, Search& search) {
        const Cells wanted = node.square().within(search.cells);
        if (wanted.empty()) {
            return true;
        }
        Node leaf = Node::over(0, wanted.west, wanted.south);
        while (leaf.tier < topTier && know(leaf.parent()).isSimple) {
            leaf = leaf.parent();
        }
        if (leaf.tier < node.tier) {
            return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int child) {
                return collect({node.tier - 1, 2 * node.column + child % 2, 2 * node.row + child / 2}, search);
            });
        }
        Known& found = know(leaf);
        if (!found.tile) {
            found.tile = std::make_unique<WalkTile>();
            found.tile->square = leaf.square();
            found.tile->cells = leaf.square().within(window);
        }
        if (leaf.tier == node.tier || std::ranges::find(search.tiles, found.tile.get()) == search.tiles.end()) {
            search.tiles.push_back(found.tile.get());
        }
        return found.isSimple || survey.index.structures().empty() || search.unevenLeft-- > 0;
    }

    std::optional<std::vector<WalkTile*>> tilesOver(const Cells& cells, std::size_t mostUneven) {
        Search search{cells.within(window), mostUneven, {}};
        if (search.cells.empty()) {
            return search.tiles;
        }
        const int tier = tierAsLargeAs(search.cells);
        const Node first = Node::over(tier, search.cells.west, search.cells.south);
        const std::scoped_lock lock(mutex);
        for (int corner = 0; corner < 4; ++corner) {
            if (!collect({tier, first.column + corner % 2, first.row + corner / 2}, search)) {
                return std::nullopt;
            }
        }
        return std::move(search.tiles);
    }

    std::vector<WalkTile*> builtOver(const Cells& cells) {
        std::vector<WalkTile*> tiles = *tilesOver(cells, std::numeric_limits<std::size_t>::max());
        for (WalkTile* tile : tiles) {
            build(*tile);
        }
        return tiles;
    }

    void build(WalkTile& tile) {
        std::call_once(tile.built, [&] {
            tile.build(survey);
            ++tilesBuilt;
        });
    }

    bool isClearBetween(Vec3 feet, Vec3 place) const;
    void addCrossings(const Patch& patch, const WalkTile::Rim& rim, std::vector<Passage>& passages);

    const walking::Survey survey;
    const Cells window;
    const int topTier;
    std::mutex mutex;
    std::unordered_map<std::uint64_t, Known> known;
    std::atomic<std::size_t> tilesBuilt = 0;
};

namespace {

/// The part of an edge that another, which runs the opposite way along the same line, shares.
Segment gateBetween(const Segment& edge, const Segment& theirs) {
    const Vec2 along = edge.b - edge.a;
    return {dot(theirs.b - edge.a, along) > 0 ? theirs.b : edge.a,
            dot(theirs.a - edge.b, along) < 0 ? theirs.a : edge.b};
}

} // namespace

bool WalkMap::State::isClearBetween(Vec3 feet, Vec3 place) const {
    const LevelIndex& index = survey.index;
    const Segment line{feet.plan(), place.plan()};
    bool clear = true;
    // Only convex walls are cut out whole: the inside of another is a patch that nothing leads to.
    index.forEachSolid({line.b, line.b}, [&](const Wall& wall) {
        clear = clear && !(survey.stops(wall, place.z) && contains(wall.points, line.b));
    });
    if (line.a == line.b) {
        return clear;
    }
    index.forEachSegment(boundsOf(line), [&](const WallSegment& near) {
        clear = clear && !(crossing(line, near.segment).value_or(0) > 1e-9 &&
                           (survey.stops(*near.wall, feet.z) || survey.stops(*near.wall, place.z)));
    });
    const Vec3 knee{0, 0, std::min(survey.gait.climb + 0.1, survey.gait.height)};
    return clear && !index.structures().firstHit(feet + knee, place + knee, Blocking::Movement);
}

void WalkMap::State::addCrossings(const Patch& patch, const WalkTile::Rim& rim, std::vector<Passage>& passages) {
    const Segment edge = edgeOf(patch.corners, rim.edge);
    const Vec2 outward = (rim.line.isSteep ? Vec2{1, 0} : Vec2{0, 1}) * (rim.line.isFarSide ? -1 : 1);
    const Vec2 shift = outward * (walking::cellSide / 2);
    for (const WalkTile* tile : builtOver(Cells::under(boundsOf(Segment{edge.a + shift, edge.b + shift})))) {
        for (const WalkTile::Rim& theirs : tile->rims) {
            if (theirs.line.id != rim.line.id || theirs.line.isFarSide == rim.line.isFarSide) {
                continue;
            }
            const Patch& other = tile->patches[theirs.patch];
            const Segment gate = gateBetween(edge, edgeOf(other.corners, theirs.edge));
            if (dot(gate.b - gate.a, leftOf(outward)) > walking::narrowestGate &&
                isAStepApart(patch, other, survey.gait)) {
                passages.push_back({&other, gate, std::nullopt});
            }
        }
    }
}

WalkMap::WalkMap(const LevelIndex& index, BodySize body, WalkOptions options)
    : state_(std::make_unique<State>(index, body, std::move(options))) {}

WalkMap::~WalkMap() = default;

const LevelIndex& WalkMap::index() const {
    return state_->survey.index;
}

BodySize WalkMap::body() const {
    return state_->survey.body;
}

std::optional<std::vector<WalkTile*>> WalkMap::tilesOver(const Box& box, std::size_t mostUneven) const {
    return state_->tilesOver(Cells::under(box), mostUneven);
}

std::span<const Patch> WalkMap::patchesOf(WalkTile& tile) const {
    state_->build(tile);
    return tile.patches;
}

std::size_t WalkMap::tilesBuilt() const {
    return state_->tilesBuilt;
}

std::vector<const Patch*> WalkMap::patchesOver(const Box& box) const {
    std::vector<const Patch*> patches;
    for (const WalkTile* tile : state_->builtOver(Cells::under(box))) {
        for (const Patch& patch : tile->patches) {
            if (patch.bounds.overlaps(box)) {
                patches.push_back(&patch);
            }
        }
    }
    return patches;
}

std::optional<Footing> WalkMap::footingNear(Vec3 feet, double reach) const {
    const walking::Gait& gait = state_->survey.gait;
    std::vector<std::pair<double, Footing>> near;
    for (const Patch* patch : patchesOver(Box::around(feet.plan(), reach))) {
        const Vec2 at = patch->nearestTo(feet.plan());
        const double gap = distance(at, feet.plan());
        const double rise = walking::riseBetween(patch->floor, {feet.z, feet.z});
        if (gap <= reach && rise <= gait.climb + gait.slope * std::min(gap, gait.radius)) {
            near.emplace_back(gap + rise, Footing{patch, atHeight(at, patch->elevation())});
        }
    }
    while (!near.empty()) {
        const auto nearest = std::ranges::min_element(near, {}, &std::pair<double, Footing>::first);
        if (Footing footing = nearest->second; state_->isClearBetween(feet, footing.at)) {
            footing.at.z = floorAt(footing.at);
            return footing;
        }
        near.erase(nearest);
    }
    return std::nullopt;
}

std::optional<Footing> WalkMap::footingBelow(Vec3 point, double reach) const {
    if (const std::optional<Footing> footing = footingNear(point, reach)) {
        return footing;
    }
    const std::optional<double> floor = index().floorBelow(point);
    return floor && *floor < point.z ? footingNear(atHeight(point.plan(), *floor), reach) : std::nullopt;
}

Vec3 WalkMap::snap(Vec3 feet) const {
    constexpr double furthestSnap = 3;
    constexpr double tolerance = 0.01;
    if (index().hasRoomFor({feet.plan(), body().radius - tolerance, body().height, feet.z})) {
        return feet;
    }
    const std::optional<Footing> footing = footingNear(feet, furthestSnap);
    return footing ? footing->at : feet;
}

double WalkMap::floorAt(Vec3 onPatch) const {
    // Half of a patch's range, and the lip that the grid gives a step.
    constexpr Vec3 above{0, 0, 0.2};
    constexpr double furthestBelow = 0.6;
    if (onPatch.z == 0 && index().structures().empty()) {
        return 0;
    }
    const std::optional<double> floor = index().floorBelow(onPatch + above);
    return floor && *floor > onPatch.z - furthestBelow ? *floor : onPatch.z;
}

void WalkMap::addPassages(const Patch& patch, std::vector<Passage>& passages) const {
    const WalkTile& tile = *patch.tile;
    const auto number = static_cast<std::uint32_t>(&patch - tile.patches.data());
    for (const WalkTile::Join join : tile.joinsOf(number)) {
        const Patch& other = tile.patches[join.to];
        passages.push_back({&other,
                            gateBetween(edgeOf(patch.corners, join.edge), edgeOf(other.corners, join.theirEdge)),
                            std::nullopt});
    }
    addExits(patch, passages);
}

void WalkMap::addExits(const Patch& patch, std::vector<Passage>& passages) const {
    // A wall under a ledge is cut out a little wider than Recast wears it back.
    constexpr double landingSlack = 0.25;
    const WalkTile& tile = *patch.tile;
    const auto number = static_cast<std::uint32_t>(&patch - tile.patches.data());
    if (!tile.hasExit[number]) {
        return;
    }
    for (const WalkTile::Rim& rim : std::ranges::equal_range(tile.rims, number, {}, &WalkTile::Rim::patch)) {
        state_->addCrossings(patch, rim, passages);
    }
    for (const WalkTile::Ledge& ledge : std::ranges::equal_range(tile.ledges, number, {}, &WalkTile::Ledge::patch)) {
        if (const std::optional<Footing> below = footingNear(ledge.landing, landingSlack)) {
            passages.push_back({below->patch, {ledge.at, ledge.at}, below->at.plan()});
        }
    }
}

} // namespace alcove::editor
