#include "document/storage/storage.hpp"
#include "formats/exporting/exporter.hpp"
#include "formats/importing/record.hpp"
#include "formats/scene/made_scene.hpp"
#include "support/paths.hpp"

#include <alcove/level_io.hpp>

#include <set>

namespace alcove::test {
namespace {

using namespace testing;

std::vector<const Room*> roomsHolding(const Level& level, Vec3 feet) {
    std::vector<const Room*> rooms;
    for (const Room& room : level.rooms) {
        if (contains(room.outline, feet.plan()) && holdsFeet(room, feet.z)) {
            rooms.push_back(&room);
        }
    }
    return rooms;
}

/// Follows the path, on the floor, a few centimetres at a time. The player is in just one room at every step, and
/// enters each by a door at the height of the feet. Returns how many rooms there were.
std::size_t walkThrough(const Level& level, const std::vector<Vec2>& path, double z = 0) {
    const LevelIndex index(level);
    std::set<const Room*> visited;
    const Room* last = nullptr;
    for (std::size_t leg = 1; leg < path.size(); ++leg) {
        const int steps = static_cast<int>(distance(path[leg - 1], path[leg]) / 0.07);
        for (int step = 0; step < steps; ++step) {
            const Vec2 at = lerp(path[leg - 1], path[leg], (step + 0.37) / steps);
            z = index.floorBelow(atHeight(at, z + 0.45)).value();
            const std::vector<const Room*> rooms = roomsHolding(level, atHeight(at, z));
            if (rooms.size() != 1) {
                ADD_FAILURE() << rooms.size() << " rooms at " << at.x << ", " << at.y << ", " << z;
                return 0;
            }
            const auto isHere = [&](const Door& door) {
                return distance(door.span, at) < 0.08 && std::abs(elevationOf(*rooms[0], door) - z) < 0.5;
            };
            EXPECT_TRUE(last == nullptr || last == rooms[0] || std::ranges::any_of(rooms[0]->doors, isHere))
                << "no door at " << at.x << ", " << at.y << ", " << z;
            visited.insert(last = rooms[0]);
        }
    }
    return visited.size();
}

/// A wall at x = 7 with a doorway from y = -`half` to `half`.
MadeGltf twoHalls(double half = 1) {
    MadeGltf gltf;
    gltf.addBox("WallA", {6.9, -7, 0}, {7.1, -half, 3});
    gltf.addBox("WallB", {6.9, half, 0}, {7.1, 7, 3});
    gltf.addMarker("Start", {2, 0, 0});
    return gltf;
}

/// Stairs along the south side rise eastwards to an upper floor over the eastern half.
MadeGltf twoStoreys() {
    MadeGltf gltf;
    for (int step = 0; step < 15; ++step) {
        gltf.addBox("Step", {2 + step * 0.4, -7, 0}, {8, -4, 0.2 * (step + 1)});
    }
    gltf.addBox("Upper", {8, -7, 2.8}, {14, 7, 3});
    gltf.addMarker("Start", {1, 0, 0});
    gltf.addMarker("Spawn_Orc", {12, 4, 0});
    gltf.addMarker("Spawn_Imp", {12, 4, 3});
    return gltf;
}

TEST(SceneRooms, PartAtADoorwayHoweverNarrow) {
    for (const double half : {1.0, 0.55}) {
        const Level level = twoHalls(half).import().level;
        ASSERT_EQ(level.rooms.size(), 2);
        EXPECT_EQ(walkThrough(level, {{1, 6}, {5, 0}, {9, 0}, {13, -6}}), 2);
        ASSERT_EQ(level.rooms[0].doors.size(), 1);
        EXPECT_NEAR(level.rooms[0].doors[0].span.middle().x, 7, 0.6);
    }
    EXPECT_EQ(twoHalls().import({.splitsRooms = false}).level.rooms.size(), 1);
}

TEST(SceneRooms, PartAtADrawnDoorEvenUnsplit) {
    MadeGltf gltf = twoHalls();
    gltf.addMarker("Door", {7, 0, 0})["extras"] = {{"key", "gold"}};
    const Level level = gltf.import({.splitsRooms = false}).level;
    EXPECT_EQ(walkThrough(level, {{2, 0}, {12, 0}}), 2);
    EXPECT_THAT(level.rooms[0].doors.at(0).extras.properties, ElementsAre(Property{"key", "gold"}));
}

TEST(SceneRooms, OnTwoStoreysDoNotWakeEachOther) {
    for (const bool splits : {true, false}) {
        const Level level = twoStoreys().import({.splitsRooms = splits}).level;
        EXPECT_GE(walkThrough(level, {{12, 4}, {1, 0}, {1, -5.5}, {11, -5.5}, {12, 4}}), 2);
        EXPECT_THAT(roomsHolding(level, {12, 4, 0}), ElementsAre(roomOfSpawn(level, "spawn-orc")));
        EXPECT_THAT(roomsHolding(level, {12, 4, 3}), ElementsAre(roomOfSpawn(level, "spawn-imp")));
        EXPECT_NE(roomOfSpawn(level, "spawn-orc"), roomOfSpawn(level, "spawn-imp"));
        EXPECT_THAT(roomsHolding(level, {12, 4, 1}), ElementsAre(roomOfSpawn(level, "spawn-orc"))) << "in a jump";
    }
}

TEST(SceneRooms, OnOpenGroundAreOfAPlayableSizeAndLeaveNoGap) {
    MadeGltf gltf;
    gltf.addBox("Field", {0, -7, -0.2}, {70, 43, 0});
    const Level level = gltf.import().level;
    for (const Room& room : level.rooms) {
        EXPECT_THAT(signedArea(room.outline), AllOf(Gt(100), Le(400)));
    }
    EXPECT_GE(walkThrough(level, {{1, -6}, {69, 42}, {69, -6}, {1, 42}}), 6);
    EXPECT_TRUE(std::ranges::any_of(level.rooms, [](const Room& room) { return !room.territory.empty(); }));
}

TEST(SceneRooms, ThatRunRoundAnotherDoNotHoldIt) {
    MadeGltf gltf;
    gltf.addBox("WallN", {4, 3, 0}, {10, 3.2, 3});
    gltf.addBox("WallS", {4, -3.2, 0}, {10, -3, 3});
    gltf.addBox("WallE", {9.8, -3, 0}, {10, 3, 3});
    gltf.addBox("WallW", {4, -3, 0}, {4.2, 1, 3});
    EXPECT_GE(walkThrough(gltf.import().level, {{7, 0}, {6, 2}, {2, 2}, {2, 5}, {12, 5}, {12, -5}, {2, -5}, {2, 2}}),
              3);
}

TEST(SceneRooms, ComeFromTriggersWithADoorWhereFloorCrosses) {
    MadeGltf gltf = twoHalls();
    gltf.addBox("Trigger_Den", {7, -7, 0}, {14, 7, 2.5});
    const Level level = gltf.import().level;
    const Room* den = findById(level.rooms, "room-trigger-den");
    ASSERT_NE(den, nullptr);
    EXPECT_EQ(boundsOf(den->outline), (Box{{7, -7}, {14, 7}}));
    EXPECT_EQ(den->height, 2.5);
    ASSERT_EQ(den->doors.size(), 1);
    EXPECT_THAT(den->doors[0].span.length(), AllOf(Gt(1.2), Le(2)));
    EXPECT_EQ(walkThrough(level, {{2, 0}, {12, 0}}), 2);
}

TEST(SceneRooms, LeaveOutRoofsAndBackdrops) {
    MadeGltf gltf;
    gltf.addBox("Roof", {-1, -8, 3}, {15, 8, 3.2});
    gltf.addBox("Plain", {-12, -18, -9}, {24, 18, -8.8});
    const Import made = gltf.import();
    ASSERT_EQ(made.level.rooms.size(), 1);
    EXPECT_EQ(startOf(made.level).value().z, 0);
    EXPECT_EQ(std::abs(std::remainder(made.level.player.facing, 90)), 45) << "the longest walk is to a corner";
    EXPECT_THAT(made.report.skipped, hasLineWith("as rooms"));
}

TEST(SceneRooms, HoldAPerchThatLooksDownOnThem) {
    MadeGltf gltf;
    gltf.addBox("Plinth", {9, -2, 0}, {13, 2, 4});
    gltf.addMarker("Start", {2, 0, 0});
    gltf.addBox("Orc", {11, 0, 4}, {12.4, 1, 6.5});
    const Level level = gltf.import({.splitsRooms = false}).level;
    ASSERT_EQ(level.rooms.size(), 1);
    EXPECT_THAT(feetOfSpawn(level, "spawn-orc"), isNear(Vec3{11.7, 0.5, 4}));
    EXPECT_TRUE(holdsFeet(level.rooms[0], 4));
    EXPECT_EQ(level.catalog.enemies.at(0).radius, 0.7);
    EXPECT_EQ(level.catalog.enemies.at(0).height, 2.5);
}

TEST(SceneRooms, StandOnAGivenFloorIfTheSceneHasNone) {
    MadeGltf gltf = twoHalls();
    gltf.json["scenes"][0]["nodes"].erase(0);
    gltf.addMarker("Spawn_Orc", {12, 3, 0});
    const Import made = gltf.import();
    EXPECT_EQ(walkThrough(made.level, {{2, 0}, {12, 0}}), 2);
    EXPECT_THAT(made.report.guessed, hasLineWith("no floor"));
}

TEST(SceneRooms, OfAMiniatureGetAPlayerThatFitsItsStairs) {
    MadeGltf gltf;
    gltf.json["nodes"][0]["scale"] = {2, 0.2, 2};
    gltf.json["nodes"][0]["translation"] = {0, -0.2, -2};
    for (int step = 0; step < 30; ++step) {
        gltf.addBox("Step", {2 + step * 0.3, 0, 0.1 * step}, {2.3 + step * 0.3, 0.6, 0.1 * (step + 1)});
    }
    gltf.addBox("WallA", {6.5, -0.5, 0}, {6.7, 0, 4});
    gltf.addBox("WallB", {6.5, 0.6, 0}, {6.7, 1.1, 4});
    gltf.addBox("Landing", {11, 0, 2.9}, {13, 2, 3});
    const Level level = gltf.import().level;
    EXPECT_LT(level.player.radius, 0.3);
    EXPECT_GE(walkThrough(level, {{1, 1}, {1, 0.3}, {12, 0.3}}), 1);
}

TEST(SceneRooms, ReachUpStairsThatAreTooSteepForTheUsualStep) {
    MadeGltf gltf;
    for (int step = 0; step < 6; ++step) {
        gltf.addBox("Step", {2.0 + step, -7, 0}, {14, -3, 0.55 * (step + 1)});
    }
    const Level level = gltf.import().level;
    EXPECT_EQ(level.player.stepHeight, 0.6);
    EXPECT_THAT(roomsHolding(level, {12, -5, 3.3}), SizeIs(1));
    EXPECT_EQ(twoStoreys().import().level.player.stepHeight, PlayerSettings().stepHeight);
}

TEST(OwnExport, ComesBackWithItsRoomsTablesAndSettings) {
    Level level = editor::openLevel(sourceFolder() / "tests/fixtures/version-1/level.json");
    level.fog.cutoff = 33;
    const Level back = importBytes("own.glb", editor::gltfExporter().write({level})).level;
    EXPECT_EQ(back.fog, level.fog);
    EXPECT_EQ(back.catalog.enemies, level.catalog.enemies);
    EXPECT_EQ(back.catalog.territories, level.catalog.territories);
    ASSERT_EQ(back.rooms.size(), level.rooms.size());
    for (const Room& room : level.rooms) {
        const Room& same = *findById(back.rooms, room.id);
        EXPECT_NEAR(signedArea(same.outline), std::abs(signedArea(room.outline)), 1e-3);
        EXPECT_EQ(territoryOf(back.catalog, same) != nullptr, territoryOf(level.catalog, room) != nullptr);
        EXPECT_EQ(same.doors.size(), room.doors.size()) << room.id;
        EXPECT_EQ(same.spawns.size(), room.spawns.size()) << room.id;
    }
}

TEST(SceneAgain, KeepsEditsOnTheirStoreyAndFollowsTheSource) {
    MadeGltf gltf = twoStoreys();
    gltf.addBox("Crate", {3, 3, 0}, {4, 4, 1});
    gltf.addBox("Chest", {5, 5, 0}, {5.5, 5.5, 1});
    Level edited = gltf.import().level;
    Room& upper = *editById(edited.rooms, roomOfSpawn(edited, "spawn-imp")->id);
    upper.name = "Gallery";
    upper.spawns.push_back({.id = "mine", .at = {11, 2}, .elevation = 3});
    editById(edited.structures, "src-crate")->blocksSight = false;
    edited.structures.eraseIf([](const Structure& structure) { return structure.id == "src-chest"; });
    edited.meshes.push_back({"post", TriangleMesh::prism(rectangle({{0, 6}, {1, 7}}), 0, 2)});
    edited.structures.push_back({.id = "post-1", .mesh = "post"});

    gltf.json["nodes"][20]["translation"][0] = 2;
    gltf.json["nodes"][18]["translation"][1] = 0.5;
    Import made = gltf.import();
    keepEarlierWork(made, edited);
    const Level& level = made.level;
    EXPECT_EQ(roomOfSpawn(level, "mine")->name, "Gallery");
    EXPECT_EQ(roomOfSpawn(level, "spawn-imp")->name, "Gallery");
    EXPECT_NE(roomOfSpawn(level, "spawn-orc")->name, "Gallery");
    EXPECT_THAT(feetOfSpawn(level, "mine"), isNear(Vec3{11, 2, 3}));
    EXPECT_THAT(feetOfSpawn(level, "spawn-orc"), isNear(Vec3{12, 4, 0.5}));
    EXPECT_THAT(placedBounds(level, "src-crate"), spans({2, 3, 0}, {3, 4, 1}));
    EXPECT_FALSE(findById(level.structures, "src-crate")->blocksSight);
    EXPECT_EQ(findById(level.structures, "src-chest"), nullptr);
    EXPECT_THAT(placedBounds(level, "post-1"), spans({0, 6, 0}, {1, 7, 2}));

    Import again = gltf.import();
    keepEarlierWork(again, level);
    EXPECT_EQ(levelToText(again.level), levelToText(level));
}

/// Release 1 imported the hall with its floor at y = 5.
TEST(SceneAgain, KeepsTheEditsOfALevelThatRelease1Sliced) {
    const std::filesystem::path fixtures = sourceFolder() / "tests/formats/scene/fixtures";
    Level edited = loadLevel(fixtures / "raised-hall-release-1.json");
    Room& room = edited.rooms.edit(0);
    room.name = "Great hall";
    room.spawns.push_back({.id = "mine", .at = {5, 4}});
    findById(room.spawns, "spawn-thing")->at = {3, 5};
    editById(edited.walls, "src-crate")->breakable = true;
    edited.walls.push_back({.id = "screen", .points = {{6, 3}, {7, 3}}});
    edited.waivers.push_back({"visible-spawn", "mine", "meant"});

    Import made = convertSource(editor::imports::loadSource(fixtures / "raised-hall.gltf"), {});
    keepEarlierWork(made, edited);
    const Level& level = made.level;
    ASSERT_EQ(level.rooms.size(), 1);
    EXPECT_EQ(level.rooms[0].id, edited.rooms[0].id);
    EXPECT_EQ(level.rooms[0].name, "Great hall");
    EXPECT_EQ(level.rooms[0].doors.size(), 1);
    EXPECT_THAT(feetOfSpawn(level, "mine"), isNear(Vec3{5, 4, 5}));
    EXPECT_THAT(feetOfSpawn(level, "spawn-thing"), isNear(Vec3{3, 5, 5}));
    EXPECT_THAT(feetOfSpawn(level, "spawn-orc-001"), isNear(Vec3{7, 5, 5}));
    EXPECT_THAT(startOf(level).value(), isNear(Vec3{4, 1, 5}));
    EXPECT_THAT(level.walls, ElementsAre(AllOf(Field(&Wall::id, "screen"), Field(&Wall::elevation, Optional(5)))));
    EXPECT_FALSE(findById(level.structures, "src-crate")->blocksSight);
    EXPECT_TRUE(findById(level.structures, "src-north")->blocksSight);
    EXPECT_FALSE(level.ground);
    EXPECT_EQ(level.waivers, edited.waivers);
}

} // namespace
} // namespace alcove::test
