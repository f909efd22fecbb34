#include "analysis/checks/check.hpp"
#include "analysis/ways/approaches.hpp"
#include "clean_hall.hpp"
#include "support/gallery.hpp"
#include "support/referee.hpp"

#include <gmock/gmock.h>

namespace alcove::editor {
namespace {

using testing::Contains;
using testing::Each;
using testing::IsEmpty;
using testing::Not;

std::vector<std::string> gapsOf(const Level& level, const char* room) {
    const LevelIndex index(level);
    std::vector<std::string> kinds;
    for (const Door& gap : Approaches(index, 1, nullptr).gapsInto(*findById(index.level().rooms, room))) {
        kinds.push_back(gap.id);
    }
    return kinds;
}

std::vector<Finding> findingsOf(const Level& level, const char* rule) {
    return checkLevel(level, {.rules = {rule}});
}

/// The hall's west wall can be broken from y = 11 to 13.
Level crackedHall() {
    Level level = cleanHall();
    level.walls.eraseIf([](const Wall& wall) { return !wall.solid && wall.source == WallSource::Authored; });
    level.walls.push_back({.id = "south", .points = {{7, 0}, {0, 0}, {0, 11}}});
    level.walls.push_back({.id = "crack", .points = {{0, 11}, {0, 13}}, .breakable = true});
    level.walls.push_back({.id = "north", .points = {{0, 13}, {0, 16}, {16, 16}, {16, 0}, {9, 0}}});
    return level;
}

TEST(Gaps, ABreakableWallIsOneAndItsLineIsReal) {
    const Level level = crackedHall();
    EXPECT_THAT(gapsOf(cleanHall(), "hall"), IsEmpty());
    EXPECT_THAT(gapsOf(level, "hall"), testing::ElementsAre("a broken wall"));
    const std::vector<Finding> findings = findingsOf(level, "visible-through-gap");
    ASSERT_EQ(findings.size(), 2U);
    for (const Finding& finding : findings) {
        EXPECT_TRUE(test::Referee(level, level.rooms[0]).isClear(finding.sight->eye, finding.sight->target, 0));
        EXPECT_TRUE(Box({{0, 11}, {1.5, 13}}).contains(finding.sight->eye.plan()));
    }
}

TEST(Gaps, ASecretThatOnlyTheRoomLeadsToIsNone) {
    Level level = crackedHall();
    level.walls.push_back({.id = "secret", .points = {{0, 10}, {-4, 10}, {-4, 14}, {0, 14}}});
    EXPECT_THAT(gapsOf(level, "hall"), IsEmpty());
}

TEST(Gaps, ARoomWithNoDoorsIsEnteredAllAround) {
    Level level = cleanHall();
    level.rooms.push_back({.id = "trap",
                           .territory = "undead",
                           .outline = rectangle({{2, 2}, {5, 5}}),
                           .spawns = {{.id = "trap-point", .at = {3.5, 3.5}}}});
    EXPECT_EQ(gapsOf(level, "trap").size(), 4U);
    EXPECT_EQ(findingsOf(level, "visible-through-gap").size(), 1U);
}

/// A pit of a room, walled and with no door, beside a terrace 3 m up.
Level roomUnderTerrace() {
    Level level = test::emptyLevel();
    level.ground = false;
    test::addNamedBlock(level, "floor", {{0, 0, -1}, {10, 10, 0}});
    test::addNamedBlock(level, "terrace", {{-6, 0, -1}, {0, 10, 3}});
    level.rooms.push_back({.id = "pit",
                           .territory = "undead",
                           .outline = rectangle({{0, 0}, {10, 10}}),
                           .spawns = {{.id = "point", .at = {8, 5}}},
                           .height = 2.5});
    level.player.start = {-3, 5};
    level.player.elevation = 3;
    return level;
}

TEST(Gaps, ADropIsOneIfThePlayerCanGetUpThereFirst) {
    Level level = roomUnderTerrace();
    EXPECT_THAT(gapsOf(level, "pit"), AllOf(Not(IsEmpty()), Each("a drop")));
    EXPECT_EQ(findingsOf(level, "visible-through-gap").at(0).severity, Severity::Error);

    test::addNamedBlock(level, "porch", {{10, 4, -1}, {14, 6, 0}});
    level.rooms.edit(0).doors = {{.id = "east", .span = {{10, 4}, {10, 6}}}};
    level.player.start = {12, 5};
    level.player.elevation = 0;
    EXPECT_THAT(gapsOf(level, "pit"), AllOf(Not(IsEmpty()), Each("a ledge"))) << "from the porch, past the door";

    level.walls.push_back({.id = "south-jamb", .points = {{10, 0}, {10, 4}}});
    level.walls.push_back({.id = "north-jamb", .points = {{10, 6}, {10, 10}}});
    EXPECT_THAT(gapsOf(level, "pit"), IsEmpty());
}

TEST(Gaps, StairsIntoTheMiddleOfARoomAreOne) {
    Level level = test::galleryHall();
    Room gallery{.id = "gallery", .outline = rectangle({{0, 0}, {12, 12}}), .elevation = 3, .height = 3};
    level.rooms.push_back(gallery);
    EXPECT_THAT(gapsOf(level, "gallery"), Contains("the stairs"));
}

/// The point is hidden from the head of the stairs, but not from the open edge of the gallery beside them.
TEST(Gaps, ALedgeBesideTheStairsIsOne) {
    Level level = test::galleryHall();
    level.camera.eyeRange = {1, 2.2};
    test::addNamedBlock(level, "screen", {{2.3, 8.6, 3}, {2.4, 12, 7}});
    test::addNamedBlock(level, "screen-foot", {{0, 9.9, 3}, {2.4, 10, 7}});
    level.rooms.edit(0).height = 2.5;
    level.rooms.push_back({.id = "gallery",
                           .territory = "vermin",
                           .outline = rectangle({{0, 8}, {12, 12}}),
                           .spawns = {{.id = "point", .at = {3.1, 11.3}}},
                           .elevation = 3,
                           .height = 3});
    const std::vector<Finding> findings = findingsOf(level, "visible-through-gap");
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_THAT(findings[0].message, testing::HasSubstr("a ledge"));
    EXPECT_TRUE(test::Referee(level, level.rooms[3]).isClear(findings[0].sight->eye, findings[0].sight->target, 0));

    test::addNamedBlock(level, "railing", {{2, 8, 3}, {4, 8.2, 5}});
    EXPECT_THAT(gapsOf(level, "gallery"), Not(Contains("a ledge")));
}

TEST(Gaps, AChasmIsOneOnlyIfThePlayerCanJumpIt) {
    Level level = test::emptyLevel();
    level.ground = false;
    test::addNamedBlock(level, "floor", {{0, 0, -1}, {10, 10, 0}});
    test::addNamedBlock(level, "far-side", {{-10, 0, -1}, {-4, 10, 0}});
    level.rooms.push_back({.id = "island",
                           .outline = rectangle({{0, 0}, {10, 10}}),
                           .doors = {{.id = "east", .span = {{10, 4}, {10, 6}}}}});
    level.player.start = {-7, 5};
    level.player.speed = 5;
    EXPECT_THAT(gapsOf(level, "island"), IsEmpty());

    // A jump of 1 m lasts 0.9 s, which is 4.5 m.
    level.camera.eyeRange = {level.camera.eyeHeight, level.camera.eyeHeight + 1};
    EXPECT_THAT(gapsOf(level, "island"), testing::ElementsAre("a ledge"));
}

TEST(Gaps, ARoomThatNothingLeadsToIsNotCalledProven) {
    Level level = roomUnderTerrace();
    level.walls.push_back({.id = "parapet", .points = {{-1, 0}, {-1, 10}}, .elevation = 3});
    const std::vector<Finding> findings = findingsOf(level, "visible-through-gap");
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_THAT(findings[0].message, testing::HasSubstr("not proven hidden"));
}

TEST(ExitOnly, ADoorThatOnlyTheRoomsKeyLeadsToIsNoWayIn) {
    Level level = hallWithCloset();
    level.rooms.edit(0).doors[1].exitOnly = true;
    EXPECT_THAT(rulesIn(checkLevel(level)), IsEmpty());

    level.rooms.edit(2).doors.push_back({.id = "back", .span = {{7, 20}, {9, 20}}});
    derive(level);
    EXPECT_EQ(findingsOf(level, "exit-only-reachable").size(), 1U);
    level.rooms.edit(2).doors.back().key = "crown";
    level.rooms.edit(0).key = "crown";
    EXPECT_THAT(findingsOf(level, "exit-only-reachable"), IsEmpty());
}

TEST(Keys, AreFollowedFromRoomToRoom) {
    Level level = hallWithCloset();
    level.rooms.edit(1).doors[0].key = "gold";
    level.rooms.edit(2).key = "gold";
    level.rooms.edit(2).doors[0].key = "iron";
    level.rooms.edit(0).key = "iron";
    EXPECT_THAT(findingsOf(level, "cannot-finish"), IsEmpty());
    EXPECT_THAT(findingsOf(level, "unreachable"), IsEmpty());
    std::swap(level.rooms.edit(0).key, level.rooms.edit(1).key);
    EXPECT_EQ(findingsOf(level, "cannot-finish").size(), 1U);
}

/// A wave with a point in each of two cells that open to the north, whose inner walls end at that y.
Level hallWithCells(double depth) {
    Level level = cleanHall();
    level.fog.cutoff = 100;
    level.walls.eraseIf([](const Wall& wall) { return wall.solid; });
    level.walls.push_back({.id = "west", .points = {{0, 4}, {3, 4}, {3, depth}}});
    level.walls.push_back({.id = "east", .points = {{16, 4}, {13, 4}, {13, depth}}});
    level.rooms.edit(0).spawns = {{.id = "w", .at = {1.5, 5}}, {.id = "e", .at = {14.5, 5}}};
    level.rooms.edit(0).waves = {{.id = "guards", .spawns = {"w", "e"}}};
    return level;
}

// The rim of each body shows past its wall's end along a line that meets x = 8 at y = 5 + 3.6 (depth - 5) or so.
TEST(WaveWatch, ShowsThePlaceOrProvesThatThereIsNone) {
    const Level shallow = hallWithCells(7);
    const std::vector<Finding> findings = findingsOf(shallow, "wave-can-be-watched");
    ASSERT_EQ(findings.size(), 1U);
    EXPECT_TRUE(findings[0].sight->proven);
    const test::Referee referee(shallow, shallow.rooms[0]);
    for (const Spawn& spawn : shallow.rooms[0].spawns) {
        EXPECT_TRUE(std::ranges::any_of(regularPolygon(spawn.at, 0.45, 64), [&](Vec2 rim) {
            return referee.isClear(findings[0].sight->eye, atHeight(rim, 1), 0);
        }));
    }
    EXPECT_THAT(findingsOf(hallWithCells(9), "wave-can-be-watched"), IsEmpty());
    EXPECT_THAT(findingsOf(hallWithCells(9), "visible-spawn"), IsEmpty());
}

TEST(Templates, AreJudgedByEveryTerritoryThatTheyAccept) {
    Level level = cleanHall();
    level.walls.push_back({.id = "low", .points = {{10, 6}, {16, 6}}, .height = 2});
    secondSpawn(level).at = {13, 7};
    level.rooms.edit(0).spawns.erase(level.rooms.edit(0).spawns.begin());
    const CheckOptions asTemplate{.isTemplate = true, .rules = {"visible-spawn"}};
    EXPECT_THAT(findingsOf(level, "visible-spawn"), IsEmpty());
    EXPECT_EQ(checkLevel(level, asTemplate).at(0).sight->enemy, "brute");
    level.rooms.edit(0).accepts = {"undead", "vermin"};
    EXPECT_THAT(checkLevel(level, asTemplate), IsEmpty());
}

} // namespace
} // namespace alcove::editor
