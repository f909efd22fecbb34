#pragma once

#include "document/edits/masonry.hpp"

namespace alcove::editor {

inline constexpr double narrowestDoor = 0.25;

/// A door, or a template's socket that is walled up.
struct Opening {
    std::string room;
    std::string door;
    Segment span;
    Vec2 inward;
    bool closed = false;
    double elevation = 0;
};

std::vector<Opening> openingsOf(const Catalog& catalog, const Room& room);

/// Those of every room whose bounds overlap the box, in order of room.
std::vector<Opening> openingsNear(const LevelIndex& index, const Box& box);

/// Opens or walls up one socket of a template instance.
void setSocketOpen(Room& room, const std::string& door, bool open);

/// A place for a door, and the one or two rooms that would list it.
struct DoorSpot {
    Segment span;
    std::vector<std::string> rooms;
    bool isFree = true;   ///< No other door is in the way, and no room's doors are its template's.
    double elevation = 0; ///< Of its threshold: the highest of the rooms' floors.
};

struct DoorWish {
    Vec2 near;
    double reach = 1;
    double width = 2;
    double grid = 0;
    std::string room;              ///< If set, only this room's outline will do.
    std::optional<Segment> moving; ///< A door that is not in the way, because it is the one being placed.
    double storey = 0;             ///< Unless it is `moving` in `room`, where it keeps its elevation.
};

/// On the nearest edge, and wholly within the stretch of it that is shared with the room beyond, or with none.
std::optional<DoorSpot> findDoorSpot(const LevelIndex& index, const DoorWish& wish);

/// The spot for exactly this span.
DoorSpot doorSpotAt(const LevelIndex& index, const Segment& span, double storey,
                    const std::optional<Segment>& moving = {});

/// Adds a door to each room of the spot, and cuts through authored walls. Returns the first.
ObjectRef addDoor(Level& level, const LevelIndex& index, const DoorSpot& spot, NewIds& ids);

/// Removes the door on both sides, and walls up the gap.
void removeDoor(Level& level, const LevelIndex& index, const ObjectRef& door, NewIds& ids);

/// On both its sides.
void setDoorElevation(Level& level, const LevelIndex& index, const ObjectRef& door, double z);

/// After a room was raised by `rise`, brings each door that still joins it to a neighbour to the higher of their
/// floors.
void levelDoors(Level& level, const LevelIndex& index, const Locator& locator, const std::string& room, double rise);

/// Whether a room lies beyond the socket that has a door or socket there, or can be given a door.
bool leadsToARoom(const LevelIndex& index, const Opening& socket);

/// Opens a closed socket, and makes a way through on its other side.
void openSocket(Level& level, const LevelIndex& index, Opening socket, NewIds& ids);

/// A door and its twin in the room beyond, lifted out to be put down elsewhere on the outline.
class DoorMove {
public:
    /// `door` must be in the indexed level.
    DoorMove(const LevelIndex& index, const Locator& locator, const ObjectRef& door, NewIds& ids);

    const Segment& from() const { return from_; }
    double elevation() const { return sides_.front().elevation; }

    /// Changes the level that the move was made from. Whichever room now lies beyond gets the twin.
    void write(Level& level, const Locator& locator, const DoorSpot& spot) const;

private:
    std::vector<Opening> sides_;
    Segment from_;
    Masonry masonry_;
    std::string spareId_;
};

/// Makes a room that was just drawn, placed or moved meet its neighbours: a door or window on one side of a shared
/// wall is added to the other, and sockets that face an opening are opened. The index need not know the room.
void joinNeighbours(Level& level, const LevelIndex& index, Room room, NewIds& ids);

/// The shortest shift, up to `reach`, that brings an opening of the room face to face with another room's.
std::optional<Vec2> shiftToMeetDoor(const LevelIndex& index, const Room& room, double reach);

} // namespace alcove::editor
