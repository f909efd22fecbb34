#include "random_rooms.hpp"
#include "support/referee.hpp"

#include <alcove/angles.hpp>
#include <alcove/sight.hpp>

#include <gtest/gtest.h>

#include <cstdlib>

namespace alcove::test {
namespace {

/// Set ALCOVE_SIGHT_ROOMS for a longer hunt.
int roomCount() {
    const char* wanted = std::getenv("ALCOVE_SIGHT_ROOMS");
    return wanted != nullptr ? std::stoi(wanted) : 60;
}

struct Tally {
    int hidden = 0;
    int visible = 0;
    int unproven = 0;
};

void judgeBody(const Referee& referee, RoomSight& sight, Vec2 at, const Enemy& enemy, Random& random, Tally& tally) {
    constexpr int rays = 2000;
    const Body body{at, enemy.radius, enemy.height};
    const std::optional<SightLine> line = sight.worstLine(body);
    EXPECT_EQ(sight.isHidden(body), !line);
    ++(line ? tally.visible : tally.hidden);
    if (line && line->proven) {
        EXPECT_EQ(referee.faultOf(line->door, line->eye, line->target, at, enemy, line->ahead), "");
    }
    tally.unproven += line && !line->proven ? 1 : 0;
    if (!line || !line->ahead) {
        const auto seen = referee.castRays(at, enemy, rays, random);
        EXPECT_FALSE(seen && !line) << "called hidden, but a ray reaches it";
        EXPECT_FALSE(seen && seen->ahead) << "a ray reaches it without turning";
    }
}

/// Calls `judge(level, random)` for many rooms: a third as made, a third turned, a third turned and 20 km away.
template <class Judge>
void forEachRandomRoom(Clutter clutter, Judge judge) {
    for (int seed = 0; seed < roomCount(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(static_cast<std::uint64_t>(seed));
        Level level = randomRoom(clutter, random);
        if (seed % 3 != 0) {
            level = turnedAndMoved(level, random.uniform(0, 360), seed % 3 == 1 ? Vec2{} : Vec2{20'000, -20'000});
        }
        judge(level, random);
    }
}

class AgainstTheReferee : public testing::TestWithParam<Clutter> {};

TEST_P(AgainstTheReferee, HiddenIsNeverSeenAndEveryLineIsReal) {
    Tally tally;
    forEachRandomRoom(GetParam(), [&](const Level& level, Random& random) {
        const LevelIndex index(level);
        const Room& room = level.rooms.front();
        const Referee referee(level, room);
        RoomSight sight(index, room);
        for (const Spawn& spawn : room.spawns) {
            for (const Enemy& enemy : level.catalog.enemies) {
                SCOPED_TRACE(enemy.id + " at " + spawn.id);
                judgeBody(referee, sight, spawn.at, enemy, random, tally);
            }
        }
    });
    std::cout << tally.hidden << " hidden, " << tally.visible << " visible, " << tally.unproven << " unproven\n";
    EXPECT_GT(tally.hidden, roomCount());
    EXPECT_GT(tally.visible, roomCount());
    EXPECT_LE(tally.unproven, GetParam() == Clutter::LowCover ? tally.visible / 100 : 0);
}

TEST_P(AgainstTheReferee, VerdictsSurviveTurningAndMovingFarAway) {
    forEachRandomRoom(GetParam(), [](const Level& level, Random& random) {
        const LevelIndex here(level);
        const LevelIndex there(turnedAndMoved(level, random.uniform(0, 360), {-20'000, 12'345.678}));
        RoomSight sightHere(here, here.level().rooms.front());
        RoomSight sightThere(there, there.level().rooms.front());
        const Enemy& enemy = level.catalog.enemies.front();
        for (std::size_t spawn = 0; spawn < level.rooms.front().spawns.size(); ++spawn) {
            const auto first =
                sightHere.worstLine({here.level().rooms.front().spawns[spawn].at, enemy.radius, enemy.height});
            const auto second =
                sightThere.worstLine({there.level().rooms.front().spawns[spawn].at, enemy.radius, enemy.height});
            if ((!first || first->proven) && (!second || second->proven)) {
                EXPECT_EQ(first ? rankOf(*first) : -1, second ? rankOf(*second) : -1) << "spawn " << spawn;
            }
        }
    });
}

INSTANTIATE_TEST_SUITE_P(Sight, AgainstTheReferee,
                         testing::Values(Clutter::Pillars, Clutter::Slits, Clutter::Grid, Clutter::LowCover));

View randomEntry(const LevelIndex& index, const Room& room, Random& random) {
    const Door& door = room.doors[random.below(room.doors.size())];
    const Vec2 onSpan = lerp(door.span.a, door.span.b, random.unit());
    return entryView(index, room, door, onSpan - inwardNormal(room, door) * 0.003, random.uniform(0, 360));
}

bool isOnScreen(const CameraSettings& camera, const View& view, Vec3 target) {
    const Vec2 flat = rotated(target.plan() - view.eye.plan(), -view.yaw);
    const Vec2 upright = rotated({flat.x, target.z - view.eye.z}, -view.pitch);
    const double up = std::tan(camera.fov / 2 * std::acos(-1.0) / 180) * upright.x;
    return std::abs(upright.y) <= up && std::abs(flat.y) <= up * camera.aspect;
}

/// Whether any of some random lines from the camera to the body is clear, within reach and on screen.
bool raysReach(const Level& level, const Referee& referee, const View& view, const Body& body, Random& random) {
    for (int ray = 0; ray < 30; ++ray) {
        const Vec2 onBody = body.at + directionOf(random.uniform(0, 360)) * (body.radius * 0.999);
        const Vec3 target = atHeight(onBody, std::clamp(random.uniform(-1, 2), 0.0, 1.0) * body.height);
        if (distance(view.eye.plan(), onBody) < sightReach(level.camera, level.fog) &&
            isOnScreen(level.camera, view, target) && referee.isClear(view.eye, target, 1e-3)) {
            return true;
        }
    }
    return false;
}

struct CameraTally : Tally {
    int seenByRays = 0;
    int missedByViewSight = 0;
};

void judgeCameras(const Level& level, Random& random, CameraTally& tally) {
    const LevelIndex index(level);
    const Room& room = level.rooms.front();
    const Referee referee(level, room);
    RoomSight sight(index, room);
    ViewSight viewSight;
    for (const Spawn& spawn : room.spawns) {
        const Enemy& enemy = level.catalog.enemies[random.below(3)];
        const Body body{spawn.at, enemy.radius, enemy.height};
        const std::optional<SightLine> line = sight.worstLine(body);
        ++(line ? tally.visible : tally.hidden);
        tally.unproven += line && !line->proven ? 1 : 0;
        EXPECT_TRUE(!line || !line->proven || referee.isClear(line->eye, line->target, 0)) << spawn.id;
        for (int entry = 0; entry < 40; ++entry) {
            const View view = randomEntry(index, room, random);
            const bool byRays = raysReach(level, referee, view, body, random);
            const bool byViewSight = viewSight.sees(index, view, body);
            EXPECT_FALSE(!line && (byRays || byViewSight)) << spawn.id << " is called hidden, but a camera sees it";
            tally.seenByRays += byRays ? 1 : 0;
            tally.missedByViewSight += byRays && !byViewSight ? 1 : 0;
        }
    }
}

class EveryRig : public testing::TestWithParam<Rig> {};

TEST_P(EveryRig, NoRealCameraSeesWhatIsCalledHidden) {
    CameraTally tally;
    for (const Clutter clutter : {Clutter::Pillars, Clutter::LowCover}) {
        forEachRandomRoom(clutter, [&](Level level, Random& random) {
            level.camera.rig = GetParam();
            level.camera.yawRange = random.uniform(0, 400);
            level.camera.pitch = random.uniform(45, 90);
            level.camera.heading = random.uniform(0, 360);
            if (GetParam() == Rig::TopDown && random.chance(0.6)) {
                level.rooms.edit(0).roof = random.chance(0.7) ? 4 : 3;
            }
            // A door that a solid stands in cannot be walked through, so no camera comes in by it.
            level.walls.eraseIf([&](const Wall& wall) {
                return wall.solid && std::ranges::any_of(level.rooms.front().doors, [&](const Door& door) {
                           return boundsOf(door.span).grown(0.1).overlaps(boundsOf(wall.points));
                       });
            });
            judgeCameras(level, random, tally);
        });
    }
    std::cout << tally.hidden << " hidden, " << tally.visible << " visible, " << tally.unproven << " unproven; "
              << tally.missedByViewSight << " of " << tally.seenByRays << " real views missed\n";
    EXPECT_GT(tally.hidden, roomCount());
    EXPECT_GT(tally.seenByRays, roomCount());
    EXPECT_LE(tally.missedByViewSight, tally.seenByRays / 200);
}

INSTANTIATE_TEST_SUITE_P(Sight, EveryRig, testing::Values(Rig::FirstPerson, Rig::ThirdPerson, Rig::TopDown));

} // namespace
} // namespace alcove::test
