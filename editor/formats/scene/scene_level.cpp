#include "base/rounding.hpp"
#include "document/ids.hpp"
#include "formats/importing/assembly.hpp"
#include "formats/importing/words.hpp"
#include "formats/scene/plan/doorways.hpp"
#include "formats/scene/plan/player_fit.hpp"
#include "formats/scene/scene_sketch.hpp"

#include <alcove/angles.hpp>
#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <stdexcept>

namespace alcove::editor::imports {
namespace {

class SceneLevel {
public:
    SceneLevel(const Source& source, const SceneCast& cast, const ImportOptions& options, Progress* progress)
        : source_(source), cast_(cast), level_(cast.level), report_(cast.report), options_(options),
          progress_(progress) {}

    void build() {
        level_.ground = false;
        level_.player = cast_.scene().player.value_or(level_.player);
        level_.camera = cast_.scene().camera.value_or(level_.camera);
        addStructures(cast_);
        planRooms();
        if (cast_.scene().isOneRoom) {
            // Beside a trigger there is only the sill of its own door.
            for (Room& room : std::span(plan_.rooms).first(plan_.triggers > 0 ? 0 : plan_.rooms.size())) {
                addOpenings(room);
            }
        }
        nameRooms();
        addContents(cast_, plan_);
        for (const Room& room : plan_.rooms) {
            level_.rooms.push_back(room);
        }
        std::vector<std::size_t> exits;
        for (const Feature* exit : cast_.casting.features(Role::Exit)) {
            exits.push_back(plan_.nearestTo(cast_.feetOf(*exit)).second);
        }
        const std::size_t startRoom = placeStart();
        const bool isOwn = statesOutlines(cast_) && restoreOwnExport(cast_);
        if (!isOwn) {
            for (const auto& [from, to] : plan_.drops) {
                plan_.facts[from].neighbours.push_back(to);
            }
            makeArenas();
            furnish(level_, plan_.facts, startRoom, exits, 1, report_);
        }
        if (oversize_ > 1) {
            shrinkFigures(level_, oversize_, plan_.spawns.empty());
            report_.guessed.push_back(fmt::format(
                "A person does not fit on the stairs, so the player is {} m tall. To enlarge the level instead, give a "
                "cell size of {}",
                level_.player.height, oversize_));
        }
        reportRest(isOwn);
        if (options_.asTemplate) {
            turnIntoTemplate();
        }
    }

private:
    [[noreturn]] void fail(const std::string& cause) const { throw InputError(toUtf8(source_.path), "", cause); }

    void planRooms() {
        RoomSketch sketch = sketchRooms(cast_);
        if (!options_.splitsRooms || options_.asTemplate || cast_.scene().isOneRoom) {
            sketch.splitting = Splitting::Nothing;
        } else if (cast_.scene().keepsOpenGroundWhole) {
            sketch.splitting = Splitting::NarrowPlaces;
        }
        sketch.within = cast_.scene().playedWithin;
        if (statesOutlines(cast_) && !sketch.triggers.empty()) {
            plan_ = takeRooms(std::move(sketch));
            return;
        }
        // An engine's walls may all be unreadable, and its markers are still worth seeing.
        if (level_.structures.empty() && (!cast_.scene().statesRoles || sketch.whereabouts.spawns.empty())) {
            fail("there is no floor: the scene has no triangles, or none is taken as walls or floor");
        }
        index_.update(level_);
        addGroundIfNone(sketch.whereabouts);
        try {
            if (!cast_.scene().player && !options_.asTemplate) {
                fitPlayer();
            }
            plan_ = oversize_ > 1 ? findRoomsInMiniature(level_, std::move(sketch), oversize_, progress_)
                                  : findRooms(index_, std::move(sketch), progress_);
        } catch (const std::length_error&) {
            fail("too large: the limit is 2 km² of floor. If its unit is not the metre, give that as the cell size; if "
                 "it stands on a vast plane, choose other floor");
        }
        if (plan_.rooms.empty()) {
            fail("there is no floor that the player fits on. If its unit is not the metre, give that as the cell size");
        }
    }

    void fitPlayer() {
        oversize_ = findOversize(index_);
        if (const double step = oversize_ > 1 ? 0 : findStepHeight(index_); step > level_.player.stepHeight) {
            level_.player.stepHeight = step;
            index_.update(level_);
            report_.guessed.push_back(fmt::format("The player climbs steps of {} m, to get up the stairs", step));
        }
    }

    bool lacksGround(const Whereabouts& whereabouts) const {
        const auto& [start, visited, spawns, isComplete] = whereabouts;
        const auto hasFloor = [&](Vec3 feet) { return index_.floorBelow(feet + Vec3{0, 0, 1}).has_value(); };
        if (!start && spawns.empty()) {
            return !hasLevelSurface();
        }
        // A tile may have its upper floors, and leave the ground to the scene that it is placed in.
        return cast_.scene().isOneRoom ? !std::ranges::all_of(spawns, hasFloor)
                                       : !(start && hasFloor(*start)) && std::ranges::none_of(spawns, hasFloor);
    }

    /// A scene of walls alone stands on the engine's own ground.
    void addGroundIfNone(const Whereabouts& whereabouts) {
        constexpr double deepestFooting = 0.5;
        if (!lacksGround(whereabouts)) {
            return;
        }
        const auto& [start, visited, spawns, isComplete] = whereabouts;
        Box3 bounds = index_.structures().bounds();
        const double lowest = bounds.empty() ? std::ranges::min(spawns, {}, &Vec3::z).z : bounds.min.z;
        const double z = !bounds.empty() && lowest < 0 && lowest > -deepestFooting ? 0 : lowest;
        std::ranges::for_each(spawns, [&](Vec3 spawn) { bounds.add(Box3{spawn, spawn}.grown(1)); });
        bounds.add(start ? Box3{*start, *start}.grown(1) : bounds);
        const std::string id = unusedId("src-ground", [&](const std::string& wanted) {
            return indexOfId(level_.meshes, wanted) || indexOfId(level_.structures, wanted);
        });
        level_.meshes.push_back({id, TriangleMesh::prism(rectangle(bounds.plan()), z - 0.1, z)});
        level_.structures.push_back({.id = id, .mesh = id, .blocksSight = false});
        index_.update(level_);
        report_.guessed.push_back(fmt::format("The scene has no floor, so it is given one at {:.2f} m", z));
    }

    /// Whether there is more to stand on than the tops of walls.
    bool hasLevelSurface() const {
        double area = 0;
        index_.structures().forEach(index_.structures().bounds(), [&](const Triangle& triangle, const Structure&) {
            const double shadow = std::abs(triangle.areaNormal().z);
            const double longest = std::max(
                {distance(triangle.a, triangle.b), distance(triangle.b, triangle.c), distance(triangle.c, triangle.a)});
            area += shadow > 0.1 * longest * longest || shadow > longest ? shadow / 2 : 0;
        });
        return area > 1;
    }

    void addOpenings(Room& room) const {
        for (const Door& opening : openingsOf(room, index_)) {
            if (std::ranges::none_of(room.doors,
                                     [&](const Door& door) { return distance(door.span, opening.span) < 1; })) {
                reachOutTo(room, opening);
            }
        }
    }

    void nameRooms() {
        for (const Marker& label : cast_.casting.markers(Role::Rooms)) {
            Room& room = plan_.rooms[plan_.nearestTo(cast_.feetOf(*label.feature)).second];
            if (label.feature->footprint.empty() && room.id.empty()) {
                room.id = "room-" + label.id;
                room.name = label.feature->name;
                room.extras.properties = propertiesOf(label.feature);
            }
        }
        UniqueIds roomIds;
        UniqueIds doorIds;
        std::map<std::string, int> numbers;
        for (std::size_t index = 0; index < plan_.rooms.size(); ++index) {
            Room& room = plan_.rooms[index];
            room.id = roomIds.take(room.id.empty() ? "room-" + cellLabel(plan_.middles[index].plan()) : room.id);
            if (room.name.empty()) {
                const std::string kind = plan_.facts[index].isPassage ? "Corridor" : "Room";
                room.name = fmt::format("{} {}", kind, ++numbers[kind]);
            }
            for (Door& door : room.doors) {
                const Vec2 in = inwardNormal(room, door);
                const char* side =
                    std::abs(in.x) > std::abs(in.y) ? (in.x < 0 ? "east" : "west") : (in.y < 0 ? "north" : "south");
                door.id = doorIds.take(room.id + "-" + side);
                standOn(room, door, door.elevation.value_or(room.elevation));
            }
        }
    }

    /// A level that is nearly all walkways is fought on them.
    void makeArenas() {
        if (std::ranges::count(plan_.facts, true, &RoomFacts::isPassage) > 3 * std::ssize(plan_.facts) / 4) {
            std::ranges::for_each(plan_.facts, [](RoomFacts& room) { room.isPassage = false; });
        }
    }

    /// A start that was made up must not be a view of its own, so it is in a doorway: just outside, if there is floor.
    std::optional<std::size_t> startAtADoor() {
        const auto rank = [](const Room& room) { return std::pair(!room.doors.empty(), room.spawns.size()); };
        const auto room = std::ranges::max_element(plan_.rooms, {}, rank);
        if (room->doors.empty()) {
            return std::nullopt;
        }
        const Door& door = room->doors.front();
        const Vec2 in = inwardNormal(*room, door);
        const double z = elevationOf(*room, door);
        const auto hasFloor = [&](Vec2 place) {
            return std::abs(index_.floorBelow(atHeight(place, z + 1)).value_or(z - 1) - z) < level_.player.stepHeight;
        };
        const Vec2 outside = door.span.middle() - in * 0.2;
        level_.player.start = tidy(hasFloor(outside) ? outside : door.span.middle() + in * level_.player.radius);
        level_.player.elevation = z;
        level_.player.facing = tidy(headingOf(in));
        report_.guessed.push_back(
            fmt::format("No start is marked, so the player comes in at a door of {}", room->name));
        return static_cast<std::size_t>(room - plan_.rooms.begin());
    }

    std::size_t placeStart() {
        const auto& starts = cast_.casting.features(Role::Start);
        if (const auto entered = starts.empty() && cast_.scene().isOneRoom ? startAtADoor() : std::nullopt) {
            return *entered;
        }
        const std::size_t room = starts.empty()
                                     ? guessStartRoom(level_, plan_.facts)
                                     : plan_.nearestTo(plan_.start.value_or(cast_.feetOf(*starts.front()))).second;
        const Vec3 feet = starts.empty() ? plan_.middles[room] : cast_.feetOf(*starts.front());
        level_.player.start = feet.plan();
        level_.player.elevation = feet.z;
        if (starts.empty()) {
            level_.player.facing = openestHeading(index_, feet, level_.player.height / oversize_);
            report_.guessed.push_back(
                fmt::format("No start is marked, so the player starts in {}", level_.rooms[room].name));
        } else {
            level_.player.facing = starts.front()->facing + 0.0;
        }
        if (starts.size() > 1) {
            report_.skipped.push_back(counted(starts.size() - 1, "start") + " after the first");
        }
        return room;
    }

    void reportRest(bool isOwn) {
        std::set<const Feature*> taken;
        for (const RoleName& role : roleNames) {
            taken.insert(cast_.casting.features(role.role).begin(), cast_.casting.features(role.role).end());
        }
        std::set<std::optional<std::size_t>> parents;
        std::ranges::for_each(cast_.scene().nodes, [&](const SceneNode& node) { parents.insert(node.parent); });
        std::map<std::string, std::size_t> left;
        for (const Feature& feature : cast_.source.features) {
            const SceneNode& node = cast_.nodeOf(feature);
            const bool holdsOthers = node.name.empty() || parents.contains(cast_.thingOf(feature).nodes.front());
            if (!taken.contains(&feature) && (!feature.classes.empty() || !holdsOthers) &&
                !(isOwn && node.name.starts_with("Territory_"))) {
                ++left[kindOfNode(node)];
            }
        }
        if (!left.empty()) {
            report_.skipped.push_back("what has no role here: " + listOfNames(left, 200));
        }
        if (plan_.unusedDoors > 0) {
            report_.skipped.push_back(counted(plan_.unusedDoors, "door") +
                                      " in a wall, or with a way round, and so not between two rooms");
        }
        if (plan_.areaLeftOut >= 1) {
            report_.skipped.push_back(fmt::format(
                "as rooms, {:.0f} m² of roofs, ledges and other floor that nothing leads to", plan_.areaLeftOut));
        }
        if (!isOwn) {
            report_.cover.push_back(
                fmt::format("fog, beyond {} m: if the game shows more, raise the fog's cutoff", level_.fog.cutoff));
        }
    }

    /// The room with the spawn points, or else the largest, with a socket wherever it is open.
    void turnIntoTemplate() {
        const auto rank = [](const Room& room) { return std::pair(room.spawns.size(), signedArea(room.outline)); };
        Room room = *std::ranges::max_element(plan_.rooms, {}, rank);
        if (room.spawns.size() != plan_.spawns.size()) {
            fail("a template is one room, but this has spawn points in several; import it as a level");
        }
        index_.update(level_);
        addOpenings(room);
        UniqueIds ids;
        for (Door& door : room.doors) {
            door.id = ids.take(door.id.empty() ? "opening" : door.id.substr(room.id.size() + 1));
        }
        RoomTemplate made{.room = std::move(room), .meshes = std::exchange(level_.meshes, {})};
        made.structures.assign(level_.structures.begin(), level_.structures.end());
        level_.structures = {};
        level_.player.elevation.reset();
        leaveOnlyTemplate(level_, std::move(made), report_);
    }

    const Source& source_;
    const SceneCast& cast_;
    Level& level_;
    ImportReport& report_;
    const ImportOptions& options_;
    Progress* progress_;
    LevelIndex index_;
    SceneRooms plan_;
    double oversize_ = 1;
};

} // namespace

void buildSceneLevel(const Source& source, const ImportOptions& options, Import& made, Progress* progress) {
    // What has no role is reported by class or name, and not by layer.
    ImportReport cast;
    const Casting casting(source, options.choices, cast);
    made.report.taken = std::move(cast.taken);
    SceneLevel(source, {source.map, casting, made.report.cellSize, made.level, made.report}, options, progress).build();
}

} // namespace alcove::editor::imports
