#include "document/storage/storage.hpp"
#include "support/scenes.hpp"
#include "window/editor_window.hpp"

#include <gtest/gtest.h>

namespace alcove::test {
namespace {

TEST(Encounters, AnAmbushIsAuthoredAndPlayed) {
    const TempFolder folder;
    Level level = pillarHall();
    level.rooms.edit(0).territory.clear();
    level.rooms.edit(0).enemies = {level.catalog.enemies.at(0).id};
    level.rooms.edit(0).lock = RoomLock::UntilCleared;
    editor::saveLevelFile(level, folder / "hall.json");
    EditorWindow window;
    window.start({folder / "hall.json"});
    window.clickPlan({3, 13});
    window.click("tab/waves");
    window.click("waves/Add wave");
    window.click("inspector/Exact enemies");
    window.press("shift+a");
    for (const Vec2 corner : rectangle({{5, 3}, {11, 6.5}})) {
        window.clickPlan(corner);
    }
    window.press("Return");
    window.press("ctrl+s");
    const std::vector<Wave> waves = editor::openLevel(folder / "hall.json").rooms[0].waves;
    ASSERT_EQ(waves.size(), 1);
    EXPECT_EQ(waves[0].when.area.size(), 4);

    window.press("F5");
    window.holdUntil("w", "the hall to wake", [&] { return window.fact("play.active") == "1"; });
    window.press("k");
    window.holdUntil("w", "the ambush", [&] { return window.fact("play.spawned") == "2"; });
    EXPECT_EQ(window.fact("play.active"), "1");
}

} // namespace
} // namespace alcove::test
