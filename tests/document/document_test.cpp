#include "document/document.hpp"
#include "document/scene.hpp"

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

using namespace editor;
using testing::ElementsAre;
using testing::HasSubstr;

Document::LevelChange nudgeSpawn(double east) {
    return [east](Level& level) { level.rooms.edit(0).spawns[0].at.x += east; };
}

class DocumentEdits : public testing::Test {
protected:
    double spawnX(std::size_t room = 0) const { return document.level().rooms[room].spawns[0].at.x; }

    Document document{derivedScene()};
};

TEST_F(DocumentEdits, UndoAndRedoAreNamedAndTrackTheSavedState) {
    ASSERT_TRUE(document.edit("First", nudgeSpawn(-1)));
    document.markSaved(document.version());
    document.edit("Second", nudgeSpawn(-1));
    EXPECT_THAT(document.undoNames(), ElementsAre("Second", "First"));
    EXPECT_TRUE(document.modified());
    document.undo();
    EXPECT_FALSE(document.modified());
    document.undo();
    EXPECT_TRUE(document.modified() && document.level() == derivedScene());
    document.redo();
    EXPECT_EQ(spawnX(), 4);
    document.edit("Third", nudgeSpawn(-2));
    EXPECT_FALSE(document.canRedo());
}

TEST_F(DocumentEdits, AnEditThatThrowsOrAltersNothingLeavesNoTrace) {
    const auto revision = document.revision();
    const auto throwing = [](Level& level) {
        level.rooms.clear();
        throw std::runtime_error("half way");
    };
    EXPECT_THROW(document.edit("Throw", throwing), std::runtime_error);
    EXPECT_FALSE(document.edit("Nothing", nudgeSpawn(0)));
    EXPECT_EQ(document.revision(), revision);
    EXPECT_TRUE(!document.canUndo() && document.takeRefusal().empty() && document.level() == derivedScene());
}

TEST_F(DocumentEdits, WhatCouldNotBeOpenedAgainIsRefused) {
    const auto refusal = [&](const Document::LevelChange& change) {
        EXPECT_FALSE(document.edit("Break", change));
        return document.takeRefusal();
    };
    EXPECT_THAT(refusal(nudgeSpawn(std::nan(""))), HasSubstr("not a finite number"));
    EXPECT_THAT(refusal([](Level& level) { level.rooms.edit(0).outline[2] = {-2, 2}; }), HasSubstr("crosses itself"));
    EXPECT_THAT(refusal([](Level& level) { level.rooms.edit(0).spawns[0].id = "copy/cell-spawn"; }),
                HasSubstr("duplicate id"));
    EXPECT_THAT(refusal([](Level& level) { level.rooms.push_back(level.rooms[0]); }), HasSubstr("duplicate id"));
    EXPECT_THAT(refusal([](Level& level) { level.catalog.enemies[0].radius = 0; }), HasSubstr("out of range"));
    EXPECT_THAT(refusal([](Level& level) { level.rooms.edit(1).spawns.clear(); }), HasSubstr("template"));
    EXPECT_TRUE(document.edit("Add", [](Level& level) { level.rooms.push_back(walledRoom("new", {0, 9})); }));
}

TEST_F(DocumentEdits, AGestureIsOneStepAndEachUpdateStartsAfresh) {
    document.beginGesture("Drag");
    document.updateGesture(nudgeSpawn(-1));
    document.updateGesture(nudgeSpawn(-2));
    EXPECT_FALSE(document.updateGesture(nudgeSpawn(1e9)));
    EXPECT_EQ(spawnX(), 3);
    EXPECT_TRUE(document.commitGesture());
    EXPECT_THAT(document.undoNames(), ElementsAre("Drag"));

    document.undo();
    document.beginGesture("Cancelled");
    document.updateGesture(nudgeSpawn(-1));
    document.cancelGesture();
    document.beginGesture("There and back");
    document.updateGesture(nudgeSpawn(-1));
    document.updateGesture(nudgeSpawn(0));
    EXPECT_FALSE(document.commitGesture());
    EXPECT_TRUE(spawnX() == 5 && !document.modified() && document.canRedo());
}

TEST_F(DocumentEdits, ATemplateOnStageFoldsBackAndItsInstancesFollow) {
    const std::string levelId = document.stage().level;
    document.showTemplate("cell");
    ASSERT_EQ(document.level().rooms.size(), 1U);
    EXPECT_FALSE(document.modified() || document.level().player.start);
    ASSERT_TRUE(document.edit("Move", nudgeSpawn(-1)));
    EXPECT_FALSE(document.edit("Delete", [](Level& level) { level.rooms.clear(); }));
    EXPECT_EQ(document.project().catalog.templates[0].walls.size(), 1U);

    document.showLevel(levelId);
    EXPECT_EQ(spawnX(1), 24);
    document.undo();
    EXPECT_TRUE(document.showsTemplate());
    document.showLevel(levelId);
    EXPECT_EQ(spawnX(1), 25);
}

TEST_F(DocumentEdits, LevelsShareOneCatalog) {
    std::string second;
    document.editProject("Add", [&](Project& project) { second = addLevel(project, derivedScene()); });
    document.edit("Tune", [](Level& level) { level.catalog.enemies[0].speed = 9; });
    document.showLevel(second);
    EXPECT_EQ(document.level().catalog.enemies[0].speed, 9);

    document.editProject("Delete", [](Project& project) { project.levels.erase(1); });
    EXPECT_NE(document.stage().level, second);
    EXPECT_FALSE(document.editProject("Delete", [](Project& project) { project.levels.clear(); }));
}

TEST(Ids, AreRandomUnlessSeeded) {
    EXPECT_EQ(IdSource(1).next("s"), IdSource(1).next("s"));
    EXPECT_NE(IdSource().next("s"), IdSource().next("s"));
    EXPECT_EQ(idFromName("  Bone Archer (2)!"), "bone-archer-2");
}

} // namespace
} // namespace alcove::test
