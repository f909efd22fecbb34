#include "document/edits/heights.hpp"
#include "document/edits/instances.hpp"
#include "document/edits/references.hpp"
#include "support/scenes.hpp"
#include "tools/desk.hpp"
#include "tools/on_show.hpp"

#include <gtest/gtest.h>

namespace alcove::editor {
namespace {

class Height : public testing::Test {
protected:
    Height() { desk.workspace.brush.model = test::crateModel(); }

    void show(double z) { desk.workspace.showStorey(desk.level(), z); }

    ObjectRef drag(const std::string& tool, Vec2 from, Vec2 to) {
        desk.workspace.selection.clear();
        desk.use(tool);
        desk.drag(from, to);
        desk.use("select");
        return desk.workspace.selection.empty() ? ObjectRef() : desk.selected();
    }

    ObjectRef click(const std::string& tool, Vec2 at) { return drag(tool, at, at); }
    double heightOf(const ObjectRef& thing) { return elevationOf(desk.level(), Locator(), thing).value_or(-99); }
    double floorAt(Vec3 point) { return tidy(desk.context().index.floorBelow(point).value_or(-99)); }

    test::Desk desk{test::emptyLevel()};
    std::string hall = desk.drawRoom({0, 0}, {12, 10});
};

TEST_F(Height, AnUpperRoomGetsAFloorAndBothTriggersATop) {
    stepStorey(desk.context(), true);
    const std::string loft = desk.drawRoom({0, 0}, {12, 10});
    EXPECT_EQ(floorAt({1, 1, 6}), 4);
    EXPECT_EQ(desk.room(loft).height, 4);
    EXPECT_EQ(desk.room(hall).height, 4);
    EXPECT_TRUE(desk.level().ground);

    EXPECT_EQ(click("spawn", {3, 3}).room, loft);
    click("door", {6, 0});
    EXPECT_EQ(desk.room(loft).doors.size(), 1U);
    EXPECT_TRUE(desk.room(hall).doors.empty());
    stepStorey(desk.context(), false);
    EXPECT_EQ(click("select", {3, 3}), roomRef(hall));
    selectAll(desk.context());
    EXPECT_EQ(desk.workspace.selection, Selection{roomRef(hall)});
}

TEST_F(Height, StairsFindTheStoreyAboveOrBelow) {
    show(4);
    desk.drawRoom({0, 0}, {12, 10});
    show(-3);
    const std::string crypt = desk.drawRoom({0, 0}, {12, 10});
    EXPECT_FALSE(desk.level().ground);
    EXPECT_EQ(desk.room(crypt).wallHeight, 3);
    show(0);
    drag("stairs", {2, 0}, {8, 2});
    EXPECT_EQ(floorAt({7.9, 1, 6}), 4);
    EXPECT_EQ(floorAt({2.1, 1, 6}), 0.2);

    desk.held.shift = true;
    EXPECT_EQ(drag("stairs", {2, 8}, {5, 10}), ObjectRef()) << "too steep";
    EXPECT_EQ(drag("stairs", {2, 8}, {7, 10}).room, crypt);
    EXPECT_EQ(floorAt({2.1, 9, 1}), 0);
    EXPECT_EQ(floorAt({6.9, 9, 1}), -2.8);
}

TEST_F(Height, ThingsStandOnPlatformsAndInPitsAndFollowTheFloorWhenDragged) {
    drag("platform", {1, 1}, {5, 5});
    drag("pit", {7, 1}, {11, 5});
    drag("ramp", {1, 8}, {3, 5});
    EXPECT_EQ(floorAt({2, 6.5, 3}), 0.5);
    EXPECT_EQ(heightOf(click("start", {9, 4})), -2);
    EXPECT_EQ(heightOf(click("pillar", {2, 2})), 1);
    const ObjectRef spawn = click("spawn", {4, 4});
    EXPECT_EQ(heightOf(spawn), 1);
    drag("select", {4, 4}, {8, 2});
    EXPECT_EQ(heightOf(spawn), -2);
    drag("select", {8, 2}, {8, 8});
    EXPECT_EQ(desk.room(hall).spawns[0].elevation, std::nullopt);
}

TEST_F(Height, AThreeDimensionalViewDropsASpawnIntoAnotherStorey) {
    const ObjectRef spawn = click("spawn", {4, 4});
    show(4);
    const std::string loft = desk.drawRoom({0, 0}, {12, 10});
    show(0);
    desk.held.target = spawn;
    desk.held.elevation = 4;
    const ObjectRef dropped = drag("select", {4, 4}, {8, 8});
    EXPECT_EQ(dropped.room, loft);
    EXPECT_EQ(heightOf(dropped), 4);
    revealSelection(desk.context());
    EXPECT_EQ(desk.workspace.storey.elevation, 4);
}

TEST_F(Height, ARaisedRoomCarriesAllThatIsInItAndLevelsItsDoors) {
    const std::string annex = desk.drawRoom({12, 0}, {20, 10});
    click("door", {12, 5});
    const std::array things{drag("platform", {1, 1}, {5, 5}), click("spawn", {2, 2}), click("pillar", {8, 8}),
                            click("structure", {8, 3}),       click("start", {3, 8}), click("window", {6, 0})};
    std::vector<double> before;
    std::ranges::transform(things, std::back_inserter(before), [this](const auto& each) { return heightOf(each); });
    desk.workspace.select(roomRef(hall));
    raiseSelection(desk.context(), 1.5);
    for (std::size_t index = 0; index < things.size(); ++index) {
        EXPECT_EQ(heightOf(things.at(index)), before[index] + 1.5) << index;
    }
    EXPECT_EQ(floorAt({11, 9, 3}), 1.5);
    EXPECT_EQ(desk.room(annex).doors[0].elevation, 1.5);
    raiseSelection(desk.context(), -1.5);
    EXPECT_EQ(desk.room(annex).doors[0].elevation, std::nullopt);
}

TEST_F(Height, AWindowKeepsItsTwinInTheRoomBeyond) {
    const std::string annex = desk.drawRoom({12, 0}, {20, 10});
    const ObjectRef window = click("window", {11.9, 3});
    ASSERT_EQ(desk.room(annex).windows.size(), 1U);
    drag("select", {11.95, 3}, {11.95, 7});
    EXPECT_NEAR(desk.room(annex).windows[0].span.middle().y, 7, 0.3);
    drag("select", {11.95, 7}, {5, 10});
    EXPECT_TRUE(desk.room(annex).windows.empty());
    desk.document.undo();
    desk.workspace.select(window);
    deleteSelection(desk.context());
    EXPECT_TRUE(desk.room(annex).windows.empty() && desk.room(hall).windows.empty());
}

TEST_F(Height, ARoomWithinATallerOneIsAGalleryThatARailingGuards) {
    desk.document.edit("Heighten", [](Level& level) { level.rooms.edit(0).wallHeight = 8; });
    show(4);
    const std::string gallery = desk.drawRoom({0, 6}, {12, 10});
    EXPECT_EQ(desk.room(gallery).wallHeight, std::nullopt);
    desk.use("railing");
    desk.click({0, 6});
    desk.doubleClick({12, 6});
    EXPECT_EQ(desk.wall(desk.selected().id).room, gallery);
    EXPECT_EQ(heightOf(desk.selected()), 4);

    desk.drawRoom({12, 6}, {18, 10});
    click("door", {12, 8});
    EXPECT_EQ(desk.room(hall).doors.at(0).elevation, 4);
    EXPECT_TRUE(desk.context().index.hasRoomFor({{12, 8}, 0.4, 1.8, 4}));
    EXPECT_FALSE(desk.context().index.hasRoomFor({{12, 8}, 0.4, 1.8, 0}));
}

TEST_F(Height, StructuresMoveCopyAndTakeTheirMeshWithTheLastOfThem) {
    const ObjectRef crate = click("structure", {3, 3});
    EXPECT_EQ(floorAt({3.9, 3.9, 3}), 2);
    desk.drag({2.5, 2.5}, {4.5, 2.5});
    turnSelection(desk.context(), 45);
    mirrorSelection(desk.context());
    EXPECT_EQ(floorAt({6.3, 3, 3}), 2);
    const Fragment clipboard = copySelection(desk.context());
    duplicateSelection(desk.context());
    EXPECT_EQ(desk.level().meshes.size(), 1U);
    deleteSelection(desk.context());
    renameEverywhere(desk.document, crate, "box");
    desk.workspace.select(structureRef("box"));
    deleteSelection(desk.context());
    EXPECT_TRUE(desk.level().meshes.empty());

    show(4);
    paste(desk.context(), clipboard, {8, 8});
    EXPECT_EQ(floorAt({8, 8, 9}), 6);
    desk.document.edit("Scale", [](Level& level) { setScale(level.structures.edit(0), 1.5, {8, 8, 4}); });
    EXPECT_EQ(floorAt({8, 8, 9}), 7);
}

TEST_F(Height, MakingATemplateOfARaisedRoomMovesNothing) {
    show(4);
    const std::string loft = desk.drawRoom({20, 0}, {32, 10});
    drag("platform", {21, 1}, {25, 5});
    click("structure", {22, 2});
    click("window", {26, 0});
    NewIds ids(desk.document);
    const ToolContext context = desk.context();
    ASSERT_TRUE(
        desk.document.edit("Make", [&](Level& level) { makeTemplate(level, context.index, loft, "Loft", ids); }));
    EXPECT_EQ(floorAt({22, 2, 9}), 7);
    EXPECT_EQ(desk.room(loft).windows.size(), 1U);

    show(8);
    desk.workspace.brush.roomTemplate = desk.level().catalog.templates[0].id;
    click("template", {56, 5});
    EXPECT_EQ(floorAt({52, 2, 20}), 11);
    EXPECT_EQ(floorAt({60, 8, 20}), 8);
}

} // namespace
} // namespace alcove::editor
