#include "support/scenes.hpp"
#include "tools/desk.hpp"

#include <gtest/gtest.h>

namespace alcove::editor {
namespace {

/// A level from another generator, whose walls do not follow from its rooms.
class FreeWalls : public testing::Test {
protected:
    /// The referee: steps across the outline every 10 cm, and expects a wall everywhere but in the doors.
    void expectWalledButForDoors(const std::string& id) {
        const Room& room = desk.room(id);
        for (std::size_t index = 0; index < room.outline.size(); ++index) {
            const Segment edge = edgeOf(room.outline, index);
            const Vec2 along = normalized(edge.b - edge.a);
            for (int step = 0; step * 0.1 + 0.07 < edge.length(); ++step) {
                const Vec2 at = edge.a + along * (step * 0.1 + 0.037);
                const bool inDoor =
                    std::ranges::any_of(room.doors, [&](const Door& door) { return distance(door.span, at) < 1e-4; });
                ASSERT_NE(desk.isBlocked(at - leftOf(along) * 0.01, at + leftOf(along) * 0.01), inDoor)
                    << id << " at " << at.x << ", " << at.y;
            }
        }
    }

    void TearDown() override {
        for (const Room& room : desk.level().rooms) {
            expectWalledButForDoors(room.id);
        }
    }

    test::Desk desk{test::foreignPair(test::emptyLevel())};
};

TEST_F(FreeWalls, ANewDoorCutsThroughThem) {
    desk.use("door");
    desk.click({5, 10});
    desk.click({10, 8.5});
    EXPECT_EQ(desk.room("west").doors.size(), 3U);
}

TEST_F(FreeWalls, ADeletedDoorIsWalledUpWithOneWall) {
    desk.click({10, 5});
    deleteSelection(desk.context());
    EXPECT_EQ(desk.level().walls.size(), 3U);
}

TEST_F(FreeWalls, ADoorSlidesWithoutLeavingStubs) {
    desk.drag({10, 5}, {10, 8});
    desk.drag({10, 8}, {10, 2});
    EXPECT_EQ(desk.room("east").doors[0].span.middle(), (Vec2{10, 2}));
    EXPECT_EQ(desk.level().walls.size(), 4U);
}

TEST_F(FreeWalls, AMovedRoomTakesItsShareAndLeavesItsNeighbourWhole) {
    desk.click({12, 2});
    desk.drag({12, 2}, {22, 2});
    EXPECT_EQ(boundsOf(desk.wall("post").points), (Box{{24, 6}, {26, 8}}));
    EXPECT_FALSE(desk.isBlocked({15, -5}, {15, 15}));

    const std::size_t walls = desk.level().walls.size();
    desk.drag({22, 2}, {12, 2});
    desk.drag({12, 2}, {22, 2});
    EXPECT_EQ(desk.level().walls.size(), walls) << "they are divided only once";
}

TEST_F(FreeWalls, TheyFollowEdgesAndCorners) {
    desk.click({12, 2});
    desk.drag({20, 5}, {24, 5});
    desk.doubleClick({15, 10});
    desk.drag({15, 10}, {15, 14});
    desk.drag({10, 10}, {12, 12});
    EXPECT_EQ(boundsOf(desk.room("east").outline), (Box{{10, 0}, {24, 14}}));
    EXPECT_FALSE(desk.isBlocked({19, 5}, {23, 5}));
    EXPECT_NEAR(desk.room("east").doors[0].span.length(), 2, 1e-5);
}

TEST_F(FreeWalls, ADuplicateIsWalledLikeTheOriginal) {
    desk.click({12, 2});
    duplicateSelection(desk.context());
    desk.drag({22, 2}, {32, 2});
    EXPECT_EQ(desk.level().rooms.size(), 3U);
    EXPECT_TRUE(desk.isBlocked({33, 7}, {37, 7}));
}

TEST_F(FreeWalls, ADeletedRoomLeavesOnlyWhatItsNeighbourNeeds) {
    desk.click({12, 2});
    deleteSelection(desk.context());
    EXPECT_EQ(alcove::boundsOf(desk.level()).max.x, 10);
}

} // namespace
} // namespace alcove::editor
