#include "document/document.hpp"
#include "document/edits/encounters.hpp"
#include "document/edits/instances.hpp"
#include "document/edits/objects.hpp"
#include "document/edits/references.hpp"
#include "support/scenes.hpp"
#include "tools/actions.hpp"
#include "tools/encounter_actions.hpp"

#include <gmock/gmock.h>

namespace alcove::editor {
namespace {

using testing::ElementsAre;

class EncounterEdits : public testing::Test {
protected:
    ToolContext context() {
        index.update(document.level());
        return {document, index, workspace};
    }

    const Room& room(std::size_t number = 0) { return document.level().rooms[number]; }

    /// A wave with an area, whose one point has a patrol.
    void author() {
        ASSERT_TRUE(addAmbush(context(), rectangle({{1, 1}, {3, 3}})));
        document.edit("Give", [&](Level& level) { giveToWave(level.rooms.edit(0), "hidden", workspace.wave); });
        ASSERT_TRUE(addPatrol(context(), {findById(room().spawns, "hidden")->at, {2, 14}}));
    }

    Document document{test::pillarHall()};
    LevelIndex index;
    Workspace workspace;
};

TEST_F(EncounterEdits, ACopyOfARoomHasItsOwnPointsAreaAndPatrol) {
    author();
    EXPECT_EQ(room().waves.at(0).orders, Orders::Patrol);
    workspace.select(roomRef("hall"));
    duplicateSelection(context());
    const Vec2 shift = room(1).outline.front() - room().outline.front();
    const Wave& wave = room(1).waves.at(0);
    EXPECT_EQ(wave.when.area.front(), Vec2(1, 1) + shift);
    EXPECT_THAT(findById(room(1).spawns, wave.spawns.at(0))->patrol, ElementsAre(Vec2(2, 14) + shift));
}

TEST_F(EncounterEdits, AWaveFollowsARenamedPointAndForgetsADeletedOne) {
    author();
    renameEverywhere(document, {ObjectKind::Spawn, "hidden", "hall"}, "lair");
    EXPECT_THAT(room().waves[0].spawns, ElementsAre("lair"));
    workspace.select({ObjectKind::Spawn, "lair", "hall"});
    deleteSelection(context());
    EXPECT_THAT(room().waves[0].spawns, testing::IsEmpty());
}

TEST_F(EncounterEdits, ATemplateGivesItsEncounterToEachInstance) {
    author();
    NewIds ids(document);
    const LevelIndex& before = context().index;
    document.edit("Make template", [&](Level& level) { makeTemplate(level, before, "hall", "Lair", ids); });
    workspace.select(roomRef("hall"));
    nudgeSelection(context(), {100, 0});
    ASSERT_TRUE(room().instance);
    EXPECT_EQ(room().waves.at(0).when.area.front(), Vec2(101, 1));
    EXPECT_THAT(findById(room().spawns, room().waves[0].spawns.at(0))->patrol, ElementsAre(Vec2(102, 14)));
}

} // namespace
} // namespace alcove::editor
