// An outline has no holes, so a yard around a house would take in the house. A seam from each end of such an island,
// due west and due east to the next island or the outline, leaves faces that surround no room.

#include "formats/importing/plan/cut_floor.hpp"

namespace alcove::editor::imports {
namespace {

void addPolygon(SegmentSet& set, const Polygon& polygon) {
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        set.add(edgeOf(polygon, index));
    }
}

std::vector<Segment> seamsOf(const Region& ring, const SpatialGrid<Vec2>& roomPoints) {
    std::vector<const Polygon*> islands;
    SegmentSet shores;
    for (const Polygon& hole : std::span(ring).subspan(1)) {
        bool holdsRoom = false;
        roomPoints.forEach(boundsOf(hole), [&](Vec2 point) { holdsRoom = holdsRoom || contains(hole, point); });
        if (holdsRoom) {
            islands.push_back(&hole);
            addPolygon(shores, hole);
        }
    }
    addPolygon(shores, ring.front());

    std::vector<Segment> seams;
    const double width = boundsOf(ring.front()).size().x;
    for (const Polygon* island : islands) {
        const auto [west, east] = std::ranges::minmax(*island, {}, &Vec2::x);
        for (const auto& [from, direction] : {std::pair(west, Vec2{-1, 0}), std::pair(east, Vec2{1, 0})}) {
            const auto to = shores.firstHit({from + direction * weldDistance, from + direction * width});
            if (to && contains(ring.front(), lerp(from, *to, 0.5))) {
                seams.push_back({from, *to});
            }
        }
    }
    return seams;
}

} // namespace

bool openRings(CutFloor& floor, const std::vector<bool>& isRoom) {
    const PlanarMap& map = floor.map;
    SpatialGrid<Vec2> roomPoints;
    for (std::size_t face = 0; face < isRoom.size(); ++face) {
        if (isRoom[face]) {
            const Segment edge = map.segmentOf(map.faces()[face].outline.front());
            const Vec2 justInside = edge.middle() + leftOf(normalized(edge.b - edge.a)) * (weldDistance / 2);
            roomPoints.insert({justInside, justInside}, justInside);
        }
    }
    std::vector<Segment> seams;
    for (std::size_t face = 0; face < isRoom.size(); ++face) {
        if (isRoom[face] && !map.faces()[face].holes.empty()) {
            std::ranges::copy(seamsOf(map.regionOfFace(face), roomPoints), std::back_inserter(seams));
        }
    }
    floor.addCuts(seams, CutKind::Seam);
    return !seams.empty();
}

} // namespace alcove::editor::imports
