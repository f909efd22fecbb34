#pragma once

#include "sight/space/facet.hpp"

#include <functional>

// The part of a convex region that barriers do not cut off from a source.
//
// The region is cut along the barriers' planes into convex cells with nothing in them. Two cells are joined if some of
// the face between them is left once all that lies within the closed gap of a barrier is taken away, and is itself no
// narrower than that gap.

namespace alcove::sight {

class FloodedSpace {
public:
    /// All of space, wet.
    FloodedSpace() = default;

    /// Dry so far. `box` holds the region.
    FloodedSpace(std::vector<Facet> barriers, Region region, const Box3& box);

    /// False if there were too many barriers to follow, so that more may be wet than should be.
    bool isExact() const { return exact_; }

    /// Floods from each piece of the facet that `accepts`.
    void pour(const Facet& source, const std::function<bool(const Facet&)>& accepts);

    /// Appends the wet parts of the facet, in as few pieces as may be, and a hair clear of the barriers that cut it.
    void addWetParts(const Facet& facet, std::vector<Facet>& parts) const;

private:
    struct Node {
        Plane plane;
        std::size_t front = 0; ///< Zero for a cell.
        std::size_t back = 0;
        std::size_t group = 0; ///< Of a cell: one that it is joined to, or itself.
        bool wet = false;      ///< Of a cell that is its own group.
    };

    struct Barrier {
        Facet facet;
        Plane plane;
        double area = 0;
    };

    std::size_t build(std::vector<Barrier> barriers, Region& cell);
    static Plane cutFor(std::span<const Barrier> barriers);
    std::vector<Facet> openingsIn(const Plane& plane, std::span<const Barrier> barriers, const Region& cell);
    std::size_t groupOf(std::size_t cell) const;

    /// A facet that lies in one of the planes goes to the side that `lean` points to.
    void forEachCell(std::size_t node, Facet facet, Vec3 lean,
                     const std::function<void(std::size_t, const Facet&)>& visit) const;

    /// True, with nothing appended, if all of it is wet.
    bool keepWet(std::size_t node, const Facet& facet, std::vector<Facet>& parts) const;

    std::vector<Node> nodes_;

    /// While it is built: the barriers along the faces of the cell in hand. Pieces of one wall that are a little out of
    /// line leave a thin cell between their planes, and these keep it dry.
    std::vector<Barrier> lining_;
    Box3 box_;
    bool exact_ = true;
};

} // namespace alcove::sight
