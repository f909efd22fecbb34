// A mesh is cut by level planes: one just above the floor, then one below and one above each height at which it has
// vertices. Closed cuts enclose solid ground; the rest, such as the cut through a single quad, are thin lines. Going
// up, only what every cut so far has in common is kept, and what drops out ends as a wall of that height.

#include "formats/gltf/mesh_slices.hpp"

#include "formats/importing/plan/cuts.hpp"
#include "formats/importing/plan/planar_map.hpp"
#include "formats/importing/plan/polylines.hpp"

#include <set>

namespace alcove::editor::imports {
namespace {

constexpr double heightsPerMetre = 1000;
constexpr double offVertex = 0.0006; ///< Over half the spacing of heights, so a cut clears all vertices at one.
constexpr std::size_t mostCutHeights = 24;
constexpr double sameLine = 0.005;
constexpr double noticeableShrinkage = 0.001;

double roundedHeight(double height) {
    return std::round(height * heightsPerMetre) / heightsPerMetre;
}

/// Along the normal, and as long as twice the triangle's area.
Vec3 areaVectorOf(const Triangle& triangle) {
    const auto [a, b, c] = triangle;
    const Vec3 u{b.x - a.x, b.y - a.y, b.z - a.z};
    const Vec3 v{c.x - a.x, c.y - a.y, c.z - a.z};
    return {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
}

/// No steeper than 45 degrees.
bool facesUp(const Triangle& triangle) {
    const Vec3 area = areaVectorOf(triangle);
    return area.z > length(area.plan());
}

std::pair<double, double> heightsOf(const Triangle& triangle) {
    return std::minmax({triangle[0].z, triangle[1].z, triangle[2].z});
}

Polygon planOf(const Triangle& triangle) {
    return {triangle[0].plan(), triangle[1].plan(), triangle[2].plan()};
}

/// Each has the inside of the mesh on its left.
std::vector<Segment> cutAt(const Mesh& mesh, double height) {
    std::vector<Segment> segments;
    for (const Triangle& triangle : mesh) {
        std::optional<Vec2> down;
        std::optional<Vec2> up;
        for (std::size_t index = 0; index < 3; ++index) {
            const Vec3& from = triangle[index];
            const Vec3& to = triangle[(index + 1) % 3];
            if ((from.z < height) != (to.z < height)) {
                // From the lower end, so that both triangles on an edge get the same point to the last bit.
                const auto& [low, high] = from.z < to.z ? std::pair(from, to) : std::pair(to, from);
                (from.z < to.z ? up : down) = lerp(low.plan(), high.plan(), (height - low.z) / (high.z - low.z));
            }
        }
        if (down && up) {
            segments.push_back({*down, *up});
        }
    }
    return segments;
}

struct Slice {
    Region solid;
    std::vector<Segment> edges;
};

Slice sliceAt(const Mesh& mesh, double height) {
    Slice slice;
    std::vector<Polygon> loops;
    for (std::vector<Vec2>& chain : chainSegments(cutAt(mesh, height))) {
        for (std::size_t index = 0; index + 1 < chain.size(); ++index) {
            slice.edges.push_back(edgeOf(chain, index));
        }
        if (chain.size() > 3 && chain.front() == chain.back()) {
            chain.pop_back();
            loops.push_back(std::move(chain));
        }
    }
    for (const Region& part : mergeAreas(loops)) {
        slice.solid.insert(slice.solid.end(), part.begin(), part.end());
    }
    return slice;
}

/// The heights above `base` at which the mesh can change, lowest first.
std::vector<double> stagesOf(const Mesh& mesh, double base) {
    std::set<double> heights;
    for (const Triangle& triangle : mesh) {
        for (const Vec3& corner : triangle) {
            heights.insert(roundedHeight(corner.z));
        }
    }
    const std::vector<double> all(heights.upper_bound(base + 2 * offVertex), heights.end());
    std::vector<double> stages;
    const std::size_t count = std::min(all.size(), mostCutHeights);
    for (std::size_t stage = 1; stage <= count; ++stage) {
        stages.push_back(all[stage * all.size() / count - 1]);
    }
    return stages;
}

class WallRiser {
public:
    explicit WallRiser(const Slice& base) : solid_(base.solid) {
        const Region around = offset(solid_, sameLine, Corners::Sharp);
        // A sheet that is modelled on both sides is still one wall.
        SegmentSet taken;
        for (const Segment& edge : base.edges) {
            if (!regionContains(around, edge.middle())) {
                for (const Segment& part : uncoveredParts(edge, taken.near(edge.middle(), edge.length()), sameLine)) {
                    lines_.push_back(part);
                    taken.add(part);
                }
            }
        }
    }

    /// Whatever the slice lacks ends at `reached`.
    void riseThrough(const Slice& slice, double reached) {
        Region kept = intersect(solid_, slice.solid);
        if (areaOf(kept) < areaOf(solid_) * (1 - noticeableShrinkage) ||
            !offset(subtract(solid_, kept), -sameLine, Corners::Sharp).empty()) {
            endSolids(kept, reached);
            solid_ = std::move(kept);
        }

        SegmentSet edges;
        for (const Segment& edge : slice.edges) {
            edges.add(edge);
        }
        std::vector<Segment> ended;
        std::vector<Segment> going;
        for (const Segment& line : lines_) {
            const auto gone = uncoveredParts(line, edges.near(line.middle(), line.length()), sameLine);
            const auto left = uncoveredParts(line, gone, sameLine);
            ended.insert(ended.end(), gone.begin(), gone.end());
            going.insert(going.end(), left.begin(), left.end());
        }
        for (std::vector<Vec2>& points : chainEitherWay(ended)) {
            walls_.push_back({std::move(points), false, reached});
        }
        lines_ = std::move(going);
    }

    std::vector<Shape> finish() { return std::move(walls_); }

private:
    /// A part that only shrinks still ends here as a whole, and what goes on stands inside it as a taller wall.
    void endSolids(const Region& kept, double height) {
        for (const Region& part : partsOf(solid_)) {
            if (offset(subtract(part, kept), -sameLine, Corners::Sharp).empty() && !intersect(part, kept).empty()) {
                continue;
            }
            for (Polygon loop : part) {
                const bool solid = part.size() == 1 && !findSelfCrossing(loop);
                if (!solid) {
                    loop.push_back(loop.front());
                }
                walls_.push_back({std::move(loop), solid, height});
            }
        }
    }

    Region solid_;
    std::vector<Segment> lines_;
    std::vector<Shape> walls_;
};

} // namespace

double findFloorHeight(std::span<const Mesh* const> meshes) {
    constexpr double largeShare = 0.25;
    constexpr double wallRise = 1;
    std::map<double, double> areaAtHeight;
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -lowest;
    for (const Mesh* mesh : meshes) {
        for (const Triangle& triangle : *mesh) {
            const auto [low, high] = heightsOf(triangle);
            lowest = std::min(lowest, low);
            highest = std::max(highest, high);
            if (facesUp(triangle) && high - low < stepHeight) {
                areaAtHeight[roundedHeight(low)] += areaVectorOf(triangle).z;
            }
        }
    }
    double largest = 0;
    for (const auto& entry : areaAtHeight) {
        largest = std::max(largest, entry.second);
    }
    for (const auto& [height, area] : areaAtHeight) {
        if (area >= largeShare * largest && (highest > height + wallRise || height < lowest + stepHeight)) {
            return height;
        }
    }
    return std::isfinite(lowest) ? roundedHeight(lowest) : 0;
}

Region floorUnder(const Mesh& mesh, double floor) {
    std::vector<Polygon> patches;
    for (const Triangle& triangle : mesh) {
        const auto [low, high] = heightsOf(triangle);
        if (facesUp(triangle) && low <= floor + stepHeight && high >= floor - stepHeight) {
            patches.push_back(planOf(triangle));
        }
    }
    return regionOf(patches);
}

Region shadowOf(const Mesh& mesh) {
    std::vector<Polygon> patches;
    std::ranges::transform(mesh, std::back_inserter(patches), planOf);
    return regionOf(patches);
}

std::vector<Shape> cutIntoWalls(const Mesh& mesh, double floor) {
    const double base = floor + stepHeight + offVertex;
    WallRiser riser(sliceAt(mesh, base));
    double reached = stepHeight;
    for (const double stage : stagesOf(mesh, base)) {
        riser.riseThrough(sliceAt(mesh, stage - offVertex), reached);
        reached = roundedHeight(stage - floor);
        riser.riseThrough(sliceAt(mesh, stage + offVertex), reached);
    }
    riser.riseThrough({}, reached);
    return riser.finish();
}

} // namespace alcove::editor::imports
