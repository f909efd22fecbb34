#include "analysis/checks/live_check.hpp"
#include "analysis/checks/waivers.hpp"
#include "support/gallery.hpp"
#include "support/scenes.hpp"

#include <alcove/random.hpp>

#include <gtest/gtest.h>

namespace alcove::editor {
namespace {

std::vector<Finding> settledFindings(LiveCheck& live) {
    live.wait();
    std::vector<Finding> findings;
    for (const Finding* finding : live.findings()) {
        findings.push_back(*finding);
    }
    return findings;
}

void editAtRandom(Level& level, const LiveCheck& live, Random& random) {
    const Vec2 shift{random.uniform(-4, 4), random.uniform(-4, 4)};
    switch (random.below(12)) {
    case 0:
        level.fog.cutoff = random.uniform(5, 20);
        break;
    case 1:
        level.player.start = Vec2{random.uniform(0, 48), random.uniform(0, 48)};
        break;
    case 2:
        level.walls.erase(random.below(level.walls.size()));
        break;
    case 3:
        level.rooms.edit(random.below(level.rooms.size())).id += "'";
        break;
    case 4:
        if (!live.findings().empty()) {
            waive(level, *live.findings().front(), "on purpose");
        }
        break;
    case 5:
        level.rooms.edit(random.below(level.rooms.size())).spawns[random.below(10)].at += shift;
        break;
    default:
        for (Vec2& point : level.walls.edit(random.below(level.walls.size())).points) {
            point += shift;
        }
    }
}

TEST(LiveCheck, AgreesWithAFreshCheckAfterAnyRunOfEdits) {
    Level level = test::furnishedFloor(3, 3);
    LiveCheck live;
    Random random(7);
    for (int edit = 0; edit < 300; ++edit) {
        editAtRandom(level, live, random);
        live.update(level);
        if (random.chance(0.5)) {
            live.update(level);
        }
        if (random.chance(0.2)) {
            ASSERT_EQ(settledFindings(live), checkLevel(level)) << "after edit " << edit;
        }
    }
}

void editStoreysAtRandom(Level& level, Random& random) {
    const Vec3 shift{random.uniform(-2, 2), random.uniform(-2, 2), random.uniform(-1, 1)};
    const std::size_t block = random.below(9);
    switch (random.below(8)) {
    case 0:
        level.structures.edit(block).transform = Affine::moving(shift);
        break;
    case 1:
        level.meshes.edit(block).shape.vertices.back() += shift;
        break;
    case 2:
        level.structures.edit(block).blocksSight = random.chance(0.5);
        break;
    case 3:
        level.rooms.edit(1).elevation = random.chance(0.5) ? 8 : 0.5;
        break;
    case 4:
        level.ground = !level.ground;
        break;
    default:
        Spawn& spawn = level.rooms.edit(random.below(2)).spawns[random.below(2)];
        spawn.at = {random.uniform(0, 12), random.uniform(0, 12)};
    }
}

TEST(LiveCheck, FollowsStructuresMeshesAndElevations) {
    Level level = test::galleryHall();
    level.rooms.edit(0).spawns = {{.id = "low", .at = {9, 10}}, {.id = "high", .at = {9, 10}, .elevation = 3}};
    level.rooms.edit(1).spawns = {{.id = "a", .at = {6, 9}}, {.id = "b", .at = {3, 9}}};
    level.walls.push_back({.id = "screen", .points = {{2, 6}, {11, 6}}, .room = "loft"});
    LiveCheck live;
    Random random(11);
    for (int edit = 0; edit < 40; ++edit) {
        editStoreysAtRandom(level, random);
        live.update(level);
        ASSERT_EQ(settledFindings(live), checkLevel(level)) << "after edit " << edit;
    }
}

TEST(LiveCheck, JudgesADraggedSpawnAtOnceInAHeavyRoom) {
    Level level = test::hugeRoom(2000, 100);
    LiveCheck live;
    live.update(level);
    live.wait();
    for (const double depth : {2, 3}) {
        Spawn& dragged = level.rooms.edit(0).spawns.front();
        dragged.at = level.rooms.front().doors.front().span.middle() + Vec2{0, depth};
        live.update(level);
        EXPECT_TRUE(live.isChecked("huge"));
    }
    EXPECT_EQ(settledFindings(live), checkLevel(level));
}

TEST(LiveCheck, CountsAndRoomListsMatchTheWholeList) {
    LiveCheck live;
    live.update(test::pillarHall());
    live.wait();
    EXPECT_EQ(live.count(Severity::Error), 1U);
    EXPECT_EQ(live.findingsIn("hall").front().subject.id, "open");

    const std::uint64_t revision = live.revision();
    live.update(live.index().level());
    EXPECT_EQ(live.revision(), revision);
    EXPECT_FALSE(live.busy());

    live.update(test::emptyLevel());
    EXPECT_EQ(live.count(Severity::Error), 0U);
    EXPECT_TRUE(live.findingsIn("hall").empty());
}

TEST(LiveCheck, AHugeRoomIsNotCalledCheckedUntilItIs) {
    Level level = test::hugeRoom(2000, 100);
    LiveCheck live;
    live.update(level);
    EXPECT_FALSE(live.isChecked("huge"));

    level.rooms.edit(0).spawns.front().at = level.rooms.front().doors.front().span.middle() + Vec2{0, 2};
    live.update(level);
    EXPECT_EQ(settledFindings(live), checkLevel(level));
    EXPECT_TRUE(live.isChecked("huge"));
}

} // namespace
} // namespace alcove::editor
