#pragma once

#include <alcove/level_index.hpp>

namespace alcove::editor {

/// The bodies on a room's spawn points, numbered in the order in which they were added.
class Crowd {
public:
    void add(const Body& body);
    void move(std::size_t number, Vec3 feet);

    /// The lowest number, `ignored` aside, of those at the body's height that come closer to it than `gap`.
    std::optional<std::size_t> firstWithin(double gap, const Body& body, std::optional<std::size_t> ignored = {}) const;

    /// From feet to feet, or `limit` if none is nearer than that.
    double distanceToNearest(Vec3 feet, double limit) const;

private:
    std::vector<Body> bodies_;
    SpatialGrid<std::size_t> places_;
};

} // namespace alcove::editor
