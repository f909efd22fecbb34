#include "document/derive.hpp"
#include "document/storage/storage.hpp"
#include "support/scenes.hpp"
#include "window/editor_window.hpp"

#include <gtest/gtest.h>

namespace alcove::test {
namespace {

/// The hall with no pillar and one spawn, in plain view in the very middle of the level.
std::filesystem::path savedOpenHall(const TempFolder& folder) {
    Level level = pillarHall();
    level.walls.erase(1);
    level.rooms.edit(0).spawns = {{.id = "middle", .at = boundsOf(level).centre()}};
    editor::saveLevelFile(level, folder / "hall.json");
    return folder / "hall.json";
}

/// A hall with a platform 1 m high, and a stair that leads north from the start to a gallery 4 m up.
std::filesystem::path savedHallWithGallery(const TempFolder& folder) {
    Level level = emptyLevel();
    level.player.start = Vec2{3, 1};
    level.player.facing = 90;
    level.camera.eyeRange = HeightRange{1, 2.6};
    level.rooms.push_back(
        {.id = "hall",
         .outline = rectangle({{0, 0}, {16, 10}}),
         .spawns = {{.id = "guard", .at = {8, 3}}},
         .wallHeight = 4,
         .height = 4,
         .fixtures = {
             {.id = "stair", .kind = FixtureKind::Stairs, .at = {3, 6.5}, .facing = 90, .size = {7, 2}, .height = 4},
             {.id = "dais", .at = {12, 6}, .size = {4, 4}, .height = 1}}});
    level.rooms.push_back({.id = "gallery",
                           .outline = rectangle({{0, 10}, {16, 15}}),
                           .doors = {{"head", {{2, 10}, {4, 10}}}},
                           .wallHeight = 3,
                           .elevation = 4,
                           .floor = true});
    editor::derive(level);
    editor::saveLevelFile(level, folder / "hall.json");
    return folder / "hall.json";
}

TEST(SceneView, DropsADraggedSpawnOnAPlatformAndBackOnTheFloor) {
    const TempFolder folder;
    const std::filesystem::path file = savedHallWithGallery(folder);
    EditorWindow window;
    window.start({file});
    window.click("tab/3d");
    const auto drag = [&](Vec3 from, Vec3 to) {
        window.dragPixels(window.pixelInScene(from + Vec3{0, 0, 1}), window.pixelInScene(to));
        window.press("ctrl+s");
        const Room hall = editor::openLevel(file).rooms[0];
        EXPECT_LT(distance(baseOf(hall, hall.spawns.at(0)), to), 0.01);
    };
    drag({8, 3, 0}, {12, 6, 1});
    drag({12, 6, 1}, {7, 7, 0});
    EXPECT_EQ(window.fact("undo.count"), "2");
}

TEST(PlayView, ThePlayerCrouchesJumpsAndWalksUpAStair) {
    const TempFolder folder;
    EditorWindow window;
    window.start({savedHallWithGallery(folder), "--play"});
    const auto number = [&](const char* fact) { return std::stod("0" + window.fact(fact)); };
    window.holdUntil("Shift_L", "a crouch", [&] { return window.fact("play.eye") == "1.00"; });
    window.holdUntil("space", "a jump", [&] { return number("play.elevation") > 0.3; });
    window.holdUntil("w", "the gallery", [&] { return window.fact("play.room") == "gallery"; });
    window.waitUntil("a rest on its floor", [&] { return std::abs(number("play.elevation") - 4) < 0.05; });
}

TEST(SceneView, SelectsAndMovesASpawn) {
    const TempFolder folder;
    const std::filesystem::path file = savedOpenHall(folder);
    const Vec2 before = editor::openLevel(file).rooms[0].spawns[0].at;
    EditorWindow window;
    window.start({file});
    window.click("tab/3d");
    window.click("3d/scene");
    EXPECT_EQ(window.fact("selected.middle"), "yes");

    window.dragBy("3d/scene", {90, 0});
    window.press("ctrl+s");
    const Vec2 after = editor::openLevel(file).rooms[0].spawns[0].at;
    EXPECT_GT(after.x, before.x + 1);
    EXPECT_NEAR(after.y, before.y, 0.3);
    EXPECT_EQ(window.fact("undo.count"), "1");
}

TEST(PlayView, StepsChangesSpeedAndRestarts) {
    const TempFolder folder;
    EditorWindow window;
    window.start({savedOpenHall(folder), "--play"});
    const auto time = [&] { return std::stod(window.fact("play.time")); };
    window.holdUntil("w", "the hall to wake", [&] { return window.fact("play.active") == "1"; });
    window.click("3d/Step (N)");
    const double paused = time();
    window.click("3d/Speed");
    window.click("3d/4x");
    EXPECT_EQ(window.fact("play.speed"), "4");
    EXPECT_EQ(time(), paused);
    window.press("n");
    EXPECT_NEAR(time() - paused, 1.0 / 60, 1e-3);

    window.click("3d/Restart");
    EXPECT_EQ(window.fact("play.state"), "playing");
    EXPECT_EQ(window.fact("play.position"), "8.00 -3.00");
    EXPECT_EQ(window.fact("play.spawned"), "0");
}

TEST(PlayView, TakesTheWholeWindowAndGivesItBack) {
    const TempFolder folder;
    EditorWindow window;
    window.start({savedOpenHall(folder), "--play"});
    const double docked = std::stod(window.fact("play.picture"));
    window.press("F11");
    EXPECT_GT(std::stod(window.fact("play.picture")), 1.4 * docked);
    EXPECT_EQ(window.fact("showing.inspector"), "");
    window.press("F5");
    EXPECT_EQ(window.fact("showing.inspector"), "yes");
}

TEST(PlayView, APopInIsLoggedAndLeadsBackToItsPoint) {
    const TempFolder folder;
    EditorWindow window;
    window.start({savedOpenHall(folder), "--play"});
    window.holdUntil("w", "the hall to wake", [&] { return window.fact("play.active") == "1"; });
    window.press("p");
    EXPECT_EQ(window.fact("play.state"), "paused");
    EXPECT_EQ(window.fact("play.popIns"), "1");

    window.click("pools/Look from here");
    EXPECT_EQ(window.fact("look.spawn"), "middle");
    window.press("Escape");
    window.press("k");
    EXPECT_EQ(window.fact("play.active"), "0");
    window.press("Escape");
    EXPECT_EQ(window.fact("play.state"), "stopped");
    EXPECT_EQ(window.fact("modified"), "no");
}

} // namespace
} // namespace alcove::test
