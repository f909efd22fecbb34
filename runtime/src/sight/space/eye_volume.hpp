#pragma once

#include "sight/space/doorway.hpp"
#include "sight/space/flooded_space.hpp"
#include "sight/space/patches.hpp"

namespace alcove::sight {

/// The space straight above a facet, between two heights.
struct Prism {
    Facet base; ///< Facing up.
    HeightRange above;

    std::vector<Facet> faces() const;
    Region region() const;
};

/// The parts of some prisms that a flood reaches.
struct Volume {
    std::vector<Prism> prisms;
    FloodedSpace space;
    std::vector<Facet> windows; ///< Barriers that may bound it and can be seen through, facing the way out.
    bool exact = true;          ///< If false, it holds every eye and some more.

    std::vector<Facet> partsOf(const Facet& facet) const;

    /// All of its surface through which a line of sight can leave.
    EyeTree surface(Vec2 axis) const;

    /// An eye inside the body, if there is one. `eyes` is the surface.
    std::optional<Vec3> eyeInside(const Body& body, const EyeTree& eyes) const;
};

/// Where the level's rig can hold the eye of a player who comes in that way.
Volume eyeVolumeOf(const Surfaces& surfaces, const Doorway& doorway);

/// The same, and some more, for a player anywhere on a convex piece of floor.
Volume eyeVolumeOver(const Surfaces& surfaces, std::span<const Vec2> stands, HeightRange floor);

/// The floor that a player who comes in that way can reach.
std::vector<Facet> reachedFloorOf(const Surfaces& surfaces, const Doorway& doorway);

/// A place for feet that is surely in the entry zone, or nothing. `across` and `inward` run from 0 to 1 over it.
std::optional<Vec3> standIn(const Surfaces& surfaces, const Doorway& doorway, double across, double inward);

} // namespace alcove::sight
