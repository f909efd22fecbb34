#pragma once

#include "formats/importing/source_map.hpp"

// Whether a thing stops feet, eyes or both. What its properties state comes first, and then what its names suggest.

namespace alcove::editor::imports {

struct Substance {
    bool seeThrough = false;
    bool passable = false;
    double height = Wall().height; ///< Metres.
    double elevation = 0;

    /// Whether it parts the floor for the eyes as well as for the feet.
    bool isFullWall() const;

    auto operator<=>(const Substance&) const = default;
};

/// Of water, pits and fences that state none: more than anyone steps or jumps over.
inline constexpr double obstacleHeight = 1.5;

/// "height", "blocksSight" and "blocksMovement", which a layer hands down to all that is on it.
bool isSubstanceProperty(std::string_view name);

std::optional<bool> statedFlag(const Feature& feature, std::string_view name);

/// Text that spells a number counts.
std::optional<double> statedNumber(const Feature& feature, std::string_view name);

/// Water, lava, pits, holes, fences, grates, and low or half walls.
bool namesObstacle(std::string_view name);

/// Those, and whatever else may be too low, thin or clear to hide an enemy.
bool namesSeeThrough(std::string_view name);

/// The properties that say what a thing is made of, each with the selector that picks it: "type" is "water", or
/// "isLava" is true.
std::vector<std::pair<std::string, std::string>> materialsOf(const Feature& feature);

bool looksSeeThrough(const Feature& feature);

/// Whether it only marks where the game collides, and says nothing of what is drawn there.
bool isCollisionMarker(const Feature& feature);

/// `insisted` takes a wall as cover whatever its names suggest.
Substance substanceOf(const Feature& feature, Role role, bool insisted);

} // namespace alcove::editor::imports
