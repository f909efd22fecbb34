#include "analysis/walking/walk_tile.hpp"

#include <numeric>

namespace alcove::editor {
namespace walking {
namespace {

/// A door exactly as wide as the body lets it through.
constexpr double shareOfRadius = 0.999;

std::shared_ptr<const Floors> floorsOf(const WalkTile& tile, const Survey& survey) {
    const auto heights = survey.levelFloors(tile.cells);
    if (!heights) {
        return floorsAmong(survey.trianglesIn(tile.square.box().grown(marginOf(survey.gait))), tile.square,
                           survey.gait);
    }
    Floors floors;
    for (const double height : *heights) {
        floors.sheets.push_back({tile.cells, {height, height}});
    }
    return std::make_shared<const Floors>(std::move(floors));
}

/// Makes the tile's patches, and returns their corners with the lines of their edges.
std::vector<Corner> carvePatches(WalkTile& tile, const Survey& survey, std::span<const Sheet> sheets,
                                 std::span<const Barrier> barriers) {
    Carver carver;
    for (const Barrier& barrier : barriers) {
        const std::array ends{barrier.shape.core.a, barrier.shape.core.b};
        carver.addHole(barrier.isWhole ? std::span<const Vec2>(barrier.wall->points) : std::span<const Vec2>(ends),
                       survey.gait.radius * shareOfRadius + barrier.shape.radius);
    }
    std::vector<Corner> corners;
    std::vector<std::uint32_t> ends;
    std::vector<std::uint32_t> holes;
    for (const Sheet& sheet : sheets) {
        const Cells cells = sheet.cells.within(tile.cells);
        if (cells.empty()) {
            continue;
        }
        holes.clear();
        for (std::uint32_t hole = 0; hole < barriers.size(); ++hole) {
            if (carver.boundsOfHole(hole).overlaps(cells.box()) &&
                (survey.stops(barriers[hole], sheet.floor.low) || survey.stops(barriers[hole], sheet.floor.high))) {
                holes.push_back(hole);
            }
        }
        carver.carve(cells, holes, corners, ends);
        tile.patches.resize(ends.size(), Patch{.floor = sheet.floor, .tile = &tile});
    }

    tile.corners.resize(corners.size());
    std::ranges::transform(corners, tile.corners.begin(), &Corner::at);
    std::uint32_t first = 0;
    for (std::size_t number = 0; number < ends.size(); first = ends[number++]) {
        Patch& patch = tile.patches[number];
        patch.corners = std::span(tile.corners).subspan(first, ends[number] - first);
        patch.bounds = boundsOf(patch.corners);
    }
    return corners;
}

struct PatchEdge {
    double from = 0;
    double to = 0;
    int line = 0;
    std::uint32_t patch = 0;
    std::uint16_t edge = 0;
    bool isFarSide = false;
};

/// Those inside the tile, sorted along each line. The others become its rims.
std::vector<PatchEdge> innerEdges(WalkTile& tile, std::span<const Corner> corners) {
    const std::array borders{Line::ofGrid(tile.cells.west, true, true).id, Line::ofGrid(tile.cells.east, true, true).id,
                             Line::ofGrid(tile.cells.south, false, true).id,
                             Line::ofGrid(tile.cells.north, false, true).id};
    std::vector<PatchEdge> edges;
    edges.reserve(corners.size());
    auto corner = corners.begin();
    for (std::uint32_t patch = 0; patch < tile.patches.size(); ++patch) {
        for (std::size_t side = 0; side < tile.patches[patch].corners.size(); ++side) {
            const Line line = corner++->line;
            const auto [a, b] = edgeOf(tile.patches[patch].corners, side);
            const auto edge = static_cast<std::uint16_t>(side);
            if (std::ranges::find(borders, line.id) != borders.end()) {
                tile.rims.push_back({patch, edge, line});
            } else {
                edges.push_back({std::min(line.along(a), line.along(b)), std::max(line.along(a), line.along(b)),
                                 line.id, patch, edge, line.isFarSide});
            }
        }
    }
    std::sort(edges.begin(), edges.end(), [](const PatchEdge& a, const PatchEdge& b) {
        return a.line != b.line ? a.line < b.line : std::tie(a.from, a.patch) < std::tie(b.from, b.patch);
    });
    return edges;
}

void joinPatches(WalkTile& tile, std::span<const PatchEdge> edges, const Gait& gait) {
    std::vector<std::pair<const PatchEdge*, const PatchEdge*>> pairs;
    tile.firstJoins.assign(tile.patches.size() + 1, 0);
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        for (auto other = edge + 1;
             other != edges.end() && other->line == edge->line && other->from < edge->to - narrowestGate; ++other) {
            if (other->isFarSide != edge->isFarSide && other->to - other->from > narrowestGate &&
                isAStepApart(tile.patches[edge->patch], tile.patches[other->patch], gait)) {
                pairs.emplace_back(&*edge, &*other);
                ++tile.firstJoins[edge->patch];
                ++tile.firstJoins[other->patch];
            }
        }
    }
    std::partial_sum(tile.firstJoins.begin(), tile.firstJoins.end(), tile.firstJoins.begin());
    tile.joins.resize(2 * pairs.size());
    for (const auto& [first, second] : pairs) {
        tile.joins[--tile.firstJoins[first->patch]] = {second->patch, first->edge, second->edge};
        tile.joins[--tile.firstJoins[second->patch]] = {first->patch, second->edge, first->edge};
    }
}

bool isFencedOff(const Segment& leap, double feet, const Survey& survey, std::span<const Barrier> barriers) {
    return std::ranges::any_of(barriers, [&](const Barrier& barrier) {
        const double clearance = survey.gait.radius * 0.9 + barrier.shape.radius;
        if (!boundsOf(barrier.shape.core).grown(clearance).overlaps(boundsOf(leap)) || !survey.stops(barrier, feet)) {
            return false;
        }
        for (std::size_t side = 0; barrier.isWhole && side < barrier.wall->segmentCount(); ++side) {
            if (distance(leap, barrier.wall->segment(side)) < clearance) {
                return true;
            }
        }
        return !barrier.isWhole && distance(leap, barrier.shape.core) < clearance;
    });
}

void addLedges(WalkTile& tile, const Survey& survey, std::span<const Drop> drops, std::span<const Barrier> barriers) {
    for (const Drop& drop : drops) {
        const Vec2 at = drop.from.plan();
        const auto patch = std::ranges::find_if(tile.patches, [&](const Patch& under) {
            return under.bounds.contains(at) && riseBetween(under.floor, {drop.from.z, drop.from.z}) == 0 &&
                   under.nearestTo(at) == at;
        });
        if (patch != tile.patches.end() && !isFencedOff({at, drop.to.plan()}, drop.from.z, survey, barriers)) {
            tile.ledges.push_back({static_cast<std::uint32_t>(patch - tile.patches.begin()), at, drop.to});
        }
    }
    std::ranges::sort(tile.ledges, {}, &WalkTile::Ledge::patch);
}

} // namespace
} // namespace walking

void WalkTile::build(const walking::Survey& survey) {
    const std::shared_ptr<const walking::Floors> floors = walking::floorsOf(*this, survey);
    const double margin = floors->drops.empty() ? 1.1 * survey.gait.radius : marginOf(survey.gait);
    const std::vector<walking::Barrier> barriers = survey.barriersIn(cells.box().grown(margin));
    const std::vector<walking::Corner> lined = walking::carvePatches(*this, survey, floors->sheets, barriers);
    walking::joinPatches(*this, walking::innerEdges(*this, lined), survey.gait);
    walking::addLedges(*this, survey, floors->drops, barriers);
    hasExit.assign(patches.size(), false);
    for (const Rim& rim : rims) {
        hasExit[rim.patch] = true;
    }
    for (const Ledge& ledge : ledges) {
        hasExit[ledge.patch] = true;
    }
}

} // namespace alcove::editor
