#pragma once

#include <alcove/level.hpp>

namespace alcove::editor {

/// A band of heights that one plan shows. A level's storeys leave no height out, so a flat level's one has no bounds.
struct Storey {
    double elevation = 0;        ///< Of its main floor.
    double low = -Box3::endless; ///< It holds feet from here
    double high = Box3::endless; ///< to just below here.

    bool holds(double z) const { return z >= low && z < high; }
    bool holds(const Room& room) const { return holds(room.elevation); }

    /// One of the room's doors or contents. What is down a pit stays with its room.
    template <class Thing>
    bool holds(const Room& room, const Thing& thing) const {
        return holds(std::max(room.elevation, elevationOf(room, thing)));
    }

    /// Also an imported room whose trigger reaches up to spawn points here.
    bool shows(const Room& room) const;

    /// One of the room's contents. On a high platform it shows with its room too.
    template <class Thing>
    bool shows(const Room& room, const Thing& thing) const {
        return holds(room, thing) || (room.wallHeight && holds(room));
    }

    /// Also stairs that come up from below.
    bool shows(const Room& room, const Fixture& fixture) const;

    /// Whether something that stands on `base`, such as a wall, begins on this storey or rises well above its floor.
    bool meets(double base, double height) const {
        return holds(base) || (base < low && base + height > elevation + 1);
    }

    bool operator==(const Storey&) const = default;
};

/// From the lowest up; never empty. Floors that are too close to walk between are one storey. They are those of the
/// rooms and of whatever stands in imported ones or, with no rooms, the structures' own. `also` counts as a floor.
std::vector<Storey> storeysOf(const Level& level, std::optional<double> also = {});

/// The index of the one that holds the height.
std::size_t storeyAt(std::span<const Storey> storeys, double z);

} // namespace alcove::editor
