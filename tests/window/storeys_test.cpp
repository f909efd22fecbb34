#include "window/editor_window.hpp"

#include <alcove/level_index.hpp>
#include <alcove/level_io.hpp>

#include <gtest/gtest.h>

namespace alcove::test {
namespace {

TEST(Storeys, TwoAreDrawnAndJoinedByAStair) {
    const TempFolder folder;
    Level ground{.name = "Tower"};
    ground.rooms = {{.id = "hall", .outline = rectangle({{0, 0}, {12, 8}}), .wallHeight = 4}};
    ground.player.start = {1, 4};
    writeBytes(folder / "tower.json", levelToText(ground));
    EditorWindow window;
    window.start({folder / "tower.json"});

    window.click("plan/Storey above");
    EXPECT_EQ(window.fact("plan.storey"), "4");
    window.press("b");
    window.dragPlan({0, 0}, {12, 8});
    window.press("s");
    window.clickPlan({3, 5});
    window.press("shift+Next");
    EXPECT_EQ(window.fact("plan.storey"), "0");
    window.click("toolbar/tool.stairs");
    window.dragPlan({2, 0}, {9, 2});
    window.click("plan/Platform");
    window.dragPlan({8, 4}, {11, 6});
    window.press("s");
    window.clickPlan({9, 5});
    window.press("v");
    window.clickPlan({10.5, 4.5});
    window.fill("inspector/Height", "0.75");
    window.clickPlan({9, 5});
    window.fill("inspector/Elevation", "0.75");

    window.exportLevel(folder / "built.json");
    const Level built = loadLevel(folder / "built.json");
    ASSERT_EQ(built.rooms.size(), 2U);
    const LevelIndex index(built);
    EXPECT_NEAR(index.floorBelow({2.1, 1, 6}).value_or(-1), 0.2, 1e-6);
    EXPECT_NEAR(index.floorBelow({8.9, 1, 6}).value_or(-1), 4, 1e-6);
    EXPECT_NEAR(index.floorBelow({9.1, 1, 6}).value_or(-1), 4, 1e-6);
    EXPECT_EQ(index.roomHolding({10, 1, 4})->spawns.size(), 1U);
    EXPECT_EQ(findById(built.rooms, "hall")->spawns.at(0).elevation, 0.75);
    EXPECT_NEAR(index.floorBelow({9, 5, 2}).value_or(-1), 0.75, 1e-6);
}

} // namespace
} // namespace alcove::test
