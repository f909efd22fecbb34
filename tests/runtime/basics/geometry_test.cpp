#include <alcove/angles.hpp>
#include <alcove/geometry.hpp>
#include <alcove/random.hpp>

#include <gtest/gtest.h>

#include <numbers>

namespace alcove {
namespace {

const Polygon horseshoe{{0, 0}, {3, 0}, {6, 0}, {6, 6}, {4, 6}, {4, 1}, {2, 1}, {2, 6}, {0, 6}};

TEST(Angles, AgreeWithTheStandardLibrary) {
    Random random(1);
    for (int trial = 0; trial < 10'000; ++trial) {
        const double degrees = random.uniform(-1000, 1000);
        const Vec2 direction = directionOf(degrees);
        ASSERT_NEAR(direction.x, std::cos(degrees * std::numbers::pi / 180), 1e-14);
        ASSERT_NEAR(direction.y, std::sin(degrees * std::numbers::pi / 180), 1e-14);
        ASSERT_NEAR(headingOf(direction * 3), wrapDegrees(degrees), 1e-12);
    }
}

TEST(Angles, QuarterTurnsAreExact) {
    EXPECT_EQ(rotated({3, 1}, 90), (Vec2{-1, 3}));
    EXPECT_EQ(rotated({3, 1}, -180), (Vec2{-3, -1}));
    EXPECT_EQ(rotated({3, 1}, 630), (Vec2{1, -3}));
    EXPECT_EQ(headingOf({-2, 0}), 180);
}

TEST(Geometry, ASweptDiscTouchesAFaceOrAnEnd) {
    const Segment wall{{5, -1}, {5, 1}};
    EXPECT_DOUBLE_EQ(sweepDisc({{0, 0}, {10, 0}}, 0.5, wall).value(), 0.45);
    EXPECT_NEAR(sweepDisc({{0, 1.3}, {10, 1.3}}, 0.5, wall).value(), 0.46, 1e-12);
    EXPECT_FALSE(sweepDisc({{0, 1.6}, {10, 1.6}}, 0.5, wall));
    EXPECT_EQ(sweepDisc({{4.8, 0}, {0, 0}}, 0.5, wall), 0);
}

TEST(Geometry, TrianglesCoverAConcavePolygonInEitherWinding) {
    for (const Polygon& outline : {horseshoe, Polygon(horseshoe.rbegin(), horseshoe.rend())}) {
        double area = 0;
        for (const auto& [a, b, c] : triangulate(outline)) {
            area += signedArea(Polygon{outline[a], outline[b], outline[c]});
            EXPECT_TRUE(contains(outline, (outline[a] + outline[b] + outline[c]) / 3));
        }
        EXPECT_DOUBLE_EQ(area, 26);
    }
}

TEST(Geometry, TheInteriorPointAvoidsANotch) {
    EXPECT_EQ(interiorPoint(horseshoe), (Vec2{1, 3}));
    EXPECT_EQ(interiorPoint(rectangle({{2, 2}, {6, 12}})), (Vec2{4, 7}));
}

TEST(Geometry, FindsWhereAnOutlineCrossesItself) {
    EXPECT_EQ(findSelfCrossing(Polygon{{0, 0}, {4, 4}, {4, 0}, {0, 4}}), (Vec2{2, 2}));
    EXPECT_FALSE(findSelfCrossing(horseshoe));
}

TEST(Random, DrawsInProportionAndNeverAZeroWeight) {
    const std::array weights{3.0, 0.0, 1.0, 0.0};
    std::array<int, 4> drawn{};
    Random random(1);
    for (int trial = 0; trial < 40'000; ++trial) {
        ++drawn.at(random.weighted(weights.size(), [&](std::size_t index) { return weights.at(index); }).value());
    }
    EXPECT_NEAR(drawn[0], 30'000, 400);
    EXPECT_EQ(drawn[1] + drawn[3], 0);
    EXPECT_FALSE(random.weighted(2, [](std::size_t) { return 0.0; }));
}

} // namespace
} // namespace alcove
