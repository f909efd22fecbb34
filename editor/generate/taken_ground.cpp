#include "generate/taken_ground.hpp"

namespace alcove::editor {

std::size_t TakenGround::take(Polygon outline, double overhang) {
    grid_.insert(boundsOf(outline).grown(overhang), plots_.size());
    plots_.push_back({std::move(outline), overhang});
    return plots_.size() - 1;
}

bool TakenGround::isFree(const Polygon& outline, double gap, std::initializer_list<std::size_t> neighbours) const {
    bool free = true;
    grid_.forEach(boundsOf(outline).grown(gap), [&](std::size_t plot) {
        const bool neighbour = std::ranges::find(neighbours, plot) != neighbours.end();
        free = free && !comeWithin(outline, plots_[plot].outline, neighbour ? 0 : gap + plots_[plot].overhang);
    });
    return free;
}

bool comeWithin(const Polygon& first, const Polygon& second, double gap) {
    const Box nearSecond = boundsOf(second).grown(gap);
    for (std::size_t firstIndex = 0; firstIndex < first.size(); ++firstIndex) {
        const Segment edge = edgeOf(first, firstIndex);
        if (!boundsOf(edge).overlaps(nearSecond)) {
            continue;
        }
        const Box nearEdge = boundsOf(edge).grown(gap);
        for (std::size_t secondIndex = 0; secondIndex < second.size(); ++secondIndex) {
            const Segment other = edgeOf(second, secondIndex);
            if (nearEdge.overlaps(boundsOf(other)) && distance(edge, other) <= gap) {
                return true;
            }
        }
    }
    return contains(first, second.front()) || contains(second, first.front());
}

} // namespace alcove::editor
