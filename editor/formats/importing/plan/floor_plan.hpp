#pragma once

#include "base/progress.hpp"
#include "formats/importing/plan/cut_floor.hpp"

#include <map>

namespace alcove::editor::imports {

struct PlanDoor {
    Segment span;                    ///< Has the room on its left.
    std::size_t neighbour = noIndex; ///< The room beyond it, which lists the same span.
    std::size_t door = noIndex;      ///< Which of the sketch's doors it is.
};

struct PlanRoom {
    Region floor; ///< Its outline, then what stands in it.
    Vec2 middle;  ///< A place on its floor, away from the walls.
    double area = 0;
    std::vector<PlanDoor> doors;
    std::vector<Segment> brinks;      ///< Where its outline has neither wall nor door, because the ground ends.
    std::vector<Segment> innerBrinks; ///< The same, round holes in the ground.
    std::vector<Segment> cracks;      ///< The same, because walls do not quite meet.

    const Polygon& outline() const { return floor.front(); }

    /// Long and narrow, or too small to fight in.
    bool isPassage() const;
};

/// A sketch's floor, split into rooms at its doors and narrow places. Outlines are simple, and no two overlap.
class FloorPlan {
public:
    struct Place {
        std::size_t room = noIndex;
        Vec2 at;
    };

    /// Takes no notice of obstacles: see `planFloor`.
    explicit FloorPlan(const Sketch& sketch, Progress* progress = nullptr);

    const std::vector<PlanRoom>& rooms() const { return rooms_; }

    /// How many sizeable areas of floor were left without a room.
    std::size_t countSealedAreas() const;

    /// The room whose floor holds the point, or noIndex.
    std::size_t roomAt(Vec2 point) const { return roomOfFace_[floor_.map.faceAt(point)]; }

    /// The point itself if it is on a room's floor, or else the nearest with `clearance` around it.
    /// There must be a room.
    Place nearestPlace(Vec2 point, double clearance) const;

private:
    void traceRoom(std::size_t face);

    CutFloor floor_;
    std::vector<PlanRoom> rooms_;
    std::vector<std::size_t> roomOfFace_;
    mutable std::map<std::pair<std::size_t, double>, Region> clearFloors_; ///< By room and clearance.
};

/// Rooms end at obstacles as they do at walls, unless that would leave a spawn or the start on an island or behind bars
/// in a room with no way in. Then one room reaches across, so that its enemies are judged from where they can be seen.
FloorPlan planFloor(const Sketch& sketch, Progress* progress = nullptr);

} // namespace alcove::editor::imports
