#include "random_rooms.hpp"
#include "support/referee.hpp"

#include <alcove/angles.hpp>
#include <alcove/sight.hpp>

#include <gtest/gtest.h>

#include <cstdlib>
#include <utility>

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

void judgeBody(const Referee& referee, RoomSight& sight, Vec3 feet, const Enemy& enemy, int rays, Random& random,
               Tally& tally) {
    const Vec2 at = feet.plan();
    const Body body{at, enemy.radius, enemy.height, feet.z};
    const std::optional<SightLine> line = sight.worstLine(body);
    EXPECT_EQ(sight.isHidden(body), !line);
    ++(line ? tally.visible : tally.hidden);
    if (line && line->proven) {
        EXPECT_EQ(referee.faultOf(line->door, line->eye, line->target, at, enemy, line->ahead, feet.z), "");
    }
    tally.unproven += line && !line->proven ? 1 : 0;
    if (!line || !line->ahead) {
        const auto seen = referee.castRays(at, enemy, rays, random, feet.z);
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
                judgeBody(referee, sight, baseOf(room, spawn), enemy, level.structures.empty() ? 2000 : 600, random,
                          tally);
            }
        }
    });
    std::cout << tally.hidden << " hidden, " << tally.visible << " visible, " << tally.unproven << " unproven\n";
    EXPECT_GT(tally.hidden, roomCount());
    EXPECT_GT(tally.visible, roomCount());
    EXPECT_LE(tally.unproven, GetParam() == Clutter::LowCover ? tally.visible / 100
                              : GetParam() == Clutter::Soup   ? tally.visible / 200
                                                              : 0);
}

TEST_P(AgainstTheReferee, VerdictsSurviveTurningAndMovingFarAway) {
    forEachRandomRoom(GetParam(), [](const Level& level, Random& random) {
        const LevelIndex here(level);
        const LevelIndex there(turnedAndMoved(level, random.uniform(0, 360), {-20'000, 12'345.678}));
        RoomSight sightHere(here, here.level().rooms.front());
        RoomSight sightThere(there, there.level().rooms.front());
        const Enemy& enemy = level.catalog.enemies.front();
        for (std::size_t spawn = 0; spawn < level.rooms.front().spawns.size(); ++spawn) {
            const auto bodyIn = [&](const Room& room) { return bodyOn(room, room.spawns[spawn], enemy); };
            const auto first = sightHere.worstLine(bodyIn(here.level().rooms.front()));
            const auto second = sightThere.worstLine(bodyIn(there.level().rooms.front()));
            if ((!first || first->proven) && (!second || second->proven)) {
                EXPECT_EQ(first ? rankOf(*first) : -1, second ? rankOf(*second) : -1) << "spawn " << spawn;
            }
        }
    });
}

INSTANTIATE_TEST_SUITE_P(Sight, AgainstTheReferee,
                         testing::Values(Clutter::Pillars, Clutter::Slits, Clutter::Grid, Clutter::LowCover,
                                         Clutter::Soup));

/// A panel has no inside, which a door or the start could lie in.
void hollowOut(Level& level) {
    level.player.start.reset();
    for (std::size_t index = 0; index < level.walls.size(); ++index) {
        if (Wall& wall = level.walls.edit(index); std::exchange(wall.solid, false)) {
            wall.points.push_back(wall.points.front());
        }
    }
}

TEST(LoosePanels, HideWhatTheSameWallsDo) {
    Tally tally;
    int differing = 0;
    for (const Clutter clutter : {Clutter::Pillars, Clutter::Slits}) {
        forEachRandomRoom(clutter, [&](Level level, Random& random) {
            hollowOut(level);
            const LevelIndex walls(level);
            const LevelIndex panels(asLoosePanels(level, random));
            const Room& room = level.rooms.front();
            RoomSight byWalls(walls, room);
            RoomSight byPanels(panels, room);
            for (const Spawn& spawn : room.spawns) {
                const Body body = bodyOn(room, spawn, level.catalog.enemies[random.below(3)]);
                const auto expected = byWalls.worstLine(body);
                const auto line = byPanels.worstLine(body);
                ++(line ? tally.visible : tally.hidden);
                EXPECT_TRUE(expected || !line || !line->proven) << spawn.id << " shows through a seam";
                differing += (expected ? rankOf(*expected) : -1) != (line ? rankOf(*line) : -1) ? 1 : 0;
            }
        });
    }
    std::cout << tally.hidden << " hidden, " << tally.visible << " visible, " << differing << " differ\n";
    EXPECT_GT(tally.hidden, roomCount());
    // The plan keeps a line that passes an edge by less than half a millimetre.
    EXPECT_LE(differing, tally.visible / 200);
}

TEST(ASoup, GivesTheSameLineWhateverWasJudgedBefore) {
    forEachRandomRoom(Clutter::Soup, [](const Level& level, Random&) {
        const LevelIndex index(level);
        const Room& room = level.rooms.front();
        RoomSight used(index, room);
        for (const Spawn& spawn : room.spawns) {
            const Body body = bodyOn(room, spawn, level.catalog.enemies.front());
            const SightLine first = RoomSight(index, room).worstLine(body).value_or(SightLine());
            const SightLine later = used.worstLine(body).value_or(SightLine());
            EXPECT_TRUE(first.eye == later.eye && first.target == later.target) << spawn.id;
        }
    });
}

View randomEntry(const LevelIndex& index, const Room& room, Random& random) {
    const Door& door = room.doors[random.below(room.doors.size())];
    const Vec2 onSpan = lerp(door.span.a, door.span.b, random.unit());
    const Vec2 contact = onSpan - inwardNormal(room, door) * 0.003;
    const double yaw = random.uniform(0, 360);
    if (index.structures().empty()) {
        return entryView(index, room, door, contact, yaw);
    }
    const Stance stance{room.elevation + random.uniform(-0.5, 1.5), random.uniform(0.7, 1.7)};
    return entryView(index, room, door, contact, yaw, random.uniform(-30, 30), stance);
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
        const Vec3 target =
            atHeight(onBody, body.elevation + std::clamp(random.uniform(-1, 2), 0.005, 1.0) * body.height);
        if (distance(view.eye.plan(), onBody) < sightReach(level.camera, level.fog) &&
            isOnScreen(level.camera, view, target) && referee.isClear(view.eye, target, 2e-3)) {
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
        const Body body = bodyOn(room, spawn, enemy);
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

/// A door that something solid stands in cannot be walked through, so no camera comes in by it.
void clearDoorways(Level& level) {
    const auto isInDoorway = [&](const Box& box) {
        return std::ranges::any_of(level.rooms.front().doors,
                                   [&](const Door& door) { return boundsOf(door.span).grown(0.1).overlaps(box); });
    };
    level.walls.eraseIf([&](const Wall& wall) { return wall.solid && isInDoorway(boundsOf(wall.points)); });
    level.structures.eraseIf([&](const Structure& structure) {
        const Box3 box = structure.transform.box(findById(level.meshes, structure.mesh)->shape.bounds());
        return structure.blocksMovement && box.max.z > level.rooms.front().elevation + 1 && isInDoorway(box.plan());
    });
}

class EveryRig : public testing::TestWithParam<std::tuple<Rig, Clutter>> {};

TEST_P(EveryRig, NoRealCameraSeesWhatIsCalledHidden) {
    CameraTally tally;
    const Rig rig = std::get<Rig>(GetParam());
    forEachRandomRoom(std::get<Clutter>(GetParam()), [&](Level level, Random& random) {
        level.camera.rig = rig;
        level.camera.yawRange = random.uniform(0, 400);
        level.camera.pitch = random.uniform(45, 90);
        level.camera.heading = random.uniform(0, 360);
        if (rig == Rig::TopDown && random.chance(0.6)) {
            level.rooms.edit(0).roof = random.chance(0.7) ? 4 : 3;
        }
        clearDoorways(level);
        judgeCameras(level, random, tally);
    });
    std::cout << tally.hidden << " hidden, " << tally.visible << " visible, " << tally.unproven << " unproven; "
              << tally.missedByViewSight << " of " << tally.seenByRays << " real views missed\n";
    EXPECT_GT(tally.hidden, roomCount() / 6);
    EXPECT_GT(tally.seenByRays, roomCount());
    EXPECT_LE(tally.missedByViewSight, tally.seenByRays / 200);
}

INSTANTIATE_TEST_SUITE_P(Sight, EveryRig,
                         testing::Combine(testing::Values(Rig::FirstPerson, Rig::ThirdPerson, Rig::TopDown),
                                          testing::Values(Clutter::Pillars, Clutter::LowCover, Clutter::Soup)));

} // namespace
} // namespace alcove::test
