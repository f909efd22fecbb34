#include "support/scenes.hpp"
#include "tools/desk.hpp"

#include <gtest/gtest.h>

namespace alcove::editor {
namespace {

class Drawing : public testing::Test {
protected:
    test::Desk desk{test::emptyLevel()};
};

TEST_F(Drawing, ARoomSnapsToTheGridAndIsWalled) {
    desk.workspace.brush.territory = "undead";
    const Room& room = desk.room(desk.drawRoom({0.1, -0.2}, {8.2, 5.9}));
    EXPECT_EQ(boundsOf(room.outline), (Box{{0, 0}, {8, 6}}));
    EXPECT_EQ(room.name, "Room 1");
    EXPECT_EQ(room.territory, "undead");
    EXPECT_TRUE(desk.isBlocked({4, 3}, {4, 7}));
}

TEST_F(Drawing, AClickDrawsNoRoom) {
    desk.use("room");
    desk.click({3, 3});
    EXPECT_FALSE(desk.document.modified());
}

TEST_F(Drawing, APolygonTakesNoCornerThatWouldCrossIt) {
    desk.use("polygon");
    for (const Vec2 corner : {Vec2{0, 0}, {8, 0}, {8, 8}, {4, -4}, {9, 9}}) {
        desk.click(corner);
    }
    desk.key(ToolKey::Back);
    desk.click({0, 8});
    desk.click({0, 0});
    ASSERT_EQ(desk.level().rooms.size(), 1U);
    EXPECT_EQ(desk.level().rooms[0].outline, (Polygon{{0, 0}, {8, 0}, {8, 8}, {0, 8}}));
}

TEST_F(Drawing, APolygonWhoseLastEdgeWouldCrossIsNotFinished) {
    desk.use("polygon");
    for (const Vec2 corner : {Vec2{0, 0}, {8, 0}, {0, 8}, {8, 8}}) {
        desk.click(corner);
    }
    desk.key(ToolKey::Confirm);
    EXPECT_TRUE(desk.level().rooms.empty());
    EXPECT_TRUE(desk.tool().busy());
}

TEST_F(Drawing, AWallIsOpenUnlessItEndsWhereItBegan) {
    desk.use("wall");
    desk.click({0, 0});
    desk.doubleClick({4, 0});
    for (const Vec2 corner : {Vec2{0, 2}, {4, 2}, {4, 5}, {0, 2}}) {
        desk.click(corner);
    }
    ASSERT_EQ(desk.level().walls.size(), 2U);
    EXPECT_FALSE(desk.level().walls[0].solid);
    EXPECT_TRUE(desk.level().walls[1].solid);
    EXPECT_EQ(desk.level().walls[1].points.size(), 3U);
}

TEST_F(Drawing, APillarHasTheBrushHeightAndBelongsToItsRoom) {
    const std::string room = desk.drawRoom({0, 0}, {8, 8});
    desk.workspace.brush.obstacleHeight = 1.2;
    desk.use("pillar");
    desk.click({4, 4});
    const Wall& pillar = desk.wall(desk.selected().id);
    EXPECT_EQ(boundsOf(pillar.points), (Box{{3.5, 3.5}, {4.5, 4.5}}));
    EXPECT_EQ(pillar.height, 1.2);
    EXPECT_EQ(pillar.room, room);
}

TEST_F(Drawing, ADoorInASharedWallIsInBothRoomsAndWithinTheSharedStretch) {
    const std::string large = desk.drawRoom({0, 0}, {10, 10});
    const std::string small = desk.drawRoom({10, 6}, {16, 14});
    desk.use("door");
    desk.click({10.2, 6.2});
    ASSERT_EQ(desk.room(large).doors.size(), 1U);
    ASSERT_EQ(desk.room(small).doors.size(), 1U);
    EXPECT_EQ(boundsOf(desk.room(large).doors[0].span), (Box{{10, 6}, {10, 8}}));
    EXPECT_FALSE(desk.isBlocked({9, 7}, {11, 7}));

    desk.click({10, 7.5});
    EXPECT_EQ(desk.room(large).doors.size(), 1U) << "doors may not overlap";
}

TEST_F(Drawing, ARoomDrawnAgainstADoorOpensOnToIt) {
    desk.drawRoom({0, 0}, {10, 10});
    desk.use("door");
    desk.click({10, 5});
    const std::string second = desk.drawRoom({10, 0}, {20, 10});
    EXPECT_EQ(desk.room(second).doors.size(), 1U);
    EXPECT_FALSE(desk.isBlocked({9, 5}, {11, 5}));
}

TEST_F(Drawing, SpawnPointsAreCountedWithinTheirRoomAndOnlyGoInOne) {
    const std::string room = desk.drawRoom({0, 0}, {10, 10});
    desk.use("spawn");
    desk.click({2, 2});
    desk.drag({5, 5}, {5, 9});
    desk.click({-5, 5});
    ASSERT_EQ(desk.room(room).spawns.size(), 2U);
    EXPECT_TRUE(desk.room(room).spawns[1].id.starts_with(room + "/s-"));
    EXPECT_EQ(desk.room(room).spawns[1].at, (Vec2{5, 5}));
    EXPECT_EQ(desk.room(room).spawns[1].facing, 90);
}

TEST_F(Drawing, ATorchHangsOnTheNearestWallFacingIntoTheRoom) {
    const std::string room = desk.drawRoom({0, 0}, {10, 10});
    desk.use("torch");
    desk.click({3, 10.4});
    desk.click({5, 5});
    ASSERT_EQ(desk.room(room).torches.size(), 1U);
    EXPECT_EQ(desk.room(room).torches[0].at, (Vec2{3, 9.85}));
    EXPECT_EQ(desk.room(room).torches[0].facing, -90);
}

TEST_F(Drawing, OneQuickStrokePaintsEveryRoomThatItCrosses) {
    for (const double x : {0, 5, 10}) {
        desk.drawRoom({x, 0}, {x + 5, 5});
    }
    desk.workspace.brush.territory = "vermin";
    desk.use("territory");
    desk.press({1, 2});
    desk.move({14, 2});
    desk.release({14, 2});
    EXPECT_EQ(std::ranges::count(desk.level().rooms, "vermin", &Room::territory), 3);
    desk.document.undo();
    EXPECT_EQ(std::ranges::count(desk.level().rooms, "vermin", &Room::territory), 0);
}

TEST_F(Drawing, ThePropBrushSpacesItsRowAndSkipsSpawnPoints) {
    desk.document.edit("Add prop kind", [](Level& level) { level.catalog.props.push_back({.id = "keg"}); });
    const std::string room = desk.drawRoom({0, 0}, {12, 6});
    desk.use("spawn");
    desk.click({6, 3});
    desk.workspace.brush.prop = "keg";
    desk.use("prop");
    desk.drag({1, 3}, {11, 3});
    std::vector<double> places;
    std::ranges::transform(desk.room(room).props, std::back_inserter(places),
                           [](const Prop& prop) { return prop.at.x; });
    EXPECT_EQ(places, (std::vector<double>{1, 2, 3, 4, 7.5, 8.5, 9.5, 10.5}));
}

} // namespace
} // namespace alcove::editor
