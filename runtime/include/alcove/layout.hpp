#pragma once

#include <alcove/extras.hpp>
#include <alcove/geometry.hpp>

#include <optional>
#include <string>
#include <vector>

// What stands on the plan: rooms with their contents, and walls. Facings are degrees counter-clockwise from east.

namespace alcove {

/// A stretch of a room's outline through which the player can come in. Two rooms that meet each list their own.
struct Door {
    std::string id;
    Segment span;
    Extras extras;

    bool operator==(const Door&) const = default;
};

struct Spawn {
    std::string id;
    Vec2 at;
    double facing = 0;
    std::vector<std::string> allowed; ///< The only enemies that may stand here; empty allows all.
    Extras extras;

    bool operator==(const Spawn&) const = default;
};

/// A prop that a designer placed.
struct Prop {
    std::string id;
    std::string kind;
    Vec2 at;
    double facing = 0;
    Extras extras;

    bool operator==(const Prop&) const = default;
};

/// A place for a prop that the room draws from its territory's table when it wakes.
struct PropSlot {
    std::string id;
    Vec2 at;
    double facing = 0;
    Extras extras;

    bool operator==(const PropSlot&) const = default;
};

struct Torch {
    std::string id;
    Vec2 at;
    double facing = 0; ///< Away from its wall.
    double height = 2.2;
    double range = 8;
    double intensity = 1;
    double flicker = 0.25;
    Color color{1, 0.6, 0.28};
    Extras extras;

    bool operator==(const Torch&) const = default;
};

/// Where a room template stands: mirrored (x becomes -x), then turned, then moved.
struct Instance {
    std::string roomTemplate;
    Vec2 at;
    double turn = 0;
    bool mirrored = false;
    std::vector<std::string> closedSockets; ///< The template's doors that are walled up here.
    Extras extras;

    bool operator==(const Instance&) const = default;
};

struct Room {
    std::string id;
    std::string name;
    std::string territory;
    bool final = false;
    Polygon outline; ///< The trigger. It blocks nothing.
    std::optional<double> roof;
    std::vector<Door> doors;
    std::vector<Spawn> spawns;
    std::vector<Prop> props;
    std::vector<PropSlot> propSlots;
    std::vector<Torch> torches;
    std::optional<double> wallHeight; ///< If set, the editor derives walls along the outline, open at the doors.
    std::optional<Instance> instance; ///< If set, the editor derives the outline and contents from a template.
    Extras extras;

    bool operator==(const Room&) const = default;
};

/// Where a wall came from. The editor rebuilds all but `Authored` walls whenever their room changes.
enum class WallSource { Authored, Outline, Prop, Template };

/// A polyline with no thickness or, if solid, a filled shape.
struct Wall {
    std::string id;
    std::vector<Vec2> points;
    double height = 4;
    bool solid = false;
    bool blocksSight = true;
    bool blocksMovement = true;
    bool breakable = false;
    std::string room; ///< The room that it moves and is stored with, if any.
    WallSource source = WallSource::Authored;
    Extras extras;

    /// A wall that can be broken proves nothing hidden.
    bool givesCover() const { return blocksSight && !breakable; }

    std::size_t segmentCount() const { return points.size() < 2 ? 0 : points.size() - (solid ? 0 : 1); }
    Segment segment(std::size_t index) const { return edgeOf(points, index); }
    bool operator==(const Wall&) const = default;
};

/// A room in its own space, to be placed many times. Its doors are sockets.
struct RoomTemplate {
    std::string id;
    std::string name;
    Room room;
    std::vector<Wall> walls; ///< Authored walls only.
    double floorWeight = 1;  ///< How often the floor generator picks it.
    Extras extras;

    bool operator==(const RoomTemplate&) const = default;
};

} // namespace alcove
