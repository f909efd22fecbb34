#include "analysis/checks/check.hpp"
#include "document/derive.hpp"
#include "document/storage/storage.hpp"
#include "window/editor_window.hpp"

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

using testing::IsEmpty;

class Workbench : public testing::Test {
protected:
    Workbench() { window.start({project}); }

    std::vector<std::string> visibleSpawns() const { return window.factsStarting("finding.visible-spawn."); }

    Level saved() {
        window.press("ctrl+s");
        return editor::openLevel(project);
    }

    TempFolder folder;
    std::filesystem::path project = copyOfSample(folder / "sample");
    Level original = editor::openLevel(project);
    EditorWindow window;
};

std::vector<std::string> spawnsMoved(const Level& before, const Level& after) {
    std::vector<std::string> moved;
    for (const Room& room : before.rooms) {
        for (const Spawn& spawn : room.spawns) {
            if (findById(findById(after.rooms, room.id)->spawns, spawn.id)->at != spawn.at) {
                moved.push_back(spawn.id);
            }
        }
    }
    return moved;
}

TEST_F(Workbench, FixIsPreviewedThenOneStep) {
    const std::vector<std::string> visible = visibleSpawns();
    ASSERT_EQ(visible.size(), 2U);
    window.click("problems/Fix all");
    EXPECT_EQ(window.fact("modified"), "no");
    window.click("problems/Apply");
    EXPECT_THAT(visibleSpawns(), IsEmpty());

    const Level fixed = saved();
    EXPECT_THAT(spawnsMoved(original, fixed), testing::UnorderedElementsAreArray(visible));
    EXPECT_THAT(editor::checkLevel(fixed), IsEmpty());

    window.press("ctrl+z");
    EXPECT_EQ(visibleSpawns(), visible);
    EXPECT_EQ(saved(), original);
}

TEST_F(Workbench, AWaiverIsKeptWithItsReason) {
    window.click("problems/Waive");
    window.type("The boss is meant to be seen");
    window.press("Return");
    const std::vector<std::string> waived = window.factsStarting("waived.visible-spawn.");
    ASSERT_EQ(waived.size(), 1U);
    EXPECT_EQ(visibleSpawns().size(), 1U);
    EXPECT_THAT(saved().waivers,
                testing::ElementsAre(Waiver{"visible-spawn", waived[0], "The boss is meant to be seen"}));
}

TEST_F(Workbench, InstancesFollowTheirTemplate) {
    const RoomTemplate& source = original.catalog.templates.front();
    const Spawn& spawn = source.room.spawns.front();
    const Box bounds = boundsOf(original);
    window.click("tab/templates");
    window.click("templates/" + displayName(source));
    window.click("templates/Place");
    window.zoomPlan(bounds.centre(), -5);
    window.clickPlan({bounds.max.x + 20, bounds.centre().y});
    window.press("r");
    window.clickPlan({bounds.min.x - 20, bounds.centre().y});

    window.click("templates/Edit");
    ASSERT_EQ(window.fact("template"), source.id);
    window.dragPlan(spawn.at, spawn.at + Vec2{0, 1});
    window.click("plan/Back to level");

    const Level level = saved();
    const Vec2 moved = findById(findById(level.catalog.templates, source.id)->room.spawns, spawn.id)->at;
    EXPECT_LT(distance(moved, spawn.at + Vec2{0, 1}), 0.5);
    std::vector<double> turns;
    for (const Room& room : level.rooms) {
        if (room.instance) {
            turns.push_back(room.instance->turn);
            const Spawn* placed = findById(room.spawns, editor::placedId(room.id, spawn.id));
            EXPECT_LT(distance(placed->at, editor::placePoint(*room.instance, moved)), 1e-6);
        }
    }
    EXPECT_THAT(turns, testing::UnorderedElementsAre(0, 90));
}

} // namespace
} // namespace alcove::test
