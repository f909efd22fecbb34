// Sources say little about play, so the rest is a starting point that the designer will change. If the source has
// enemies they make one territory; if it has none, its rooms get a small set of territories, ready to be scattered.

#include "formats/importing/playable.hpp"

#include "base/disjoint_sets.hpp"
#include "document/ids.hpp"
#include "formats/importing/assembly.hpp"
#include "formats/importing/words.hpp"

#include <fmt/core.h>

namespace alcove::editor::imports {
namespace {

constexpr const char* safeZoneId = "safe-zone";
constexpr double smallestArena = 30;  ///< Square metres.
constexpr double narrowestWay = 0.85; ///< Cells. The player may not fit through a gap under this that is no door.
constexpr double smallestBruteDen = 150;
constexpr std::size_t arenasPerCampfire = 10;
constexpr int roomsAwakeAtOnce = 2;

bool isWayThrough(const PlanDoor& door) {
    return door.neighbour != noIndex && (door.door != noIndex || door.span.length() >= narrowestWay);
}

std::vector<RoomFacts> factsOf(const FloorPlan& plan) {
    std::vector<RoomFacts> facts;
    for (const PlanRoom& room : plan.rooms()) {
        facts.push_back({room.area, room.isPassage()});
        for (const PlanDoor& door : room.doors) {
            if (isWayThrough(door)) {
                facts.back().neighbours.push_back(door.neighbour);
            }
        }
    }
    return facts;
}

/// Doors passed on the way from `first` to each room; -1 where there is no way.
std::vector<int> depthsFrom(std::span<const RoomFacts> rooms, std::size_t first) {
    std::vector<int> depths(rooms.size(), -1);
    depths[first] = 0;
    std::vector<std::size_t> reached{first};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const std::size_t neighbour : rooms[reached[next]].neighbours) {
            if (depths[neighbour] < 0) {
                depths[neighbour] = depths[reached[next]] + 1;
                reached.push_back(neighbour);
            }
        }
    }
    return depths;
}

/// 2 for a proper room, 1 for somewhere to stand, and 0 for a nook.
int roominessOf(const RoomFacts& room) {
    constexpr double properRoom = 16;
    constexpr double standingRoom = 4;
    return room.area >= properRoom && !room.isPassage ? 2 : room.area >= standingRoom ? 1 : 0;
}

/// A room's middle is clear of its walls, but a prop or an obstacle that the room reaches across may stand there.
Vec2 freeMiddleOf(const Assembly& assembly, std::size_t room) {
    constexpr double elbowRoom = 0.45;
    constexpr int propSides = 12;
    const PlanRoom& planned = assembly.plan.rooms()[room];
    Region taken;
    for (const Region& obstacle : assembly.tracing.sketch.obstacles) {
        appendLoops(taken, obstacle);
    }
    for (const Prop& prop : assembly.level.rooms[room].props) {
        const double radius = findById(assembly.level.catalog.props, prop.kind)->radius;
        taken.push_back(regularPolygon(prop.at / assembly.cellSize, radius / assembly.cellSize, propSides));
    }
    const Region free = taken.empty() ? Region() : offset(subtract(planned.floor, taken), -elbowRoom);
    return nearestPointIn(free, planned.middle).value_or(planned.middle);
}

std::size_t placeStart(const Assembly& assembly, std::span<const RoomFacts> facts) {
    PlayerSettings& player = assembly.level.player;
    const std::vector<Marker>& starts = assembly.tracing.starts;
    if (starts.empty()) {
        const std::size_t room = guessStartRoom(assembly.level, facts);
        player.start = assembly.toMetres(freeMiddleOf(assembly, room));
        assembly.report.guessed.push_back(
            fmt::format("No start is marked, so the player starts in {}", assembly.level.rooms[room].name));
        return room;
    }
    const auto [room, at] = assembly.plan.nearestPlace(starts.front().at, std::min(0.49, 0.5 / assembly.cellSize));
    player.start = assembly.toMetres(at);
    player.facing = starts.front().feature->facing + 0.0;
    if (distance(at, starts.front().at) > 10 * weldDistance) {
        assembly.report.guessed.emplace_back("The start is not on any floor, and is moved to the nearest");
    }
    if (starts.size() > 1) {
        assembly.report.skipped.push_back(counted(starts.size() - 1, "start") + " after the first");
    }
    return room;
}

/// So that whatever can be walked through in the source can be walked through here.
void fitPlayer(const Assembly& assembly) {
    constexpr double shareOfGap = 0.4;
    constexpr double narrowestGap = 0.3;
    double gap = 1;
    for (const PlanRoom& room : assembly.plan.rooms()) {
        for (const PlanDoor& door : room.doors) {
            gap = door.door != noIndex && door.span.length() > narrowestGap ? std::min(gap, door.span.length()) : gap;
        }
    }
    const double radius = std::ceil(shareOfGap * gap * assembly.cellSize * 1000 - 1e-6) / 1000;
    if (radius < assembly.level.player.radius) {
        assembly.level.player.radius = radius;
        assembly.report.guessed.push_back(fmt::format("The player's radius is {} m, to fit the narrowest way", radius));
    }
}

/// A final room never spawns, so one that has spawn points is not made final.
void chooseFinalRoom(Level& level, std::span<const RoomFacts> facts, const std::vector<int>& depths,
                     std::span<const std::size_t> exits, ImportReport& report) {
    SharedList<Room>& rooms = level.rooms;
    for (const std::size_t room : exits) {
        if (rooms[room].spawns.empty()) {
            rooms.edit(room).final = true;
            return;
        }
    }
    std::optional<std::tuple<int, int, std::size_t>> best;
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        const std::tuple rank(roominessOf(facts[index]), depths[index], index);
        if (depths[index] > 1 && rooms[index].spawns.empty() && (!best || rank > *best)) {
            best = rank;
        }
    }
    if (best) {
        rooms.edit(std::get<2>(*best)).final = true;
        report.guessed.push_back(
            fmt::format("The final room is {}, the deepest with no enemies", rooms[std::get<2>(*best)].name));
    }
}

void addSourceTerritory(Level& level) {
    Territory territory{
        .id = idFromName(level.name) + "-enemies", .name = level.name + " enemies", .color = Color{0.8, 0.45, 0.35}};
    territory.density.min = std::numeric_limits<int>::max();
    std::map<std::string, double> weights;
    for (std::size_t index = 0; index < level.rooms.size(); ++index) {
        if (const auto count = static_cast<int>(level.rooms[index].spawns.size()); count > 0) {
            territory.density = {std::min(territory.density.min, count), std::max(territory.density.max, count)};
            level.rooms.edit(index).territory = territory.id;
        }
        for (const Spawn& spawn : level.rooms[index].spawns) {
            ++weights[spawn.allowed.front()];
        }
    }
    for (const auto& [enemy, weight] : weights) {
        territory.enemies.push_back({enemy, weight});
    }
    level.catalog.territories.push_back(std::move(territory));
}

void addStarterCatalog(Catalog& catalog) {
    catalog.enemies = {{"skeleton", "Skeleton", 0.4, 1.8, 30, 2.8, 6, {"skeleton", "", Color{0.86, 0.83, 0.72}}},
                       {"zombie", "Zombie", 0.45, 1.8, 45, 1.6, 9, {"zombie", "", Color{0.42, 0.55, 0.36}}},
                       {"brute", "Brute", 0.7, 2.6, 150, 2, 22, {"brute", "", Color{0.62, 0.3, 0.24}}}};
    catalog.territories = {
        {.id = "undead",
         .name = "Undead",
         .density = {1, 3},
         .enemies = {{"skeleton", 2}, {"zombie", 1}},
         .color = Color{0.45, 0.68, 0.5}},
        {.id = "brute",
         .name = "Brute",
         .density = {1, 2},
         .enemies = {{"brute", 2}, {"skeleton", 1}},
         .color = Color{0.8, 0.38, 0.32}},
        {.id = "campfire", .name = "Campfire", .kind = TerritoryKind::Campfire, .color = Color{0.95, 0.62, 0.25}}};
}

void assignStarterTerritories(Level& level, std::span<const RoomFacts> facts, const std::vector<int>& depths,
                              double cellSize, ImportReport& report) {
    SharedList<Room>& rooms = level.rooms;
    std::vector<std::pair<int, std::size_t>> arenas;
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        const RoomFacts& planned = facts[index];
        const bool isLarge = planned.area * cellSize * cellSize >= smallestArena;
        // The start is left in peace, unless it is all there is.
        if ((depths[index] > 0 || rooms.size() == 1) && isLarge && !planned.isPassage && !rooms[index].final) {
            arenas.emplace_back(depths[index], index);
        }
    }
    std::ranges::sort(arenas);
    for (std::size_t order = 0; order < arenas.size(); ++order) {
        Room& room = rooms.edit(arenas[order].second);
        const bool isDen = order >= arenas.size() / 2 && std::abs(signedArea(room.outline)) >= smallestBruteDen;
        room.territory = order % arenasPerCampfire == arenasPerCampfire * 2 / 3 ? "campfire"
                         : isDen                                                ? "brute"
                                                                                : "undead";
    }
    if (!arenas.empty()) {
        report.guessed.push_back(
            fmt::format("No enemies are marked, so {} a starter territory, ready for spawn points to be scattered",
                        counted(arenas.size(), "room") + (arenas.size() == 1 ? " has" : " have")));
    }
}

} // namespace

std::size_t guessStartRoom(const Level& level, std::span<const RoomFacts> rooms) {
    DisjointSets parts(rooms.size());
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        for (const std::size_t neighbour : rooms[index].neighbours) {
            parts.join(index, neighbour);
        }
    }
    std::vector<std::pair<std::size_t, double>> contents(rooms.size());
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        contents[parts.rootOf(index)].first += level.rooms[index].spawns.size();
        contents[parts.rootOf(index)].second += rooms[index].area;
    }
    const auto main = static_cast<std::size_t>(std::ranges::max_element(contents) - contents.begin());
    const std::vector<int> depths = depthsFrom(rooms, main);
    const auto rankOf = [&](std::size_t index) {
        const bool empty = level.rooms[index].spawns.empty();
        return std::tuple(depths[index] >= 0, empty, roominessOf(rooms[index]), depths[index]);
    };
    std::size_t best = main;
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        best = rankOf(index) > rankOf(best) ? index : best;
    }
    return best;
}

void furnish(Level& level, std::span<const RoomFacts> rooms, std::size_t startRoom, std::span<const std::size_t> exits,
             double cellSize, ImportReport& report) {
    Catalog& catalog = level.catalog;
    const std::vector<int> depths = depthsFrom(rooms, startRoom);
    chooseFinalRoom(level, rooms, depths, exits, report);
    if (catalog.enemies.empty()) {
        addStarterCatalog(catalog);
        assignStarterTerritories(level, rooms, depths, cellSize, report);
    } else {
        addSourceTerritory(level);
    }
    int mostInRoom = 0;
    for (const Territory& territory : catalog.territories) {
        mostInRoom = std::max(mostInRoom, territory.density.max);
    }
    for (const Enemy& enemy : catalog.enemies) {
        catalog.pools.push_back({enemy.id, roomsAwakeAtOnce * mostInRoom});
    }
    catalog.safeTerritory = safeZoneId;
    catalog.territories.push_back(
        {.id = safeZoneId, .name = "Safe Zone", .kind = TerritoryKind::Safe, .color = Color{0.4, 0.62, 0.85}});
}

void makePlayable(const Assembly& assembly) {
    fitPlayer(assembly);
    const std::vector<RoomFacts> facts = factsOf(assembly.plan);
    std::vector<std::size_t> exits(assembly.tracing.exits.size());
    std::ranges::transform(assembly.tracing.exits, exits.begin(),
                           [&](const Marker& exit) { return assembly.plan.nearestPlace(exit.at, 0).room; });
    furnish(assembly.level, facts, placeStart(assembly, facts), exits, assembly.cellSize, assembly.report);
}

void leaveOnlyTemplate(Level& level, RoomTemplate made, ImportReport& report) {
    if (level.rooms.size() > 1) {
        report.skipped.push_back(counted(level.rooms.size() - 1, "other room") + ", since a template is one room");
    }
    made.id = made.room.id = idFromName(level.name);
    made.name = level.name;
    made.room.name.clear();
    made.room.territory.clear();
    made.room.final = false;
    level.walls.clear();
    level.rooms = {{.id = made.id,
                    .name = made.name,
                    .territory = level.catalog.territories.front().id,
                    .instance = Instance{made.id}}};
    level.catalog.templates.push_back(std::move(made));
    level.player.start.reset();
    std::erase_if(report.guessed, [](const std::string& line) {
        return line.starts_with("No start") || line.starts_with("The final");
    });
}

} // namespace alcove::editor::imports
