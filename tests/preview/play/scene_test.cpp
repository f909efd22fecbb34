#include "preview/editing_scene.hpp"
#include "preview/play/play_helpers.hpp"

namespace alcove::editor::preview {
namespace {

TEST(Lens, EastIsToTheRightOfNorthAndUpIsUp) {
    const Lens lens({{0, 0, 1}, 90, 0}, 90, 2);
    const Vec2 seen = *lens.project({2, 4, 3});
    EXPECT_NEAR(seen.x, 0.625, 1e-9);
    EXPECT_NEAR(seen.y, 0.25, 1e-9);
    EXPECT_FALSE(lens.project({0, -1, 1}));
}

TEST(Lens, ARayThroughAPointsImageMeetsThatPoint) {
    const Lens lens({{20'000, 5, 9}, 33, -40}, 50, 1.5);
    const Vec3 point{20'007, 8, 1.2};
    EXPECT_LT(distance(*lens.rayThrough(*lens.project(point)).meetsHeight(point.z), point.plan()), 1e-6);
}

TEST(Shape, ComesFromTheNameThenTheIdThenTheSize) {
    EXPECT_EQ(shapeOf(Enemy{.id = "rat", .appearance = {.shape = "wraith"}}), Shape::Wraith);
    EXPECT_EQ(shapeOf(Enemy{.id = "GiantRat", .appearance = {.shape = "no such shape"}}), Shape::Rat);
    EXPECT_EQ(shapeOf(Enemy{.id = "pirate"}), Shape::Skeleton);
    EXPECT_EQ(shapeOf(Enemy{.id = "e7", .radius = 0.8, .height = 2.5}), Shape::Brute);
    EXPECT_EQ(shapeOf(PropKind{.id = "old_coffin"}), Shape::Sarcophagus);
    EXPECT_EQ(shapeOf(PropKind{.id = "p2", .height = 3}), Shape::Column);
}

TEST(EditingScene, PicksWhatIsInFrontAndPassesThroughWhatIsLockedOrHidden) {
    Level level = hallWithOneSkeleton({8, 5});
    level.walls.push_back({.id = "screen", .points = {{7, 3}, {9, 3}}});
    const LevelIndex index(level);
    const Lens lens(lookAt({8, 1, 5}, {8, 5, 1}), 45, 1);
    Workspace workspace;
    const auto pick = [&] {
        EditingScene scenery;
        scenery.build(index, workspace, lens, 50, {});
        return *scenery.pick(lens.rayThrough({0.5, 0.5}));
    };
    const ObjectRef screen{ObjectKind::Wall, "screen", {}};
    const ObjectRef spawn{ObjectKind::Spawn, "only", "hall"};
    EXPECT_EQ(pick().object, screen);
    workspace.hidden.insert(screen);
    EXPECT_EQ(pick().object, spawn);
    workspace.locked.insert(spawn);
    EXPECT_FALSE(pick().object);
    EXPECT_NEAR(pick().at.y, 6, 1e-6);
}

} // namespace
} // namespace alcove::editor::preview
