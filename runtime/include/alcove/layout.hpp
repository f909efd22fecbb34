#pragma once

#include <alcove/extras.hpp>
#include <alcove/shared_list.hpp>
#include <alcove/structure.hpp>

#include <optional>
#include <string>
#include <vector>

// What stands on the plan: rooms with their contents, and walls. Facings are degrees counter-clockwise from east.
// An `elevation` is the z of a thing's base; left out, it is its room's. Fields that are younger than version 1 follow
// `extras`, so that programs which list the older ones in braces still compile.

namespace alcove {

/// Which way a door lets the player through, as its room sees it.
enum class DoorWay { Both, In, Out };

/// A stretch of a room's outline through which the player can come in. Two rooms that meet each list their own.
struct Door {
    std::string id;
    Segment span;
    Extras extras;
    std::optional<double> elevation;
    bool exitOnly = false; ///< The player cannot get to it before its room has woken, so sight is not judged from it.
    DoorWay way = DoorWay::Both;
    std::string key; ///< It is shut until the player has this.

    /// Whether a player can wake the room here.
    bool isWayIn() const { return !exitOnly && way != DoorWay::Out; }

    bool operator==(const Door&) const = default;
};

struct Spawn {
    std::string id;
    Vec2 at;
    double facing = 0;
    std::vector<std::string> allowed; ///< The only enemies that may stand here; empty allows all.
    Extras extras;
    std::optional<double> elevation;
    std::vector<Vec2> patrol; ///< Its enemy walks from the point through these, and round again.

    bool operator==(const Spawn&) const = default;
};

/// A prop that a designer placed.
struct Prop {
    std::string id;
    std::string kind;
    Vec2 at;
    double facing = 0;
    Extras extras;
    std::optional<double> elevation;
    bool drawn = false; ///< It was drawn from the territory's table ahead of play, so the room draws one fewer.

    bool operator==(const Prop&) const = default;
};

/// A place for a prop that the room draws from its territory's table when it wakes.
struct PropSlot {
    std::string id;
    Vec2 at;
    double facing = 0;
    Extras extras;
    std::optional<double> elevation;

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
    std::optional<double> elevation;

    bool operator==(const Torch&) const = default;
};

/// A designer's words on the plan. They play no part in the game.
struct Note {
    std::string id;
    std::string text;
    Vec2 at;
    double facing = 0; ///< The side of `at` that the words lie on.
    std::optional<double> elevation;
    Extras extras;

    bool operator==(const Note&) const = default;
};

enum class FixtureKind { Stairs, Ramp, Platform, Pit, Opening };

/// A rectangle in a room that the editor turns into a structure, or cuts out of the room's floor.
struct Fixture {
    std::string id;
    FixtureKind kind = FixtureKind::Platform;
    Vec2 at;           ///< Its centre.
    double facing = 0; ///< The way up a stair or ramp.
    Vec2 size{4, 2};   ///< Along `facing`, and across it.
    double height = 1; ///< How far it rises, or how deep a pit is.
    std::optional<double> elevation;
    Extras extras;

    bool operator==(const Fixture&) const = default;
};

/// A hole in the walls that the editor derives from a room's outline. It lets sight through, and nobody.
struct RoomWindow {
    std::string id;
    Segment span;
    double sill = 1; ///< Above the room's elevation.
    double height = 1.2;
    Extras extras;

    bool operator==(const RoomWindow&) const = default;
};

/// What an enemy does once it has appeared, until it sees the player. The game's AI carries it out.
enum class Orders {
    Wait,
    Hunt,   ///< It comes for the player.
    Patrol, ///< It walks its point's path, or waits if that has none.
};

/// What a wave waits for. All that is set must hold.
struct WaveCue {
    std::optional<int> livingAtMost; ///< Of its room's enemies, with those that have yet to appear.
    Polygon area;                    ///< The player is in it, at about the room's elevation or the one given.
    std::optional<double> elevation;
    std::string signal; ///< The game has sent it: see `World::signal`.
    Extras extras;

    bool operator==(const WaveCue&) const = default;
};

/// More enemies for a room that has woken. They only ever take points that the camera does not see.
struct Wave {
    std::string id;
    std::string territory;            ///< Empty for the room's.
    std::vector<std::string> enemies; ///< Exactly these, instead of a draw from the territory.
    std::vector<std::string> spawns;  ///< Points that are its alone. Empty for all that no wave names.
    WaveCue when;
    double delay = 0;
    Orders orders = Orders::Hunt;
    Extras extras;

    bool operator==(const Wave&) const = default;
};

enum class RoomLock { None, UntilCleared };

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
    Polygon outline;            ///< The trigger. It blocks nothing.
    std::optional<double> roof; ///< Above `elevation`.
    std::vector<Door> doors;
    std::vector<Spawn> spawns;
    std::vector<Prop> props;
    std::vector<PropSlot> propSlots;
    std::vector<Torch> torches;
    std::optional<double> wallHeight; ///< If set, the editor derives walls along the outline, open at the doors.
    std::optional<Instance> instance; ///< If set, the editor derives the outline and contents from a template.
    Extras extras;
    double elevation = 0;
    std::optional<double> height; ///< Of the trigger, which otherwise has no top.
    bool floor = false;           ///< The editor derives a floor at `elevation`.
    bool ceiling = false;         ///< The editor derives a ceiling at `wallHeight`, or else at `height`.
    std::vector<Fixture> fixtures;
    std::vector<RoomWindow> windows;
    std::vector<std::string> enemies; ///< Exactly these on waking, instead of a draw from the territory.
    Orders orders = Orders::Wait;     ///< Of the enemies that appear on waking.
    std::vector<Wave> waves;
    RoomLock lock = RoomLock::None;
    std::string key;                  ///< The player gains it once the room is cleared.
    std::vector<std::string> accepts; ///< In a template: the territories that the generator may give it. Empty for any.
    bool corridor = false;            ///< The editor keeps its first two doors on those of the rooms that it joins.
    std::vector<Note> notes;          ///< An instance has its own, and not its template's.

    bool operator==(const Room&) const = default;
};

/// Of one of the room's doors, spawns, props, prop slots, torches or fixtures.
template <class Thing>
double elevationOf(const Room& room, const Thing& thing) {
    return thing.elevation.value_or(room.elevation);
}

template <class Thing>
Vec3 baseOf(const Room& room, const Thing& thing) {
    return atHeight(thing.at, elevationOf(room, thing));
}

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
    std::optional<double> elevation; ///< See `LevelIndex::elevationOf` and `RoomElevations`.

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
    SharedList<NamedMesh> meshes;
    std::vector<Structure> structures; ///< Authored structures only.

    bool operator==(const RoomTemplate&) const = default;
};

} // namespace alcove
