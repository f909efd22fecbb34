#include "preview/simulate/path_finder.hpp"

#include <algorithm>
#include <utility>

namespace alcove::editor::preview {

template <class Estimate, class Settle>
void PathFinder::search(StopIndex from, Estimate estimate, Settle settle) {
    visits_[from] = {.search = ++search_, .previous = from};
    open_.assign(1, {0, from});
    while (!open_.empty()) {
        std::ranges::pop_heap(open_, std::greater());
        const StopIndex stop = open_.back().second;
        open_.pop_back();
        Visit& visit = visits_[stop];
        const Next next = std::exchange(visit.settled, true) ? Next::Skip : settle(stop, visit.cost);
        if (next == Next::Stop) {
            return;
        }
        if (next == Next::Skip) {
            continue;
        }
        for (const Itinerary::Leg& leg : itinerary_.legsFrom(stop)) {
            if (isOpen_ && !isOpen_(stop, leg)) {
                continue;
            }
            const double cost = visit.cost + leg.cost;
            if (Visit& other = visits_[leg.to]; other.search != search_ || (cost < other.cost && !other.settled)) {
                other = {.search = search_, .previous = stop, .cost = cost};
                open_.emplace_back(cost + estimate(leg.to), leg.to);
                std::ranges::push_heap(open_, std::greater());
            }
        }
    }
}

std::vector<StopIndex> PathFinder::nearest(StopIndex from, double slack,
                                           const std::function<bool(StopIndex)>& isWanted) {
    std::vector<StopIndex> found;
    const auto settle = [&](StopIndex stop, double cost) {
        if (!found.empty() && cost > visits_[found.front()].cost + slack) {
            return Next::Stop;
        }
        if (!isWanted(stop)) {
            return Next::Expand;
        }
        found.push_back(stop);
        return Next::Skip;
    };
    search(from, [](StopIndex) { return 0.0; }, settle);
    return found;
}

bool PathFinder::reach(StopIndex from, StopIndex target) {
    search(
        from, [&](StopIndex stop) { return distance(itinerary_.stop(stop).at, itinerary_.stop(target).at); },
        [&](StopIndex stop, double /*cost*/) { return stop == target ? Next::Stop : Next::Expand; });
    return visits_[target].search == search_;
}

Path PathFinder::pathTo(StopIndex stop) const {
    Path path;
    for (; visits_[stop].previous != stop; stop = visits_[stop].previous) {
        const Path& leg =
            std::ranges::find(itinerary_.legsFrom(visits_[stop].previous), stop, &Itinerary::Leg::to)->path;
        path.insert(path.end(), leg.rbegin(), leg.rend());
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace alcove::editor::preview
