#pragma once

#include "sight/convex.hpp"
#include "sight/scene.hpp"

namespace alcove::sight {

/// A convex piece of roof that has a whole body under it.
///
/// A line from above can reach the body only by coming in under its edge. That turns a roof into things that the
/// search already knows: each edge is a lintel, and a wall that meets the roof cannot be seen over.
struct Shelter {
    Area area;
    double height = 0;
};

std::optional<Shelter> shelterOver(const Scene& scene, const Body& body);

} // namespace alcove::sight
