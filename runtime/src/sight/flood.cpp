#include "sight/flood.hpp"

#include "sight/interval.hpp"
#include "sight/tolerances.hpp"

#include <tuple>

namespace alcove::sight {
namespace {

std::vector<Area> cutAlong(const Area& area, std::span<const Divider> dividers) {
    std::vector<Area> pieces{area};
    for (const Divider& divider : dividers) {
        const HalfPlane left = HalfPlane::insideOf(divider.segment);
        const std::size_t count = pieces.size();
        for (std::size_t index = 0; index < count; ++index) {
            const Area& piece = pieces[index];
            const bool straddles = piece.greatestExcess(left) > graze && piece.greatestExcess(left.flipped()) > graze;
            if (straddles && clipped(divider.segment, piece.corners(), -graze)) {
                const Area right = piece.clipped(left.flipped());
                pieces[index].clip(left);
                pieces.push_back(right);
            }
        }
    }
    return pieces;
}

/// The stretch of `edge`, in metres from its start, that `other` lies along.
Interval stretchAlong(const Segment& edge, const Segment& other) {
    const Vec2 along = normalized(edge.b - edge.a);
    const HalfPlane side = HalfPlane::insideOf(edge);
    const auto near = clipped(other, side.grown(2 * graze));
    const auto part = near ? clipped(*near, side.flipped().grown(2 * graze)) : std::nullopt;
    Interval stretch;
    if (part) {
        stretch.add(std::clamp(dot(part->a - edge.a, along), 0.0, edge.length()));
        stretch.add(std::clamp(dot(part->b - edge.a, along), 0.0, edge.length()));
    }
    return stretch;
}

bool hasOpening(const Segment& edge, const Interval& shared, std::span<const Divider> dividers) {
    std::vector<Interval> closed;
    for (const Divider& divider : dividers) {
        if (const Interval stretch = stretchAlong(edge, divider.segment); divider.cutsOff && stretch.size() >= 0) {
            closed.push_back(stretch);
        }
    }
    std::ranges::sort(closed, {}, &Interval::low);
    double closedTo = shared.low;
    for (const Interval& stretch : closed) {
        if (std::min(stretch.low, shared.high) - closedTo >= closedGap) {
            return true;
        }
        closedTo = std::max(closedTo, stretch.high);
    }
    return shared.high - closedTo >= closedGap;
}

bool opensOnto(const Area& from, const Area& to, std::span<const Divider> dividers) {
    if (!boundsOf(from.corners()).grown(closedGap).overlaps(boundsOf(to.corners()))) {
        return false;
    }
    for (std::size_t mine = 0; mine < from.size(); ++mine) {
        for (std::size_t theirs = 0; theirs < to.size(); ++theirs) {
            const Interval shared = stretchAlong(from.edge(mine), to.edge(theirs));
            if (shared.size() >= closedGap && hasOpening(from.edge(mine), shared, dividers)) {
                return true;
            }
        }
    }
    return false;
}

Area inset(const Area& area) {
    Area inner = area;
    for (std::size_t index = 0; index < area.size(); ++index) {
        inner.clip(HalfPlane::insideOf(area.edge(index)).grown(-eyeInset));
    }
    return inner;
}

} // namespace

std::vector<Area> flood(const Area& area, std::vector<Divider> dividers,
                        const std::function<bool(const Area&)>& isSource) {
    std::erase_if(dividers, [&](const Divider& divider) {
        return divider.segment.a == divider.segment.b || !clipped(divider.segment, area.corners(), -eyeInset / 2);
    });
    // Long dividers first make fewer pieces; the rest of the key makes the order the same every time.
    std::ranges::sort(dividers, {}, [](const Divider& divider) {
        const auto [a, b] = divider.segment;
        return std::tuple(-lengthSquared(b - a), a.x, a.y, b.x, b.y);
    });

    std::vector<Area> pieces = cutAlong(area, dividers);
    auto dry = pieces.begin();
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
        if (isSource(*piece)) {
            std::iter_swap(piece, dry++);
        }
    }
    for (auto wet = pieces.begin(); wet != dry; ++wet) {
        for (auto other = dry; other != pieces.end(); ++other) {
            if (opensOnto(*wet, *other, dividers)) {
                std::iter_swap(other, dry++);
            }
        }
    }
    pieces.erase(dry, pieces.end());
    std::ranges::transform(pieces, pieces.begin(), inset);
    std::erase_if(pieces, [](const Area& piece) { return piece.empty(); });
    return pieces;
}

} // namespace alcove::sight
