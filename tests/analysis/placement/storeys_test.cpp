#include "analysis/checks/check.hpp"
#include "analysis/placement/fix.hpp"
#include "analysis/placement/scatter.hpp"
#include "shading.hpp"
#include "support/gallery.hpp"

#include <alcove/random.hpp>

#include <gmock/gmock.h>

namespace alcove::editor {
namespace {

std::vector<std::string> spawnFaultsOf(const Level& level) {
    std::vector<std::string> faults;
    for (const Finding& finding : checkLevel(level)) {
        if (finding.subject.kind == ObjectKind::Spawn) {
            faults.push_back(finding.message);
        }
    }
    return faults;
}

/// Rays from the hall's doorway to a skeleton, against the triangles alone.
bool aRayFromTheDoorReaches(const Level& level, Vec3 feet) {
    const LevelIndex index(level);
    Random random(3);
    for (int ray = 0; ray < 500; ++ray) {
        const Vec3 eye{random.uniform(5, 7), random.uniform(0, 1), 1.7};
        const Vec3 target =
            feet + Vec3{random.uniform(-0.28, 0.28), random.uniform(-0.28, 0.28), random.uniform(0, 1.8)};
        if (!index.structures().firstHit(eye, target, Blocking::Sight)) {
            return true;
        }
    }
    return false;
}

TEST(Storeys, FixMovesASpawnUpToTheGalleryAndGivesItThatElevation) {
    Level level = test::galleryHall();
    level.rooms.edit(0).spawns = {{.id = "under", .at = {9, 10}}};
    EXPECT_TRUE(aRayFromTheDoorReaches(level, {9, 10, 0}));
    applyFix(level, planFix(level));

    const Spawn& moved = level.rooms.front().spawns.front();
    EXPECT_EQ(moved.at, (Vec2{9, 10}));
    EXPECT_EQ(moved.elevation, 3);
    EXPECT_THAT(spawnFaultsOf(level), testing::IsEmpty());
}

TEST(Storeys, FixLeavesAGalleryWithNoStairsAlone) {
    Level level = test::galleryHall();
    level.structures.eraseIf([](const Structure& structure) { return structure.id.starts_with("step"); });
    level.rooms.edit(0).spawns = {{.id = "under", .at = {9, 10}}};
    EXPECT_TRUE(planFix(level).moves.empty());
}

TEST(Storeys, ScatterFillsTheGallery) {
    Level level = test::galleryHall();
    EXPECT_THAT(scatterSpawns(level, {.rooms = {"hall"}, .addCover = false}).at(0),
                testing::FieldsAre("hall", 5, 0, 0));
    EXPECT_THAT(spawnFaultsOf(level), testing::IsEmpty());
    for (const Spawn& spawn : level.rooms.front().spawns) {
        EXPECT_EQ(spawn.elevation, 3);
        EXPECT_FALSE(aRayFromTheDoorReaches(level, baseOf(level.rooms.front(), spawn)));
    }
}

TEST(Storeys, CoverStandsOnItsRoomsFloorAndStopsAtTheCeiling) {
    Level level = test::galleryHall();
    test::addNamedBlock(level, "loft-ceiling", {{0, 0, 11}, {12, 12, 11.2}});
    level.player.elevation = 8;
    const ScatteredRoom result = scatterSpawns(level, {.rooms = {"loft"}}).at(0);
    EXPECT_EQ(result.missing, 0);
    ASSERT_FALSE(level.walls.empty());
    for (const Wall& wall : level.walls) {
        EXPECT_EQ(LevelIndex(level).elevationOf(wall), 8);
        EXPECT_LE(wall.height, 3);
    }
    EXPECT_THAT(spawnFaultsOf(level), testing::IsEmpty());
}

TEST(Storeys, HiddenGroundIsShadedOnItsOwnStorey) {
    const LevelIndex index(test::galleryHall());
    const Enemy& skeleton = *findById(index.level().catalog.enemies, "skeleton");
    const RoomGround ground = groundOf(index, index.level().rooms.front(), skeleton);
    EXPECT_TRUE(isShaded(ground, {9.01, 10.01}, 3));
    EXPECT_FALSE(isShaded(ground, {9.01, 10.01}, 0));
    EXPECT_FALSE(isShaded(ground, {9.01, 10.01}, 8));
    EXPECT_TRUE(isShaded({.hidden = ground.entries.at(0).layers}, {9.01, 10.01}, 0));
}

} // namespace
} // namespace alcove::editor
