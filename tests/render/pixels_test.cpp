#include "analysis/checks/check.hpp"
#include "document/storage/storage.hpp"
#include "preview/editing_scene.hpp"
#include "render/pixels.hpp"
#include "support/paths.hpp"

#include <alcove/angles.hpp>

#include <gtest/gtest.h>

namespace alcove::editor::render {
namespace {

/// Each enemy that can stand on each point of the room, but for the points named.
std::vector<preview::Figure> everyEnemyOf(const Catalog& catalog, const Room& room,
                                          const std::set<std::string>& leftOut) {
    std::vector<preview::Figure> figures;
    const Territory* territory = combatTerritoryOf(catalog, room);
    for (const Spawn& spawn : room.spawns) {
        if (territory == nullptr || leftOut.contains(spawn.id)) {
            continue;
        }
        for (const Enemy* enemy : enemiesFor(catalog, *territory, spawn)) {
            figures.push_back(preview::figureOf(*enemy, baseOf(room, spawn), spawn.facing));
            figures.back().castsShadow = false;
        }
    }
    return figures;
}

TEST_F(Pixels, NothingPastARadialCutoffShows) {
    for (const double bearing : {90.0, 130.0}) {
        EXPECT_TRUE(showsGiantAt(directionOf(bearing) * 14)) << bearing;
        EXPECT_FALSE(showsGiantAt(directionOf(bearing) * (15.01 + giant.radius))) << bearing;
    }
}

TEST_F(Pixels, DepthFogReachesFurtherAtTheSideButNothingPastItsCutoffShows) {
    level.fog.mode = FogMode::Depth;
    EXPECT_TRUE(showsGiantAt({12, 14}));
    EXPECT_FALSE(showsGiantAt({12, 15.01 + giant.radius}));
    EXPECT_FALSE(showsGiantAt({0, 15.01 + giant.radius}));
}

TEST_F(Pixels, ThePlayerShowsThroughAWallAndNobodyElseDoes) {
    level.walls.push_back({.id = "wall", .points = {{-9, 4}, {9, 4}}});
    Scene scene = sceneFrom(facingNorth);
    const Image bare = shoot(scene);
    scene.figures.push_back(preview::figureOf(giant, {0, 6, 0}, 0));
    scene.figures.back().castsShadow = false;
    EXPECT_TRUE(shoot(scene) == bare);
    scene.figures.back().showsThrough = true;
    EXPECT_FALSE(shoot(scene) == bare);
}

TEST_F(Pixels, AWallPastTheCutoffLeavesOnlyFog) {
    const Image open = shoot(sceneFrom(facingNorth));
    level.walls.push_back({.id = "far", .points = {{-30, 16}, {30, 16}}, .height = 9});
    EXPECT_TRUE(shoot(sceneFrom(facingNorth)) == open);
    level.walls.edit(0).points = {{-30, 12}, {30, 12}};
    EXPECT_FALSE(shoot(sceneFrom(facingNorth)) == open);
    level.walls.clear();
    EXPECT_TRUE(shoot(sceneFrom(facingNorth)) == open);
}

TEST_F(Pixels, AnEnemyBehindAPillarDoesNotShowEvenTwentyKilometresOut) {
    const Vec2 far{20'000, -20'000};
    const View view{atHeight(far, 1.7), 90, 0};
    EXPECT_TRUE(showsGiantAt(far + Vec2{0, 8}, view));
    level.walls.push_back(
        {.id = "pillar", .points = rectangle({far + Vec2{-0.5, 5}, far + Vec2{0.5, 6}}), .solid = true});
    EXPECT_FALSE(showsGiantAt(far + Vec2{0, 8}, view));
}

TEST_F(Pixels, APillarShadowsATorch) {
    const Vec3 behind{2.5, 0, 0};
    const Vec3 beside{1, 4, 0};
    const int litBeside = redAt(torchlit(), beside);
    EXPECT_GT(redAt(torchlit(), behind), 20);
    level.walls.push_back({.id = "pillar", .points = rectangle({{-1, -0.7}, {0, 0.7}}), .solid = true});
    EXPECT_EQ(redAt(torchlit(), behind), 0);
    EXPECT_EQ(redAt(torchlit(), beside), litBeside);
}

TEST_F(Pixels, LowCoverCastsAShortShadowAndAnEnemyAMovingOne) {
    const Vec3 near{0, 0, 0};
    const Vec3 far{3.5, 0, 0};
    const int litNear = redAt(torchlit(), near);
    const int litFar = redAt(torchlit(), far);
    Scene scene = torchlit();
    scene.figures.push_back(preview::figureOf(giant, {-2, 0, 0}, 0));
    EXPECT_LT(redAt(scene, far), litFar / 2);
    scene.figures.back().at.y = 3;
    EXPECT_EQ(redAt(scene, far), litFar);

    level.walls.push_back({.id = "low", .points = {{-1, -2}, {-1, 2}}, .height = 1});
    EXPECT_LT(redAt(torchlit(), near), litNear / 2);
    EXPECT_EQ(redAt(torchlit(), far), litFar);
}

TEST_F(Pixels, ATorchFlickers) {
    EXPECT_NE(redAt(torchlit(0), {-3, 0, 0}), redAt(torchlit(0.2), {-3, 0, 0}));
}

TEST_F(Pixels, ExactWallsLeaveASlitOpen) {
    level.walls.push_back({.id = "west", .points = {{-9, 3}, {-0.04, 3}}});
    level.walls.push_back({.id = "east", .points = {{0.04, 3}, {9, 3}}});
    Scene scene = sceneFrom(facingNorth);
    scene.masonry.exact = true;
    const Image without = shoot(scene);
    scene.figures.push_back(preview::figureOf(giant, {0, 8, 0}, 270));
    EXPECT_FALSE(shoot(scene) == without);
}

// The renderer shares no code with the proofs, so it can referee them, and they it.
TEST_F(Pixels, NoSpawnOfTheSampleThatIsCalledHiddenShowsFromADoor) {
    level = openLevel(test::sourceFolder());
    index.update(level);
    std::set<std::string> visible;
    for (const Finding& finding : checkLevel(level)) {
        visible.insert(finding.subject.id);
    }
    const Workspace workspace;
    preview::EditingScene scenery;
    std::size_t bodies = 0;
    for (const Room& room : level.rooms) {
        const std::vector<preview::Figure> hidden = everyEnemyOf(level.catalog, room, visible);
        bodies += hidden.size();
        for (const Door& door : room.doors) {
            for (const double along : {0.0, 1.0}) {
                const Vec2 inward = inwardNormal(room, door);
                const Vec2 contact =
                    lerp(door.span.a, door.span.b, 0.1 + 0.8 * along) + inward * level.player.entryDepth;
                const preview::Lens wide(entryView(index, room, door, contact, headingOf(inward)), 110,
                                         level.camera.aspect);
                Scene& scene = scenery.build(index, workspace, wide, level.fog.cutoff, {.spawns = false});
                const Image empty = shoot(scene);
                scene.figures.insert(scene.figures.end(), hidden.begin(), hidden.end());
                EXPECT_TRUE(shoot(scene) == empty) << door.id << " of " << room.id;
            }
        }
    }
    EXPECT_GT(bodies, 50U);
}

TEST_F(Pixels, AMissingModelFallsBackToTheShape) {
    Scene scene = sceneFrom(facingNorth);
    scene.figures.push_back(preview::figureOf(giant, {0, 5, 0}, 270));
    const Image shape = shoot(scene);
    scene.figures.back().model = "no-such-file.glb";
    EXPECT_TRUE(shoot(scene) == shape);
}

} // namespace
} // namespace alcove::editor::render
