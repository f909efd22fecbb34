#include "base/disjoint_sets.hpp"
#include "formats/importing/plan/cut_floor.hpp"

#include <map>

namespace alcove::editor::imports {
namespace {

constexpr double smallestRoom = 6;
constexpr double smallestCloset = 0.2;
constexpr double largestAlcove = 16;
// Girth is twice the area over the perimeter: the width of a corridor, or half that of a square.
constexpr double thinnestRoom = 0.35;
constexpr double widestAlcove = 1.45;
/// A room's area is at least this many times the square of its widest opening.
constexpr double areaPerOpening = 1.5;

struct Border {
    double length = 0;
    double widestGap = 0;
    bool hasDoor = false;
    bool isOpenGround = false;
};

struct Patch {
    double area = 0;
    double perimeter = 0;
    std::map<std::size_t, Border> borders;

    double girth() const { return 2 * area / perimeter; }

    bool isScrap() const {
        double widest = 0;
        double least = smallestRoom;
        for (const auto& entry : borders) {
            widest = std::max(widest, entry.second.widestGap);
            least = entry.second.isOpenGround ? largestAlcove : least;
        }
        const bool alcove = borders.size() == 1 && area < largestAlcove && girth() < widestAlcove;
        return alcove || area < std::max(least, areaPerOpening * widest * widest) || girth() < thinnestRoom;
    }
};

std::vector<Patch> measurePatches(const CutFloor& floor, DisjointSets& joined) {
    const PlanarMap& map = floor.map;
    std::vector<Patch> patches(map.faces().size());
    for (std::size_t face = 0; face < patches.size(); ++face) {
        patches[joined.rootOf(face)].area += map.faces()[face].area;
    }
    for (std::size_t side = 0; side < map.sideCount(); ++side) {
        const std::size_t here = joined.rootOf(map.faceOf(side));
        const std::size_t beyond = joined.rootOf(map.faceBeyond(side));
        if (here == beyond) {
            continue;
        }
        patches[here].perimeter += map.segmentOf(side).length();
        if (floor.isOpening(side)) {
            Border& border = patches[here].borders[beyond];
            border.length += map.segmentOf(side).length();
            border.hasDoor = border.hasDoor || floor.isDoor(side);
            border.isOpenGround = border.isOpenGround || floor.cutAlong(side)->kind == CutKind::Open;
            if (const Cut& cut = *floor.cutAlong(side); cut.kind == CutKind::Narrow) {
                border.widestGap = std::max(border.widestGap, cut.span.length());
            }
        }
    }
    return patches;
}

/// The neighbour that the patch is most open to, so that the narrower cuts are the ones left.
std::size_t absorberOf(const Patch& patch, const std::vector<Patch>& patches) {
    std::size_t best = noIndex;
    std::pair<double, double> bestRank;
    for (const auto& [neighbour, border] : patch.borders) {
        const std::pair rank(std::round(border.length / weldDistance), patches[neighbour].area);
        if ((!border.hasDoor || patch.area < smallestCloset) && (best == noIndex || rank > bestRank)) {
            best = neighbour;
            bestRank = rank;
        }
    }
    return best;
}

bool absorbOnce(const CutFloor& floor, DisjointSets& joined) {
    const std::vector<Patch> patches = measurePatches(floor, joined);
    std::vector<std::pair<double, std::size_t>> scraps;
    for (std::size_t index = 0; index < patches.size(); ++index) {
        if (!patches[index].borders.empty() && patches[index].isScrap()) {
            scraps.emplace_back(patches[index].area, index);
        }
    }
    std::ranges::sort(scraps);
    std::vector<bool> grown(patches.size());
    bool any = false;
    for (const auto& [area, scrap] : scraps) {
        const std::size_t absorber = absorberOf(patches[scrap], patches);
        if (absorber != noIndex && !grown[scrap] && joined.rootOf(absorber) == absorber) {
            joined.join(scrap, absorber);
            grown[absorber] = true;
            any = true;
        }
    }
    return any;
}

} // namespace

void absorbScraps(CutFloor& floor) {
    const PlanarMap& map = floor.map;
    DisjointSets joined(map.faces().size());
    while (absorbOnce(floor, joined)) {
    }
    std::vector<Stroke> strokes;
    for (std::size_t side = 0; side < map.sideCount(); side += 2) {
        const Stroke& stroke = map.strokeOf(side);
        const bool parts = joined.rootOf(map.faceOf(side)) != joined.rootOf(map.faceBeyond(side));
        if (stroke.wall || stroke.ground != 0 || (parts && floor.isFloor(map.faceOf(side)))) {
            strokes.push_back(stroke);
        }
    }
    floor.map = PlanarMap(strokes);
}

} // namespace alcove::editor::imports
