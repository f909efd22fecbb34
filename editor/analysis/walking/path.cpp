// A* finds a chain of patches, entering each at the point of its gate that best suits the goal. A string is then pulled
// tight through the gates: a funnel from the last corner narrows gate by gate, until one of its sides crosses the
// other.

#include "analysis/walking/path.hpp"

#include <queue>
#include <unordered_map>
#include <utility>

namespace alcove::editor {
namespace {

/// In metres of walking.
constexpr double costOfDrop = 8;

struct PatchVisit {
    Passage entered;
    Vec2 at;
    double cost = 0;
    std::size_t previous = 0;
    bool settled = false;
};

Vec2 bestPlaceOn(const Segment& gate, Vec2 from, Vec2 goal) {
    const Vec2 along = gate.b - gate.a;
    const double before = std::abs(cross(along, from - gate.a));
    const double after = std::abs(cross(along, goal - gate.a));
    return closestPoint(gate, before + after > 0 ? lerp(from, goal, before / (before + after)) : from);
}

/// The visits from the start to the goal's patch, or else to the one that comes nearest to it.
std::vector<PatchVisit> chainOfPatches(const WalkMap& map, const Footing& from, const Footing& to, double longest) {
    const Vec2 goal = to.at.plan();
    std::vector<PatchVisit> visits{{.entered = {.to = from.patch}, .at = from.at.plan()}};
    std::unordered_map<const Patch*, std::size_t> numbers{{from.patch, 0}};
    using Entry = std::pair<double, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::vector<Passage> passages;
    Entry best{Box3::endless, 0};
    for (open.emplace(0, 0); !open.empty() && open.top().first <= longest;) {
        const std::size_t number = open.top().second;
        open.pop();
        if (std::exchange(visits[number].settled, true)) {
            continue;
        }
        const PatchVisit visit = visits[number];
        const Patch& patch = *visit.entered.to;
        if (&patch == to.patch) {
            best = {0, number};
            break;
        }
        best = std::min(best, {distance(atHeight(patch.nearestTo(goal), patch.elevation()), to.at), number});
        passages.clear();
        map.addPassages(patch, passages);
        for (const Passage& passage : passages) {
            const Vec2 at = passage.landing ? *passage.landing : bestPlaceOn(passage.gate, visit.at, goal);
            const PatchVisit next{passage, at, visit.cost + distance(visit.at, at) + (passage.landing ? costOfDrop : 0),
                                  number};
            const auto [known, isNew] = numbers.try_emplace(passage.to, visits.size());
            const double estimate = next.cost + distance(at, goal);
            if (isNew) {
                visits.push_back(next);
            } else if (PatchVisit& other = visits[known->second];
                       !other.settled && estimate < other.cost + distance(other.at, goal)) {
                other = next;
            } else {
                continue;
            }
            open.emplace(estimate, known->second);
        }
    }
    std::vector<PatchVisit> chain{visits[best.second]};
    for (std::size_t number = best.second; number != 0; number = visits[number].previous) {
        chain.push_back(visits[visits[number].previous]);
    }
    std::ranges::reverse(chain);
    return chain;
}

/// A gate, and the elevation of the patch before it.
struct Threshold {
    Segment gate;
    double elevation = 0;
};

/// Where a string from `apex` through the gates first bends, and at which of them.
std::pair<Vec2, std::size_t> firstBend(Vec2 apex, std::span<const Threshold> gates) {
    std::pair<Vec2, std::size_t> right{gates[0].gate.a, 0};
    std::pair<Vec2, std::size_t> left{gates[0].gate.b, 0};
    for (std::size_t index = 1; index < gates.size(); ++index) {
        const Segment& gate = gates[index].gate;
        if (cross(left.first - apex, gate.a - apex) > 0) {
            return left;
        }
        if (cross(right.first - apex, gate.b - apex) < 0) {
            return right;
        }
        if (cross(right.first - apex, gate.a - apex) >= 0) {
            right = {gate.a, index};
        }
        if (cross(left.first - apex, gate.b - apex) <= 0) {
            left = {gate.b, index};
        }
    }
    return right.second > left.second ? right : left;
}

/// The last gate is the point where the string ends.
void pullTight(Vec2 apex, std::span<const Threshold> gates, Path& path) {
    constexpr double onGate = 1e-6;
    while (!gates.empty()) {
        if (gates.size() > 1 && distance(gates[0].gate, apex) < onGate) {
            gates = gates.subspan(1);
            continue;
        }
        const auto [bend, last] = firstBend(apex, gates);
        for (std::size_t index = 0; index < last; ++index) {
            if (gates[index].elevation != gates[index + 1].elevation) {
                const Segment& gate = gates[index].gate;
                path.push_back(atHeight(bestPlaceOn(gate, apex, bend), gates[index].elevation));
            }
        }
        path.push_back(atHeight(bend, gates[last].elevation));
        apex = bend;
        gates = gates.subspan(last + 1);
    }
}

} // namespace

Path findPath(const WalkMap& map, const Footing& from, const Footing& to, double longestDetour) {
    const std::vector<PatchVisit> chain =
        chainOfPatches(map, from, to, distance(from.at.plan(), to.at.plan()) + longestDetour);
    Path path;
    Vec2 apex = from.at.plan();
    std::vector<Threshold> gates;
    for (std::size_t index = 1; index < chain.size(); ++index) {
        const Passage& passage = chain[index].entered;
        const double above = chain[index - 1].entered.to->elevation();
        gates.push_back({passage.gate, above});
        if (passage.landing) {
            pullTight(std::exchange(apex, *passage.landing), std::exchange(gates, {}), path);
            path.push_back(atHeight(apex, above));
            path.push_back(atHeight(apex, passage.to->elevation()));
        }
    }
    const Patch& last = *chain.back().entered.to;
    const Vec2 end = &last == to.patch ? to.at.plan() : last.nearestTo(to.at.plan());
    gates.push_back({{end, end}, last.elevation()});
    pullTight(apex, gates, path);
    return path;
}

std::optional<Footing> walkStraight(const WalkMap& map, const Footing& from, Vec2 to) {
    constexpr int mostPatches = 1000;
    const Vec2 start = from.at.plan();
    const Patch* patch = from.patch;
    std::vector<Passage> passages;
    for (int crossed = 0; crossed < mostPatches; ++crossed) {
        if (distance(patch->nearestTo(to), to) < 1e-6) {
            return Footing{patch, atHeight(to, patch->elevation())};
        }
        passages.clear();
        map.addPassages(*patch, passages);
        const auto ahead = std::ranges::find_if(passages, [&](const Passage& passage) {
            return cross(to - start, passage.gate.a - start) <= 0 && cross(to - start, passage.gate.b - start) > 0;
        });
        if (ahead == passages.end()) {
            break;
        }
        patch = ahead->to;
    }
    return std::nullopt;
}

} // namespace alcove::editor
