// A map does not say which side of its walls is meant to be walked on. Faces that open into one another make a
// quarter, and a quarter is kept if anything stands in it or a door leads into it. A sheet that is left with no room
// keeps its largest quarters, preferring those that walls enclose to those that run off the edge of the map.

#include "base/disjoint_sets.hpp"
#include "formats/importing/plan/cut_floor.hpp"

namespace alcove::editor::imports {
namespace {

constexpr double smallestStandingRoom = 0.2;
constexpr double smallestEmptyQuarter = 4;
constexpr double deepestDoorstep = 0.6;
constexpr double rivalShare = 0.5;
constexpr double openShareOfOutdoors = 0.15;
constexpr double outdoorsDiscount = 0.05;

struct Quarter {
    double area = 0;
    double perimeter = 0;
    double brink = 0;
    bool kept = false;

    double worth() const { return brink > openShareOfOutdoors * perimeter ? area * outdoorsDiscount : area; }
};

/// The scrap of floor between an outer door and the edge of the map.
bool isDoorstep(const CutFloor& floor, std::size_t face) {
    const PlanarMap::Face& step = floor.map.faces()[face];
    const auto leadsIn = [&](std::size_t side) {
        const double largest = deepestDoorstep * floor.map.segmentOf(side).length();
        return floor.isDoor(side) && step.area <= largest &&
               floor.map.faces()[floor.map.faceBeyond(side)].area > largest;
    };
    return std::ranges::any_of(step.outline, [&](std::size_t side) { return floor.isBrink(side); }) &&
           std::ranges::count_if(step.outline, [&](std::size_t side) { return floor.isOpening(side); }) == 1 &&
           std::ranges::any_of(step.outline, leadsIn);
}

std::vector<Quarter> measureQuarters(const CutFloor& floor, DisjointSets& joined, bool walledIn) {
    const PlanarMap& map = floor.map;
    for (std::size_t side = 0; side < map.sideCount(); side += 2) {
        if (floor.isOpening(side)) {
            joined.join(map.faceOf(side), map.faceBeyond(side));
        }
    }
    std::vector<Quarter> quarters(map.faces().size());
    for (std::size_t face = 0; face < quarters.size(); ++face) {
        quarters[joined.rootOf(face)].area += floor.isFloor(face) ? map.faces()[face].area : 0;
    }
    for (std::size_t side = 0; side < map.sideCount(); ++side) {
        Quarter& quarter = quarters[joined.rootOf(map.faceOf(side))];
        const double length = floor.isOpening(side) ? 0 : map.segmentOf(side).length();
        quarter.perimeter += length;
        quarter.brink += floor.isBrink(side) && !walledIn ? length : 0;
        quarter.kept = quarter.kept || (floor.isDoor(side) && quarter.area >= smallestEmptyQuarter);
    }
    return quarters;
}

void keepSomeOnEachSheet(const CutFloor& floor, const Sketch& sketch, DisjointSets& joined,
                         std::vector<Quarter>& quarters) {
    SpatialGrid<std::size_t> faces;
    for (std::size_t face = 0; face < quarters.size(); ++face) {
        if (floor.isFloor(face)) {
            faces.insert(boundsOf(floor.map.polygonOf(floor.map.faces()[face].outline)), face);
        }
    }
    for (const Polygon& sheet : sketch.sheets) {
        std::vector<Quarter*> onSheet;
        faces.forEach(boundsOf(sheet).grown(-weldDistance),
                      [&](std::size_t face) { onSheet.push_back(&quarters[joined.rootOf(face)]); });
        if (onSheet.empty() || std::ranges::any_of(onSheet, &Quarter::kept)) {
            continue;
        }
        const double best = std::ranges::max(onSheet, {}, &Quarter::worth)->worth();
        for (Quarter* quarter : onSheet) {
            quarter->kept = quarter->worth() == best ||
                            (quarter->worth() >= rivalShare * best && quarter->area >= smallestEmptyQuarter);
        }
    }
}

} // namespace

std::vector<bool> chooseRooms(const CutFloor& floor, const Sketch& sketch) {
    const std::size_t faceCount = floor.map.faces().size();
    DisjointSets joined(faceCount);
    std::vector<Quarter> quarters = measureQuarters(floor, joined, sketch.walledIn);
    std::vector<bool> marked(faceCount);
    for (const Vec2 landmark : sketch.landmarks) {
        const std::size_t face = floor.map.faceAt(landmark);
        Quarter& quarter = quarters[joined.rootOf(face)];
        quarter.kept = quarter.kept || quarter.area >= smallestStandingRoom;
        marked[face] = true;
    }
    keepSomeOnEachSheet(floor, sketch, joined, quarters);

    std::vector<bool> isRoom(faceCount);
    for (std::size_t face = 0; face < faceCount; ++face) {
        isRoom[face] = floor.isFloor(face) && quarters[joined.rootOf(face)].kept &&
                       (marked[face] || sketch.walledIn || !isDoorstep(floor, face));
    }
    return isRoom;
}

} // namespace alcove::editor::imports
