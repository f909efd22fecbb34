#include "analysis/checks/check.hpp"
#include "document/derive.hpp"
#include "document/storage/storage.hpp"
#include "support/scenes.hpp"
#include "window/editor_window.hpp"

#include <alcove/level_index.hpp>

#include <gmock/gmock.h>

#include <sstream>

namespace alcove::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// Two rooms that nothing joins yet: the start's in the west, and one of the undead in the east.
class Building : public testing::Test {
protected:
    Building() {
        Level level = emptyLevel();
        level.player.start = Vec2{3, 5};
        level.rooms = {{.id = "west", .name = "West", .outline = rectangle({{0, 0}, {10, 10}}), .wallHeight = 4},
                       {.id = "east",
                        .name = "East",
                        .territory = "undead",
                        .outline = rectangle({{18, 0}, {30, 10}}),
                        .wallHeight = 4}};
        editor::derive(level);
        editor::saveLevelFile(level, file);
        window.start({file});
    }

    Level saved() {
        window.press("ctrl+s");
        return editor::openLevel(file);
    }

    Room savedRoom(const std::string& id) {
        const Level level = saved();
        return *findById(level.rooms, id);
    }

    void joinRooms() {
        window.press("shift+b");
        window.dragPlan({5, 5}, {24, 5});
        window.press("v");
    }

    TempFolder folder;
    std::filesystem::path file = folder / "floor.json";
    EditorWindow window;
};

TEST_F(Building, ACorridorIsOneDragAndFollowsItsRoom) {
    joinRooms();
    window.clickPlan({26, 3});
    window.dragPlan({26, 3}, {27, 6});
    const Level level = saved();
    EXPECT_EQ(boundsOf(findById(level.rooms, "east")->outline).min, (Vec2{19, 3}));
    EXPECT_EQ(level.rooms.size(), 3U);
    EXPECT_THAT(editor::checkLevel(level, {.rules = {"unreachable", "door-to-nowhere"}}), IsEmpty());
}

TEST_F(Building, ToolsWorkIn3DBesideThePlan) {
    window.click("tab/both");
    window.zoomPlan({15, 5}, -1);
    window.press("c");
    window.clickPixel(window.pixelInScene({21, 6, 0}));
    window.press("d");
    window.clickPixel(window.pixelInScene({22, 10, 2}));
    EXPECT_EQ(window.fact("showing.plan") + window.fact("showing.3d"), "yesyes");
    const Level level = saved();
    EXPECT_FALSE(LevelIndex(level).isClear({21, 6}, 0.2));
    EXPECT_EQ(findById(level.rooms, "east")->doors.at(0).span.middle(), (Vec2{22, 10}));

    window.click("tab/3d");
    window.press("F11");
    window.press("s");
    window.clickPixel(window.pixelInScene({24, 7, 0}));
    EXPECT_EQ(window.fact("showing.plan") + window.fact("showing.inspector"), "");
    EXPECT_EQ(savedRoom("east").spawns.at(0).at, (Vec2{24, 7}));
    EXPECT_THAT(window.fact("hint"), testing::Not(HasSubstr("Right drag: pan")));
}

TEST_F(Building, TheHandleTurnsARoomAndTheRulerMeasuresIt) {
    window.zoomPlan({15, 5}, -2);
    window.clickPlan({26, 3});
    Vec2 grip;
    std::istringstream(window.fact("plan.turnHandle")) >> grip.x >> grip.y;
    window.dragPlan(grip, {15, 5});
    EXPECT_EQ(boundsOf(savedRoom("east").outline), (Box{{19, -1}, {29, 11}}));

    window.press("e");
    window.dragPlan({19, -1}, {19, 11});
    EXPECT_THAT(window.fact("hint"), testing::StartsWith("12 m at 90°"));
}

TEST_F(Building, ANoteIsTypedAsSoonAsItIsPinned) {
    window.press("shift+n");
    window.clickPlan({5, 8});
    window.type("50% ##boss here?");
    window.press("Return");
    EXPECT_EQ(savedRoom("west").notes.at(0).text, "50% ##boss here?");
}

TEST_F(Building, WhatIsCopiedIsPastedInAnotherWindow) {
    window.clickPlan({26, 3});
    window.press("ctrl+c");
    writeBytes(folder / "clipboard", window.runProgram({"xclip", "-selection", "clipboard", "-out"}).output);

    // The desktop's clipboard manager would keep it; this display has none.
    editor::saveLevelFile({.name = "Other"}, file);
    window.start({file});
    window.runProgram({"xclip", "-selection", "clipboard", "-in", folder / "clipboard"});
    window.pointAtPlan({2, 2});
    window.press("ctrl+v");
    const Level level = saved();
    ASSERT_EQ(level.rooms.size(), 1U);
    EXPECT_EQ(boundsOf(level.rooms[0].outline), (Box{{-4, -3}, {8, 7}}));
    EXPECT_NE(territoryOf(level.catalog, level.rooms[0]), nullptr);
}

TEST_F(Building, LockedAndHiddenRoomsAreSoAfterARestart) {
    window.clickPlan({26, 3});
    window.press("ctrl+l");
    window.clickPlan({7, 2});
    window.press("h");
    window.start({file});
    const auto selectable = [&] {
        window.press("ctrl+a");
        return window.fact("selected.west") + "/" + window.fact("selected.east");
    };
    EXPECT_EQ(selectable(), "/");
    window.press("shift+h");
    EXPECT_EQ(selectable(), "yes/");
}

TEST_F(Building, FixAllFillsARoomBehindTheChosenCoverAndSparesWhatIsLeftOut) {
    joinRooms();
    window.click("problems/Fix all");
    window.click("problems/Leave out"); // Or the room would be made the final one, and need no points.
    window.click("problems/Add the cover");
    window.click("problems/Cover");
    window.click("problems/A pillar first");
    window.click("problems/Apply");
    const Level level = saved();
    EXPECT_THAT(editor::checkLevel(level),
                testing::ElementsAre(testing::Field(&editor::Finding::rule, "no-final-room")));
    EXPECT_EQ(window.fact("undo.count"), "2");
}

TEST_F(Building, ADoorMovesTheTorchThatItCutsThrough) {
    window.press("l");
    window.clickPlan({5, 9.8});
    window.press("d");
    window.clickPlan({5, 10});
    EXPECT_GT(std::abs(savedRoom("west").torches.at(0).at.x - 5), 1);
}

TEST_F(Building, ATemplatesNewDoorStaysWalledUpOnInstancesWithNamesOfTheirOwn) {
    window.clickPlan({26, 3});
    window.runCommand("Make template");
    if (!window.fact("dialog").empty()) {
        window.press("Return");
    }
    window.press("ctrl+d");
    window.runCommand("Edit template");
    const Box box = boundsOf(saved().catalog.templates.front().room.outline);
    window.press("d");
    window.clickPlan({box.centre().x, box.max.y});

    const Level level = saved();
    ASSERT_EQ(level.catalog.templates.front().room.doors.size(), 1U);
    EXPECT_THAT(editor::checkLevel(level, {.rules = {"door-to-nowhere"}}), IsEmpty());
    EXPECT_NE(displayName(level.rooms[1]), displayName(level.rooms[2]));
}

TEST_F(Building, ADroppedFileIsOpened) {
    editor::saveLevelFile(pillarHall(), folder / "dropped.json");
    window.drop(folder / "dropped.json");
    EXPECT_THAT(window.fact("path"), testing::EndsWith("dropped.json"));
    EXPECT_NE(window.fact("finding.visible-spawn.open"), "");
}

TEST_F(Building, AnEnemysModelTurns) {
    window.click("tab/enemies");
    window.click("enemies/brute");
    const std::string first = window.fact("turntable");
    EXPECT_THAT(first, testing::StartsWith("brute "));
    window.click("enemies/Preview");
    window.waitUntil("it to turn", [&] { return window.fact("turntable") != first; });
}

} // namespace
} // namespace alcove::test
