#pragma once

#include <alcove/extras.hpp>

#include <optional>
#include <string>
#include <vector>

// What can be put in a room: enemies, props, the territories that draw them and the pools that hold them.

namespace alcove {

/// How the play-test draws a prefab.
struct Appearance {
    std::string shape; ///< A built-in mesh such as "skeleton" or "barrel"; empty picks one from the id and size.
    std::string model; ///< A glTF file, relative to the project or level file, drawn instead of the shape.
    std::optional<Color> color;
    Extras extras;

    bool operator==(const Appearance&) const = default;
};

struct Enemy {
    std::string id;
    std::string name;
    double radius = 0.4;
    double height = 1.8;
    double health = 30;
    double speed = 2.5;
    double damage = 5; ///< Per attack.
    Appearance appearance;
    Extras extras;

    bool operator==(const Enemy&) const = default;
};

struct PropKind {
    std::string id;
    std::string name;
    double radius = 0.4;
    double height = 1;
    double health = 0;  ///< Above 0, it can be broken.
    bool cover = false; ///< Blocks sight, if a designer placed it and it cannot be broken.
    bool blocksMovement = true;
    Appearance appearance;
    Extras extras;

    bool operator==(const PropKind&) const = default;
};

/// One row of a territory's enemy or prop table. A weight of 0 is never drawn.
struct TableRow {
    std::string prefab;
    double weight = 1;
    Extras extras;
    double growth = 0; ///< For an enemy, the share by which its weight grows with each floor of depth.

    bool operator==(const TableRow&) const = default;
};

/// How many things a room draws; both ends inclusive.
struct Density {
    int min = 0;
    int max = 0;
    Extras extras;

    bool operator==(const Density&) const = default;
};

enum class TerritoryKind { Combat, Campfire, Safe };

struct Territory {
    std::string id;
    std::string name;
    TerritoryKind kind = TerritoryKind::Combat;
    Density density;
    std::vector<TableRow> enemies;
    Density propDensity;
    std::vector<TableRow> props;
    std::optional<Color> color;
    double floorWeight = 1; ///< How often the floor generator picks it.
    double minDepth = 0;    ///< Where the generator may put it: 0 is the start, 1 the deepest room.
    double maxDepth = 1;
    Extras extras;

    bool operator==(const Territory&) const = default;
};

enum class Overflow { Grow, Refuse, Recycle };

struct PoolSettings {
    std::string prefab;
    int warmUp = 0;
    Overflow overflow = Overflow::Grow;
    Extras extras;

    bool operator==(const PoolSettings&) const = default;
};

/// Prefabs that the runtime spawns by itself. A prop kind with one of these ids sets how it looks.
namespace prefabs {
inline constexpr const char* campfire = "campfire";
inline constexpr const char* merchant = "merchant";
inline constexpr const char* portal = "portal";
inline constexpr const char* torch = "torch";
} // namespace prefabs

} // namespace alcove
