// Each patch is claimed by the stop that is nearest to it on foot. Stops whose claims meet are neighbours, which is
// enough to join all that the floor joins. Open ground is a few vast patches, so each stop also tries the nearest stop
// in each quarter of the compass.

#include "preview/simulate/itinerary.hpp"

#include "base/parallel.hpp"

#include <algorithm>
#include <queue>

namespace alcove::editor::preview {
namespace {

constexpr StopIndex noStop = std::numeric_limits<StopIndex>::max();

/// Bots leave a drop that they cannot climb back up until there is little else to do.
constexpr double costOfNoReturn = 1000;

/// A leg to try from some stop.
struct Candidate {
    StopIndex to = 0;
    double longestDetour = Box3::endless;
};

using Candidates = std::vector<std::vector<Candidate>>;

void addBothWays(Candidates& candidates, StopIndex first, StopIndex second, double longestDetour) {
    candidates[first].push_back({second, longestDetour});
    candidates[second].push_back({first, longestDetour});
}

/// A ledge between two drops has no goal, but may be the only way to one.
void addLandings(const WalkArea& area, const Reach& reach, std::vector<Footing>& stops) {
    std::vector<bool> hasStop(area.size());
    for (const Footing& stop : stops) {
        hasStop[area.parts()[area.numberOf(*stop.patch)]] = true;
    }
    for (std::size_t number = 0; number < area.size(); ++number) {
        if (reach.has(number) && !hasStop[area.parts()[number]]) {
            hasStop[area.parts()[number]] = true;
            const Patch& patch = area.patch(number);
            stops.push_back({&patch, atHeight(patch.centre(), patch.elevation())});
        }
    }
}

/// For each patch. Stops that share a patch are joined one to the next.
std::vector<StopIndex> claimPatches(const WalkArea& area, std::span<const Footing> stops, Candidates& candidates) {
    std::vector<StopIndex> claims(area.size(), noStop);
    std::vector<double> costs(area.size(), Box3::endless);
    using Entry = std::pair<double, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (StopIndex stop = 0; stop < stops.size(); ++stop) {
        const std::uint32_t patch = area.numberOf(*stops[stop].patch);
        if (const StopIndex other = std::exchange(claims[patch], stop); other != noStop) {
            addBothWays(candidates, stop, other, Box3::endless);
        } else {
            open.emplace(costs[patch] = 0, patch);
        }
    }
    while (!open.empty()) {
        const auto [cost, patch] = open.top();
        open.pop();
        if (cost > costs[patch]) {
            continue;
        }
        const Vec2 here = area.patch(patch).bounds.centre();
        for (const WalkArea::Link link : area.linksOf(patch)) {
            const double further = cost + distance(here, area.patch(link.to).bounds.centre());
            if (!link.isDrop && further < costs[link.to]) {
                claims[link.to] = claims[patch];
                open.emplace(costs[link.to] = further, link.to);
            }
        }
    }
    return claims;
}

void addNeighbours(const WalkArea& area, std::span<const Footing> stops, Candidates& candidates) {
    const std::vector<StopIndex> claims = claimPatches(area, stops, candidates);
    for (std::size_t patch = 0; patch < area.size(); ++patch) {
        for (const WalkArea::Link link : area.linksOf(patch)) {
            if (claims[patch] != noStop && claims[link.to] != noStop) {
                std::vector<Candidate>& list = candidates[claims[patch]];
                if (claims[link.to] != claims[patch] && (list.empty() || list.back().to != claims[link.to])) {
                    list.push_back({claims[link.to]});
                }
            }
        }
    }
}

void addNearest(const SpatialGrid<StopIndex>& grid, std::span<const Footing> stops, StopIndex stop,
                std::vector<Candidate>& candidates) {
    constexpr double furthest = 48;
    constexpr double longestDetour = 2;
    const Vec3 here = stops[stop].at;
    std::array<std::pair<double, StopIndex>, 4> nearest;
    nearest.fill({Box3::endless, noStop});
    grid.forEach(Box::around(here.plan(), furthest), [&](StopIndex other) {
        if (const Vec3 way = stops[other].at - here; other != stop) {
            auto& best = nearest.at((way.x > way.y ? 2U : 0U) + (way.x > -way.y ? 1U : 0U));
            best = std::min(best, {lengthSquared(way), other});
        }
    });
    for (const auto& [gap, other] : nearest) {
        if (other != noStop) {
            candidates.push_back({other, longestDetour});
        }
    }
}

std::optional<Itinerary::Leg> legOf(const WalkArea& area, const Footing& from, const Footing& to, Candidate candidate) {
    Itinerary::Leg leg{candidate.to, 0, findPath(area.map(), from, to, candidate.longestDetour)};
    if (leg.path.back() != atHeight(to.at.plan(), to.patch->elevation())) {
        return std::nullopt;
    }
    Vec3 at = from.at;
    for (const Vec3 corner : leg.path) {
        leg.cost += distance(std::exchange(at, corner), corner);
    }
    if (area.parts()[area.numberOf(*from.patch)] != area.parts()[area.numberOf(*to.patch)]) {
        leg.cost += costOfNoReturn;
    }
    return leg;
}

} // namespace

Itinerary::Itinerary(const WalkArea& area, const Reach& reach, std::vector<Footing> stops,
                     std::span<const Pair> shortcuts, unsigned threads, Progress* progress)
    : stops_(std::move(stops)) {
    constexpr double longestShortcutDetour = 30;
    addLandings(area, reach, stops_);
    Candidates candidates(size());
    addNeighbours(area, stops_, candidates);
    for (const auto& [first, second] : shortcuts) {
        addBothWays(candidates, first, second, longestShortcutDetour);
    }
    SpatialGrid<StopIndex> grid;
    for (StopIndex stop = 0; stop < size(); ++stop) {
        // Boxes this large are filed in cells that suit the search.
        constexpr double reachOfStop = 5;
        grid.insert(Box::around(stops_[stop].at.plan(), reachOfStop), stop);
    }

    legs_.resize(size());
    parallelFor(size(), threads, nullptr, [&](std::size_t stop) {
        report(progress, progress != nullptr ? progress->fraction() : 0); // Only to notice a cancel.
        std::vector<Candidate>& list = candidates[stop];
        addNearest(grid, stops_, static_cast<StopIndex>(stop), list);
        std::ranges::sort(list, {}, [](Candidate one) { return std::pair(one.to, -one.longestDetour); });
        list.erase(std::ranges::unique(list, {}, &Candidate::to).begin(), list.end());
        for (const Candidate candidate : list) {
            if (std::optional<Leg> leg = legOf(area, stops_[stop], stops_[candidate.to], candidate)) {
                legs_[stop].push_back(std::move(*leg));
            }
        }
    });
}

} // namespace alcove::editor::preview
