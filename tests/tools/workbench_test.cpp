#include "document/edits/clipping.hpp"
#include "document/edits/instances.hpp"
#include "document/edits/references.hpp"
#include "support/scenes.hpp"
#include "tools/actions.hpp"
#include "tools/desk.hpp"
#include "tools/drags.hpp"
#include "tools/put_away.hpp"

#include <alcove/input_error.hpp>

#include <gmock/gmock.h>

namespace alcove::editor {
namespace {

class Bench : public testing::Test {
protected:
    Bench() {
        desk.workspace.brush.territory = "undead";
        hall = desk.drawRoom({0, 0}, {12, 8});
    }

    void put(const std::string& tool, Vec2 at) {
        desk.use(tool);
        desk.click(at);
        desk.use("select");
    }

    std::string copied() { return clippingText(copySelection(desk.context()), desk.level()); }

    static void pasteOn(test::Desk& other, const std::string& text, Vec2 at) {
        NewIds ids(other.document);
        const Clipping clipping = readClipping(text, ids);
        pasteClipping(other.context(), clipping, at);
    }

    void makeHallATemplate() {
        const ToolContext context = desk.context();
        NewIds ids(desk.document);
        desk.document.edit("Make template",
                           [&](Level& level) { makeTemplate(level, context.index, hall, "Cell", ids); });
        desk.workspace.brush.roomTemplate = desk.level().catalog.templates.front().id;
    }

    test::Desk desk{test::emptyLevel()};
    std::string hall;
};

TEST_F(Bench, TheTurnHandleTurnsARoomAboutItsMiddleInOneStep) {
    desk.workspace.select(roomRef(hall));
    const Vec2 grip = turnHandleOf(desk.context(), desk.held.reach).value().at;
    desk.drag(grip, {-5, 4.2});
    EXPECT_EQ(boundsOf(desk.room(hall).outline), (Box{{2, -2}, {10, 10}}));
    desk.document.undo();
    EXPECT_EQ(boundsOf(desk.room(hall).outline), (Box{{0, 0}, {12, 8}}));
}

TEST_F(Bench, TheRulerReadsTheDistance) {
    desk.use("ruler");
    desk.drag({1, 1}, {4, 5});
    EXPECT_THAT(desk.tool().hint(desk.context()), testing::StartsWith("5 m at 53°"));
}

TEST_F(Bench, ANoteIsSavedAndMovesWithItsRoom) {
    put("note", {13, 4});
    desk.workspace.select(roomRef(hall));
    nudgeSelection(desk.context(), {2, 0});
    EXPECT_EQ(parseLevel(desk.bytes(), "saved").rooms[0].notes.at(0).at, (Vec2{15, 4}));
}

TEST_F(Bench, ADoorCutThroughATorchMovesItToTheWallBeside) {
    put("torch", {6, 0.2});
    const Vec2 before = desk.room(hall).torches.at(0).at;
    put("door", {6, 0});
    const Vec2 after = desk.room(hall).torches.at(0).at;
    EXPECT_EQ(after.y, before.y);
    EXPECT_TRUE(desk.isBlocked(after, after - Vec2{0, 1}));
}

TEST_F(Bench, ACopiedRoomTakesItsContentsAndTerritoryToAnotherProject) {
    put("pillar", {4, 4});
    put("spawn", {9, 6});
    desk.workspace.select(roomRef(hall));
    test::Desk other{Level()};
    pasteOn(other, copied(), {106, 4});

    const Room& room = other.level().rooms.front();
    EXPECT_EQ(room.spawns.at(0).at, (Vec2{109, 6}));
    EXPECT_TRUE(other.isBlocked({102, 4}, {106, 4}));
    EXPECT_TRUE(other.isBlocked({111, 4}, {113, 4}));
    EXPECT_EQ(other.level().walls.size(), desk.level().walls.size());
    EXPECT_THAT(other.level().catalog.territories, testing::ElementsAre(desk.level().catalog.territories.front()));
    EXPECT_EQ(other.level().catalog.enemies.size(), 2U);
}

TEST_F(Bench, ACopiedSpawnPointIsPastedWithoutItsRoom) {
    put("spawn", {9, 6});
    pasteOn(desk, copied(), {3, 2});
    ASSERT_EQ(desk.level().rooms.size(), 1U);
    EXPECT_EQ(desk.room(hall).spawns.at(1).at, (Vec2{3, 2}));
    EXPECT_THROW(pasteOn(desk, "a shopping list", {}), InputError);
}

TEST_F(Bench, ACopiedInstanceTakesItsTemplate) {
    put("pillar", {4, 4});
    put("spawn", {9, 6});
    makeHallATemplate();
    desk.workspace.select(roomRef(hall));
    test::Desk other{Level()};
    pasteOn(other, copied(), {6, 4});
    EXPECT_TRUE(other.level().rooms.front().instance);
    EXPECT_EQ(other.level().rooms.front().spawns.size(), 1U);
    EXPECT_EQ(other.level().walls.size(), desk.level().walls.size());
    EXPECT_EQ(other.level().catalog.templates, desk.level().catalog.templates);
}

TEST_F(Bench, InstancesAndCopiesHaveDistinctNames) {
    makeHallATemplate();
    put("template", {40, 4});
    put("template", {70, 4});
    duplicateSelection(desk.context());
    std::set<std::string> names;
    for (const Room& room : desk.level().rooms) {
        names.insert(displayName(room));
    }
    EXPECT_EQ(names.size(), 4U);
}

TEST_F(Bench, ADoorAddedToATemplateOpensOnlyWhereARoomAdjoins) {
    makeHallATemplate();
    put("template", {46, 4});
    desk.drawRoom({12, 0}, {20, 8});
    const std::string level = desk.document.stage().level;
    desk.document.showTemplate(desk.workspace.brush.roomTemplate);
    const Box box = boundsOf(desk.level().rooms.front().outline);
    put("door", {box.max.x, box.centre().y});
    desk.document.showLevel(level);
    EXPECT_FALSE(desk.isBlocked({11, 4}, {13, 4}));
    EXPECT_TRUE(desk.isBlocked({51, 4}, {53, 4}));
}

TEST_F(Bench, WhatWasPutAwayComesBackIfItIsStillThere) {
    put("spawn", {9, 6});
    desk.workspace.locked = desk.workspace.selection;
    desk.workspace.hidden = {roomRef(hall), roomRef("gone")};
    Workspace later;
    restorePutAway(later, desk.level(), putAwayText(desk.workspace));
    EXPECT_EQ(later.locked, desk.workspace.locked);
    EXPECT_EQ(later.hidden, Selection{roomRef(hall)});
}

TEST_F(Bench, ALevelThatJoinsAProjectKeepsItsOwnEnemies) {
    Level level = desk.level();
    Catalog taken = level.catalog;
    findById(taken.enemies, "rat")->height = 3;
    renameApartFrom(taken, level, "city-");
    EXPECT_EQ(level.rooms[0].territory, "city-undead");
    EXPECT_EQ(findById(level.catalog.enemies, "city-rat")->height, 0.5);
    EXPECT_NE(findById(level.catalog.enemies, "skeleton"), nullptr);
}

} // namespace
} // namespace alcove::editor
