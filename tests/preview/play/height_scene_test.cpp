#include "preview/cutaway.hpp"
#include "preview/editing_scene.hpp"
#include "preview/play/play_helpers.hpp"
#include "preview/scene_picking.hpp"

namespace alcove::editor::preview {
namespace {

Structure& addSlab(Level& level, const std::string& id, const Box& plan, double bottom, double top) {
    level.meshes.push_back({id, TriangleMesh::prism(rectangle(plan), bottom, top)});
    return level.structures.push_back({.id = id, .mesh = id});
}

/// A hall at z = 10 with a platform 1 m high, under a deck at z = 14. A spawn stands on each floor.
Level twoDecks() {
    const Box plan{{0, 0}, {16, 10}};
    Level level = test::emptyLevel();
    level.ground = false;
    level.player.start = Vec2{2, 2};
    level.player.elevation = 10;
    level.rooms.push_back({.id = "hall",
                           .outline = rectangle(plan),
                           .spawns = {{.id = "low", .at = {4, 5}}},
                           .elevation = 10,
                           .height = 3});
    level.rooms.push_back(
        {.id = "loft", .outline = rectangle(plan), .spawns = {{.id = "high", .at = {4, 5}}}, .elevation = 14});
    addSlab(level, "floor", plan, 9, 10);
    addSlab(level, "platform", {{10, 4}, {14, 8}}, 10, 11);
    addSlab(level, "deck", plan, 13.5, 14);
    return level;
}

class SceneWithHeight : public testing::Test {
protected:
    /// With another storey on show, so that a floor picks its room.
    Scene& build(double top = Box3::endless) {
        workspace.storey = {0, -1, 1};
        index.update(level);
        return scenery.build(index, workspace, Lens(lookAt(eye, {8, 5, 10}), 60, 1.5), 60, {.floor = 10, .top = top});
    }

    Ray towards(Vec3 point) const { return {eye, normalized(point - eye)}; }
    std::string pickedAt(Vec3 point) const { return scenery.pick(towards(point))->object.value_or(ObjectRef()).id; }

    Vec3 eye{8, 0, 30};
    Level level = twoDecks();
    LevelIndex index;
    Workspace workspace;
    EditingScene scenery;
};

TEST_F(SceneWithHeight, PicksOnlyWhatTheCutLeaves) {
    build();
    EXPECT_EQ(pickedAt({4, 5, 15}), "high");
    EXPECT_EQ(pickedAt({12, 6, 11}), "loft");
    build(13);
    EXPECT_EQ(pickedAt({4, 5, 11}), "low");
    EXPECT_EQ(pickedAt({12, 6, 11}), "platform");
    EXPECT_EQ(std::ranges::count(scenery.subjects(), "high", &ObjectRef::id), 0);
    EXPECT_FALSE(scenery.pick(towards({30, 5, 10})));
    workspace.hidden.insert({ObjectKind::Structure, "platform", {}});
    build(13);
    EXPECT_EQ(pickedAt({12, 6, 11}), "hall");
    workspace.select({ObjectKind::Structure, "floor", {}});
    EXPECT_EQ(pickedAt({12, 6, 11}), "floor");
}

TEST_F(SceneWithHeight, GlassIsPickedUnlessAFigureIsBehindItAndAColliderNever) {
    editById(level.structures, "deck")->blocksSight = false;
    level.rooms.erase(1);
    build();
    EXPECT_EQ(pickedAt({12, 6, 11}), "deck");
    EXPECT_EQ(pickedAt({4, 5, 11}), "low");
    editById(level.structures, "deck")->extras.properties = {{"drawn", false}};
    build();
    EXPECT_EQ(pickedAt({12, 6, 11}), "platform");
}

TEST_F(SceneWithHeight, FeetLandOnTopOfAPlatformBeforeItsSideAndUnderWater) {
    Structure& water = addSlab(level, "water", {{0, 0}, {16, 10}}, 10, 10.4);
    water.blocksSight = water.blocksMovement = false;
    const Scene& scene = build(13);
    EXPECT_LT(distance(*landingOf(scene, towards({12, 6, 11})), Vec3{12, 6, 11}), 1e-6);
    EXPECT_LT(distance(*landingOf(scene, towards({12, 4, 10.6})), Vec3{12, 3.5, 10}), 1e-6);
    EXPECT_LT(distance(*landingOf(scene, towards({4, 5, 10})), Vec3{4, 5, 10}), 1e-6);
    EXPECT_FALSE(landingOf(scene, towards({30, 5, 10})));
}

TEST_F(SceneWithHeight, TheCutStaysUnderTheCeilingAndSparesALevelWithNone) {
    index.update(level);
    EXPECT_NEAR(cutForStorey(index, 10, 20), 13.4, 1e-9);
    EXPECT_NEAR(cutForStorey(index, 10, 12.5), 12.5, 0.02);
    EXPECT_EQ(cutForStorey(index, 14, Box3::endless), Box3::endless);
}

TEST_F(SceneWithHeight, APortholeOpensOnASelectionThatIsHidden) {
    const Scene& scene = build();
    scenery.clearTheWay({4, 5});
    EXPECT_FALSE(scene.porthole);
    workspace.select({ObjectKind::Spawn, "low", "hall"});
    build();
    scenery.clearTheWay({4, 5});
    EXPECT_FALSE(isBehindStructure(scene, {4, 5, 11}));
    EXPECT_TRUE(isBehindStructure(scene, {12, 6, 11.5}));
    EXPECT_FALSE(scene.isCutAway({4, 5, 10}));
}

TEST_F(SceneWithHeight, ATopDownPlayerIsSeenUnderACeilingAndAFirstPersonOneKeepsIt) {
    EXPECT_EQ(sceneOf(PlayTest(level)).masonry.top, Box3::endless);
    level.camera.rig = Rig::TopDown;
    level.camera.pitch = 85;
    const PlayTest play(level);
    const Scene scene = sceneOf(play);
    EXPECT_GT(scene.masonry.top, 12);
    EXPECT_FALSE(isBehindStructure(scene, {2, 2, 11}));
    EXPECT_NEAR(std::ranges::find(scene.figures, Shape::Hero, &Figure::shape)->at.z, 10, 0.05);
}

TEST_F(SceneWithHeight, DebrisComesToRestOnItsOwnStorey) {
    index.update(level);
    const Terrain terrain(index);
    DebrisPhysics debris({});
    debris.burst(DebrisKind::Limb, {{8, 5, 15}, {0.4, 0.4, 1}}, {}, {7, 5}, terrain);
    for (int step = 0; step < 180; ++step) {
        debris.step(1.0 / 60);
    }
    Scene scene;
    debris.addFigures(scene);
    ASSERT_FALSE(scene.figures.empty());
    for (const Figure& piece : scene.figures) {
        EXPECT_NEAR(piece.at.z, 14.15, 0.15);
    }
}

TEST(Lens, NeverCullsGroundThatHasSomethingInThePicture) {
    for (const double pitch : {-89.0, -62.0, -20.0, 0.0, 45.0}) {
        const Lens lens({{3, 4, 5}, 30, pitch}, 60, 1.8);
        for (const Vec2 onPicture : {Vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0.5, 0.5}}) {
            const Vec3 point = lens.rayThrough(onPicture).at(40);
            EXPECT_TRUE(lens.mayShowOver(Box::around(point.plan(), 0.01))) << pitch;
            EXPECT_TRUE(lens.mayShow(Box3{point, point}.grown(0.01))) << pitch;
        }
    }
    EXPECT_FALSE(Lens({{}, 90, 0}, 60, 1).mayShowOver(Box::around({20, 10}, 1)));
}

} // namespace
} // namespace alcove::editor::preview
