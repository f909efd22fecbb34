// A cave or a field has no narrow place to be cut at. Its box is halved until it is small enough, each time along the
// grid line near the middle that crosses the least floor and keeps furthest from spawns, so doors stay short and
// nothing is left standing in one.

#include "formats/importing/plan/cut_floor.hpp"

namespace alcove::editor::imports {
namespace {

// In playable sides: what a room may measure before it is cut up.
constexpr double largestArea = 1.6;
constexpr double longestExtent = 2.5;

constexpr double mostSpaces = 20'000;
constexpr double landmarkBerth = 2;
constexpr int linesTried = 4; ///< On each side of the middle.

class GroundSplitter {
public:
    GroundSplitter(const PlanarMap& map, const Sketch& sketch, double side) : map_(map), side_(side) {
        for (std::size_t edge = 0; edge < map.sideCount(); edge += 2) {
            edges_.insert(boundsOf(map.segmentOf(edge)), map.segmentOf(edge));
        }
        for (const Vec2 landmark : sketch.landmarks) {
            landmarks_.insert({landmark, landmark}, landmark);
        }
    }

    void split(std::size_t face, const Box& box) {
        const bool wide = box.size().x >= box.size().y;
        double Vec2::* axis = wide ? &Vec2::x : &Vec2::y;
        const double extent = box.size().*axis;
        if (extent <= side_ || !holdsFloor(face, box)) {
            return;
        }
        const double step = std::max(1.0, std::floor(std::min(extent, 2 * side_) / (6 * linesTried)));
        const double middle = std::round(box.centre().*axis);
        std::vector<Segment> best;
        double least = std::numeric_limits<double>::infinity();
        Box low = box;
        Box high = box;
        for (int away = -linesTried; away <= linesTried; ++away) {
            Segment line{box.min, box.max};
            line.a.*axis = line.b.*axis = middle + away * step;
            if (std::abs(away * step) > extent / 5) {
                continue;
            }
            std::vector<Segment> stretches = floorAlong(face, line);
            if (const double cost = costOf(stretches) + std::abs(away) * 0.25; cost < least) {
                least = cost;
                best = std::move(stretches);
                low.max.*axis = high.min.*axis = line.a.*axis;
            }
        }
        cuts.insert(cuts.end(), best.begin(), best.end());
        split(face, low);
        split(face, high);
    }

    std::vector<Segment> cuts;

private:
    bool holdsFloor(std::size_t face, const Box& box) const {
        bool anyEdge = false;
        edges_.forEach(box, [&](const Segment&) { anyEdge = true; });
        return anyEdge || map_.faceAt(box.centre()) == face;
    }

    /// The stretches of the line that have the face on both sides.
    std::vector<Segment> floorAlong(std::size_t face, const Segment& line) const {
        std::vector<double> breaks{0, 1};
        edges_.forEach(boundsOf(line), [&](const Segment& edge) {
            if (const auto along = crossing(line, edge)) {
                breaks.push_back(*along);
            }
        });
        std::ranges::sort(breaks);
        const Vec2 aside = leftOf(normalized(line.b - line.a)) * (10 * weldDistance);
        std::vector<Segment> stretches;
        for (std::size_t index = 1; index < breaks.size(); ++index) {
            const Segment stretch{lerp(line.a, line.b, breaks[index - 1]), lerp(line.a, line.b, breaks[index])};
            if (stretch.length() > weldDistance && map_.faceAt(stretch.middle() + aside) == face &&
                map_.faceAt(stretch.middle() - aside) == face) {
                stretches.push_back(stretch);
            }
        }
        return stretches;
    }

    double costOf(std::span<const Segment> stretches) const {
        double cost = 0;
        for (const Segment& stretch : stretches) {
            cost += stretch.length();
            landmarks_.forEach(boundsOf(stretch).grown(landmarkBerth), [&](Vec2 landmark) {
                cost += side_ * std::max(0.0, landmarkBerth - distance(stretch, landmark));
            });
        }
        return cost;
    }

    const PlanarMap& map_;
    double side_;
    SpatialGrid<Segment> edges_;
    SpatialGrid<Vec2> landmarks_;
};

} // namespace

void CutFloor::addCuts(std::span<const Segment> spans, CutKind kind) {
    if (spans.empty()) {
        return;
    }
    std::vector<Stroke> strokes;
    for (const Segment& span : spans) {
        strokes.push_back({.segment = span, .cut = cuts.size()});
        cuts.push_back({span, kind});
    }
    for (std::size_t side = 0; side < map.sideCount(); side += 2) {
        strokes.push_back(map.strokeOf(side));
    }
    map = PlanarMap(strokes);
}

bool splitOpenGround(CutFloor& floor, const std::vector<bool>& isRoom, const Sketch& sketch) {
    const PlanarMap& map = floor.map;
    double total = 0;
    for (std::size_t face = 0; face < isRoom.size(); ++face) {
        total += isRoom[face] ? map.faces()[face].area : 0;
    }
    const double side = std::max(sketch.playableSide, std::sqrt(total / mostSpaces));
    GroundSplitter splitter(map, sketch, side);
    for (std::size_t face = 0; face < isRoom.size(); ++face) {
        const Polygon outline = isRoom[face] ? map.polygonOf(map.faces()[face].outline) : Polygon();
        if (outline.size() < 3) {
            continue;
        }
        const Box box = boundsOf(outline);
        const auto isDrawnRoom = [&](const Polygon& area) {
            return boundsOf(area).grown(weldDistance).contains(box.min) &&
                   boundsOf(area).grown(weldDistance).contains(box.max);
        };
        const bool tooLarge = signedArea(outline) > largestArea * side * side ||
                              std::max(box.size().x, box.size().y) > longestExtent * side;
        if (tooLarge && std::ranges::none_of(sketch.areas, isDrawnRoom)) {
            splitter.split(face, box);
        }
    }
    const std::vector<Segment> cuts = std::move(splitter.cuts);
    floor.addCuts(cuts, CutKind::Open);
    return !cuts.empty();
}

} // namespace alcove::editor::imports
