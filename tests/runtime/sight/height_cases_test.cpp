#include "allocations/allocations.hpp"
#include "random_rooms.hpp"
#include "support/referee.hpp"
#include "support/scenes.hpp"

#include <alcove/angles.hpp>
#include <alcove/frustum.hpp>
#include <alcove/random.hpp>
#include <alcove/sight.hpp>

#include <gtest/gtest.h>

// Cases with height, worked out on paper. The entry zone is x from 7 to 9 and y from -0.4 to 1, and the eye is 1.7 m
// above its floor unless a case says otherwise.

namespace alcove::test {
namespace {

/// Upright along y, facing south, toward the door.
TriangleMesh panel(double y, double west, double east, double bottom, double top) {
    TriangleMesh mesh;
    mesh.addFace(std::array{Vec3{west, y, bottom}, Vec3{east, y, bottom}, Vec3{east, y, top}, Vec3{west, y, top}});
    return mesh;
}

TriangleMesh screenAt(double y, double bottom, double top) {
    return panel(y, -1, 17, bottom, top);
}

TriangleMesh block(const Box& plan, double bottom, double top) {
    return TriangleMesh::prism(rectangle(plan), bottom, top);
}

class TallHall : public testing::Test {
protected:
    TallHall() {
        level.walls.erase(1);
        level.fog.cutoff = 30;
    }

    void add(TriangleMesh shape, Structure structure = {}) {
        addStructure(level, std::move(shape), std::move(structure));
    }

    /// A screen at y = 5 with a square hole around (8, 1.7).
    void addPeephole(double size) {
        add(panel(5, -1, 8 - size / 2, 0, 9));
        add(panel(5, 8 + size / 2, 17, 0, 9));
        add(panel(5, 7, 9, 0, 1.7 - size / 2));
        add(panel(5, 7, 9, 1.7 + size / 2, 9));
    }

    std::optional<SightLine> lineTo(Vec3 feet, double radius = 0.4, double height = 1.8) const {
        const LevelIndex index(level);
        return RoomSight(index, level.rooms.front()).worstLine({feet.plan(), radius, height, feet.z});
    }

    bool isSeen(Vec3 feet, double radius = 0.4, double height = 1.8) const {
        const std::optional<SightLine> line = lineTo(feet, radius, height);
        EXPECT_TRUE(!line || line->proven);
        return line.has_value();
    }

    Level level = pillarHall();
};

TEST_F(TallHall, AStepLiftsAHeadOverAWall) {
    // From (y, z) = (-0.4, 1.7) over 2 m at y = 5, the line is at 2.2 m by the body's near side at y = 8.6.
    level.walls.push_back({.points = {{0, 5}, {16, 5}}, .height = 2});
    EXPECT_FALSE(isSeen({8, 9, 0.39}));
    EXPECT_TRUE(isSeen({8, 9, 0.41}));
}

TEST_F(TallHall, AJumpSeesOverAndACrouchSeesUnder) {
    add(screenAt(5, 0.5, 2));
    // From (1, 1.7) under 0.5 m at y = 5 the line lands at y = 6.67, and from (-0.4, 1.7) at y = 7.25.
    EXPECT_TRUE(isSeen({8, 7.6, 0}));
    EXPECT_FALSE(isSeen({8, 7.7, 0}));

    // From (-0.4, 1) it lands at y = 10.4.
    level.camera.eyeRange = {1, 1.7};
    EXPECT_TRUE(isSeen({8, 10.75, 0}));
    EXPECT_FALSE(isSeen({8, 10.85, 0}));

    // From (1, 2.6) over 2 m it is down to a rat's 0.5 m at y = 15.
    level.camera.eyeRange = {1.7, 2.6};
    EXPECT_FALSE(isSeen({8, 14.7, 0}, 0.25, 0.5));
    EXPECT_TRUE(isSeen({8, 14.8, 0}, 0.25, 0.5));
}

TEST_F(TallHall, TheEyeRisesWithAStairInTheDoorwayAndSinksWithOneGoingDown) {
    add(screenAt(5, -9, 2));
    EXPECT_FALSE(isSeen({8, 9, 0}));
    const Level before = level;
    add(block({{7, 0.3}, {9, 3}}, 0, 0.3));
    add(block({{7, 0.7}, {9, 3}}, 0.3, 0.6));
    // From (1, 2.3) over 2 m the line is down to 1.8 m at y = 7.67.
    EXPECT_FALSE(isSeen({8, 7.2, 0}));
    EXPECT_NEAR(lineTo({8, 7.3, 0}).value().eye.z, 2.3, 1e-6);

    level = before;
    level.ground = false;
    EXPECT_TRUE(isSeen({8, 9, 0.5}));
    add(block({{0, -1}, {16, 4}}, -1, -0.4));
    EXPECT_FALSE(isSeen({8, 9, 0.5}));
}

TEST_F(TallHall, ALowCeilingCutsOffTheTopOfAJump) {
    level.camera.eyeRange = {1, 2.6};
    add(screenAt(5, 0, 2.1));
    EXPECT_TRUE(isSeen({8, 9, 0}));
    TriangleMesh ceiling;
    ceiling.addFace(std::array{Vec3{6, -1, 2}, Vec3{6, 2, 2}, Vec3{10, 2, 2}, Vec3{10, -1, 2}});
    add(ceiling, {.oneSided = true});
    EXPECT_FALSE(isSeen({8, 9, 0}));
}

TEST_F(TallHall, SpaceBehindAShutDoorHoldsNoEyeUnlessThereIsAWayRound) {
    const Level open = level;
    add(screenAt(0.5, 0, 4));
    EXPECT_FALSE(isSeen({8, 9, 0}));
    EXPECT_FALSE(isSeen({8, 0.95, 0}));

    level = open;
    add(panel(0.5, -1, 8.8, 0, 4));
    EXPECT_TRUE(isSeen({1, 1, 0}));

    level = open;
    add(screenAt(0.5, 0, 4), {.blocksSight = false});
    EXPECT_LT(lineTo({8, 9, 0}).value().eye.y, 0.5);
}

TEST_F(TallHall, GlassAtTheVeryEdgeOfTheZoneIsSeenThrough) {
    level.camera.eyeRange = {1, 2.6};
    add(block({{0, -1}, {16, 2}}, 2.5, 3));
    add(block({{0, -1}, {16, 2}}, 0, 0.01));
    add(block({{6, -1}, {7, 1.1}}, 0, 3));
    add(block({{9, -1}, {10, 1.1}}, 0, 3));
    add(screenAt(1.05, 0, 1.5));
    const Level open = level;
    for (int step = -12; step <= 12; ++step) {
        level = open;
        add(screenAt(1 + step * 0.0001, 0, 4), {.blocksSight = false});
        EXPECT_TRUE(isSeen({8, 15, 1.6}, 0.2, 0.2)) << step;
        EXPECT_TRUE(isSeen({14, 12, 1.6}, 0.2, 0.2)) << step;
    }
}

TEST_F(TallHall, NoEyeIsInsideAJambThatTheSpanRunsInto) {
    add(block({{5, -1}, {7.5, 3}}, -1, 5), {.oneSided = true});
    EXPECT_FALSE(isSeen({2, 1, 0}));
}

TEST_F(TallHall, AOneSidedFaceHidesFromItsFrontEvenWhenMirrored) {
    const Level empty = level;
    const auto hides = [&](const Affine& transform) {
        level = empty;
        add(panel(0, -9, 9, 0, 4), {.transform = Affine::moving({8, 5, 0}) * transform, .oneSided = true});
        return !isSeen({8, 9, 0});
    };
    EXPECT_TRUE(hides({}));
    EXPECT_TRUE(hides(Affine::scaling({-1, 1, 1})));
    EXPECT_FALSE(hides(Affine::turning(180)));
    EXPECT_FALSE(hides(Affine::scaling({1, -1, 1})));
    EXPECT_FALSE(hides(Affine::scaling({1, 1, 0})));
}

TEST_F(TallHall, APeepholeIsSeenThroughAndAPinholeIsNot) {
    const Level empty = level;
    for (const double size : {0.02, 0.002, 0.0009}) {
        level = empty;
        level.camera.eyeRange = {1, 2.6};
        addPeephole(size);
        EXPECT_EQ(isSeen({8, 9, 0}), size > 0.001) << size;
    }
}

TEST_F(TallHall, GapsUnderAMillimetreAreClosedAtAnyAngle) {
    const Level empty = level;
    add(panel(5, -1, 8, 0, 4));
    add(panel(5.0009, 8, 17, 0, 4));
    EXPECT_FALSE(isSeen({8, 5.6, 0}));

    level = empty;
    add(panel(5, -1, 7.9991, 0, 4));
    add(panel(0, -0.5, 0.5, 0, 4), {.transform = Affine::moving({8, 5, 0}) * Affine::turning(90)});
    add(panel(5.5, 8, 17, 0, 4));
    EXPECT_FALSE(isSeen({7.7, 9, 0}));
}

TEST_F(TallHall, TheBodyIsRoundAndMayStandFlush) {
    add(screenAt(5, 0, 4),
        {.transform = Affine::moving({8, 5, 0}) * Affine::turning(20) * Affine::moving({-8, -5, 0})});
    EXPECT_FALSE(isSeen(atHeight(Vec2{8, 5} + directionOf(110) * 0.4, 0)));
    EXPECT_TRUE(isSeen(atHeight(Vec2{8, 5} + directionOf(110) * 0.398, 0)));
}

TEST_F(TallHall, FogIsMeasuredOnThePlanAtAnyHeight) {
    level.fog.cutoff = 10;
    EXPECT_TRUE(isSeen({8, 11.399, 5}));
    EXPECT_FALSE(isSeen({8, 11.401, 5}));
    level.fog = {.cutoff = 5, .mode = FogMode::Depth};
    EXPECT_TRUE(isSeen({8, 1.4 + 7.72, 5}));
    EXPECT_FALSE(isSeen({8, 1.4 + 7.73, 5}));
}

TEST_F(TallHall, AGalleryHidesWhatStandsBackFromItsEdgeAndTheGroundHidesNothing) {
    // From (-0.4, 1.7) past the edge at (5, 4), the line is up to 5.8 m at y = 9.226.
    add(block({{-1, 5}, {17, 17}}, 3.8, 4));
    EXPECT_TRUE(isSeen({8, 9.6, 4}));
    EXPECT_FALSE(isSeen({8, 9.65, 4}));
    EXPECT_TRUE(isSeen({8, 9, -5}));
}

TEST_F(TallHall, WallsAndRoofsStandOnTheirRoomsElevation) {
    level.walls.push_back({.points = {{0, 5}, {16, 5}}, .room = "hall"});
    level.rooms.edit(0).elevation = 10;
    EXPECT_FALSE(isSeen({8, 9, 10}));
    level.walls.edit(level.walls.size() - 1).elevation = 0;
    EXPECT_TRUE(isSeen({8, 9, 10}));

    level.rooms.push_back({.id = "crypt", .outline = rectangle({{-9, -9}, {25, 25}}), .roof = 3, .elevation = 6});
    EXPECT_FALSE(isSeen({8, 9, 6}));
    level.rooms.edit(1).elevation = 10;
    EXPECT_TRUE(isSeen({8, 9, 14})) << "a roof hides nothing from below";
}

TEST_F(TallHall, ABodyInsideTheEyeVolumeIsAnError) {
    level.camera.eyeRange = {1, 2.6};
    const SightLine line = lineTo({7.3, -0.1, 1.5}, 0.1, 0.3).value();
    EXPECT_TRUE(line.ahead && line.proven);
}

TEST_F(TallHall, TheStartBelongsToItsOwnStorey) {
    add(screenAt(5, 0, 9));
    level.player.start = Vec2{8, 14};
    level.rooms.edit(0).height = 3;
    EXPECT_EQ(lineTo({8, 9, 0}).value().door, nullptr);
    level.player.elevation = 4;
    EXPECT_FALSE(holdsStart(level, level.rooms.front()));
    EXPECT_FALSE(isSeen({8, 9, 0}));
}

TEST_F(TallHall, DoubledFlippedAndEmptyTrianglesAndSliversChangeNothing) {
    TriangleMesh fan;
    constexpr int slivers = 600;
    for (int sliver = 0; sliver < slivers; ++sliver) {
        const Vec3 left{-20 + 56.0 * sliver / slivers, 5, 9};
        const Vec3 right{-20 + 56.0 * (sliver + 1) / slivers, 5, 9};
        const Vec3 hub{8, 5, -3};
        fan.add({hub, left, right});
        fan.add(sliver % 3 == 0 ? Triangle{hub, right, left} : Triangle{hub, left, left});
        fan.add({left, lerp(left, hub, 0.5) + Vec3{1e-12, 0, 0}, hub});
    }
    add(fan);
    EXPECT_FALSE(isSeen({8, 9, 0}));
    EXPECT_TRUE(isSeen({8, 4.5, 0}));
}

TEST_F(TallHall, AFinelyDividedRoughWallHidesUntilOneCellIsMissing) {
    const auto wallWithout = [](int missing) {
        const auto corner = [](int x, int z) {
            return Vec3{6 + x * 0.05, 5 + (x * 7 + z * z * 3) % 5 * 0.01, z * 0.05 - 0.5};
        };
        TriangleMesh wall;
        for (int cell = 0; cell < 80 * 80; ++cell) {
            const int x = cell % 80;
            const int z = cell / 80;
            if (cell != missing) {
                wall.add({corner(x, z), corner(x + 1, z), corner(x + 1, z + 1)});
                wall.add({corner(x, z), corner(x + 1, z + 1), corner(x, z + 1)});
            }
        }
        return wall;
    };
    const Level empty = level;
    add(wallWithout(-1));
    EXPECT_FALSE(isSeen({8, 9, 0}));
    level = empty;
    add(wallWithout(35 * 80 + 47));
    EXPECT_TRUE(isSeen({8, 9, 0}));
}

TEST_F(TallHall, ARoughWallOfAnyShapeHidesJustWhatRaysSayItDoes) {
    const Level empty = level;
    int seen = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random(seed);
        constexpr std::size_t side = 41;
        const double roughness = random.uniform(0, 0.15);
        const double bend = random.uniform(-0.2, 0.2);
        std::vector<Vec3> corners;
        for (std::size_t corner = 0; corner < side * side; ++corner) {
            const std::size_t row = corner / side;
            const double x = static_cast<double>(corner % side) * 0.1 - 2;
            corners.push_back({8 + x + random.uniform(-0.02, 0.02), 5 + bend * x * x + random.uniform(0, roughness),
                               static_cast<double>(row) * 0.1 - 0.5});
        }
        TriangleMesh wall{corners};
        const auto hole = static_cast<std::uint32_t>(side * (8 + random.below(18)) + 10 + random.below(20));
        const bool oneSided = random.chance(0.5);
        for (std::uint32_t cell = 0; cell < side * (side - 1); ++cell) {
            const auto above = static_cast<std::uint32_t>(cell + side);
            if (cell % side + 1 < side) {
                wall.triangles.push_back({cell, cell + 1, above + 1});
                wall.triangles.push_back({cell, above + 1, above});
            }
            if (cell == hole && oneSided) {
                std::ranges::reverse(wall.triangles.back());
            } else if (cell == hole) {
                wall.triangles.pop_back();
            }
        }
        level = empty;
        level.camera.eyeRange = {1, 2.6};
        add(wall, {.oneSided = oneSided});
        const Referee referee(level, level.rooms.front());
        const bool called = isSeen({8, 9, 0});
        seen += called ? 1 : 0;

        // Only lines through the hole can be clear, so the rays are aimed at it.
        const Vec3 middle = (corners[hole] + corners[hole + side] + corners[hole + side + 1]) / 3;
        for (int ray = 0; !called && ray < 300; ++ray) {
            const Vec3 eye{random.uniform(7.01, 8.99), random.uniform(-0.39, 0.99), random.uniform(1.01, 2.59)};
            const Vec3 target = lerp(eye, middle, (9 - eye.y) / (middle.y - eye.y));
            const bool onBody = std::abs(target.x - 8) < 0.39 && target.z > 0.01 && target.z < 1.79;
            EXPECT_FALSE(onBody && referee.isClear(eye, target, 2e-3)) << "seed " << seed;
        }
    }
    EXPECT_GT(seen, 10);
    EXPECT_LT(seen, 40);
}

TEST_F(TallHall, TrianglesPullTheBoomInAndPushItDown) {
    level.camera.rig = Rig::ThirdPerson;
    level.camera.shoulderOffset = 0;
    add(screenAt(6, 0, 4), {.oneSided = true});
    add(block({{0, 11}, {16, 16}}, 1.95, 3));
    const LevelIndex index(level);
    EXPECT_NEAR(placeCamera(index, {3, 8}, 90).eye.y, 6.2, 1e-9);
    EXPECT_NEAR(placeCamera(index, {3, 8}, 90, 0, {.elevation = 3}).eye.y, 5, 1e-9);
    EXPECT_NEAR(placeCamera(index, {3, 12}, 90).eye.z, 1.75, 1e-9);
}

TEST_F(TallHall, ABoomReachesRoundAScreenButNotThroughOne) {
    level.camera.rig = Rig::ThirdPerson;
    const Level empty = level;
    add(panel(2, 6.5, 9.5, 0, 4));
    EXPECT_TRUE(isSeen({8, 3.5, 0}));
    level = empty;
    add(screenAt(2, 0, 4));
    EXPECT_FALSE(isSeen({8, 3.5, 0}));
}

TEST_F(TallHall, ATopDownCameraRisesWithItsDoor) {
    // Straight down from 12 m above the door, the screen reaches 9.24 m north of the eye 4 m below it.
    level.camera.rig = Rig::TopDown;
    level.camera.pitch = 90;
    level.rooms.edit(0).doors.front().elevation = 4;
    EXPECT_TRUE(isSeen({8, 1 + 9.2 + 0.4, 0}));
    EXPECT_FALSE(isSeen({8, 1 + 9.3 + 0.4, 0}));
    add(block({{0, 3}, {16, 16}}, 2, 2.2));
    EXPECT_FALSE(isSeen({8, 8, 0}));
}

TEST_F(TallHall, APopInIsJudgedFromWithinTheEyeRange) {
    level.camera.eyeRange = {1, 2.6};
    add(block({{7, -1}, {8, 2}}, 0, 0.3));
    add(block({{8, -1}, {9, 2}}, 2.2, 3));
    const LevelIndex index(level);
    const Room& room = level.rooms.front();
    const auto eyeAt = [&](double x, Stance stance) {
        return entryView(index, room, room.doors.front(), {x, -0.2}, 90, 0, stance).eye.z;
    };
    EXPECT_NEAR(eyeAt(7.5, {.elevation = 0.5}), 2.2, 1e-9);
    EXPECT_NEAR(eyeAt(7.5, {.elevation = 1.7}), 2.9, 1e-9);
    EXPECT_NEAR(eyeAt(7.5, {.elevation = 0.3, .eyeHeight = 0.4}), 1.3, 1e-9);
    EXPECT_NEAR(eyeAt(8.5, {.elevation = 0.8}), 2.19, 1e-9);
}

TEST_F(TallHall, TheEntryZoneLeavesOutWhatTrianglesCutOff) {
    add(screenAt(0.5, 0, 4));
    add(block({{7, 0}, {9, 2}}, 0, 0.2));
    const LevelIndex index(level);
    double area = 0;
    for (const Polygon& piece : entryZone(index, level.rooms.front(), level.rooms.front().doors.front())) {
        area += signedArea(piece);
    }
    EXPECT_NEAR(area, 2 * 0.9, 0.005);
}

TEST_F(TallHall, ARealCameraFindsThePeepholeWithoutAllocating) {
    addPeephole(0.02);
    const LevelIndex index(level);
    ViewSight sight;
    const std::int64_t before = allocationsMade();
    const bool inLine = sight.sees(index, {{8.2, 1, 2.2}, 90}, {{8, 9}, 0.4, 1.8});
    const bool aside = sight.sees(index, {{8.5, 1, 2.2}, 90}, {{8, 9}, 0.4, 1.8});
    const bool lookingUp = sight.sees(index, {{8.2, 1, 2.2}, 90, 40}, {{8, 9}, 0.4, 1.8});
    EXPECT_EQ(allocationsMade(), before);
    EXPECT_TRUE(inLine);
    EXPECT_FALSE(aside);
    EXPECT_FALSE(lookingUp);
}

TEST(ViewSight, ASliverAtTheEdgeOfATiltedScreenMayBeSeen) {
    Level level = test::emptyLevel();
    level.walls.push_back({.id = "stub", .points = {{16, 12.5384}, {18.513, 12.5384}}});
    level.camera.fov = 60;
    const LevelIndex index(level);
    const Body body{{17.676, 13.713}, 0.4, 1.8};
    ViewSight sight;
    EXPECT_TRUE(sight.maySee(index, {{18.77771, 12.239494, 1.7}, 64.2964, -14.7942}, body));
    EXPECT_FALSE(sight.maySee(index, {{18.77771, 12.239494, 1.7}, 55, -14.7942}, body));
}

TEST(ViewSight, NoBodyWithAPointOnScreenIsCalledUnseen) {
    const Level level = test::emptyLevel();
    const LevelIndex index(level);
    ViewSight sight;
    Random random(1);
    for (int trial = 0; trial < 20'000; ++trial) {
        const View view{{0, 0, 1.7}, random.uniform(0, 360), random.uniform(-40, 40)};
        const double edge = random.chance(0.5) ? 0.998 : -0.998;
        const double along = random.uniform(-1, 1);
        const Vec2 onScreen = random.chance(0.7) ? Vec2{edge, along} : Vec2{along, edge};
        const Vec3 point =
            view.eye + Frustum(level.camera, view.yaw, view.pitch).through(onScreen) * random.uniform(0.5, 6);
        const Body body{point.plan() + directionOf(random.uniform(0, 360)) * 0.396, 0.4, 1.8};
        if (point.z > 0 && point.z < body.height) {
            ASSERT_TRUE(sight.maySee(index, view, body)) << trial;
        }
    }
}

} // namespace
} // namespace alcove::test
