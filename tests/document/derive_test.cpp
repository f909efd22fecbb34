#include "document/scene.hpp"

#include <alcove/level_io.hpp>
#include <alcove/random.hpp>

#include <gmock/gmock.h>

#include <map>

namespace alcove::test {
namespace {

using namespace editor;

std::vector<Polygon> wallShapes(const Room& room) {
    std::vector<Polygon> shapes;
    for (const Wall& wall : derivedWalls({}, room)) {
        shapes.push_back(wall.points);
    }
    return shapes;
}

TEST(Derive, WallsFollowTheOutlineAndOpenAtDoors) {
    Room room = walledRoom("a", {});
    EXPECT_EQ(wallShapes(room), (std::vector<Polygon>{{{2, 0}, {6, 0}, {6, 4}, {0, 4}, {0, 0}, {1, 0}}}));

    room.doors = {{"whole-edge", {{6, 4}, {6, 0}}}, {"overlap-1", {{1, 4}, {3, 4}}}, {"overlap-2", {{2, 4}, {4, 4}}}};
    EXPECT_EQ(wallShapes(room), (std::vector<Polygon>{{{6, 4}, {4, 4}}, {{1, 4}, {0, 4}, {0, 0}, {6, 0}}}));

    room.doors.clear();
    EXPECT_EQ(wallShapes(room), (std::vector<Polygon>{{{0, 0}, {6, 0}, {6, 4}, {0, 4}, {0, 0}}}));
    room.wallHeight.reset();
    EXPECT_TRUE(wallShapes(room).empty());
}

TEST(Derive, ADoorMaySpanACornerThatIsNoBend) {
    const Room room{.outline = {{0, 0}, {2, 0}, {4, 0}, {2, 3}}, .doors = {{"d", {{1, 0}, {3, 0}}}}, .wallHeight = 3};
    EXPECT_EQ(wallShapes(room), (std::vector<Polygon>{{{3, 0}, {4, 0}, {2, 3}, {0, 0}, {1, 0}}}));
}

TEST(Derive, OnlyUnbreakableCoverBlocksSightAndNeverMoreThanTheProp) {
    const Catalog catalog{.props = {{.id = "statue", .radius = 0.5, .cover = true},
                                    {.id = "crate", .health = 5, .cover = true},
                                    {.id = "rug", .blocksMovement = false}}};
    const Vec2 at{1.23456, 2.34567};
    const auto walls =
        derivedWalls(catalog, {.props = {{"a", "statue", at, 13}, {"b", "crate"}, {"c", "rug"}, {"d", "gone"}}});
    ASSERT_EQ(walls.size(), 2U);
    EXPECT_TRUE(walls[0].solid && walls[0].blocksSight);
    EXPECT_TRUE(walls[1].blocksMovement && !walls[1].blocksSight);
    for (const Vec2 corner : walls[0].points) {
        EXPECT_THAT(distance(corner, at), testing::AllOf(testing::Le(0.5), testing::Gt(0.499)));
    }
}

TEST(Derive, AnInstanceIsMirroredThenTurnedThenMoved) {
    Level level = derivedScene();
    level.rooms.edit(1).instance = Instance{"cell", {20, 10}, 90, true, {"cell-door"}};
    derive(level);
    const Room& room = level.rooms[1];
    EXPECT_EQ(room.spawns[0], (Spawn{"copy/cell-spawn", {17, 5}, -120}));
    EXPECT_TRUE(room.doors.empty());
    EXPECT_EQ(findById(level.walls, "copy/stub")->points, (Polygon{{19, 6}, {16, 6}}));
    EXPECT_EQ(unplacePoint(*room.instance, {17, 5}), (Vec2{5, 3}));
    EXPECT_EQ(localId("copy", room.spawns[0].id), "cell-spawn");
}

TEST(Derive, AnInstanceKeepsEverythingWhenItsTemplateGoesOrItIsDetached) {
    const Level before = derivedScene();
    Level level = before;
    level.catalog.templates.clear();
    derive(level);
    EXPECT_TRUE(level.rooms == before.rooms && level.walls == before.walls);

    level = before;
    detachInstance(level, "copy");
    derive(level, before);
    EXPECT_EQ(level.walls.size(), before.walls.size());
    EXPECT_EQ(findById(level.walls, "copy/stub")->source, WallSource::Authored);
}

void editAtRandom(Level& level, Random& random, const std::string& id) {
    const std::size_t index = random.below(level.rooms.size());
    const Vec2 corner = level.rooms[index].outline[0];
    const std::vector<std::function<void()>> edits{
        [&] { level.rooms.push_back(walledRoom(id, {random.uniform(0, 99), 0})); },
        [&] { level.rooms.push_back({.id = id, .instance = Instance{"cell", {}, random.uniform(0, 360)}}); },
        [&] { level.rooms.size() > 3 ? level.rooms.erase(index) : void(); },
        [&] { level.rooms.edit(index).id = id; },
        [&] { level.rooms.edit(index).wallHeight = random.chance(0.7) ? std::optional(random.unit()) : std::nullopt; },
        [&] { level.rooms.edit(index).doors.push_back({id, {corner + Vec2{3, 0}, corner + Vec2{4, 0}}}); },
        [&] { level.rooms.edit(index).doors.clear(); },
        [&] { level.rooms.edit(index).props.push_back({id, "statue", corner}); },
        [&] { level.catalog.props[0].radius = random.uniform(0.1, 1); },
        [&] { level.catalog.templates.edit(0).walls.resize(random.below(2), {"stub", {{4, 1}, {4, 4}}}); },
        [&] { level.walls.empty() ? void() : level.walls.erase(random.below(level.walls.size())); },
    };
    edits[random.below(edits.size())]();
}

TEST(Derive, StepByStepAlwaysEqualsFromScratch) {
    const auto wallsById = [](const Level& level) {
        std::multimap<std::string, Wall> walls;
        std::ranges::for_each(level.walls, [&](const Wall& wall) { walls.emplace(wall.id, wall); });
        return walls;
    };
    Random random(7);
    Deriver deriver;
    Level before = derivedScene();
    for (int step = 0; step < 400; ++step) {
        Level level = before;
        editAtRandom(level, random, "n" + std::to_string(step));
        deriver.derive(level, before);
        Level scratch = level;
        scratch.walls.clear();
        derive(scratch);
        ASSERT_TRUE(scratch.rooms == level.rooms && wallsById(scratch) == wallsById(level)) << "step " << step;
        before = random.chance(0.8) ? level : before; // Otherwise as if undone, so the deriver's memory is stale.
    }
}

TEST(Derive, MovingASpawnTouchesNoWall) {
    const Level before = derivedScene();
    Level level = before;
    level.rooms.edit(0).spawns[0].at.x -= 1;
    derive(level, before);
    EXPECT_TRUE(level.walls.changesSince(before.walls).empty());
}

} // namespace
} // namespace alcove::test
