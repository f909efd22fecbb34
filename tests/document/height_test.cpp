#include "base/convex_parts.hpp"
#include "document/derive.hpp"
#include "document/document.hpp"
#include "document/fixtures.hpp"

#include <alcove/level_index.hpp>
#include <alcove/level_io.hpp>

#include <gtest/gtest.h>

namespace alcove::editor {
namespace {

Room builtRoom(const std::string& id, double elevation) {
    return {.id = id,
            .outline = rectangle({{0, 0}, {10, 10}}),
            .wallHeight = 3.5,
            .elevation = elevation,
            .height = 4,
            .floor = true,
            .ceiling = true};
}

std::optional<double> floorUnder(const Level& level, Vec3 point) {
    const auto z = LevelIndex(level).floorBelow(point);
    return z ? std::optional(tidy(*z)) : std::nullopt;
}

/// Whether deriving from nothing gives what the edits left.
bool isFullyDerived(const Level& level) {
    Level again = level;
    derive(again);
    return again == level;
}

TEST(ConvexParts, CoverARegionWithAHoleExactly) {
    const Region ring = subtract(regionOf(regularPolygon({}, 5, 7)), regionOf(regularPolygon({1, 0}, 2, 4, 30)));
    double area = 0;
    for (const Polygon& part : convexPartsOf(ring)) {
        EXPECT_GT(signedArea(part), 0);
        EXPECT_FALSE(contains(part, {1, 0}));
        area += signedArea(part);
    }
    EXPECT_NEAR(area, areaOf(ring), 1e-9);
}

TEST(DerivedHeight, AnOpeningCutsItsFloorAndTheCeilingBelowWhereverItMoves) {
    Document document;
    document.edit("Build", [](Level& level) { level.rooms = {builtRoom("hall", 0), builtRoom("loft", 4)}; });
    EXPECT_EQ(floorUnder(document.level(), {3, 3, 5}), 4);
    EXPECT_TRUE(findById(document.level().structures, "hall:ceiling")->oneSided);
    EXPECT_TRUE(LevelIndex(document.level()).structures().firstHit({3, 3, 1}, {3, 3, 3.8}, Blocking::Sight));

    document.edit("Cut", [](Level& level) { level.rooms.edit(1).fixtures = {{"well", FixtureKind::Opening, {3, 3}}}; });
    EXPECT_EQ(floorUnder(document.level(), {3, 3, 5}), 0);
    EXPECT_FALSE(LevelIndex(document.level()).structures().firstHit({3, 3, 1}, {3, 3, 5}, Blocking::Anything));

    document.edit("Move", [](Level& level) { level.rooms.edit(1).fixtures[0].at = {7, 7}; });
    EXPECT_EQ(floorUnder(document.level(), {3, 3, 3.8}), 3.5);
    EXPECT_EQ(floorUnder(document.level(), {7, 7, 5}), 0);

    document.edit("Delete", [](Level& level) { level.rooms.erase(1); });
    EXPECT_EQ(floorUnder(document.level(), {7, 7, 5}), 3.5);
    EXPECT_EQ(document.level().meshes.size(), 2U);
    EXPECT_TRUE(isFullyDerived(document.level()));
}

TEST(DerivedHeight, StairsRiseInStepsThatThePlayerCanClimb) {
    Document document;
    document.edit("Build", [](Level& level) {
        level.rooms = {builtRoom("hall", 1)};
        level.rooms.edit(0).fixtures = {{"up", FixtureKind::Stairs, {5, 5}, 90, {4, 2}, 2}};
    });
    document.edit("Shorten legs", [](Level& level) { level.player.stepHeight = 0.15; });
    const LevelIndex index(document.level());
    double last = 1;
    for (int pace = 0; pace < 205; ++pace) {
        const double z = *index.floorBelow({5, 2.9 + pace * 0.02, 4});
        EXPECT_LT(std::abs(z - last), 0.15);
        last = z;
    }
    EXPECT_NEAR(last, 3, 1e-9);
}

TEST(DerivedHeight, StairsCutTheirOwnStairwell) {
    Level level{.rooms = {builtRoom("hall", 0), builtRoom("loft", 4), builtRoom("attic", 8)}};
    level.rooms.edit(0).fixtures = {{"up", FixtureKind::Stairs, {5, 5}, 0, {6, 2}, 4}};
    derive(level);
    EXPECT_EQ(floorUnder(level, {2.1, 5, 5}), 0.2);
    EXPECT_EQ(floorUnder(level, {1.9, 5, 5}), 4);
    EXPECT_EQ(floorUnder(level, {5, 5, 7.9}), 7.5);
}

TEST(DerivedHeight, FixturesFaceOutwardsAndAPitInwards) {
    for (const auto& [kind, volume] : {std::pair(FixtureKind::Platform, 8.0),
                                       {FixtureKind::Ramp, 4},
                                       {FixtureKind::Stairs, 4.8},
                                       {FixtureKind::Pit, -8}}) {
        const TriangleMesh mesh = meshOf({}, {"it", kind, {3, 1}, 30}, {});
        double enclosed = 0;
        for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
            enclosed += dot(mesh.triangle(index).a, mesh.triangle(index).areaNormal()) / 6;
        }
        EXPECT_NEAR(enclosed, volume, 1e-4) << nounFor(kind);
    }
}

TEST(DerivedHeight, WindowsAndRaisedDoorsLeaveSillsAndLintels) {
    Room room = builtRoom("hall", 2);
    room.windows = {{"slit", {{2, 0}, {3, 0}}, 1, 1.5}};
    room.doors = {{"loft", {{6, 0}, {8, 0}}, {}, 4}, {"under", {{7, 0}, {9, 0}}}};
    const auto wallAt = [&](double x, double z) {
        for (const Wall& wall : derivedWalls({}, room)) {
            const double base = wall.elevation.value_or(room.elevation);
            for (std::size_t index = 0; index < wall.segmentCount(); ++index) {
                if (distance(wall.segment(index), Vec2{x, 0}) < 1e-6 && z > base && z < base + wall.height) {
                    return wall.blocksSight ? '#' : '|';
                }
            }
        }
        return ' ';
    };
    const auto column = [&](double x) {
        return std::string{wallAt(x, 2.5), wallAt(x, 3.5), wallAt(x, 4.2), wallAt(x, 5)};
    };
    EXPECT_EQ(column(1), "####");
    EXPECT_EQ(column(2.5), "#||#");
    EXPECT_EQ(column(6.5), "##  ");
    EXPECT_EQ(column(7.5), "    ");
}

TEST(DerivedHeight, TheFirstPitTakesTheGroundAwayAndLeavesFloors) {
    Level flat;
    flat.rooms = {{.id = "hall",
                   .outline = rectangle({{0, 0}, {10, 10}}),
                   .doors = {{"out", {{0, 4}, {0, 6}}}},
                   .wallHeight = 4}};
    Document document(flat);
    document.edit("Dig", [](Level& level) { level.rooms.edit(0).fixtures = {{"pit", FixtureKind::Pit, {5, 5}}}; });
    EXPECT_FALSE(document.level().ground);
    EXPECT_EQ(floorUnder(document.level(), {5, 5, 1}), -1);
    EXPECT_EQ(floorUnder(document.level(), {1, 1, 1}), 0);
    EXPECT_EQ(floorUnder(document.level(), {-3, 5, 1}), 0);
    document.undo();
    EXPECT_EQ(document.level(), flat);
}

TEST(DerivedHeight, AnInstanceLiftsAllOfItsTemplateAndKeepsItWhenDetached) {
    RoomTemplate source{.id = "shrine",
                        .room = {.id = "shrine", .outline = rectangle({{-5, -5}, {5, 5}}), .wallHeight = 4}};
    source.room.spawns = {{.id = "s", .at = {-3, 0}, .elevation = 1}};
    source.room.fixtures = {{"dais", FixtureKind::Platform, {-3, 0}, 0, {2, 2}}};
    source.meshes = {{"block", TriangleMesh::prism(rectangle({{0, 0}, {1, 1}}), 0, 2)}};
    source.structures = {{.id = "altar", .mesh = "block", .transform = Affine::moving({2, 0, 0})}};
    Document document;
    document.edit("Place", [&](Level& level) {
        level.catalog.templates = {source};
        level.rooms = {{.id = "a", .instance = Instance{"shrine", {20, 0}, 90, true}, .elevation = 6},
                       {.id = "b", .instance = Instance{"shrine"}}};
    });
    const auto expectLifted = [&] {
        EXPECT_EQ(document.level().rooms[0].spawns[0].elevation, 7);
        EXPECT_EQ(floorUnder(document.level(), {20, 3, 9}), 7);
        EXPECT_EQ(floorUnder(document.level(), {19.5, -2.5, 9}), 8);
        EXPECT_EQ(floorUnder(document.level(), {24, 4, 9}), 6);
        EXPECT_TRUE(isFullyDerived(document.level()));
        EXPECT_NO_THROW(validateLevel(document.level()));
    };
    expectLifted();
    ASSERT_TRUE(document.edit("Detach", [](Level& level) { detachInstance(level, "a"); }));
    document.showTemplate("shrine");
    ASSERT_TRUE(
        document.edit("Raise", [](Level& level) { level.structures.edit(0).transform = Affine::moving({2, 0, 1}); }));
    document.showLevel(document.stage().level);
    expectLifted();
    EXPECT_EQ(floorUnder(document.level(), {2.5, 0.5, 9}), 3);
}

TEST(DerivedHeight, BadMeshesAndPlacingsAreRefused) {
    Document document;
    ASSERT_TRUE(document.edit("Add", [](Level& level) {
        level.meshes = {{"block", TriangleMesh::prism(rectangle({{0, 0}, {100, 1}}), 0, 2)}};
        level.structures = {{.id = "one", .mesh = "block"}};
    }));
    EXPECT_FALSE(document.edit("Break", [](Level& level) { level.meshes.edit(0).shape.triangles[0][0] = 99; }));
    EXPECT_FALSE(document.edit("Twin", [](Level& level) { level.structures.push_back(level.structures[0]); }));
    EXPECT_FALSE(document.edit(
        "Far", [](Level& level) { level.structures.edit(0).transform = Affine::moving({999'950, 0, 0}); }));
    EXPECT_NE(document.takeRefusal().find("\"one\""), std::string::npos);
}

} // namespace
} // namespace alcove::editor
