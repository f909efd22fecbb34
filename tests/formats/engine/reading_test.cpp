#include "formats/engine/projects.hpp"

#include "support/refusal.hpp"

#include <alcove/level_io.hpp>

#include <fmt/core.h>

namespace alcove::test {
namespace {

using namespace testing;

TEST_P(EachEngine, ExpandsInstancesWithTheirOverrides) {
    EXPECT_THAT(spawnPlaces(project.import(game.hall).level),
                ElementsAre(Pair("Hall/Left/Point", isNear(Vec3{-6.5, 1.5, 0})),
                            Pair("Hall/Left/" + game.secondPoint, isNear(Vec3{-6.5, 3.5, 0})),
                            Pair("Hall/Right/Point", isNear(Vec3{5, 3, 0})),
                            Pair("Hall/Right/" + game.secondPoint, isNear(Vec3{6, 5, 0}))));
}

TEST_P(EachEngine, TurnsAnInstanceTheRightWay) {
    const Level level = project.import(game.keep).level;
    EXPECT_THAT(spawnPlaces(level), Contains(Pair(EndsWith("Left/Point"), isNear(Vec3{21.5, 16.5, 0}))));
    EXPECT_EQ(level.player.start, (Vec2{5, 10}));
}

TEST_P(EachEngine, GlassAndWhatIsSwitchedOffHideNothing) {
    EXPECT_THAT(visibleSpawns(project.import(game.hall).level),
                ElementsAre("Hall/Right/Point", "Hall/Right/" + game.secondPoint));
}

TEST_P(EachEngine, AVariantOverridesObjectsOfNestedInstances) {
    const Level level = project.import(game.variant).level;
    EXPECT_THAT(spawnPlaces(level).at("Shuttered Hall/Right/Point"), isNear(Vec3{5, 2, 0}));
    EXPECT_THAT(visibleSpawns(level), IsEmpty());
}

TEST_P(EachEngine, ATriggerIsARoomWithADoorWhereThePlayerCanWalkIn) {
    for (const auto& [scene, doorway] : {std::pair(game.hall, Vec2{0, -8}), std::pair(game.keep, Vec2{12, 10})}) {
        const Level level = project.import(scene).level;
        const auto hall = std::ranges::find_if(level.rooms, [](const Room& room) { return !room.spawns.empty(); });
        ASSERT_NE(hall, level.rooms.end());
        EXPECT_EQ(hall->spawns.size(), 4);
        ASSERT_EQ(hall->doors.size(), 1) << scene;
        EXPECT_LT(distance((hall->doors[0].span.a + hall->doors[0].span.b) / 2, doorway), 0.3) << scene;
        EXPECT_NEAR(distance(hall->doors[0].span.a, hall->doors[0].span.b), 2, 0.3) << scene;
    }
}

TEST_P(EachEngine, ARoomPrefabBecomesATemplate) {
    const Level level = project.import(game.hall, {.asTemplate = true}).level;
    ASSERT_EQ(level.catalog.templates.size(), 1);
    EXPECT_EQ(level.catalog.templates[0].room.spawns.size(), 4);
    EXPECT_EQ(level.catalog.templates[0].room.doors.size(), 1);
}

TEST_P(EachEngine, ReadsEnemyTablesAndSizes) {
    const Catalog catalog = project.import(game.hall).level.catalog;
    const Territory& table = catalog.territories.back();
    EXPECT_EQ(table.density.min, 2);
    EXPECT_EQ(table.density.max, 4);
    EXPECT_THAT(table.enemies, ElementsAre(AllOf(Field(&TableRow::prefab, "imp"), Field(&TableRow::weight, 3)),
                                           AllOf(Field(&TableRow::prefab, "orc"), Field(&TableRow::weight, 1))));
    EXPECT_EQ(findById(catalog.enemies, "imp")->height, 1.2);
    EXPECT_EQ(findById(catalog.enemies, "orc")->radius, 0.5);
}

TEST_P(EachEngine, EndsSightWhereExponentialFogLeavesOnePercent) {
    const auto [level, report, walls, others] = project.import(game.keep);
    const bool isUnity = &game == &unityGame;
    const double left = isUnity ? std::exp(-std::pow(0.02 * level.fog.cutoff, 2)) : std::exp(-0.05 * level.fog.cutoff);
    EXPECT_NEAR(left, 0.01, 1e-4);
    EXPECT_EQ(level.fog.mode, isUnity ? FogMode::Depth : FogMode::Radial);
    EXPECT_EQ(level.camera.fov, 70);
    EXPECT_THAT(report.guessed, Contains(HasSubstr("leaves less than 1%")));
}

TEST_P(EachEngine, WindowsLineEndsChangeNothing) {
    const Level clean = project.import(game.keep).level;
    project.useWindowsLineEnds();
    const Level level = project.import(game.keep).level;
    EXPECT_EQ(level.rooms, clean.rooms);
    EXPECT_EQ(level.structures, clean.structures);
}

TEST_P(EachEngine, NamesAMissingSourceAndGoesOn) {
    std::filesystem::remove(project / game.spawner);
    EXPECT_THAT(project.import(game.hall).report.skipped, Contains(ContainsRegex("pawner\\..*: it is missing")));
}

TEST_P(EachEngine, EverySelectorPicksItsObjects) {
    const auto count = [&](const std::string& selector) {
        return spawnPlaces(project.import(game.hall, {.choices = {{Role::Spawns, {selector}}}}).level).size();
    };
    const bool isUnity = &game == &unityGame;
    EXPECT_EQ(count("children:Left"), 2);
    EXPECT_EQ(count(isUnity ? "instance:Spawner" : "instance:spawner"), 2);
    EXPECT_EQ(count(isUnity ? "script:EnemySpawner" : "script:enemy_spawner"), 2);
    EXPECT_EQ(count(isUnity ? "field:EnemySpawner.SpawnPoints" : "field:enemy_spawner.spawn_points"), 4);
    EXPECT_THAT(refusalOf([&] { count("children:Nobody"); }), HasSubstr("picks nothing; try \"field:"));
}

TEST(UnityReading, AMeshThatCannotBeReadHidesOnlyIfItsColliderStandsIn) {
    const ProjectCopy project("unity");
    project.replace(unityGame.hall, "  m_GameObject: {fileID: 270}\n  m_Mesh: {fileID: 10202, guid: 0000000000000000e",
                    "  m_GameObject: {fileID: 270}\n  m_Mesh: {fileID: 10202, guid: abc0000000000000e");
    const auto without = project.import(unityGame.hall);
    EXPECT_EQ(visibleSpawns(without.level).size(), 4);
    EXPECT_THAT(without.report.guessed, Contains(HasSubstr("--stand-ins missing")));
    EXPECT_EQ(visibleSpawns(project.import(unityGame.hall, {.standIns = {{"missing"}}}).level).size(), 2);
}

TEST(UnityReading, ABodyHidesNothing) {
    const ProjectCopy project("unity");
    project.replace(unityGame.hall, "--- !u!33 &272",
                    "--- !u!54 &279\nRigidbody:\n  m_GameObject: {fileID: 270}\n--- !u!33 &272");
    EXPECT_EQ(visibleSpawns(project.import(unityGame.hall).level).size(), 4);
}

TEST(UnityReading, AnInstanceRemovesObjects) {
    const ProjectCopy project("unity");
    project.replace(unityGame.hall, "m_RemovedGameObjects: []", "m_RemovedGameObjects:\n    - {fileID: 120}");
    EXPECT_THAT(spawnPlaces(project.import(unityGame.hall).level),
                AllOf(SizeIs(3), Not(Contains(Key("Hall/Left/Point (1)")))));
}

TEST(UnityReading, ABinarySceneNamesTheSetting) {
    const TempFolder folder;
    writeBytes(folder / "Level.unity", std::string("\0\0\1\x9c\0\3", 6));
    EXPECT_THAT(refusalOf([&] { editor::imports::loadSource(folder / "Level.unity"); }),
                AllOf(HasSubstr("Level.unity"), HasSubstr("Force Text")));
}

TEST(GodotReading, AnUnseenBarrierNeverStandsIn) {
    const ProjectCopy project("godot");
    writeBytes(project / "hall.tscn", readBytes(project / "hall.tscn") + R"(
[node name="Barrier" type="StaticBody3D" parent="."]
transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 0.01, 0, 2, 1)
collision_layer = 4
[node name="Shape" type="CollisionShape3D" parent="Barrier"]
shape = SubResource("Inside")
)");
    EXPECT_EQ(visibleSpawns(project.import("hall.tscn", {.standIns = {{"missing"}}}).level).size(), 2);
}

/// Scenes 0 to `depth`, each with `width` instances of the next.
std::string refusalOfNest(int depth, int width, bool loops) {
    const TempFolder folder;
    writeBytes(folder / "project.godot", "");
    for (int level = 0; level <= depth; ++level) {
        std::string text = fmt::format("[gd_scene format=3]\n[ext_resource type=\"PackedScene\" path=\"res://{}.tscn\" "
                                       "id=\"1\"]\n[node name=\"Root\" type=\"Node3D\"]\n",
                                       level < depth ? level + 1 : 0);
        for (int copy = 0; copy < (level < depth || loops ? width : 0); ++copy) {
            text += fmt::format("[node name=\"N{}\" parent=\".\" instance=ExtResource(\"1\")]\n", copy);
        }
        writeBytes(folder / fmt::format("{}.tscn", level), text);
    }
    return refusalOf([&] { editor::imports::loadSource(folder / "0.tscn"); });
}

std::string refusalOfUnityNest(int depth, int width, bool loops) {
    const TempFolder folder;
    for (int level = 0; level <= depth; ++level) {
        std::string text = "%YAML 1.1\n--- !u!1 &1\nGameObject:\n  m_Name: Root\n--- !u!4 &2\nTransform:\n  "
                           "m_GameObject: {fileID: 1}\n";
        for (int copy = 1; copy <= (level < depth || loops ? width : 0); ++copy) {
            text += fmt::format("--- !u!1001 &{}\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {{fileID: "
                                "2}}\n  m_SourcePrefab: {{fileID: 100100000, guid: {:a>32}, type: 3}}\n",
                                std::int64_t{copy} << (width > 1 ? 4 * level + 4 : level + 4),
                                level < depth ? level + 1 : 0);
        }
        writeBytes(folder / fmt::format("Assets/{}.prefab", level), text);
        writeBytes(folder / fmt::format("Assets/{}.prefab.meta", level), fmt::format("guid: {:a>32}\n", level));
    }
    return refusalOf([&] { editor::imports::loadSource(folder / "Assets/0.prefab"); });
}

TEST(EngineLimits, RefusesCyclesDeepNestingAndTooManyInstances) {
    for (const auto refusal : {refusalOfNest, refusalOfUnityNest}) {
        EXPECT_EQ(refusal(3, 2, false), "accepted");
        EXPECT_THAT(refusal(3, 1, true), HasSubstr("holds an instance of itself"));
        EXPECT_THAT(refusal(40, 1, false), HasSubstr("nested too deeply"));
        EXPECT_THAT(refusal(12, 10, false), HasSubstr("too large: the limit is"));
    }
}

} // namespace
} // namespace alcove::test
