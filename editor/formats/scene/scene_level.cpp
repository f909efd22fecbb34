#include "base/rounding.hpp"
#include "document/ids.hpp"
#include "formats/importing/assembly.hpp"
#include "formats/importing/words.hpp"
#include "formats/scene/plan/doorways.hpp"
#include "formats/scene/scene_sketch.hpp"

#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <stdexcept>

namespace alcove::editor::imports {
namespace {

constexpr double furthestTorch = 3;
constexpr double smallestMeasuredBody = 0.5; ///< A lower model is a gizmo, and not the enemy.

double sizeProperty(const Feature& feature, std::string_view name, double fallback) {
    const Property* property = findProperty(feature.properties, name);
    const double* number = property != nullptr ? std::get_if<double>(&property->value) : nullptr;
    return std::clamp(number != nullptr && *number > 0 ? *number : fallback, 0.01, alcove::limits::size);
}

/// The size that its format or its properties state, or else one that holds its model.
Enemy enemyOf(const SceneCast& cast, const Feature& feature) {
    const std::optional<Enemy>& stated = cast.nodeOf(feature).body;
    Enemy enemy = stated.value_or(Enemy{.id = idFromName(enemyNameOf(feature)), .name = enemyNameOf(feature)});
    if (!enemy.name.empty() && enemy.name[0] >= 'a' && enemy.name[0] <= 'z') {
        enemy.name[0] = static_cast<char>(enemy.name[0] - 'a' + 'A');
    }
    if (stated) {
        enemy.radius = std::min(enemy.radius * cast.scale, alcove::limits::size);
        enemy.height = std::min(enemy.height * cast.scale, alcove::limits::size);
        return enemy;
    }
    // A marker's cube says nothing of the enemy, so a model only ever makes the body larger.
    if (const Vec3 size = cast.thingOf(feature).bounds.size() * cast.scale; size.z >= smallestMeasuredBody) {
        enemy.radius = std::max(enemy.radius, roundTo(std::max(size.x, size.y) / 2, 0.01));
        enemy.height = std::max(enemy.height, roundTo(size.z, 0.01));
    }
    enemy.radius = sizeProperty(feature, "radius", enemy.radius);
    enemy.height = sizeProperty(feature, "height", enemy.height);
    return enemy;
}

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
        for (std::size_t index = 0; index < plan_.rooms.size(); ++index) {
            grid_.insert(boundsOf(plan_.rooms[index].outline), index);
        }
        nameRooms();
        addSpawns();
        addTorches();
        level_.rooms = {};
        for (Room& room : plan_.rooms) {
            level_.rooms.push_back(room);
        }
        std::vector<std::size_t> exits;
        for (const Feature* exit : cast_.casting.features(Role::Exit)) {
            exits.push_back(roomFor(cast_.feetOf(*exit)).second);
        }
        furnish(level_, plan_.facts, placeStart(), exits, 1, report_);
        reportRest();
        if (options_.asTemplate) {
            turnIntoTemplate();
        }
    }

private:
    [[noreturn]] void fail(const std::string& cause) const { throw InputError(toUtf8(source_.path), "", cause); }

    void planRooms() {
        RoomSketch sketch = sketchRooms(cast_);
        sketch.splitsRooms = options_.splitsRooms && !options_.asTemplate;
        if (statesOutlines(cast_) && !sketch.triggers.empty()) {
            plan_ = takeRooms(std::move(sketch));
            return;
        }
        if (level_.structures.empty()) {
            fail("there is no floor: the scene has no triangles, or none is taken as walls or floor");
        }
        index_.update(level_);
        addGroundIfNone(sketch.whereabouts);
        try {
            plan_ = findRooms(index_, std::move(sketch), progress_);
        } catch (const std::length_error&) {
            fail("too large: the limit is 2 km² of floor. If its unit is not the metre, give that as the cell size");
        }
        if (plan_.rooms.empty()) {
            fail("there is no floor that the player fits on. If its unit is not the metre, give that as the cell size");
        }
    }

    /// A scene of walls alone stands on the engine's own ground.
    void addGroundIfNone(const Whereabouts& whereabouts) {
        const auto& [start, visited, spawns, isComplete] = whereabouts;
        const auto hasFloor = [&](Vec3 feet) { return index_.floorBelow(feet + Vec3{0, 0, 1}).has_value(); };
        Box3 bounds = index_.structures().bounds();
        const double z = bounds.min.z;
        const bool isMarked = start || !spawns.empty();
        if (isMarked ? (start && hasFloor(*start)) || std::ranges::any_of(spawns, hasFloor) : hasLevelSurface()) {
            return;
        }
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

    /// How far the place is from the room that is nearest to it, and which that is.
    std::pair<double, std::size_t> roomFor(Vec3 feet) const {
        std::tuple best{Box3::endless, Box3::endless, std::size_t{0}};
        for (double reach = 2; std::get<0>(best) > reach / 4; reach *= 4) {
            grid_.forEach(Box::around(feet.plan(), reach), [&](std::size_t index) {
                const Room& room = plan_.rooms[index];
                const double aside =
                    contains(room.outline, feet.plan()) ? 0 : distanceToOutline(room.outline, feet.plan());
                const double knee = feet.z + 0.5 - room.elevation;
                const double upright = knee < 0 ? -2 * knee : std::max(0.0, knee - room.height.value_or(0));
                best = std::min(best, {aside + upright, plan_.facts[index].area, index});
            });
        }
        return {std::get<0>(best), std::get<2>(best)};
    }

    void nameRooms() {
        for (const Marker& label : cast_.casting.markers(Role::Rooms)) {
            Room& room = plan_.rooms[roomFor(cast_.feetOf(*label.feature)).second];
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

    template <class Thing>
    static void standOn(const Room& room, Thing& thing, double z) {
        thing.elevation = z == room.elevation ? std::nullopt : std::optional(z);
    }

    void addSpawns() {
        UniqueIds ids;
        std::map<std::string, Enemy> enemies;
        std::size_t number = 0;
        for (const Marker& marker : cast_.casting.markers(Role::Spawns)) {
            const Enemy enemy = enemyOf(cast_, *marker.feature);
            Enemy& kind = enemies.try_emplace(enemy.id, enemy).first->second;
            kind.radius = std::max(kind.radius, enemy.radius);
            kind.height = std::max(kind.height, enemy.height);
            const Vec3 feet = cast_.feetOf(*marker.feature);
            Room& room = plan_.rooms[roomFor(plan_.spawns[number++].value_or(feet)).second];
            room.spawns.push_back({ids.take(marker.id.starts_with("spawn") ? marker.id : "spawn-" + marker.id),
                                   feet.plan(),
                                   marker.feature->facing + 0.0,
                                   {enemy.id},
                                   {propertiesOf(marker.feature)}});
            standOn(room, room.spawns.back(), feet.z);
        }
        for (auto& [id, enemy] : enemies) {
            level_.catalog.enemies.push_back(std::move(enemy));
        }
    }

    void addTorches() {
        constexpr double lowestTorch = 0.1;
        UniqueIds ids;
        std::size_t stray = 0;
        for (const Marker& marker : cast_.casting.markers(Role::Lights)) {
            const Vec3 flame = cast_.feetOf(*marker.feature);
            const auto [away, index] = roomFor(flame - Vec3{0, 0, 1});
            Room& room = plan_.rooms[index];
            stray += away > furthestTorch ? 1 : 0;
            Torch torch = marker.feature->light.value_or(Torch());
            torch.id = ids.take(fmt::format("{}torch-{}", importedPrefix, marker.id));
            torch.at = flame.plan();
            torch.facing = marker.feature->facing + 0.0;
            torch.range = std::clamp(torch.range * cast_.scale, lowestTorch, alcove::limits::size);
            torch.height = std::clamp(tidy(flame.z - room.elevation), lowestTorch, alcove::limits::size);
            standOn(room, torch, tidy(flame.z - torch.height));
            torch.extras.properties = propertiesOf(marker.feature);
            room.torches.push_back(std::move(torch));
        }
        if (stray > 0) {
            report_.guessed.push_back(counted(stray, "light") + " outside every room, kept with the nearest");
        }
    }

    std::size_t placeStart() {
        const auto& starts = cast_.casting.features(Role::Start);
        const std::size_t room = starts.empty() ? guessStartRoom(level_, plan_.facts)
                                                : roomFor(plan_.start.value_or(cast_.feetOf(*starts.front()))).second;
        const Vec3 feet = starts.empty() ? plan_.middles[room] : cast_.feetOf(*starts.front());
        level_.player.start = feet.plan();
        level_.player.elevation = feet.z;
        if (starts.empty()) {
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

    void reportRest() {
        std::set<const Feature*> taken;
        for (const RoleName& role : roleNames) {
            taken.insert(cast_.casting.features(role.role).begin(), cast_.casting.features(role.role).end());
        }
        std::map<std::string, std::size_t> left;
        for (const Feature& feature : cast_.source.features) {
            const SceneNode& node = cast_.nodeOf(feature);
            const bool holdsOthers = node.name.empty() || parents().contains(cast_.thingOf(feature).nodes.front());
            if (!taken.contains(&feature) && (!feature.classes.empty() || !holdsOthers)) {
                ++left[node.className.empty() ? node.name : node.className];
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
        report_.guessed.push_back(fmt::format(
            "Fog hides whatever is beyond {} m; if the game shows more, raise the fog's cutoff", level_.fog.cutoff));
    }

    const std::set<std::size_t>& parents() {
        if (parents_.empty()) {
            for (const SceneNode& node : cast_.scene().nodes) {
                parents_.insert(node.parent.value_or(cast_.scene().nodes.size()));
            }
        }
        return parents_;
    }

    /// The room with the spawn points, or else the largest, with a socket wherever it is open.
    void turnIntoTemplate() {
        const auto rank = [](const Room& room) { return std::pair(room.spawns.size(), signedArea(room.outline)); };
        Room room = *std::ranges::max_element(plan_.rooms, {}, rank);
        if (room.spawns.size() != plan_.spawns.size()) {
            fail("a template is one room, but this has spawn points in several; import it as a level");
        }
        index_.update(level_);
        UniqueIds ids;
        for (const Door& opening : openingsOf(room, index_)) {
            if (std::ranges::none_of(room.doors,
                                     [&](const Door& door) { return distance(door.span, opening.span) < 1; })) {
                reachOutTo(room, opening);
            }
        }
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
    SpatialGrid<std::size_t> grid_;
    std::set<std::size_t> parents_;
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
