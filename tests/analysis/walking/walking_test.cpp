#include "analysis/checks/check.hpp"
#include "analysis/walking/path.hpp"
#include "analysis/walking/walk_area.hpp"
#include "base/disjoint_sets.hpp"
#include "support/scenes.hpp"
#include "support/storeys.hpp"

#include <alcove/angles.hpp>
#include <alcove/random.hpp>

#include <gmock/gmock.h>

namespace alcove::editor {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

constexpr BodySize person{0.4, 1.8};

bool canWalk(const Level& level, Vec3 from, Vec3 to, BodySize body = person) {
    const LevelIndex index(level);
    const WalkArea area(index, body, {.within = Box::around(from.plan(), 12)});
    return area.reachedFrom({&from, 1}).contains(to);
}

/// Around (0, 2), with a gap in its south side.
Polygon penWithGap(double gap, double turn) {
    Polygon pen{{gap / 2, 0}, {4, 0}, {4, 4}, {-4, 4}, {-4, 0}, {-gap / 2, 0}};
    std::ranges::transform(pen, pen.begin(), [&](Vec2 point) { return rotated(point, turn); });
    return pen;
}

bool passesPen(const Level& level, double turn, BodySize body = person) {
    return canWalk(level, atHeight(rotated({0, -2}, turn), 0), atHeight(rotated({0, 2}, turn), 0), body);
}

TEST(Walking, AGapBetweenWallsPassesJustTheBodiesThatFit) {
    for (const double turn : {0, 17, 45, 90}) {
        Level level = test::emptyLevel();
        level.walls.push_back({.points = penWithGap(0.8, turn), .height = 0.1});
        for (const bool withRecast : {false, true}) {
            if (withRecast) {
                test::addBlock(level, Box::around({}, 0.2), 5, 6);
            }
            EXPECT_TRUE(passesPen(level, turn)) << turn;
            EXPECT_FALSE(passesPen(level, turn, {0.41, 1.8})) << turn;
        }
    }
}

TEST(Walking, ADoorOfOneMetreInAMeshPassesThePlayerAtAnyAngle) {
    for (const double turn : {0, 17, 45, 90}) {
        for (const auto& [gap, passes] : {std::pair(0.6, false), std::pair(1.0, true)}) {
            const Polygon pen = penWithGap(gap, turn);
            TriangleMesh walls;
            for (std::size_t side = 0; side + 1 < pen.size(); ++side) {
                const auto [a, b] = edgeOf(pen, side);
                walls.addFace(std::array{atHeight(a, 0), atHeight(b, 0), atHeight(b, 3), atHeight(a, 3)});
            }
            Level level = test::emptyLevel();
            test::addSolid(level, walls);
            EXPECT_EQ(passesPen(level, turn), passes) << turn << " " << gap;
        }
    }
}

TEST(Walking, ABodyClimbsAStepAndDropsFromAnythingHigher) {
    for (const auto& [height, climbs] : {std::pair(0.45, true), std::pair(0.5, false), std::pair(6.0, false)}) {
        Level level = test::emptyLevel();
        test::addBlock(level, {{2, 2}, {6, 6}}, 0, height);
        EXPECT_EQ(canWalk(level, {1, 1, 0}, {4, 4, height}), climbs) << height;
        EXPECT_TRUE(canWalk(level, {4, 4, height}, {1, 1, 0})) << height;
        level.walls.push_back(
            {.points = {{2, 2}, {6, 2}, {6, 6}, {2, 6}, {2, 2}}, .height = 1, .elevation = height}); // A railing.
        EXPECT_FALSE(canWalk(level, {4, 4, height}, {1, 1, 0})) << height;
    }
}

TEST(Walking, ASlopeIsClimbedUpToThePlayersLimit) {
    for (const auto& [degrees, climbs] : {std::pair(45, true), std::pair(50, false)}) {
        const double top = 3 * tangentOf(degrees);
        Level level = test::emptyLevel();
        TriangleMesh ramp;
        ramp.addFace(std::array{Vec3{2, 2, 0}, Vec3{5, 2, top}, Vec3{5, 5, top}, Vec3{2, 5, 0}});
        test::addSolid(level, ramp);
        test::addBlock(level, {{5, 2}, {8, 5}}, 0, top);
        EXPECT_EQ(canWalk(level, {1, 3, 0}, {7, 3, top}), climbs) << degrees;
    }
}

TEST(Walking, ASteepStairIsClimbedButNotACliffWithThinLedges) {
    for (const auto& [run, climbs] : {std::pair(2.5, true), std::pair(1.0, false)}) {
        Level level = test::emptyLevel();
        test::addStairs(level, {{2, 2}, {2 + run, 5}}, 10, 4);
        test::addBlock(level, {{2 + run, 2}, {8, 5}}, 0, 4);
        EXPECT_EQ(canWalk(level, {1, 3, 0}, {7, 3, 4}), climbs) << run;
    }
}

TEST(Walking, ALintelStopsOnlyABodyThatIsTooTall) {
    Level level = test::emptyLevel();
    level.walls.push_back({.points = penWithGap(2, 0)});
    Level withWall = level;
    withWall.walls.push_back({.points = {{-1, 0}, {1, 0}}, .height = 2, .elevation = 2});
    test::addBlock(level, {{-1, -0.1}, {1, 0.1}}, 2, 4);
    for (const Level& lintel : {level, withWall}) {
        EXPECT_TRUE(passesPen(lintel, 0));
        EXPECT_FALSE(passesPen(lintel, 0, {0.4, 2.2}));
    }
}

TEST(Walking, ABodyStridesOverACrackThatItCannotFallThrough) {
    for (const auto& [width, falls] : {std::pair(0.5, false), std::pair(1.2, true)}) {
        Level level = test::emptyLevel();
        test::addBlock(level, {{-20, -20}, {2, 20}}, 3.8, 4);
        test::addBlock(level, {{2 + width, -20}, {20, 20}}, 3.8, 4);
        EXPECT_EQ(canWalk(level, {0, 0, 4}, {0, 0, 0}), falls) << width;
        EXPECT_EQ(canWalk(level, {0, 0, 4}, {5, 0, 4}), !falls) << width;
    }
}

TEST(Walking, TheTopOfASolidWallIsFloorWhereAStairLeadsOntoIt) {
    Level level = test::emptyLevel();
    level.walls.push_back({.points = rectangle({{4, 0}, {30, 4}}), .height = 2, .solid = true});
    test::addStairs(level, {{0, 1}, {4, 3}}, 8, 2);
    const LevelIndex index(level);
    const WalkArea area(index, person, {.within = walkedBounds(index)});
    EXPECT_THAT(area.reachedFrom(std::array{Vec3{-1, 2, 0}}).floorsAt({28, 2}), ElementsAre(2));
}

TEST(Walking, StoreysAreApartAndAPathTakesTheStairUpAndTheDropDown) {
    const LevelIndex index(test::hallWithGallery());
    const WalkArea area(index, person, {.within = walkedBounds(index)}, 2);
    EXPECT_THAT(area.reachedFrom(std::array{Vec3{8, 2, 0}}).floorsAt({2, 14}), ElementsAre(0, DoubleNear(4, 1e-9)));

    const Footing below = area.map().footingNear({2, 14, 0}, 0).value();
    const Footing above = area.map().footingNear({2, 14, 4}, 0).value();
    const Path up = findPath(area.map(), below, above);
    EXPECT_LT(distance(up.back(), above.at), 0.02);
    for (std::size_t leg = 1; leg < up.size(); ++leg) {
        EXPECT_LT(std::abs(up[leg].z - up[leg - 1].z), 0.76);
    }
    const Path down = findPath(area.map(), above, below);
    EXPECT_LT(distance(down.back(), below.at), 0.02);
    EXPECT_LT(std::ranges::max(down, {}, &Vec3::x).x, 16);
}

TEST(Walking, TheSnapMovesOnlyABodyThatDoesNotFitAndNeverThroughAWall) {
    Level level = test::emptyLevel();
    level.walls.push_back({.points = {{-9, 0}, {9, 0}}});
    level.walls.push_back({.points = {{4, 0}, {4, 0.5}, {5, 0.5}, {5, 0}}});
    test::addBlock(level, {{-6, 0}, {-4, 2}}, 0, 3);
    const LevelIndex index(level);
    const WalkMap map(index, person);
    EXPECT_EQ(map.snap({1, 0.4, 0}), (Vec3{1, 0.4, 0}));
    EXPECT_LT(distance(map.snap({1, 0.1, 0}), Vec3{1, 0.4, 0}), 0.01);
    EXPECT_EQ(map.snap({4.5, 0.3, 0}), (Vec3{4.5, 0.3, 0}));
    EXPECT_GT(map.snap({-3.9, 1, 0}).x, -3.7);
}

TEST(Walking, CostFollowsTheQuestionAndNotTheArea) {
    const LevelIndex large(test::furnishedFloor(20, 20));
    const WalkMap map(large, person);
    findPath(map, map.footingNear({161, 161, 0}, 1).value(), map.footingNear({165, 161, 0}, 1).value());
    EXPECT_LE(map.tilesBuilt(), 4U);

    Level level = test::pillarHall();
    level.walls.push_back({.points = {{-900'000, -899'000}, {900'000, 899'500}}});
    const LevelIndex longWall(level);
    EXPECT_LT(WalkArea(longWall, person, {.within = walkedBounds(longWall)}).size(), 200U);

    level.ground = false;
    test::addBlock(level, Box::around({}, 9000), -1, 0);
    const LevelIndex slab(level);
    EXPECT_LT(WalkArea(slab, person, {.within = Box::around({}, 4000)}).size(), 200U);
}

/// Joins the points of a fine grid at which a disc is clear, with no index.
class GridReferee {
public:
    static constexpr int side = 150;
    static constexpr double spacing = 0.2;

    GridReferee(const Level& level, double radius) {
        for (std::size_t point = 0; point < isClear.size(); ++point) {
            isClear[point] = std::ranges::all_of(level.walls, [&](const Wall& wall) {
                return distanceToOutline(wall.points, placeOf(point)) >= radius;
            });
            for (const std::size_t back : {std::size_t{1}, std::size_t{side}}) {
                if (point >= back && (back > 1 || point % side > 0) && isClear[point] && isClear[point - back]) {
                    parts.join(point, point - back);
                }
            }
        }
    }

    static Vec2 placeOf(std::size_t point) {
        const std::size_t row = point / side;
        return Vec2{static_cast<double>(point % side), static_cast<double>(row)} * spacing;
    }

    std::vector<bool> isClear = std::vector<bool>(std::size_t{side} * side);
    DisjointSets parts{isClear.size()};
};

Level jumble(Random& random) {
    Level level = test::emptyLevel();
    for (int wall = 0; wall < 110; ++wall) {
        const Vec2 at{random.between(0, 60) / 2.0, random.between(0, 60) / 2.0};
        const double turn = random.chance(0.5) ? 45.0 * random.between(0, 7) : random.uniform(0, 360);
        level.walls.push_back(wall % 8 == 0
                                  ? Wall{.points = regularPolygon(at, 0.5, random.between(3, 9), turn), .solid = true}
                                  : Wall{.points = {at, at + directionOf(turn) * random.between(1, 7)}});
    }
    return level;
}

TEST(Walking, AgreesWithAGridOnJumblesOfWallsAndItsPathsTouchNone) {
    Random random(3);
    const Level level = jumble(random);
    const LevelIndex index(level);
    const WalkArea area(index, person, {.within = {{0, 0}, GridReferee::placeOf(150 * 150 - 1)}});
    GridReferee wider(level, 0.46);
    GridReferee thinner(level, 0.25);
    int joined = 0;
    int apart = 0;
    while (joined < 200 || apart < 200) {
        const std::size_t first = random.below(wider.isClear.size());
        const std::size_t second = random.below(wider.isClear.size());
        if (!wider.isClear[first] || !wider.isClear[second]) {
            continue;
        }
        const Footing from = area.map().footingNear(atHeight(GridReferee::placeOf(first), 0), 1e-6).value();
        const Footing to = area.map().footingNear(atHeight(GridReferee::placeOf(second), 0), 1e-6).value();
        if (area.partAt(from.at) != area.partAt(to.at)) {
            ++apart;
            EXPECT_NE(wider.parts.rootOf(first), wider.parts.rootOf(second));
            continue;
        }
        ++joined;
        EXPECT_EQ(thinner.parts.rootOf(first), thinner.parts.rootOf(second));
        Vec2 at = from.at.plan();
        for (const Vec3 corner : findPath(area.map(), from, to)) {
            const Segment leg{std::exchange(at, corner.plan()), corner.plan()};
            index.forEachSegment(boundsOf(leg).grown(1),
                                 [&](const WallSegment& near) { EXPECT_GT(distance(leg, near.segment), 0.399); });
        }
        EXPECT_EQ(at, to.at.plan());
    }
}

std::vector<std::string> unreachableIn(const Level& level) {
    std::vector<std::string> subjects;
    for (const Finding& finding : checkLevel(level)) {
        if (finding.rule == "unreachable") {
            subjects.push_back(finding.subject.id);
        }
    }
    return subjects;
}

TEST(Unreachable, JudgesEachStorey) {
    Level level = test::hallWithGallery();
    EXPECT_THAT(unreachableIn(level), ElementsAre());

    Level onPlinth = level;
    test::addBlock(onPlinth, Box::around({2, 14}, 1), 4, 5);
    onPlinth.rooms.edit(1).spawns[0].elevation = 5;
    EXPECT_THAT(unreachableIn(onPlinth), ElementsAre("above"));

    level.structures.edit(1).blocksMovement = false;
    EXPECT_THAT(unreachableIn(level), ElementsAre("gallery"));

    // From above, the hall needs no door.
    level.player.start = Vec2{8, 14};
    level.player.elevation = 4;
    level.walls.push_back({.id = "bricks", .points = {{7, 0}, {9, 0}}});
    EXPECT_THAT(unreachableIn(level), ElementsAre());
}

} // namespace
} // namespace alcove::editor
