#include "formats/importing/plan/polylines.hpp"

#include "formats/importing/plan/stroke.hpp"

#include <map>
#include <set>

namespace alcove::editor::imports {
namespace {

using Joint = std::pair<double, double>;

Joint jointAt(Vec2 point) {
    return {std::round(point.x / weldDistance), std::round(point.y / weldDistance)};
}

bool runsStraight(Vec2 before, Vec2 at, Vec2 after) {
    return distance(Segment{before, after}, at) < weldDistance / 20;
}

void extendChain(std::vector<Vec2>& chain, Vec2 point) {
    if (chain.size() >= 2 && runsStraight(chain[chain.size() - 2], chain.back(), point)) {
        chain.pop_back();
    }
    chain.push_back(point);
}

void closeIfLoop(std::vector<Vec2>& chain) {
    if (chain.size() > 3 && jointAt(chain.front()) == jointAt(chain.back())) {
        chain.pop_back();
        if (runsStraight(chain.back(), chain[0], chain[1])) {
            chain.erase(chain.begin());
        }
        chain.push_back(chain.front());
    }
}

} // namespace

std::vector<std::vector<Vec2>> chainSegments(std::span<const Segment> segments) {
    std::multimap<Joint, Segment> leaving;
    std::set<Joint> entered;
    for (const Segment& segment : segments) {
        if (jointAt(segment.a) != jointAt(segment.b)) {
            leaving.emplace(jointAt(segment.a), segment);
            entered.insert(jointAt(segment.b));
        }
    }
    std::vector<std::vector<Vec2>> chains;
    const auto followAllFrom = [&](Vec2 start) {
        while (leaving.contains(jointAt(start))) {
            std::vector<Vec2> chain{start};
            while (leaving.contains(jointAt(chain.back())) &&
                   (chain.size() == 1 || jointAt(chain.back()) != jointAt(start))) {
                extendChain(chain, leaving.extract(leaving.lower_bound(jointAt(chain.back()))).mapped().b);
            }
            closeIfLoop(chain);
            chains.push_back(std::move(chain));
        }
    };
    // Open lines go first, so that none is begun in its middle.
    for (const Segment& segment : segments) {
        if (!entered.contains(jointAt(segment.a))) {
            followAllFrom(segment.a);
        }
    }
    for (const Segment& segment : segments) {
        followAllFrom(segment.a);
    }
    return chains;
}

std::vector<Segment> uncoveredParts(const Segment& segment, std::span<const Segment> others, double tolerance) {
    const double size = segment.length();
    const Vec2 direction = normalized(segment.b - segment.a);
    std::vector<std::pair<double, double>> covered;
    for (const Segment& other : others) {
        const Vec2 a = other.a - segment.a;
        const Vec2 b = other.b - segment.a;
        const double from = std::max(0.0, std::min(dot(a, direction), dot(b, direction)));
        const double to = std::min(size, std::max(dot(a, direction), dot(b, direction)));
        if (to - from > weldDistance && std::abs(cross(direction, a)) < tolerance &&
            std::abs(cross(direction, b)) < tolerance) {
            covered.emplace_back(from, to);
        }
    }
    if (covered.empty()) {
        return {segment};
    }
    std::ranges::sort(covered);
    covered.emplace_back(size, size);
    std::vector<Segment> parts;
    double reached = 0;
    for (const auto& [from, to] : covered) {
        if (from - reached > weldDistance) {
            parts.push_back({lerp(segment.a, segment.b, reached / size), lerp(segment.a, segment.b, from / size)});
        }
        reached = std::max(reached, to);
    }
    return parts;
}

} // namespace alcove::editor::imports
