// Walking along a side and always taking the leftmost turn goes once round a face. A walk that holds a
// counter-clockwise loop bounds a face of its own. Any other goes round an island, and belongs to whichever face lies
// just west of it. The layers of ground and wall over each face are then counted by stepping inwards from face 0.

#include "formats/importing/plan/planar_map.hpp"

#include <alcove/angles.hpp>

#include <tuple>
#include <unordered_map>

namespace alcove::editor::imports {

PlanarMap::PlanarMap(std::span<const Stroke> strokes) : joined_(joinStrokes(strokes)) {
    for (std::size_t edge = 0; edge < joined_.edges.size(); ++edge) {
        const Box box = boundsOf(joined_.edges[edge].stroke.segment);
        edgeGrid_.insert(box, edge);
        bounds_.add(box);
    }
    faceOfSide_.assign(2 * joined_.edges.size(), 0);
    traceFaces();
    countLayers();
}

Segment PlanarMap::segmentOf(std::size_t side) const {
    return {joined_.vertices[originOf(side)], joined_.vertices[originOf(side ^ 1)]};
}

std::size_t PlanarMap::originOf(std::size_t side) const {
    return side % 2 == 0 ? joined_.edges[side / 2].from : joined_.edges[side / 2].to;
}

std::size_t PlanarMap::faceAt(Vec2 point) const {
    // Looks west along a line just north of the point, which therefore meets no vertex.
    constexpr double rounding = 1e-9;
    std::size_t nearest = noIndex;
    std::pair<double, double> nearestPlace;
    const auto consider = [&](std::size_t edge) {
        const std::size_t southward = 2 * edge + (segmentOf(2 * edge).a.y > segmentOf(2 * edge).b.y ? 0 : 1);
        const auto [top, bottom] = segmentOf(southward);
        if (point.y >= bottom.y && point.y < top.y) {
            const double lean = (top.x - bottom.x) / (top.y - bottom.y);
            const std::pair place(bottom.x + lean * (point.y - bottom.y), lean);
            if (place.first < point.x - rounding && (nearest == noIndex || place > nearestPlace)) {
                nearest = southward;
                nearestPlace = place;
            }
        }
    };
    for (double reach = 4; true; reach *= 4) {
        edgeGrid_.forEach({{point.x - reach, point.y}, point}, consider);
        if (point.x - reach < bounds_.min.x || (nearest != noIndex && nearestPlace.first >= point.x - reach)) {
            return nearest == noIndex ? 0 : faceOf(nearest);
        }
    }
}

Polygon PlanarMap::polygonOf(const Loop& loop) const {
    constexpr double straight = 1e-9;
    Polygon corners;
    for (std::size_t index = 0; index < loop.size(); ++index) {
        const Segment before = segmentOf(loop[(index + loop.size() - 1) % loop.size()]);
        const Segment after = segmentOf(loop[index]);
        if (distance(Segment{before.a, after.b}, after.a) > straight) {
            corners.push_back(after.a);
        }
    }
    // The same shape then gives the same list, whatever order it was drawn in.
    const auto first = std::ranges::min_element(corners, {}, [](Vec2 corner) { return std::pair(corner.x, corner.y); });
    std::rotate(corners.begin(), first, corners.end());
    return corners;
}

Region PlanarMap::regionOfFace(std::size_t face) const {
    Region region{polygonOf(faces_[face].outline)};
    for (const Loop& hole : faces_[face].holes) {
        region.push_back(polygonOf(hole));
    }
    return region;
}

std::vector<std::size_t> PlanarMap::linkSides() const {
    std::vector<std::tuple<std::size_t, double, std::size_t>> leaving;
    for (std::size_t side = 0; side < sideCount(); ++side) {
        const Segment segment = segmentOf(side);
        leaving.emplace_back(originOf(side), headingOf(segment.b - segment.a), side);
    }
    std::ranges::sort(leaving);

    std::vector<std::size_t> next(sideCount());
    for (std::size_t first = 0, end = 0; first < leaving.size(); first = end) {
        while (end < leaving.size() && std::get<0>(leaving[end]) == std::get<0>(leaving[first])) {
            ++end;
        }
        for (std::size_t index = first; index < end; ++index) {
            next[std::get<2>(leaving[index]) ^ 1] = std::get<2>(leaving[(index == first ? end : index) - 1]);
        }
    }
    return next;
}

/// Pinches the walk off wherever it comes back to a vertex. What goes out and back along one edge is dropped.
std::vector<PlanarMap::Loop> PlanarMap::simpleLoopsOf(const Loop& walk) const {
    std::vector<Loop> loops;
    Loop path;
    std::unordered_map<std::size_t, std::ptrdiff_t> placeInPath;
    for (const std::size_t side : walk) {
        placeInPath[originOf(side)] = std::ssize(path);
        path.push_back(side);
        if (const auto visited = placeInPath.find(originOf(side ^ 1)); visited != placeInPath.end()) {
            Loop loop(path.begin() + visited->second, path.end());
            path.resize(path.size() - loop.size());
            for (const std::size_t left : loop) {
                placeInPath.erase(originOf(left));
            }
            if (loop.size() > 2) {
                loops.push_back(std::move(loop));
            }
        }
    }
    return loops;
}

double PlanarMap::areaOfLoop(const Loop& loop) const {
    const Vec2 origin = segmentOf(loop.front()).a;
    double twice = 0;
    for (const std::size_t side : loop) {
        twice += cross(segmentOf(side).a - origin, segmentOf(side).b - origin);
    }
    return twice / 2;
}

void PlanarMap::traceFaces() {
    const std::vector<std::size_t> next = linkSides();
    std::vector<std::size_t> westToEast(sideCount());
    for (std::size_t side = 0; side < sideCount(); ++side) {
        westToEast[side] = side;
    }
    // Each walk so begins at its westernmost vertex, after all that lies further west has its face.
    std::ranges::sort(westToEast, {}, [this](std::size_t side) {
        const auto [from, to] = segmentOf(side);
        return std::tuple(from.x, from.y, to.x, to.y);
    });

    faces_.emplace_back();
    std::vector<bool> walked(sideCount());
    for (const std::size_t first : westToEast) {
        Loop walk;
        for (std::size_t side = first; !walked[side]; side = next[side]) {
            walked[side] = true;
            walk.push_back(side);
        }
        if (walk.empty()) {
            continue;
        }
        std::vector<Loop> loops = simpleLoopsOf(walk);
        const bool encloses = std::ranges::any_of(loops, [this](const Loop& loop) { return areaOfLoop(loop) > 0; });
        const std::size_t face = encloses ? faces_.size() : faceAt(segmentOf(first).a);
        faces_.resize(std::max(faces_.size(), face + 1));
        for (const std::size_t side : walk) {
            faceOfSide_[side] = face;
        }
        for (Loop& loop : loops) {
            const double area = areaOfLoop(loop);
            faces_[face].area += area;
            (area > 0 ? faces_[face].outline : faces_[face].holes.emplace_back()) = std::move(loop);
        }
    }
}

void PlanarMap::countLayers() {
    std::vector<std::vector<std::size_t>> sidesOfFace(faces_.size());
    for (std::size_t side = 0; side < sideCount(); ++side) {
        sidesOfFace[faceOf(side)].push_back(side);
    }
    std::vector<bool> counted(faces_.size());
    counted[0] = true;
    for (std::vector<std::size_t> waiting{0}; !waiting.empty();) {
        const std::size_t face = waiting.back();
        waiting.pop_back();
        for (const std::size_t side : sidesOfFace[face]) {
            if (const std::size_t beyond = faceBeyond(side); !counted[beyond]) {
                const int sign = side % 2 == 0 ? -1 : 1;
                faces_[beyond].ground = faces_[face].ground + sign * strokeOf(side).ground;
                faces_[beyond].solid = faces_[face].solid + sign * strokeOf(side).solid;
                counted[beyond] = true;
                waiting.push_back(beyond);
            }
        }
    }
}

std::vector<Region> mergeAreas(std::span<const Polygon> loops) {
    std::vector<Stroke> strokes;
    for (const Polygon& loop : loops) {
        addLoop(strokes, loop, {.ground = 1});
    }
    const PlanarMap overlapping(strokes);
    strokes.clear();
    for (std::size_t side = 0; side < overlapping.sideCount(); ++side) {
        const auto& faces = overlapping.faces();
        if (faces[overlapping.faceOf(side)].isFloor() && !faces[overlapping.faceBeyond(side)].isFloor()) {
            strokes.push_back({.segment = overlapping.segmentOf(side), .ground = 1});
        }
    }
    const PlanarMap merged(strokes);
    std::vector<Region> parts;
    for (std::size_t face = 0; face < merged.faces().size(); ++face) {
        if (merged.faces()[face].isFloor()) {
            parts.push_back(merged.regionOfFace(face));
        }
    }
    return parts;
}

} // namespace alcove::editor::imports
