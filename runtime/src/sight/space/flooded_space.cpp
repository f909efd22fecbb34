#include "sight/space/flooded_space.hpp"

#include "sight/tolerances.hpp"

#include <iterator>

namespace alcove::sight {
namespace {

constexpr std::size_t mostBarriers = 2500;
constexpr std::size_t mostNodes = 30'000;
constexpr std::size_t deepestCell = 200;

} // namespace

FloodedSpace::FloodedSpace(std::vector<Facet> barriers, Region region, const Box3& box) : box_(box) {
    std::vector<Barrier> inside;
    for (Facet& facet : barriers) {
        const Plane plane = planeOf(facet);
        if (Facet part = within(std::move(facet), region); !part.empty()) {
            const double area = length(areaNormalOf(part));
            inside.push_back({std::move(part), plane, area});
        }
    }
    std::ranges::sort(inside, {},
                      [](const Barrier& barrier) { return std::pair(-barrier.area, orderOf(barrier.facet.front())); });
    exact_ = inside.size() <= mostBarriers;
    inside.resize(std::min(inside.size(), mostBarriers));
    build(std::move(inside), region);
}

/// The largest barrier, unless there are many and a plane through their middle shares them out.
Plane FloodedSpace::cutFor(std::span<const Barrier> barriers) {
    constexpr std::size_t many = 24;
    Plane best = barriers.front().plane;
    if (barriers.size() < many) {
        return best;
    }
    Vec3 middle;
    for (const Barrier& barrier : barriers) {
        middle += centreOf(barrier.facet) / static_cast<double>(barriers.size());
    }
    std::size_t fewest = barriers.size() * 4 / 5;
    for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) {
        const Plane plane = Plane::through(middle, axis);
        std::size_t inFront = 0;
        std::size_t atBack = 0;
        for (const Barrier& barrier : barriers) {
            const Interval heights = heightsOf(barrier.facet, plane);
            inFront += heights.high > 0 ? 1 : 0;
            atBack += heights.low < 0 ? 1 : 0;
        }
        if (std::max(inFront, atBack) < fewest) {
            fewest = std::max(inFront, atBack);
            best = plane;
        }
    }
    return best;
}

std::vector<Facet> FloodedSpace::openingsIn(const Plane& plane, std::span<const Barrier> barriers, const Region& cell) {
    const Vec3 centre = box_.centre() - plane.normal * plane.heightOf(box_.centre());
    const Vec3 right = normalized(cross(std::abs(plane.normal.z) < 0.9 ? Vec3{0, 0, 1} : Vec3{0, 1, 0}, plane.normal)) *
                       length(box_.size());
    const Vec3 up = cross(plane.normal, right);
    std::vector<Facet> openings{
        within({centre - right - up, centre + right - up, centre + right + up, centre - right + up}, cell)};
    const std::array slab{plane.raised(closedGap), plane.flipped().raised(closedGap)};
    const auto closeBy = [&](const Barrier& barrier) {
        if (std::abs(dot(barrier.plane.normal, plane.normal)) < 0.7) {
            return false;
        }
        const Interval heights = heightsOf(barrier.facet, plane);
        if (heights.low >= closedGap || heights.high <= -closedGap) {
            return false;
        }
        if (const Facet near = within(barrier.facet, slab); widthOf(near) > 10 * graze) {
            subtract(openings, columnThrough(near, plane.normal), closedGap);
        }
        return true;
    };
    std::ranges::for_each(lining_, closeBy);
    std::ranges::copy_if(barriers, std::back_inserter(lining_), closeBy);
    return openings;
}

std::size_t FloodedSpace::build(std::vector<Barrier> barriers, Region& cell) {
    const std::size_t index = nodes_.size();
    nodes_.push_back({.group = index});
    if (barriers.empty() || index > mostNodes || cell.size() > deepestCell) {
        exact_ = exact_ && barriers.empty();
        return index;
    }
    const Plane plane = cutFor(barriers);
    const std::size_t lined = lining_.size();
    const std::vector<Facet> openings = openingsIn(plane, barriers, cell);
    std::vector<Barrier> inFront;
    std::vector<Barrier> atBack;
    for (Barrier& barrier : barriers) {
        const Interval heights = heightsOf(barrier.facet, plane);
        if (heights.high > flatness && heights.low < -flatness) {
            inFront.push_back({behind(barrier.facet, plane.flipped()), barrier.plane});
            atBack.push_back({behind(std::move(barrier.facet), plane), barrier.plane});
        } else if (heights.high > flatness || heights.low < -flatness) {
            (heights.high > flatness ? inFront : atBack).push_back(std::move(barrier));
        }
    }
    cell.push_back(plane.flipped());
    const std::size_t front = build(std::move(inFront), cell);
    cell.back() = plane;
    const std::size_t back = build(std::move(atBack), cell);
    cell.pop_back();
    lining_.resize(lined);
    nodes_[index] = {plane, front, back};

    for (const Facet& opening : openings) {
        forEachCell(front, opening, plane.normal, [&](std::size_t first, const Facet& part) {
            forEachCell(back, part, -plane.normal, [&](std::size_t second, const Facet& shared) {
                const auto [older, younger] = std::minmax({groupOf(first), groupOf(second)});
                if (older != younger && widthOf(shared) >= closedGap) {
                    nodes_[younger].group = nodes_[first].group = nodes_[second].group = older;
                }
            });
        });
    }
    return index;
}

std::size_t FloodedSpace::groupOf(std::size_t cell) const {
    while (nodes_[cell].group != cell) {
        cell = nodes_[cell].group;
    }
    return cell;
}

void FloodedSpace::forEachCell(std::size_t node, Facet facet, Vec3 lean,
                               const std::function<void(std::size_t, const Facet&)>& visit) const {
    while (nodes_[node].front != 0 && !facet.empty()) {
        const Node& cut = nodes_[node];
        const Interval heights = heightsOf(facet, cut.plane);
        if (heights.high <= graze) {
            node = heights.low >= -graze && dot(lean, cut.plane.normal) > 0 ? cut.front : cut.back;
            continue;
        }
        if (heights.low < -graze) {
            forEachCell(cut.back, behind(facet, cut.plane), lean, visit);
            facet = behind(std::move(facet), cut.plane.flipped());
        }
        node = cut.front;
    }
    if (!facet.empty()) {
        visit(node, facet);
    }
}

void FloodedSpace::pour(const Facet& source, const std::function<bool(const Facet&)>& accepts) {
    forEachCell(0, source, {0, 0, 1}, [&](std::size_t cell, const Facet& piece) {
        bool& wet = nodes_[groupOf(cell)].wet;
        wet = wet || accepts(piece);
    });
}

void FloodedSpace::addWetParts(const Facet& facet, std::vector<Facet>& parts) const {
    if (!facet.empty() && (nodes_.empty() || keepWet(0, facet, parts))) {
        parts.push_back(facet);
    }
}

bool FloodedSpace::keepWet(std::size_t node, const Facet& facet, std::vector<Facet>& parts) const {
    const Node& cut = nodes_[node];
    if (cut.front == 0) {
        return nodes_[groupOf(node)].wet;
    }
    const Interval heights = heightsOf(facet, cut.plane);
    if (heights.high <= graze && heights.low >= -graze) {
        // Eyes that lie in a barrier's plane look out from either side of it.
        const std::size_t before = parts.size();
        const std::array whole{keepWet(cut.front, facet, parts), keepWet(cut.back, facet, parts)};
        if (whole[0] || whole[1]) {
            parts.resize(before);
        }
        return whole[0] || whole[1];
    }
    if (heights.high <= graze || heights.low >= -graze) {
        return keepWet(heights.high <= graze ? cut.back : cut.front, facet, parts);
    }

    const std::size_t first = parts.size();
    Facet inFront = behind(facet, cut.plane.flipped());
    const bool frontIsWet = keepWet(cut.front, inFront, parts);
    Facet atBack = behind(facet, cut.plane);
    const bool backIsWet = keepWet(cut.back, atBack, parts);
    if (frontIsWet && backIsWet) {
        return true;
    }
    if (frontIsWet || backIsWet) {
        parts.push_back(std::move(frontIsWet ? inFront : atBack));
    }
    for (Facet& part : std::span(parts).subspan(first)) {
        const Plane side = cut.plane.heightOf(centreOf(part)) > 0 ? cut.plane.flipped() : cut.plane;
        part = behind(std::move(part), side.raised(-spaceSkin));
    }
    parts.erase(std::remove(parts.begin() + static_cast<std::ptrdiff_t>(first), parts.end(), Facet()), parts.end());
    return false;
}

} // namespace alcove::sight
