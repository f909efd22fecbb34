// Strokes are joined by snapping. Every end and crossing becomes a vertex, welded to any that is already near, and
// every edge is bent through each vertex that it passes. Bending can make new crossings, so this repeats until no
// edge changes, which takes two rounds on all but contrived drawings.

#include "formats/importing/plan/stroke.hpp"

#include <alcove/spatial_grid.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace alcove::editor::imports {
namespace {

constexpr double neighbourhood = 8;
constexpr int mostJoiningRounds = 12;
constexpr std::size_t mostJoinedEdges = 1'000'000;
constexpr std::size_t mostComparisons = 100'000'000;

class Joiner {
public:
    explicit Joiner(std::span<const Stroke> strokes) {
        refuseTooManyPieces(strokes.size());
        for (const Stroke& stroke : strokes) {
            const std::size_t from = vertexAt(stroke.segment.a);
            addEdge(joined_.edges, from, vertexAt(stroke.segment.b), stroke);
        }
    }

    JoinedStrokes run() {
        for (int round = 0; round < mostJoiningRounds; ++round) {
            addUpCoincidentEdges();
            addCrossings();
            if (!splitAtVertices()) {
                return std::move(joined_);
            }
        }
        throw TooIntricate("its lines cross too closely to be told apart");
    }

private:
    void countComparisons(std::size_t count) {
        comparisons_ += count;
        if (comparisons_ > mostComparisons) {
            throw TooIntricate("too many of its lines are crowded together");
        }
    }

    std::size_t vertexAt(Vec2 point) {
        std::size_t found = noIndex;
        vertexGrid_.forEach(Box::around(point, weldDistance), [&](std::size_t vertex) {
            if (distance(joined_.vertices[vertex], point) < weldDistance) {
                found = std::min(found, vertex);
            }
        });
        if (found == noIndex) {
            found = joined_.vertices.size();
            refuseTooManyPieces(found);
            // Every later search near a vertex looks at all the others in its neighbourhood.
            countComparisons(crowds_[{std::floor(point.x / neighbourhood), std::floor(point.y / neighbourhood)}]++);
            joined_.vertices.push_back(point);
            vertexGrid_.insert({point, point}, found);
        }
        return found;
    }

    /// Edges run from the lower vertex to the higher, so that those which coincide look alike.
    void addEdge(std::vector<JoinedEdge>& edges, std::size_t from, std::size_t to, Stroke stroke) const {
        if (from > to) {
            std::swap(from, to);
            stroke.ground = -stroke.ground;
            stroke.solid = -stroke.solid;
        }
        if (from != to) {
            stroke.segment = {joined_.vertices[from], joined_.vertices[to]};
            edges.push_back({from, to, stroke});
            refuseTooManyPieces(edges.size());
        }
    }

    void addUpCoincidentEdges() {
        std::ranges::sort(joined_.edges, {}, [](const JoinedEdge& edge) { return std::pair(edge.from, edge.to); });
        std::vector<JoinedEdge> sums;
        for (const JoinedEdge& edge : joined_.edges) {
            if (sums.empty() || sums.back().from != edge.from || sums.back().to != edge.to) {
                sums.push_back(edge);
                continue;
            }
            Stroke& sum = sums.back().stroke;
            sum.ground += edge.stroke.ground;
            sum.solid += edge.stroke.solid;
            sum.wall = sum.wall || edge.stroke.wall;
            sum.cut = std::min(sum.cut, edge.stroke.cut);
        }
        std::erase_if(sums, [](const JoinedEdge& edge) {
            return edge.stroke.ground == 0 && edge.stroke.solid == 0 && !edge.stroke.wall && edge.stroke.cut == noIndex;
        });
        joined_.edges = std::move(sums);
    }

    void addCrossings() {
        SpatialGrid<std::size_t> earlier;
        std::vector<double> crossings;
        for (std::size_t index = 0; index < joined_.edges.size(); ++index) {
            const Segment segment = joined_.edges[index].stroke.segment;
            crossings.clear();
            earlier.forEach(boundsOf(segment), [&](std::size_t other) {
                countComparisons(1);
                const auto along = crossing(segment, joined_.edges[other].stroke.segment);
                if (along && *along > 0 && *along < 1) {
                    crossings.push_back(*along);
                }
            });
            std::ranges::sort(crossings);
            for (const double along : crossings) {
                vertexAt(lerp(segment.a, segment.b, along));
            }
            earlier.insert(boundsOf(segment), index);
        }
    }

    bool splitAtVertices() {
        std::vector<JoinedEdge> pieces;
        std::vector<std::pair<double, std::size_t>> stops;
        for (const JoinedEdge& edge : joined_.edges) {
            const Segment& segment = edge.stroke.segment;
            const Vec2 direction = segment.b - segment.a;
            stops.clear();
            vertexGrid_.forEach(boundsOf(segment).grown(weldDistance), [&](std::size_t vertex) {
                countComparisons(1);
                const Vec2 point = joined_.vertices[vertex];
                const double along = dot(point - segment.a, direction);
                if (along > 0 && along < lengthSquared(direction) && distance(segment, point) < weldDistance) {
                    stops.emplace_back(along, vertex);
                }
            });
            std::ranges::sort(stops);
            std::size_t from = edge.from;
            for (const auto& stop : stops) {
                addEdge(pieces, std::exchange(from, stop.second), stop.second, edge.stroke);
            }
            addEdge(pieces, from, edge.to, edge.stroke);
        }
        const bool changed = pieces.size() != joined_.edges.size();
        joined_.edges = std::move(pieces);
        return changed;
    }

    JoinedStrokes joined_;
    SpatialGrid<std::size_t> vertexGrid_;
    std::map<std::pair<double, double>, std::size_t> crowds_;
    std::size_t comparisons_ = 0;
};

} // namespace

void refuseTooManyPieces(std::size_t count) {
    if (count > mostJoinedEdges) {
        throw TooIntricate("its walls have more than 1,000,000 pieces");
    }
}

void addLoop(std::vector<Stroke>& strokes, std::span<const Vec2> loop, Stroke style) {
    for (std::size_t index = 0; index < loop.size(); ++index) {
        style.segment = edgeOf(loop, index);
        strokes.push_back(style);
    }
}

JoinedStrokes joinStrokes(std::span<const Stroke> strokes) {
    return Joiner(strokes).run();
}

} // namespace alcove::editor::imports
