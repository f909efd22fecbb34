#include "analysis/checks/check.hpp"
#include "support/scenes.hpp"
#include "tools/actions.hpp"
#include "tools/desk.hpp"

#include <gmock/gmock.h>

namespace alcove::editor {
namespace {

class Corridors : public testing::Test {
protected:
    Corridors() {
        desk.workspace.brush.territory = "undead";
        west = desk.drawRoom({0, 0}, {10, 10});
        desk.use("start");
        desk.click({5, 5});
    }

    std::string join(Vec2 from, Vec2 to) {
        desk.use("corridor");
        desk.drag(from, to);
        desk.use("select");
        return desk.level().rooms.back().id;
    }

    /// The walking rules are the referee: every room is reached, no door leads out, and nothing overlaps.
    std::vector<std::string> faults() const {
        std::vector<std::string> messages;
        for (const Finding& finding :
             checkLevel(desk.level(), {.rules = {"unreachable", "door-to-nowhere", "rooms-overlap", "open-trigger"}})) {
            messages.push_back(finding.message);
        }
        return messages;
    }

    test::Desk desk{test::emptyLevel()};
    std::string west;
};

TEST_F(Corridors, OneDragGivesACorridorBothDoorsAndNoTerritory) {
    const std::string east = desk.drawRoom({20, 0}, {30, 10});
    const std::string before = desk.bytes();
    const Room corridor = desk.room(join({5, 5}, {25, 5}));

    EXPECT_EQ(boundsOf(corridor.outline), (Box{{10, 4}, {20, 6}}));
    EXPECT_EQ(corridor.territory, "");
    EXPECT_EQ(desk.room(west).doors.size(), 1U);
    EXPECT_EQ(desk.room(east).doors.size(), 1U);
    EXPECT_FALSE(desk.isBlocked({5, 5}, {25, 5}));
    EXPECT_TRUE(desk.isBlocked({15, 5}, {15, 8}));
    EXPECT_THAT(faults(), testing::IsEmpty());
    desk.document.undo();
    EXPECT_EQ(desk.bytes(), before);
}

TEST_F(Corridors, TheyReachARoomInAnyDirection) {
    for (const Vec2 corner : {Vec2{20, 18}, {-22, 7}, {3, -25}, {-15, -15}, {13, 30}}) {
        desk.drawRoom(corner, corner + Vec2{8, 8});
        EXPECT_TRUE(desk.room(join({5, 5}, corner + Vec2{4, 4})).corridor);
        EXPECT_THAT(faults(), testing::IsEmpty()) << corner.x << ", " << corner.y;
        desk.document.undo();
        desk.document.undo();
    }
}

TEST_F(Corridors, TheyFollowARoomThatMoves) {
    const std::string east = desk.drawRoom({20, 0}, {30, 10});
    const std::string corridor = join({5, 5}, {25, 5});
    desk.workspace.select(roomRef(east));
    for (const Vec2 shift : {Vec2{6, 0}, {0, 9}, {-3, -20}}) {
        const Polygon before = desk.room(corridor).outline;
        nudgeSelection(desk.context(), shift);
        EXPECT_EQ(desk.document.takeRefusal(), "");
        EXPECT_NE(desk.room(corridor).outline, before);
        EXPECT_THAT(faults(), testing::IsEmpty());
    }
    EXPECT_EQ(parseLevel(desk.bytes(), "saved"), desk.level());
}

TEST_F(Corridors, TheyGoRoundARoomInTheWayOrAreNotMade) {
    desk.drawRoom({14, -2}, {22, 12});
    desk.drawRoom({26, 0}, {36, 10});
    join({5, 5}, {30, 5});
    EXPECT_THAT(checkLevel(desk.level(), {.rules = {"rooms-overlap", "door-to-nowhere"}}), testing::IsEmpty());
}

} // namespace
} // namespace alcove::editor
