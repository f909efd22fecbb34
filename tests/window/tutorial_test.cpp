#include "analysis/checks/check.hpp"
#include "document/storage/storage.hpp"
#include "window/editor_window.hpp"

#include <alcove/level_io.hpp>

#include <gmock/gmock.h>

// docs/tutorial.md, a function for each of its steps.

namespace alcove::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class Tutorial : public testing::Test {
protected:
    void copyTheSample() {
        window.start();
        window.keepScreenshot("1-welcome");
        window.click("dialog/New project from the sample");
        window.press("ctrl+s");
        window.chooseFile(project);
        ASSERT_EQ(window.fact("modified"), "no");
    }

    void mendAVisibleSpawn() {
        ASSERT_THAT(window.fact("finding.visible-spawn.s34"), HasSubstr("Brute at s34 in Crypt is visible"));
        window.click("problems/Look from here");
        window.keepScreenshot("2-look");
        window.press("Escape");
        window.click("tab/plan");
        window.click("problems/Fix");
        window.keepScreenshot("2-fix");
        window.click("problems/Apply");
        window.click("problems/Waive");
        window.type("Meant to be glimpsed");
        window.press("Return");
        ASSERT_THAT(window.factsStarting("finding."), IsEmpty());
    }

    void seeWhereSpawnsCanHide() {
        const Level level = editor::openLevel(project);
        const Vec2 behindPillar = findById(findById(level.rooms, "great-hall")->spawns, "s1")->at;
        window.press("u");
        window.press("Home");
        window.zoomPlan(behindPillar, 4);
        window.clickPlan(behindPillar);
        window.press("f");
        window.click("tab/both");
        window.zoomPlan(behindPillar, -6);
        window.dragPlan(behindPillar, {3, 12}, [&] {
            EXPECT_THAT(window.fact("finding.visible-spawn.s1"), HasSubstr("is visible from"));
            window.keepScreenshot("3-drag");
        });
        window.press("ctrl+z");
        ASSERT_THAT(window.factsStarting("finding."), IsEmpty());
    }

    void buildARoom() {
        const Level level = editor::openLevel(project);
        const Box gatehouse = boundsOf(findById(level.rooms, "gatehouse")->outline);
        const Vec2 corner{gatehouse.max.x + 6, gatehouse.centre().y - 7};
        window.click("tab/plan");
        window.press("Home");
        window.zoomPlan(corner, -1);
        window.press("b");
        window.dragPlan(corner, corner + Vec2{12, 10});
        window.press("shift+b");
        window.dragPlan(gatehouse.centre(), {corner.x + 6, gatehouse.centre().y});
        window.press("v");
        window.click("problems/Fix all");
        window.click("problems/Add the cover");
        window.keepScreenshot("4-cover");
        window.click("problems/Apply");
        ASSERT_THAT(window.factsStarting("finding."), IsEmpty());
    }

    void changeWhoLivesThere() {
        window.click("tab/territories");
        window.click("territories/Undead");
        window.fill("territories/Weight of wraith", "11");
        window.keepScreenshot("5-territory");
        ASSERT_EQ(window.fact("chance.wraith"), "55.0%");
    }

    void play() {
        window.press("F5");
        window.waitUntil("the play-test", [&] { return window.fact("play.state") == "playing"; });
        window.holdUntil("w", "the Great Hall to wake", [&] { return window.fact("play.spawned") != "0"; });
        window.keepScreenshot("6-play");
        window.press("k");
        window.waitUntil("their return to the pool", [&] { return window.fact("play.active") == "0"; });
        window.press("F5");
    }

    void sizeThePools() {
        window.click("tab/balance");
        window.fill("balance/Runs", "10");
        window.click("balance/Simulate");
        window.waitUntil("the runs to end", [&] { return window.fact("balance.runs") == "10"; });
        window.click("balance/Write warm-ups");
        window.keepScreenshot("7-balance");
    }

    void saveAndExport() {
        window.press("ctrl+s");
        window.exportLevel(folder / "crypt.json");
        window.keepScreenshot("8-export");
        window.press("ctrl+q");
        EXPECT_EQ(window.waitForExit(), 0);
    }

    TempFolder folder;
    std::filesystem::path project = folder / "my project";
    EditorWindow window;
};

TEST_F(Tutorial, LeadsFromTheSampleToAnExportWithNoProblems) {
    ASSERT_NO_FATAL_FAILURE(copyTheSample());
    const Level sample = editor::openLevel(project);
    ASSERT_NO_FATAL_FAILURE(mendAVisibleSpawn());
    ASSERT_NO_FATAL_FAILURE(seeWhereSpawnsCanHide());
    ASSERT_NO_FATAL_FAILURE(buildARoom());
    ASSERT_NO_FATAL_FAILURE(changeWhoLivesThere());
    play();
    sizeThePools();
    saveAndExport();

    const Level exported = loadLevel(folder / "crypt.json");
    EXPECT_EQ(exported.rooms.size(), sample.rooms.size() + 2) << "the room and its corridor";
    EXPECT_NE(exported.catalog.pools, sample.catalog.pools);
    EXPECT_THAT(editor::checkLevel(exported),
                testing::ElementsAre(testing::Field(&editor::Finding::waivedBecause, "Meant to be glimpsed")));
}

} // namespace
} // namespace alcove::test
