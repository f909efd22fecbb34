#include "document/derive.hpp"
#include "document/edits/instances.hpp"
#include "document/edits/references.hpp"
#include "support/scenes.hpp"
#include "tools/desk.hpp"

#include <gtest/gtest.h>

namespace alcove::editor {
namespace {

/// The east room of the pair, with its west door, its post and its spawn point at (18, 8), has become a template.
class Templates : public testing::Test {
protected:
    Templates() {
        desk.document.edit("Waive", [](Level& level) { level.waivers = {{"visible-spawn", "lurker", "On purpose"}}; });
        const ToolContext context = desk.context();
        NewIds ids(desk.document);
        desk.document.edit("Make template",
                           [&](Level& level) { makeTemplate(level, context.index, "east", "Guard room", ids); });
        desk.workspace.brush.roomTemplate = desk.level().catalog.templates.front().id;
    }

    const Room& place(Vec2 at) {
        desk.use("template");
        desk.click(at);
        desk.use("select");
        return desk.level().rooms.back();
    }

    test::Desk desk{test::foreignPair(test::emptyLevel())};
};

TEST_F(Templates, TheRoomStaysAsItWasAndKeepsItsWaivers) {
    const Room& room = desk.room("east");
    ASSERT_TRUE(room.instance);
    EXPECT_EQ(room.spawns.at(0).at, (Vec2{18, 8}));
    EXPECT_EQ(desk.level().waivers.at(0).subject, room.spawns[0].id);
    EXPECT_TRUE(desk.isBlocked({13, 7}, {17, 7}));
    EXPECT_TRUE(desk.isBlocked({19, 5}, {21, 5}));
    EXPECT_FALSE(desk.isBlocked({9, 5}, {11, 5}));
}

TEST_F(Templates, InstancesAreTurnedOrMirroredAndFollowEdits) {
    desk.use("template");
    desk.key(ToolKey::Turn);
    const std::string turned = place({50, 50}).id;
    desk.workspace.brush.turn = 0;
    desk.workspace.brush.mirrored = true;
    const std::string mirrored = place({80, 50}).id;
    EXPECT_EQ(desk.room(turned).spawns[0].at, (Vec2{47, 53}));
    EXPECT_EQ(desk.room(mirrored).spawns[0].at, (Vec2{77, 53}));

    desk.doubleClick({12, 2});
    ASSERT_TRUE(desk.document.showsTemplate());
    desk.drag({3, 3}, {4, -2});
    desk.document.showLevel(desk.document.stage().level);
    EXPECT_EQ(desk.room("east").spawns[0].at, (Vec2{19, 3}));
    EXPECT_EQ(desk.room(turned).spawns[0].at, (Vec2{52, 54}));
    EXPECT_EQ(desk.room(mirrored).spawns[0].at, (Vec2{76, 48}));
}

TEST_F(Templates, ASocketSnapsToADoorAndIsOtherwiseWalledUp) {
    EXPECT_TRUE(place({50, 50}).doors.empty());
    desk.drawRoom({0, 20}, {10, 30});
    desk.use("door");
    desk.click({10, 28});
    const Room& joined = place({16, 27});
    ASSERT_EQ(joined.doors.size(), 1U);
    EXPECT_EQ(joined.doors[0].span.middle(), (Vec2{10, 28}));
    EXPECT_FALSE(desk.isBlocked({9, 28}, {11, 28}));
}

TEST_F(Templates, TwoClosedSocketsOpenWhenTheyMeetAndCloseTogether) {
    const std::string first = place({50, 50}).id;
    desk.workspace.brush.mirrored = true;
    const std::string second = place({39, 51}).id;
    EXPECT_FALSE(desk.isBlocked({44, 50}, {46, 50}));
    desk.use("door");
    desk.click({45, 50});
    EXPECT_TRUE(desk.room(first).doors.empty() && desk.room(second).doors.empty());
    EXPECT_TRUE(desk.isBlocked({44, 50}, {46, 50}));
    desk.click({45, 50});
    EXPECT_FALSE(desk.isBlocked({44, 50}, {46, 50}));
}

TEST_F(Templates, AnInstanceTurnsAndMirrorsLikeAnOrdinaryRoom) {
    test::Desk plain(test::foreignPair(test::emptyLevel()));
    for (test::Desk* each : {&desk, &plain}) {
        each->workspace.select(roomRef("east"));
        turnSelection(each->context(), 30);
        mirrorSelection(each->context());
        turnSelection(each->context(), 90);
    }
    EXPECT_LT(distance(desk.room("east").spawns[0].at, plain.room("east").spawns[0].at), 1e-4);
    EXPECT_NEAR(desk.room("east").spawns[0].facing, plain.room("east").spawns[0].facing, 1e-6);
}

TEST_F(Templates, WhatIsInAnInstanceIsPickedAsTheRoom) {
    desk.click({18, 8});
    EXPECT_EQ(desk.selected(), roomRef("east"));
}

TEST_F(Templates, DeletingATemplateKeepsItsRooms) {
    desk.document.edit("Delete template",
                       [&](Level& level) { removeTemplate(level, desk.level().catalog.templates.front().id); });
    EXPECT_FALSE(desk.room("east").instance);
    desk.drag({18, 8}, {18, 2});
    EXPECT_EQ(desk.room("east").spawns.at(0).at, (Vec2{18, 2}));
    EXPECT_TRUE(desk.isBlocked({13, 7}, {17, 7}));
}

TEST_F(Templates, RenamingOnStageReachesClosedSocketsAndWaivers) {
    const std::string shut = place({50, 50}).id;
    desk.document.showTemplate(desk.level().catalog.templates.front().id);
    const std::string room = desk.level().rooms[0].id;
    renameEverywhere(desk.document, {ObjectKind::Door, "east-door", room}, "way-in");
    renameEverywhere(desk.document, {ObjectKind::Spawn, "lurker", room}, "sentry");
    desk.document.showLevel(desk.document.stage().level);
    EXPECT_TRUE(desk.room(shut).doors.empty());
    EXPECT_EQ(desk.level().waivers.at(0).subject, "east/sentry");
}

} // namespace
} // namespace alcove::editor
