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
