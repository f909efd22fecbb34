#include "preview/cutaway.hpp"
#include "render/pixels.hpp"

#include <alcove/random.hpp>
#include <alcove/sight.hpp>

namespace alcove::editor::render {
namespace {

Structure& addStructure(Level& level, TriangleMesh shape) {
    const std::string id = "part" + std::to_string(level.meshes.size());
    level.meshes.push_back({id, std::move(shape)});
    return level.structures.push_back({.id = id, .mesh = id});
}

Structure& addBlock(Level& level, const Box& plan, double bottom, double top) {
    return addStructure(level, TriangleMesh::prism(rectangle(plan), bottom, top));
}

/// Across y = 4, facing south, in `strips` loose pieces.
TriangleMesh screenOf(int strips) {
    TriangleMesh screen;
    for (int strip = 0; strip < strips; ++strip) {
        const double west = -20 + 40.0 * strip / strips;
        const double east = -20 + 40.0 * (strip + 1) / strips;
        screen.addFace(std::array<Vec3, 4>{{{west, 4, -1}, {east, 4, -1}, {east, 4, 9}, {west, 4, 9}}});
    }
    return screen;
}

int largestDifference(const Image& first, const Image& second) {
    int largest = 0;
    for (std::size_t index = 0; index < first.size(); ++index) {
        largest = std::max(largest, std::abs(first[index] - second[index]));
    }
    return largest;
}

TEST_F(Pixels, AOneSidedFaceHidesFromItsFrontOnlyEvenWhenMirrored) {
    const View fromNorth{{0, 8, 1.7}, 270, 0};
    addStructure(level, screenOf(1));
    EXPECT_FALSE(showsGiantAt({0, 8}));
    EXPECT_FALSE(showsGiantAt({0, 0}, fromNorth));
    level.structures.edit(0).oneSided = true;
    for (const double mirror : {1.0, -1.0}) {
        level.structures.edit(0).transform = Affine::scaling({mirror, 1, 1});
        EXPECT_FALSE(showsGiantAt({0, 8})) << mirror;
        EXPECT_TRUE(showsGiantAt({0, 0}, fromNorth)) << mirror;
    }
}

TEST_F(Pixels, GlassShowsButHidesNothingAndAColliderDoesNeither) {
    const Image open = shoot(sceneFrom(facingNorth));
    addStructure(level, screenOf(1)).blocksSight = false;
    EXPECT_FALSE(shoot(sceneFrom(facingNorth)) == open);
    EXPECT_TRUE(showsGiantAt({0, 8}));
    level.structures.edit(0).extras.properties = {{"drawn", false}};
    EXPECT_LE(largestDifference(shoot(sceneFrom(facingNorth)), open), 1);
}

TEST_F(Pixels, SeamsBetweenLoosePiecesNeitherShowNorLeakFarFromTheOrigin) {
    const Vec3 far{20'000.3, -20'000.7, 300};
    const View view{far + facingNorth.eye, 80, 0};
    addStructure(level, screenOf(1)).transform = Affine::moving(far);
    const Image whole = shoot(sceneFrom(view));
    level.meshes.edit(0).shape = screenOf(97);
    EXPECT_LT(largestDifference(shoot(sceneFrom(view)), whole), 12);
    EXPECT_FALSE(showsGiantAt(far.plan() + Vec2{0, 8}, view, far.z));
    EXPECT_TRUE(showsGiantAt(far.plan() + Vec2{0, 3}, view, far.z));
}

TEST_F(Pixels, StructuresPastTheCutoffLeaveOnlyFogAndSoDoesALevelWithNoGround) {
    level.ground = false;
    const Image fog = shoot(sceneFrom(facingNorth));
    EXPECT_TRUE(std::equal(fog.begin(), fog.end() - 4, fog.begin() + 4));
    addBlock(level, {{-3, 15.1}, {3, 17}}, 0, 3);
    addBlock(level, {{4, 15.1}, {6, 17}}, 0, 3).blocksSight = false;
    EXPECT_TRUE(shoot(sceneFrom(facingNorth)) == fog);
    level.structures.edit(0).transform = Affine::moving({0, -5, 0});
    EXPECT_FALSE(shoot(sceneFrom(facingNorth)) == fog);
}

TEST_F(Pixels, AWallRisesWithItsRoom) {
    level.rooms.push_back({.id = "loft", .outline = rectangle({{40, 40}, {44, 44}})});
    level.walls.push_back({.id = "screen", .points = {{-9, 4}, {9, 4}}, .room = "loft"});
    EXPECT_FALSE(showsGiantAt({0, 8}));
    level.rooms.edit(0).elevation = 30;
    EXPECT_TRUE(showsGiantAt({0, 8}));
    EXPECT_FALSE(showsGiantAt({0, 8}, {{0, 0, 31.7}, 90, 0}, 30));
}

TEST_F(Pixels, AStructureShadowsATorchUntilItIsMovedAndGlassDoesNot) {
    const Vec3 behind{2.5, 0, 0};
    const Vec3 beside{1, 4, 0};
    const int lit = redAt(torchlit(), behind);
    const int litBeside = redAt(torchlit(), beside);
    EXPECT_GT(std::min(lit, litBeside), 10);
    addBlock(level, {{-1, -0.7}, {0, 0.7}}, 0, 3);
    EXPECT_EQ(redAt(torchlit(), behind), 0);
    EXPECT_NEAR(redAt(torchlit(), beside), litBeside, 1);
    level.structures.edit(0).transform = Affine::moving({0, 5, 0});
    EXPECT_NEAR(redAt(torchlit(), behind), lit, 1);
    level.structures.edit(0).transform = {};
    level.structures.edit(0).blocksSight = false;
    EXPECT_NEAR(redAt(torchlit(), behind), lit, 1);
}

TEST_F(Pixels, ATorchDoesNotLightTheStoreyBelow) {
    level.ground = false;
    addBlock(level, {{-9, -9}, {9, 9}}, -3.2, -3);
    const auto crypt = [&] {
        Scene scene = torchlit();
        scene.lens = preview::Lens(View{{-4, -3, -1}, 90, -30}, level.camera);
        return redAt(scene, {-4, 0, -3});
    };
    EXPECT_GT(crypt(), 20);
    addBlock(level, {{-9, -9}, {9, 9}}, -0.2, 0);
    EXPECT_EQ(crypt(), 0);
}

TEST_F(Pixels, TheCutAndThePortholeUncoverWhatIsUnderACeiling) {
    addBlock(level, {{-9, -9}, {9, 9}}, 3, 3.2);
    const auto showsGiant = [&](Scene scene, Vec3 feet) {
        const Image without = shoot(scene);
        scene.figures.push_back(preview::figureOf(giant, feet, 0));
        return shoot(scene) != without;
    };
    Scene scene = sceneFrom(fromAbove);
    EXPECT_FALSE(showsGiant(scene, {}));
    preview::keepInSight(scene, {{0, 0}, giant.radius, giant.height});
    EXPECT_TRUE(showsGiant(scene, {}));
    EXPECT_FALSE(showsGiant(scene, {6, 0, 0}));
    scene.porthole.reset();
    scene.masonry.top = 2.9;
    EXPECT_TRUE(showsGiant(scene, {6, 0, 0}));
    EXPECT_FALSE(showsGiant(scene, {3, 0, 3.2}));
}

TEST_F(Pixels, TheCutFillsASolidButNotTheSameWallsWithoutALid) {
    addBlock(level, {{-3, -3}, {3, 3}}, -1, 5);
    const auto showsGiantInside = [&] {
        Scene scene = sceneFrom(fromAbove);
        scene.masonry.top = 3;
        const Image without = shoot(scene);
        scene.figures.push_back(preview::figureOf(giant, {}, 0));
        return shoot(scene) != without;
    };
    EXPECT_FALSE(showsGiantInside());
    level.meshes.edit(0).shape.triangles.resize(8);
    EXPECT_TRUE(showsGiantInside());
}

TEST_F(Pixels, AnEditSendsOnlyWhatLiesNearItToTheGraphicsCard) {
    addBlock(level, {{-6, 2}, {-5, 3}}, 0, 1);
    addBlock(level, {{5, 2}, {6, 3}}, 0, 1);
    shoot(sceneFrom(fromAbove));
    EXPECT_EQ(renderer->trianglesUploaded(), 24U);
    level.structures.edit(1).transform = Affine::moving({0, 1, 0});
    shoot(sceneFrom(fromAbove));
    shoot(sceneFrom(fromAbove));
    EXPECT_EQ(renderer->trianglesUploaded(), 36U);
}

// The renderer shares no code with the proofs, so it can referee them, and they it.
TEST_F(Pixels, AmongLooseTrianglesNoHiddenBodyShowsAndEveryFindingDoes) {
    constexpr double floor = 5;
    level.ground = false;
    level.fog.cutoff = 40;
    level.rooms.push_back({.id = "hall",
                           .outline = rectangle({{-8, 0}, {8, 14}}),
                           .doors = {{"south", {{-0.5, 0}, {0.5, 0}}}},
                           .elevation = floor});
    addBlock(level, {{-9, -2}, {9, 15}}, floor - 1, floor);
    Random random(7);
    for (int panel = 0; panel < 5; ++panel) {
        const Vec3 middle{random.uniform(-5, 5), random.uniform(3, 6), floor + random.uniform(0.5, 3)};
        const auto near = [&](double x, double z) { return middle + Vec3{x, random.uniform(-0.5, 0.5), z}; };
        TriangleMesh shape;
        shape.add({near(-2.5, -2), near(2.5, -2), near(0, 2.5)});
        if (panel % 2 == 1) {
            std::swap(shape.triangles[0][0], shape.triangles[0][1]);
        }
        addStructure(level, shape).oneSided = panel % 3 == 0;
    }
    index.update(level);
    RoomSight sight(index, index.level().rooms[0]);
    std::vector<preview::Figure> hidden;
    int found = 0;
    for (int attempt = 0; attempt < 60; ++attempt) {
        const Body body{{random.uniform(-7, 7), random.uniform(8, 13)}, 0.3, 1, floor + random.uniform(0, 2)};
        const auto line = sight.worstLine(body);
        if (!line) {
            hidden.push_back(
                {.shape = preview::Shape::Column, .at = atHeight(body.at, body.elevation), .size = {0.6, 0.6, 1}});
        } else if (line->proven && found++ < 8) {
            // Through a long lens, since the line may graze an edge.
            Scene scene = sceneFrom({});
            scene.lens = preview::Lens(preview::lookAt(line->eye, line->target), 0.5, level.camera.aspect);
            const Image without = shoot(scene);
            scene.figures.push_back({.at = atHeight(body.at, body.elevation), .size = {0.6, 0.6, 1}});
            EXPECT_FALSE(shoot(scene) == without) << attempt;
        }
    }
    EXPECT_GT(hidden.size(), 5U);
    EXPECT_GT(found, 5);
    for (const Vec2 place : {Vec2{-0.49, 0}, {0.49, 0}, {-0.49, 0.99}, {0.49, 0.99}, {0, 0.5}}) {
        Scene scene = sceneFrom({atHeight(place, floor + level.camera.eyeHeight), 90, 0});
        const Image without = shoot(scene);
        scene.figures = hidden;
        EXPECT_TRUE(shoot(scene) == without) << place.x << ' ' << place.y;
    }
}

} // namespace
} // namespace alcove::editor::render
