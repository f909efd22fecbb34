#include "analysis/placement/ground_overlay.hpp"
#include "analysis/placement/visibility_polygon.hpp"
#include "shading.hpp"
#include "support/referee.hpp"
#include "support/scenes.hpp"

#include <alcove/sight.hpp>

#include <gtest/gtest.h>

#include <thread>

namespace alcove::editor {
namespace {

TEST(VisibilityPolygon, HoldsExactlyThePointsThatARayReaches) {
    Random random(5);
    for (int scene = 0; scene < 200; ++scene) {
        // Whole numbers in half the scenes, so that walls line up with each other and with the eye.
        const auto somewhere = [&] {
            const Vec2 point{random.uniform(1, 19), random.uniform(1, 19)};
            return scene % 2 == 0 ? point : Vec2{std::round(point.x), std::round(point.y)};
        };
        const Vec2 eye = somewhere();
        std::vector<Segment> walls(25);
        std::ranges::generate(walls, [&] { return Segment{somewhere(), somewhere()}; });
        std::erase_if(walls, [&](const Segment& wall) { return distance(wall, eye) < 0.5; });

        const Polygon seen = VisibilityPolygon(walls, {{0, 0}, {20, 20}}).from(eye);
        for (int probe = 0; probe < 100; ++probe) {
            const Vec2 point = lerp(eye, {random.uniform(0, 20), random.uniform(0, 20)}, random.unit());
            const bool reached = std::ranges::none_of(
                walls, [&](const Segment& wall) { return crossing({eye, point}, wall).has_value(); });
            ASSERT_EQ(contains(seen, point), reached) << "scene " << scene;
        }
    }
}

TEST(RoomGround, ShadesWhatIsHiddenAndNothingElse) {
    const LevelIndex index(test::furnishedFloor(2, 2));
    const Room& room = index.level().rooms[1];
    Random random(2);
    for (const Enemy& enemy : index.level().catalog.enemies) {
        const RoomGround ground = groundOf(index, room, enemy);
        RoomSight sight(index, room);
        int shaded = 0;
        for (int probe = 0; probe < 3000; ++probe) {
            const Vec2 at = room.outline.front() + Vec2{random.uniform(0, 16), random.uniform(0, 16)};
            if (isShaded(ground, at)) {
                ++shaded;
                EXPECT_TRUE(sight.isHidden({at, enemy.radius - 0.1, enemy.height}));
            } else {
                EXPECT_FALSE(index.isClear(at, enemy.radius + 0.6) &&
                             sight.isHidden({at, enemy.radius + 0.6, enemy.height}));
            }
        }
        EXPECT_GT(shaded, 20);
        EXPECT_EQ(ground.entries.size(), room.doors.size());
    }
}

const RoomGround& settledGround(GroundOverlay& overlay, const LevelIndex& index, const std::string& room) {
    do {
        overlay.update(index, "skeleton", boundsOf(index.level()));
        std::this_thread::yield();
    } while (overlay.busy());
    return *overlay.groundIn(room);
}

TEST(GroundOverlay, FollowsAPillar) {
    Level level = test::pillarHall();
    LevelIndex index(level);
    GroundOverlay overlay;
    EXPECT_TRUE(isShaded(settledGround(overlay, index, "hall"), {8.01, 11.01}));

    for (Vec2& corner : level.walls.edit(1).points) {
        corner.x += 4;
    }
    index.update(level);
    EXPECT_FALSE(isShaded(settledGround(overlay, index, "hall"), {8.01, 11.01}));
    EXPECT_TRUE(isShaded(settledGround(overlay, index, "hall"), {13.51, 11.01}));
}

TEST(GroundOverlay, WorksOutALargeRoomOffTheFrame) {
    const LevelIndex index(test::hugeRoom(400, 1));
    GroundOverlay overlay;
    overlay.update(index, "skeleton", boundsOf(index.level()));
    EXPECT_EQ(overlay.groundIn("huge"), nullptr);
    EXPECT_FALSE(settledGround(overlay, index, "huge").hidden.empty());
}

} // namespace
} // namespace alcove::editor
