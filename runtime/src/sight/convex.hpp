#pragma once

#include <alcove/geometry.hpp>

namespace alcove::sight {

/// The points whose `excess` is not positive.
struct HalfPlane {
    Vec2 normal;
    double limit = 0;

    /// What lies to the left of the edge, which for a counter-clockwise polygon is inside. `excess` is in metres.
    static HalfPlane insideOf(const Segment& edge) {
        const Vec2 outward = -leftOf(normalized(edge.b - edge.a));
        return {outward, dot(outward, edge.a)};
    }

    double excess(Vec2 point) const { return dot(normal, point) - limit; }
    HalfPlane flipped() const { return {-normal, -limit}; }
    HalfPlane grown(double margin) const { return {normal, limit + margin}; }
};

inline std::optional<Segment> clipped(const Segment& segment, const HalfPlane& keep) {
    const double atA = keep.excess(segment.a);
    const double atB = keep.excess(segment.b);
    if (atA <= 0 && atB <= 0) {
        return segment;
    }
    if (atA > 0 && atB > 0) {
        return std::nullopt;
    }
    const Vec2 cut = lerp(segment.a, segment.b, atA / (atA - atB));
    return atA > 0 ? Segment{cut, segment.b} : Segment{segment.a, cut};
}

/// The part of the segment within `margin` of being inside a convex counter-clockwise polygon.
inline std::optional<Segment> clipped(const Segment& segment, std::span<const Vec2> convex, double margin) {
    std::optional<Segment> part = segment;
    for (std::size_t index = 0; index < convex.size() && part; ++index) {
        part = clipped(*part, HalfPlane::insideOf(edgeOf(convex, index)).grown(margin));
    }
    return part;
}

/// A convex counter-clockwise polygon that never touches the heap.
template <std::size_t Capacity>
class Convex {
public:
    Convex() = default;
    Convex(std::initializer_list<Vec2> corners) : Convex(std::span(corners.begin(), corners.size())) {}

    explicit Convex(std::span<const Vec2> corners) {
        for (const Vec2 corner : corners) {
            add(corner);
        }
    }

    std::span<const Vec2> corners() const { return {corners_.data(), size_}; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ < 3; }
    bool full() const { return size_ == Capacity; }
    Segment edge(std::size_t index) const { return edgeOf(corners(), index); }
    void add(Vec2 corner) { corners_.at(size_++) = corner; }

    Vec2 centre() const {
        Vec2 sum;
        for (const Vec2 corner : corners()) {
            sum += corner;
        }
        return sum / static_cast<double>(size_);
    }

    double greatestExcess(const HalfPlane& half) const {
        double greatest = -std::numeric_limits<double>::infinity();
        for (const Vec2 corner : corners()) {
            greatest = std::max(greatest, half.excess(corner));
        }
        return greatest;
    }

    /// Leaves a full polygon as it is, so the result always covers the true one.
    void clip(const HalfPlane& keep) {
        if (full() || greatestExcess(keep) <= 0) {
            return;
        }
        Convex kept;
        for (std::size_t index = 0; index < size_; ++index) {
            const auto [from, to] = edge(index);
            const double atFrom = keep.excess(from);
            const double atTo = keep.excess(to);
            if (atFrom <= 0) {
                kept.addIfNew(from);
            }
            if ((atFrom < 0 && atTo > 0) || (atFrom > 0 && atTo < 0)) {
                kept.addIfNew(lerp(from, to, atFrom / (atFrom - atTo)));
            }
        }
        *this = kept;
    }

    Convex clipped(const HalfPlane& keep) const {
        Convex part = *this;
        part.clip(keep);
        return part;
    }

private:
    /// An edge much shorter than rounding error would point anywhere.
    void addIfNew(Vec2 corner) {
        const auto isNear = [corner](Vec2 other) { return lengthSquared(other - corner) < 1e-22; };
        if (!full() && (size_ == 0 || (!isNear(corners_[size_ - 1]) && !isNear(corners_[0])))) {
            add(corner);
        }
    }

    std::array<Vec2, Capacity> corners_;
    std::size_t size_ = 0;
};

/// A piece of the plan.
using Area = Convex<40>;

} // namespace alcove::sight
