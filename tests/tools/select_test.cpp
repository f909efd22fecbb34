#include "support/scenes.hpp"
#include "tools/desk.hpp"
#include "tools/spawn_state.hpp"

#include <gtest/gtest.h>

namespace alcove::editor {
namespace {

/// Two rooms side by side with a door at (10, 5); the first has two spawn points and a pillar at (5, 5).
class Selecting : public testing::Test {
protected:
    Selecting() : west(desk.drawRoom({0, 0}, {10, 10})), east(desk.drawRoom({10, 0}, {20, 10})) {
        desk.use("door");
        desk.click({10, 5});
        desk.use("spawn");
        desk.click({2, 2});
        desk.click({2, 8});
        desk.use("pillar");
        desk.click({5, 5});
        pillar = desk.selected().id;
        desk.use("select");
        desk.workspace.selection.clear();
    }

    test::Desk desk{test::emptyLevel()};
    std::string west;
    std::string east;
    std::string pillar;
};

TEST_F(Selecting, AClickSelectsAndShiftToggles) {
    desk.click({2, 2});
    desk.held.shift = true;
    desk.click({5, 5});
    EXPECT_EQ(desk.workspace.selection.size(), 2U);
    desk.click({2, 2});
    EXPECT_EQ(desk.workspace.selection, Selection{wallRef(pillar)});
}

TEST_F(Selecting, DraggingOnAnUnselectedFloorDrawsABox) {
    desk.drag({1, 1}, {7, 7});
    EXPECT_EQ(desk.workspace.selection,
              (Selection{{ObjectKind::Spawn, desk.room(west).spawns[0].id, west}, wallRef(pillar)}));
    desk.drag({-1, -1}, {11, 11});
    EXPECT_EQ(desk.workspace.selection, Selection{roomRef(west)});
}

TEST_F(Selecting, ADragIsOneNamedStepAndCarriesAPointIntoTheNextRoom) {
    const std::size_t steps = desk.document.undoNames().size();
    desk.drag({2.1, 2}, {15.2, 3.1});
    EXPECT_EQ(desk.document.undoNames().size(), steps + 1);
    EXPECT_EQ(desk.document.undoName(), "Move spawn point");
    ASSERT_EQ(desk.room(east).spawns.size(), 1U);
    EXPECT_EQ(desk.room(east).spawns[0].at, (Vec2{15, 3}));
    EXPECT_EQ(desk.selected().room, east);

    desk.use("spawn");
    desk.click({3, 3});
    EXPECT_TRUE(desk.selected().id.starts_with(west + "/s-"));
}

TEST_F(Selecting, AViewThatPicksForItselfCanDrag) {
    desk.held.target = wallRef(pillar);
    desk.drag({30, 30}, {31, 32});
    EXPECT_EQ(boundsOf(desk.wall(pillar).points).centre(), (Vec2{6, 7}));
}

TEST_F(Selecting, LockedAndHiddenThingsAreLeftAlone) {
    desk.workspace.hidden = {wallRef(pillar)};
    desk.click({5, 5});
    EXPECT_EQ(desk.selected(), roomRef(west));
    const std::string before = desk.bytes();
    desk.workspace.locked = {roomRef(west)};
    deleteSelection(desk.context());
    desk.drag({2, 2}, {3, 3});
    EXPECT_EQ(desk.bytes(), before);
}

TEST_F(Selecting, ARoomMovesWithAllThatIsInIt) {
    desk.click({7, 2});
    desk.drag({7, 2}, {7, 22});
    EXPECT_EQ(desk.room(west).spawns[0].at, (Vec2{2, 22}));
    EXPECT_EQ(desk.room(west).doors[0].span.middle(), (Vec2{10, 25}));
    EXPECT_EQ(boundsOf(desk.wall(pillar).points).centre(), (Vec2{5, 25}));
}

TEST_F(Selecting, TurningAndMirroringMatchHandComputedPlaces) {
    desk.workspace.select(roomRef(west));
    const Room before = desk.room(west);
    turnSelection(desk.context(), 90);
    EXPECT_EQ(desk.room(west).spawns[0].at, (Vec2{8, 2}));
    EXPECT_EQ(desk.room(west).doors[0].span.middle(), (Vec2{5, 10}));
    turnSelection(desk.context(), -90);
    EXPECT_EQ(desk.room(west), before);
    mirrorSelection(desk.context());
    EXPECT_EQ(desk.room(west).spawns[1].at, (Vec2{8, 8}));
    EXPECT_EQ(desk.room(west).spawns[0].facing, 180 - before.spawns[0].facing);
}

TEST_F(Selecting, FourQuarterTurnsOfAnOddShapeStayOnTheGridAndComeHome) {
    const std::string odd = desk.drawRoom({30, 0}, {33.5, 2});
    const Polygon before = desk.room(odd).outline;
    for (int turn = 0; turn < 4; ++turn) {
        turnSelection(desk.context(), 90);
        EXPECT_EQ(desk.room(odd).outline[0], roundTo(desk.room(odd).outline[0], 0.5));
    }
    EXPECT_EQ(desk.room(odd).outline, before);
}

TEST_F(Selecting, CopiesHaveIdsOfTheirOwnAndTheirOwnWalls) {
    desk.workspace.select(roomRef(west));
    const Fragment clipboard = copySelection(desk.context());
    deleteSelection(desk.context());
    EXPECT_EQ(findById(desk.level().walls, pillar), nullptr);
    paste(desk.context(), clipboard, {5, 25});
    paste(desk.context(), clipboard, {5, 45});
    const Room& copy = desk.room(desk.selected().id);
    EXPECT_TRUE(copy.spawns[1].id.starts_with(copy.id + "/s-"));
    EXPECT_EQ(copy.spawns[1].at, (Vec2{2, 48}));
    EXPECT_TRUE(desk.isBlocked({4, 45}, {6, 45}));
    EXPECT_EQ(desk.level().rooms.size(), 3U);
}

TEST_F(Selecting, CityPiecesGoWithTheRoomAndTheWallThatTheyShow) {
    desk.document.edit("Add pieces", [&](Level& level) {
        level.pieceKinds = {{.id = "block"}};
        level.pieces = {{.id = "column", .kind = "block", .at = {5, 5, 0}, .wall = pillar}};
    });
    desk.drag({5, 5}, {6, 5});
    EXPECT_EQ(desk.level().pieces[0].at.plan(), (Vec2{6, 5}));
    desk.workspace.select(roomRef(west));
    const Fragment clipboard = copySelection(desk.context());
    deleteSelection(desk.context());
    paste(desk.context(), clipboard, {5, 25});
    ASSERT_EQ(desk.level().pieces.size(), 1U);
    EXPECT_EQ(boundsOf(desk.wall(desk.level().pieces[0].wall).points).centre(), (Vec2{6, 25}));
}

TEST_F(Selecting, ControlDragsACopy) {
    desk.held.control = true;
    desk.drag({2, 2}, {4, 2});
    ASSERT_EQ(desk.room(west).spawns.size(), 3U);
    EXPECT_EQ(desk.room(west).spawns[0].at, (Vec2{2, 2}));
    EXPECT_EQ(desk.room(west).spawns[2].at, (Vec2{4, 2}));
}

TEST_F(Selecting, ADoorSlidesWidensAndIsDeletedOnBothSides) {
    desk.drag({10, 5}, {10, 8});
    desk.drag({10, 7}, {10, 6});
    for (const std::string& room : {west, east}) {
        EXPECT_EQ(boundsOf(desk.room(room).doors.at(0).span), (Box{{10, 6}, {10, 9}}));
    }
    deleteSelection(desk.context());
    EXPECT_TRUE(desk.room(west).doors.empty() && desk.room(east).doors.empty());
}

TEST_F(Selecting, DeletingAPointDeletesItsWaiver) {
    desk.document.edit("Waive", [&](Level& level) {
        level.waivers = {{"visible-spawn", desk.room(west).spawns[1].id, "On purpose"}};
    });
    desk.click({2, 8});
    deleteSelection(desk.context());
    EXPECT_TRUE(desk.level().waivers.empty());
}

TEST_F(Selecting, AnEdgeTakesItsDoorAlong) {
    desk.click({7, 2});
    desk.drag({10, 1.5}, {8, 3});
    EXPECT_EQ(boundsOf(desk.room(west).outline), (Box{{0, 0}, {8, 10}}));
    EXPECT_EQ(boundsOf(desk.room(west).doors[0].span), (Box{{8, 4}, {8, 6}}));
}

TEST_F(Selecting, AShrinkingEdgePushesItsDoorAndStopsBeforeLosingIt) {
    desk.click({7, 2});
    desk.press({7, 10});
    desk.move({7, 3});
    desk.move({7, 1});
    desk.release({7, 1});
    EXPECT_EQ(boundsOf(desk.room(west).outline), (Box{{0, 0}, {10, 3}}));
    EXPECT_EQ(boundsOf(desk.room(west).doors[0].span), (Box{{10, 1}, {10, 3}}));
}

TEST_F(Selecting, ACornerStopsAtTheLastPlaceWhereTheOutlineWasSound) {
    desk.click({7, 2});
    desk.press({0, 10});
    desk.move({4, 8});
    desk.move({14, 5});
    desk.release({14, 5});
    EXPECT_EQ(std::ranges::count(desk.room(west).outline, Vec2{4, 8}), 1);
    EXPECT_EQ(desk.document.takeRefusal(), "");
}

TEST_F(Selecting, DoubleClicksAddAndRemoveCorners) {
    desk.click({7, 2});
    const Polygon before = desk.room(west).outline;
    desk.doubleClick({4, 0});
    desk.drag({4, 0}, {4, -3});
    EXPECT_EQ(desk.room(west).outline.size(), 5U);
    EXPECT_TRUE(contains(desk.room(west).outline, {4, -2}));
    desk.doubleClick({4, -3});
    EXPECT_EQ(desk.room(west).outline, before);
}

TEST(SpawnStates, OnlyACheckedPointThatCanSpawnIsShownHidden) {
    Level level = test::pillarHall();
    Room room = level.rooms[0];
    Spawn spawn = room.spawns[0];
    const auto state = [&](const std::vector<Finding>& findings, bool isChecked = true) {
        return SpawnStates(level.catalog, room, findings, isChecked).of(spawn);
    };
    const ObjectRef subject{ObjectKind::Spawn, spawn.id, room.id};
    const Finding seen{.severity = Severity::Error, .subject = subject, .sight = SightEvidence{}};
    const Finding waived{.subject = subject, .sight = SightEvidence{}, .waivedBecause = "Boss"};
    EXPECT_EQ(state({}), SpawnState::Hidden);
    EXPECT_EQ(state({}, false), SpawnState::Checking);
    EXPECT_EQ(state({{.subject = subject}, seen}), SpawnState::VisibleError);
    EXPECT_EQ(state({{.subject = subject, .sight = SightEvidence{}}}), SpawnState::VisibleWarning);
    EXPECT_EQ(state({{.subject = subject, .sight = SightEvidence{.proven = false}}}), SpawnState::Unproven);
    EXPECT_EQ(state({waived}), SpawnState::Waived);
    EXPECT_EQ(state({waived, {.subject = subject}}), SpawnState::Problem);
    room.territory.clear();
    EXPECT_EQ(state({}), SpawnState::NeverSpawns);
    EXPECT_EQ(SpawnStates(level.catalog, room, {}, true, true).of(spawn), SpawnState::Hidden);
    room.territory = "undead";
    spawn.allowed = {"nobody"};
    EXPECT_EQ(state({}), SpawnState::NeverSpawns);
}

TEST(PlanCameraTest, ZoomKeepsThePlaceUnderThePointerAndNorthIsUp) {
    PlanCamera camera;
    camera.focus(Box{{100, 100}, {140, 120}});
    camera.setViewport({10, 20}, {800, 600});
    EXPECT_TRUE(camera.visible().contains({100, 100}) && camera.visible().contains({140, 120}));
    EXPECT_LT(camera.toScreen({120, 115}).y, camera.toScreen({120, 105}).y);
    const Vec2 place = camera.toWorld({200, 150});
    camera.zoom(3, {200, 150});
    EXPECT_LT(distance(camera.toScreen(place), {200, 150}), 1e-9);
}

} // namespace
} // namespace alcove::editor
