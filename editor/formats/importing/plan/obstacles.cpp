#include "base/disjoint_sets.hpp"
#include "formats/importing/plan/floor_plan.hpp"
#include "formats/importing/plan/polylines.hpp"

#include <set>

namespace alcove::editor::imports {
namespace {

/// The parts of a plan that can be walked about in and that have something in them.
class Shores {
public:
    Shores(const FloorPlan& plan, const Sketch& sketch) : plan_(plan), joined_(plan.rooms().size()) {
        for (std::size_t room = 0; room < plan.rooms().size(); ++room) {
            for (const PlanDoor& door : plan.rooms()[room].doors) {
                joined_.join(room, door.neighbour == noIndex ? room : door.neighbour);
            }
        }
        for (const Vec2 landmark : sketch.landmarks) {
            if (const std::size_t room = plan.roomAt(landmark); room != noIndex) {
                settled_.insert(joined_.rootOf(room));
            }
        }
    }

    bool areSeveral() const { return settled_.size() > 1; }

    /// Whether two of them lie along these lines.
    bool arePartedBy(std::span<const Segment> edges) {
        constexpr double aside = 0.05;
        constexpr int mostSteps = 200;
        std::set<std::size_t> met;
        for (const Segment& edge : edges) {
            const int steps = std::clamp(static_cast<int>(edge.length()), 1, mostSteps);
            const Vec2 across = leftOf(normalized(edge.b - edge.a)) * aside;
            for (int step = 0; step < 2 * steps; ++step) {
                const Vec2 on = lerp(edge.a, edge.b, (step % steps + 0.5) / steps);
                const std::size_t room = plan_.roomAt(step < steps ? on + across : on - across);
                if (room != noIndex && settled_.contains(joined_.rootOf(room))) {
                    met.insert(joined_.rootOf(room));
                }
            }
        }
        return met.size() > 1;
    }

private:
    const FloorPlan& plan_;
    DisjointSets joined_;
    std::set<std::size_t> settled_;
};

std::vector<Segment> edgesAround(const Region& region) {
    std::vector<Segment> edges;
    for (const Polygon& loop : region) {
        for (std::size_t index = 0; index < loop.size(); ++index) {
            edges.push_back(edgeOf(loop, index));
        }
    }
    return edges;
}

/// With the obstacles as walls, but for those that part two shores.
Sketch withObstacles(Sketch sketch, Shores* shores) {
    constexpr double fenceWidth = 0.05;
    for (const Region& obstacle : sketch.obstacles) {
        if (shores != nullptr && shores->arePartedBy(edgesAround(obstacle))) {
            sketch.insideRooms.push_back(obstacle);
        } else {
            sketch.solids.insert(sketch.solids.end(), obstacle.begin(), obstacle.end());
        }
    }
    for (const std::vector<Vec2>& points : chainSegments(sketch.fences)) {
        std::vector<Segment> fence = edgesAround({points});
        fence.pop_back();
        if (shores != nullptr && shores->arePartedBy(fence)) {
            sketch.insideRooms.push_back(thicken({&points, 1}, fenceWidth));
        } else {
            sketch.lines.insert(sketch.lines.end(), fence.begin(), fence.end());
        }
    }
    return sketch;
}

} // namespace

FloorPlan planFloor(const Sketch& sketch, Progress* progress) {
    FloorPlan plan(withObstacles(sketch, nullptr), progress);
    if (Shores shores(plan, sketch); shores.areSeveral()) {
        if (const Sketch reaching = withObstacles(sketch, &shores); !reaching.insideRooms.empty()) {
            return FloorPlan(reaching, progress);
        }
    }
    return plan;
}

} // namespace alcove::editor::imports
