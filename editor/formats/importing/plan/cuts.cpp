// A floor is at its narrowest between a corner of one wall and the nearest point of another, where the disc on that
// line touches nothing else. Such a gap is a way into a room if a clearly wider disc fits just beyond it. Pillars are
// left out of the search, since the gap between a pillar and a wall is no doorway.

#include "formats/importing/plan/cuts.hpp"

#include "base/disjoint_sets.hpp"

#include <algorithm>
#include <tuple>

namespace alcove::editor::imports {
namespace {

constexpr double widestCrack = 0.3;
constexpr double widestDoorway = 4.5;
constexpr double largestPillar = 3.1;
constexpr double doorSlack = 2; ///< How much wider than a drawn door its doorway may be.
/// As a share of the gap's width. The crossing of two corridors holds a disc of 0.71, and is not a room.
constexpr double roomyRadius = 0.74;
constexpr std::size_t mostNeighbours = 400;

auto orderOf(const Segment& segment) {
    return std::tuple(segment.a.x, segment.a.y, segment.b.x, segment.b.y);
}

SegmentSet setOf(std::span<const Segment> segments) {
    SegmentSet set;
    for (const Segment& segment : segments) {
        set.add(segment);
    }
    return set;
}

bool isOpenGap(const Segment& gap, std::span<const Segment> around) {
    const double radius = gap.length() * 0.495;
    const Vec2 middle = gap.middle();
    return std::ranges::none_of(around, [&](const Segment& other) { return distance(other, middle) < radius; });
}

/// Narrowest first.
std::vector<Segment> findGaps(std::span<const Segment> barriers, const SegmentSet& all, double widest) {
    std::vector<Vec2> corners;
    for (const Segment& barrier : barriers) {
        corners.insert(corners.end(), {barrier.a, barrier.b});
    }
    std::ranges::sort(corners, {}, [](Vec2 corner) { return std::pair(corner.x, corner.y); });
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());

    std::vector<Segment> gaps;
    for (const Vec2 corner : corners) {
        const std::vector<Segment> around = all.near(corner, widest);
        for (std::size_t index = 0; index < std::min(around.size(), mostNeighbours); ++index) {
            const Segment gap{corner, closestPoint(around[index], corner)};
            if (gap.length() > weldDistance && isOpenGap(gap, std::span(around).first(index))) {
                gaps.push_back(gap);
            }
        }
    }
    std::ranges::sort(gaps, {}, [](const Segment& gap) { return std::pair(gap.length(), orderOf(gap)); });
    return gaps;
}

bool opensIntoRoom(const Segment& gap, const SegmentSet& walls) {
    const Vec2 across = gap.b - gap.a;
    for (const double ahead : {0.76, -0.76, 1.2, -1.2}) {
        for (const double aside : {0.0, 0.3, -0.3, 0.7, -0.7}) {
            const Vec2 centre = gap.middle() + leftOf(across) * ahead + across * aside;
            if (walls.isClear(centre, gap.length() * roomyRadius) && !walls.firstHit({gap.middle(), centre})) {
                return true;
            }
        }
    }
    return false;
}

/// Takes the gap unless one already taken does the same job.
bool takeGap(const Segment& gap, SegmentSet& taken) {
    const Segment inner{lerp(gap.a, gap.b, 0.01), lerp(gap.a, gap.b, 0.99)};
    if (!taken.isClear(gap.middle(), gap.length() * 0.4) || taken.firstHit(inner)) {
        return false;
    }
    taken.add(gap);
    return true;
}

std::vector<Segment> withoutPillars(std::span<const Segment> barriers, std::span<const Segment> closed) {
    std::vector<Segment> all(barriers.begin(), barriers.end());
    all.insert(all.end(), closed.begin(), closed.end());
    DisjointSets touching(all.size());
    SpatialGrid<std::size_t> earlier;
    for (std::size_t index = 0; index < all.size(); ++index) {
        earlier.forEach(boundsOf(all[index]).grown(weldDistance), [&](std::size_t other) {
            if (distance(all[index], all[other]) < weldDistance) {
                touching.join(index, other);
            }
        });
        earlier.insert(boundsOf(all[index]), index);
    }
    std::vector<Box> extents(all.size());
    for (std::size_t index = 0; index < all.size(); ++index) {
        extents[touching.rootOf(index)].add(boundsOf(all[index]));
    }
    std::vector<Segment> large;
    for (std::size_t index = 0; index < barriers.size(); ++index) {
        const Vec2 size = extents[touching.rootOf(index)].size();
        if (std::max(size.x, size.y) > largestPillar) {
            large.push_back(barriers[index]);
        }
    }
    return large;
}

std::optional<Segment> chordThrough(const SegmentSet& walls, Vec2 centre, Vec2 direction, double longest) {
    const auto from = walls.firstHit({centre, centre - direction * longest});
    const auto to = walls.firstHit({centre, centre + direction * longest});
    if (from && to && distance(*from, *to) <= longest && distance(*from, *to) > widestCrack) {
        return Segment{*from, *to};
    }
    return std::nullopt;
}

/// From the nearest wall to the nearest on the other side: finds the ends of thin walls, which a chord slips past.
std::optional<Segment> gapAround(const SegmentSet& walls, Vec2 centre, double longest) {
    constexpr double opposite = -0.3;
    const std::vector<Segment> around = walls.near(centre, longest);
    for (const Segment& wall : around) {
        const Segment gap{closestPoint(around.front(), centre), closestPoint(wall, centre)};
        if (dot(normalized(gap.a - centre), normalized(gap.b - centre)) < opposite && gap.length() <= longest) {
            return gap;
        }
    }
    return std::nullopt;
}

} // namespace

void SegmentSet::add(const Segment& segment) {
    grid_.insert(boundsOf(segment), segment);
}

std::vector<Segment> SegmentSet::near(Vec2 point, double reach) const {
    std::vector<std::pair<double, Segment>> found;
    grid_.forEach(Box::around(point, reach), [&](const Segment& segment) {
        if (const double away = distance(segment, point); away <= reach) {
            found.emplace_back(away, segment);
        }
    });
    std::ranges::sort(found, [](const auto& a, const auto& b) {
        return a.first != b.first ? a.first < b.first : orderOf(a.second) < orderOf(b.second);
    });
    std::vector<Segment> segments;
    segments.reserve(found.size());
    for (const auto& entry : found) {
        segments.push_back(entry.second);
    }
    return segments;
}

std::optional<Vec2> SegmentSet::firstHit(const Segment& path) const {
    std::optional<double> first;
    grid_.forEach(boundsOf(path), [&](const Segment& segment) {
        if (const auto along = crossing(path, segment); along && (!first || *along < *first)) {
            first = along;
        }
    });
    return first ? std::optional(lerp(path.a, path.b, *first)) : std::nullopt;
}

bool SegmentSet::isClear(Vec2 centre, double radius) const {
    bool clear = true;
    grid_.forEach(Box::around(centre, radius),
                  [&](const Segment& segment) { clear = clear && distance(segment, centre) >= radius; });
    return clear;
}

std::optional<Segment> spanOfDoor(const SegmentSet& walls, Vec2 centre, const Polygon& footprint) {
    constexpr double oblong = 1.2;
    Vec2 along{1, 0};
    double width = 0;
    if (footprint.size() == 4) {
        const Vec2 first = footprint[1] - footprint[0];
        const Vec2 second = footprint[2] - footprint[1];
        width = std::max(length(first), length(second));
        along = width > 0 ? normalized(length(first) >= length(second) ? first : second) : along;
        if (width > oblong * std::min(length(first), length(second))) {
            if (const auto chord = chordThrough(walls, centre, along, width + doorSlack)) {
                return chord;
            }
        }
    }
    const double longest = std::max(width + doorSlack, widestDoorway);
    std::optional<Segment> shortest;
    for (const auto& span : {chordThrough(walls, centre, along, longest),
                             chordThrough(walls, centre, leftOf(along), longest), gapAround(walls, centre, longest)}) {
        if (span && (!shortest || span->length() < shortest->length() - weldDistance)) {
            shortest = span;
        }
    }
    return shortest;
}

std::vector<Segment> findCracks(std::span<const Segment> barriers) {
    std::vector<Segment> cracks;
    SegmentSet taken;
    for (const Segment& gap : findGaps(barriers, setOf(barriers), widestCrack)) {
        if (takeGap(gap, taken)) {
            cracks.push_back(gap);
        }
    }
    return cracks;
}

std::vector<Segment> findNarrowPlaces(std::span<const Segment> barriers, std::span<const Segment> closed) {
    const std::vector<Segment> large = withoutPillars(barriers, closed);
    const SegmentSet ends = setOf(large);
    SegmentSet all = ends;
    for (const Segment& segment : closed) {
        all.add(segment);
    }
    std::vector<Segment> places;
    SegmentSet taken = setOf(closed);
    for (const Segment& gap : findGaps(large, all, widestDoorway)) {
        if (gap.length() > widestCrack && !ends.isClear(gap.b, weldDistance) && opensIntoRoom(gap, all) &&
            takeGap(gap, taken)) {
            places.push_back(gap);
        }
    }
    return places;
}

} // namespace alcove::editor::imports
