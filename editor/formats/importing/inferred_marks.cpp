// A wall of a level that release 1 imported differs from the source's: who changed it? Three clues settle most cases.
// Walls made of tiles lie on the grid and are named after their first corner, which a hand's edit seldom keeps. Rooms
// are worked out from walls, so a change in the source shows in both, and an edit made here in only one. And release 1
// took a wall's height and flags from the properties that it still carries.

#include "base/text.hpp"
#include "formats/importing/assembly.hpp"
#include "formats/importing/layout_merge.hpp"

#include <alcove/spatial_grid.hpp>

#include <charconv>

namespace alcove::editor::imports {
namespace {

constexpr double nearOutline = 0.01; ///< Metres.

bool isOnGrid(std::span<const Vec2> points, double spacing) {
    const auto isWhole = [spacing](double value) { return std::abs(std::remainder(value / spacing, 1.0)) < 1e-4; };
    return std::ranges::all_of(points, [&](Vec2 point) { return isWhole(point.x) && isWhole(point.y); });
}

/// Tiled numbers its objects in the order that they were made. 0 for any other id.
std::int64_t objectNumberOf(const Wall& wall) {
    const std::string_view digits = std::string_view(wall.id).substr(importedPrefix.size());
    std::int64_t number = 0;
    const char* end = digits.data() + digits.size();
    return !digits.empty() && std::from_chars(&digits.front(), end, number).ptr == end ? number : 0;
}

Wall asFirstImported(Wall wall) {
    const Feature object{.properties = wall.extras.properties};
    const double height = statedNumber(object, "height").value_or(0);
    const bool isEdge = wall.id.starts_with("src-edge-") || wall.id.starts_with("src-crack-");
    wall.height = height > 0 ? height : Wall().height;
    wall.blocksSight = isEdge ? wall.blocksSight : statedFlag(object, "blocksSight").value_or(true);
    wall.blocksMovement = statedFlag(object, "blocksMovement").value_or(true);
    wall.breakable = false;
    wall.elevation.reset();
    return wall;
}

class MarkInference {
public:
    MarkInference(Import& made, const Level& earlier, const ImportRecord& record)
        : fresh_(made.level), report_(made.report), tileObjectWalls_(made.tileObjectWalls), earlier_(earlier),
          record_(record), cellSize_(record.options.cellSize.value_or(1)), freshCellSize_(made.report.cellSize),
          now_(layoutMarksOf(made.level, freshCellSize_)) {
        for (const Room& room : earlier.rooms) {
            const auto now = now_.find(markKeyOf(room));
            if (record.rooms.contains(room.id)) {
                const bool same = now != now_.end() && now->second.front() == marksOf(room, cellSize_).front();
                (same ? sameRooms_ : changedRooms_).insert(boundsOf(room.outline).grown(nearOutline), &room);
            }
        }
    }

    LayoutMarks run() {
        inferWalls();
        for (const Room& room : fresh_.rooms) {
            if (!record_.rooms.contains(room.id)) {
                changedPlaces_.push_back(Box::around(interiorPoint(room.outline) * (cellSize_ / freshCellSize_), 0));
            }
        }
        for (const Room& room : earlier_.rooms) {
            if (record_.rooms.contains(room.id) && !now_.contains(markKeyOf(room))) {
                changedPlaces_.push_back(boundsOf(room.outline));
            }
        }
        // A room that follows the source takes the doors that it shares along.
        for (const Box& place : std::vector<Box>(changedPlaces_)) {
            changedRooms_.forEach(place,
                                  [this](const Room* room) { changedPlaces_.push_back(boundsOf(room->outline)); });
        }
        for (const Room& room : earlier_.rooms) {
            if (record_.rooms.contains(room.id)) {
                inferRoom(room);
            }
        }
        for (const Room& room : fresh_.rooms) {
            if (record_.rooms.contains(room.id) && !before_.contains(markKeyOf(room))) {
                takeAsUnchanged(room);
            }
        }
        const auto followed = std::ranges::count_if(before_, [this](const auto& entry) {
            return now_.contains(entry.first) && now_.at(entry.first).front() != entry.second.front();
        });
        if (followed > 0) {
            report_.guessed.push_back(counted(followed, "wall, door or outline", "walls, doors or outlines") +
                                      " seemed to be changed in the source and not here, and now follow the source");
        }
        return std::move(before_);
    }

private:
    void doubt(const std::string& key) {
        report_.guessed.push_back("The " + key +
                                  " differs from the source's, and the earlier import does not tell "
                                  "which was changed. It is kept as it is here: check it");
    }

    /// As if the source had left it alone, so that the designer's version stands.
    template <class Thing>
    void takeAsUnchanged(const Thing& thing) {
        before_[markKeyOf(thing)] = now_.at(markKeyOf(thing));
    }

    static bool touchesOutline(const SpatialGrid<const Room*>& rooms, std::span<const Vec2> points) {
        bool touches = false;
        for (const Vec2 point : points) {
            rooms.forEach({point, point}, [&](const Room* room) {
                touches = touches || distanceToOutline(room->outline, point) < nearOutline;
            });
        }
        return touches;
    }

    std::vector<Vec2> atEarlierScale(std::vector<Vec2> points) const {
        std::ranges::for_each(points, [this](Vec2& point) { point = point * (cellSize_ / freshCellSize_); });
        return points;
    }

    /// The corners that only one of the two has.
    std::vector<Vec2> differingCorners(const std::vector<Vec2>& old, const std::vector<Vec2>& fresh) const {
        std::map<std::pair<double, double>, std::pair<Vec2, int>> corners;
        for (const auto& [points, side] : {std::pair(old, 1), std::pair(atEarlierScale(fresh), 2)}) {
            for (const Vec2 point : points) {
                auto& corner = corners[{std::round(point.x / nearOutline), std::round(point.y / nearOutline)}];
                corner = {point, corner.second | side};
            }
        }
        std::vector<Vec2> differing;
        for (const auto& [key, corner] : corners) {
            if (corner.second != 3) {
                differing.push_back(corner.first);
            }
        }
        return differing;
    }

    bool isReshapedHere(const Wall& old, const Wall& fresh) {
        const bool ofTiles = old.id.starts_with("src-x") && isOnGrid(fresh.points, freshCellSize_);
        const std::string label =
            std::string(importedPrefix) + cellLabel(old.points.front() / cellSize_ + Vec2{1e-4, -1e-4});
        if (ofTiles && (!isOnGrid(old.points, cellSize_) || !(old.id + "-").starts_with(label + "-"))) {
            return true;
        }
        // Release 1 made a wall of a tile's whole picture or cell, which is more cover than the game has.
        const bool wasWholeCells = old.id.starts_with("src-x") && !ofTiles && isOnGrid(old.points, cellSize_);
        if (wasWholeCells || std::ranges::count(tileObjectWalls_, old.id) > 0) {
            return false;
        }
        const std::vector<Vec2> corners = differingCorners(old.points, fresh.points);
        if (touchesOutline(changedRooms_, corners) && !touchesOutline(sameRooms_, corners)) {
            return false;
        }
        if (touchesOutline(sameRooms_, corners)) {
            return !ofTiles || !touchesOutline(changedRooms_, corners);
        }
        if (!ofTiles) {
            doubt(markKeyOf(old));
        }
        return !ofTiles;
    }

    void inferWalls() {
        std::map<std::string, const Wall*> unmatched;
        for (const Wall& wall : fresh_.walls) {
            unmatched[wall.id] = &wall;
        }
        std::int64_t newestObject = 0;
        for (const Wall& old : earlier_.walls) {
            if (old.source != WallSource::Authored || !old.id.starts_with(importedPrefix)) {
                continue;
            }
            newestObject = std::max(newestObject, objectNumberOf(old));
            const auto fresh = unmatched.extract(old.id);
            Marks& marks = before_[markKeyOf(old)] =
                marksOf(fresh || record_.format != "gltf" ? asFirstImported(old) : old, cellSize_);
            if (!fresh) {
                changedPlaces_.push_back(boundsOf(old.points));
                continue;
            }
            const Marks& now = now_.at(markKeyOf(old));
            if (old.extras.properties.size() > fresh.mapped()->extras.properties.size()) {
                marks.back() = now.back();
            }
            if (marks.front() != now.front() && isReshapedHere(old, *fresh.mapped())) {
                marks.front() = now.front();
            } else if (marks.front() != now.front()) {
                changedPlaces_.push_back(boundsOf(differingCorners(old.points, fresh.mapped()->points)));
            }
        }
        for (const auto& [id, wall] : unmatched) {
            // An outline that follows it was worked out with it in place, and an older object was there to be imported.
            const std::vector<Vec2> points = atEarlierScale(wall->points);
            const bool shapedARoom = touchesOutline(sameRooms_, points) && !touchesOutline(changedRooms_, points);
            if (wall->blocksSight &&
                (shapedARoom || (objectNumberOf(*wall) > 0 && objectNumberOf(*wall) < newestObject))) {
                takeAsUnchanged(*wall);
            } else {
                changedPlaces_.push_back(boundsOf(points));
            }
        }
    }

    bool isOutlineRedrawnHere(const Room& old, const Room& fresh) {
        if (isOnGrid(fresh.outline, freshCellSize_ / 2) && !isOnGrid(old.outline, cellSize_ / 2)) {
            return true;
        }
        const Box around = boundsOf(old.outline).grown(nearOutline);
        const bool followsWalls = !fresh.wallHeight;
        if (!followsWalls ||
            std::ranges::any_of(changedPlaces_, [&](const Box& box) { return box.overlaps(around); })) {
            return false;
        }
        doubt(markKeyOf(old));
        return true;
    }

    void inferRoom(const Room& old) {
        const Room* fresh = now_.contains(markKeyOf(old)) ? findById(fresh_.rooms, old.id) : nullptr;
        const std::string outline = marksOf(old, cellSize_).front();
        const bool leftAlone =
            fresh != nullptr && (outline == now_.at(markKeyOf(old)).front() || isOutlineRedrawnHere(old, *fresh));
        if (fresh != nullptr) {
            takeAsUnchanged(old);
            before_[markKeyOf(old)].front() = leftAlone ? now_.at(markKeyOf(old)).front() : outline;
        } else {
            before_[markKeyOf(old)] = marksOf(old, cellSize_);
        }
        if (leftAlone) {
            std::ranges::for_each(fresh->doors, [this](const Door& door) { takeAsUnchanged(door); });
        }
        for (const Door& door : old.doors) {
            // Release 1 named a door after its room, and the editor does not.
            if (!leftAlone && door.id.starts_with(old.id + "-")) {
                before_[markKeyOf(door)] = marksOf(door, cellSize_);
            }
        }
        for (const Torch& torch : old.torches) {
            const auto now = now_.find(markKeyOf(torch));
            if (now != now_.end() && now->second.front() == marksOf(torch, cellSize_).front()) {
                takeAsUnchanged(torch);
            }
        }
    }

    const Level& fresh_;
    ImportReport& report_;
    const std::vector<std::string>& tileObjectWalls_;
    const Level& earlier_;
    const ImportRecord& record_;
    double cellSize_;
    double freshCellSize_;
    LayoutMarks now_;
    LayoutMarks before_;
    SpatialGrid<const Room*> sameRooms_;
    SpatialGrid<const Room*> changedRooms_;
    std::vector<Box> changedPlaces_; ///< Where the source has other walls or rooms than it had.
};

} // namespace

LayoutMarks inferLayoutMarks(Import& made, const Level& earlier, const ImportRecord& record) {
    return MarkInference(made, earlier, record).run();
}

} // namespace alcove::editor::imports
