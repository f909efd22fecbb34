#include "generate/dungeon.hpp"

#include "base/regions.hpp"
#include "document/derive.hpp"
#include "sample.hpp"

#include <alcove/level_index.hpp>
#include <alcove/level_io.hpp>

#include <gmock/gmock.h>

#include <deque>
#include <map>
#include <set>

namespace alcove::test {
namespace {

using namespace editor;
using testing::HasSubstr;

/// For each room that can be reached, the corridors walked to it. Found from the doors' places, not the generator's
/// books.
std::map<const Room*, int> walkFromStart(const Level& level) {
    const LevelIndex index(level);
    std::map<const Room*, int> depths{{index.roomAt(*level.player.start), 0}};
    for (std::deque queue{depths.begin()->first}; !queue.empty(); queue.pop_front()) {
        const Room& room = *queue.front();
        for (const Door& door : room.doors) {
            const Room* next = index.roomAt(door.span.middle() - inwardNormal(room, door) * 0.5);
            EXPECT_TRUE(next != nullptr && index.isClear(door.span.middle(), level.player.radius)) << door.id;
            if (next != nullptr && depths.emplace(next, depths[&room] + (next->instance ? 1 : 0)).second) {
                queue.push_back(next);
            }
        }
    }
    return depths;
}

double overlappedArea(const Level& level) {
    std::vector<Polygon> outlines;
    double total = 0;
    for (const Room& room : level.rooms) {
        outlines.push_back(room.outline);
        total += std::abs(signedArea(room.outline));
    }
    return total - areaOf(regionOf(outlines));
}

std::string failureOf(const Level& base, const DungeonOptions& options = {}) {
    try {
        generateDungeon(base, options);
    } catch (const GenerationError& error) {
        return error.what();
    }
    return "no failure";
}

TEST(Dungeon, RefusesASizeThatNoFileHoldsBeforeItStarts) {
    EXPECT_THAT(failureOf(sampleCrypt(), {.rooms = DungeonOptions::mostRooms}), HasSubstr("cannot hold 100000 rooms"));
}

TEST(Dungeon, MeetsRaisedSocketsAtTheirHeightAndFloorsEveryRoom) {
    Level base = sampleCrypt();
    RoomTemplate landing{.id = "landing", .floorWeight = 50};
    landing.room = {.id = "landing", .outline = rectangle({{-6, -3}, {6, 3}}), .wallHeight = 6, .floor = true};
    landing.room.doors = {{"low", {{-6, -1}, {-6, 1}}}, {"high", {{6, -1}, {6, 1}}, {}, 2}};
    landing.room.fixtures = {{"up", FixtureKind::Stairs, {1, 0}, 0, {4, 2}, 2},
                             {"top", FixtureKind::Platform, {4.5, 0}, 0, {3, 6}, 2},
                             {"sump", FixtureKind::Pit, {-3, 2.5}, 0, {1, 1}, 0.3}};
    base.catalog.templates.push_back(landing);
    std::set<double> elevations;
    for (const std::uint64_t seed : {1, 2, 3}) {
        const Level level = generateDungeon(base, {.seed = seed, .rooms = 8, .campfireSpacing = 2}).level;
        const LevelIndex index(level);
        const auto isStoodOn = [&](Vec3 feet) {
            return std::abs(index.floorBelow(feet + Vec3{0, 0, 1}).value_or(99) - feet.z) < 0.01 &&
                   index.hasRoomFor({feet.plan(), 0.4, 1.8, feet.z});
        };
        EXPECT_FALSE(level.ground);
        EXPECT_TRUE(isStoodOn(*startOf(level)));
        for (const Room& room : level.rooms) {
            elevations.insert(room.elevation);
            for (const Door& door : room.doors) {
                const Vec2 beyond = door.span.middle() - inwardNormal(room, door) * 0.3;
                EXPECT_TRUE(isStoodOn(atHeight(beyond, elevationOf(room, door)))) << door.id;
            }
        }
    }
    EXPECT_GT(elevations.size(), 2U);
}

TEST(Dungeon, KeepsItsRules) {
    const Level base = sampleCrypt();
    for (int seed = 0; seed < 25; ++seed) {
        SCOPED_TRACE(seed);
        const DungeonOptions options{
            .seed = static_cast<std::uint64_t>(seed), .rooms = 2 + 3 * seed, .campfireSpacing = 3};
        const auto [level, counts] = generateDungeon(base, options);
        const std::map<const Room*, int> depths = walkFromStart(level);
        ASSERT_EQ(depths.size(), level.rooms.size());
        EXPECT_NEAR(overlappedArea(level), 0, 0.05);
        EXPECT_EQ(std::ranges::count_if(level.rooms, [](const Room& room) { return room.instance.has_value(); }),
                  options.rooms);
        EXPECT_EQ(std::ranges::count(level.rooms, true, &Room::final), 1);
        EXPECT_EQ(counts.corridors, options.rooms - 1 + counts.loops);
        EXPECT_TRUE(counts.loops > 0 || options.rooms < 8);

        const double deepest =
            std::ranges::max_element(depths, {}, [](const auto& entry) { return entry.second; })->second;
        for (const auto& [room, depth] : depths) {
            const Territory* territory = territoryOf(level.catalog, *room);
            if (!room->instance) {
                EXPECT_FALSE(room->torches.empty());
            } else if (room->final || depth == 0) {
                EXPECT_EQ(territory->kind, TerritoryKind::Safe);
            } else {
                EXPECT_EQ(territory->kind, depth % 3 == 0 ? TerritoryKind::Campfire : TerritoryKind::Combat);
                EXPECT_TRUE(territory->minDepth <= depth / deepest && depth / deepest <= territory->maxDepth);
            }
        }
    }
}

TEST(Dungeon, IsCleanUnderCheck) {
    const Level base = sampleCrypt();
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        EXPECT_EQ(findingsOf(generateDungeon(base, {.seed = seed, .rooms = 30, .corridorTerritories = 0.6}).level), "");
    }
}

TEST(Dungeon, HidesCorridorSpawnsInEveryRig) {
    for (const Rig rig : {Rig::FirstPerson, Rig::ThirdPerson, Rig::TopDown}) {
        Level base = sampleCrypt();
        base.camera.rig = rig;
        const Level level = generateDungeon(base, {.corridorTerritories = 1}).level;
        const auto guarded =
            std::ranges::count_if(level.rooms, [](const Room& room) { return !room.instance && !room.spawns.empty(); });
        EXPECT_EQ(guarded > 0, rig != Rig::TopDown);
        for (const Finding& finding : checkLevel(level)) {
            EXPECT_FALSE(finding.subject.room.starts_with("corridor")) << finding.message;
        }
    }
}

TEST(Dungeon, IsAnOrdinaryLevelThatFollowsFromItsSeed) {
    const Level base = sampleCrypt();
    const Level level = generateDungeon(base, {.seed = 5}).level;
    EXPECT_TRUE(level == generateDungeon(base, {.seed = 5}).level);
    EXPECT_FALSE(level.rooms == generateDungeon(base, {.seed = 6}).level.rooms);
    Level reopened = parseLevel(levelToText(level), "floor.json");
    derive(reopened);
    EXPECT_TRUE(reopened == level);
}

TEST(Dungeon, DrawsTerritoriesByWeight) {
    Level base = sampleCrypt();
    for (Territory& territory : base.catalog.territories) {
        territory.minDepth = 0;
        territory.maxDepth = 1;
        territory.floorWeight = territory.id == "undead" ? 3 : territory.id == "cult" ? 1 : 0;
    }
    std::map<std::string, double> rooms;
    const Level level =
        generateDungeon(base, {.rooms = 1000, .campfireSpacing = 0, .loops = 0, .corridorTerritories = 0}).level;
    for (const Room& room : level.rooms) {
        ++rooms[room.territory];
    }
    EXPECT_EQ(rooms[""], 999);
    EXPECT_EQ(rooms["undead"] + rooms["cult"], 998);
    EXPECT_NEAR(rooms["undead"] / 998, 0.75, 0.05);
}

TEST(Dungeon, DocksSocketsOfAnyAngleAndWidth) {
    Level base = sampleCrypt();
    RoomTemplate star{.id = "pentagon",
                      .room = {.id = "pentagon", .outline = regularPolygon({40, -7}, 9, 5, 11), .wallHeight = 3}};
    std::ranges::reverse(star.room.outline);
    for (std::size_t side = 0; side < 5; ++side) {
        const Segment edge = edgeOf(star.room.outline, side);
        const double reach = 0.45 + 0.05 * static_cast<double>(side);
        star.room.doors.push_back({std::to_string(side), {lerp(edge.a, edge.b, 0.3), lerp(edge.a, edge.b, reach)}});
    }
    base.catalog.templates = {star, *findById(base.catalog.templates, "gaol")};
    const Level level = generateDungeon(base, {.rooms = 60, .campfireSpacing = 2}).level;
    EXPECT_EQ(walkFromStart(level).size(), level.rooms.size());
    EXPECT_NEAR(overlappedArea(level), 0, 0.1);
    EXPECT_EQ(findingsOf(level), "");
}

TEST(Dungeon, NamesTheRuleThatItCannotKeep) {
    const auto failureWith = [base = sampleCrypt()](const std::function<void(Catalog&)>& change) {
        Level changed = base;
        change(changed.catalog);
        return failureOf(changed);
    };
    const auto without = [](TerritoryKind kind) {
        return [kind](Catalog& catalog) {
            std::erase_if(catalog.territories, [&](const Territory& each) { return each.kind == kind; });
        };
    };
    const auto inEveryTerritory = [](void (*change)(Territory&)) {
        return [change](Catalog& catalog) { std::ranges::for_each(catalog.territories, change); };
    };
    EXPECT_THAT(failureWith([](Catalog& catalog) { catalog.templates.clear(); }), HasSubstr("\"templates\""));
    EXPECT_THAT(failureWith(without(TerritoryKind::Combat)), HasSubstr("\"territories\""));
    EXPECT_THAT(failureWith(without(TerritoryKind::Campfire)), HasSubstr("\"campfire-spacing\""));
    EXPECT_THAT(failureWith(without(TerritoryKind::Safe)), HasSubstr("\"safe-final-room\""));
    EXPECT_THAT(failureWith(inEveryTerritory([](Territory& each) { each.density = {9, 9}; })),
                HasSubstr("\"spawn-points\""));
    EXPECT_THAT(failureWith(inEveryTerritory([](Territory& each) { each.minDepth = 0.9; })),
                HasSubstr("\"territory-depth\""));
    EXPECT_THAT(failureWith([](Catalog& catalog) {
                    catalog.templates = {*findById(catalog.templates, "gaol")};
                    catalog.templates.edit(0).room.doors.resize(1);
                }),
                HasSubstr("\"no-overlap\": only 2 of 12 rooms"));
    EXPECT_THAT(failureOf(sampleCrypt(), {.rooms = 1}), HasSubstr("\"room-count\""));
}

TEST(Dungeon, CanBeCancelled) {
    Progress progress;
    progress.cancel();
    EXPECT_THROW(generateDungeon(sampleCrypt(), {}, &progress), Cancelled);
}

} // namespace
} // namespace alcove::test
