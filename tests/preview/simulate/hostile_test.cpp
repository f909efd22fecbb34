// The promise, end to end: random levels are fixed until no rule sees anything, and then a player who tries everything
// looks for a pop-in, with the referee as the judge. ALCOVE_HOSTILE_SPAWNS asks for a longer hunt.

#include "analysis/checks/check.hpp"
#include "analysis/placement/fix.hpp"
#include "analysis/placement/scatter.hpp"
#include "analysis/walking/walk_maps.hpp"
#include "base/parallel.hpp"
#include "preview/motion.hpp"
#include "support/gallery.hpp"
#include "support/referee.hpp"
#include "support/scenes.hpp"

#include <alcove/angles.hpp>
#include <alcove/world.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <atomic>
#include <mutex>
#include <numbers>

namespace alcove::editor::preview {
namespace {

/// The hall with its gallery as a room of its own, from which the player may also begin.
Level levelWithStoreys(Random& random) {
    Level level = test::galleryHall();
    level.camera.eyeRange = {1, 2.2};
    level.rooms.edit(0).height = 2.5;
    level.rooms.push_back({.id = "gallery",
                           .territory = "vermin",
                           .outline = rectangle({{0, 8}, {12, 12}}),
                           .elevation = 3,
                           .height = 3});
    if (random.chance(0.5)) {
        level.player.start = {6, 10};
        level.player.elevation = 3;
    }
    return level;
}

Level flatLevel(std::uint64_t seed, Random& random) {
    Level level = test::mazeFloor(3, 2, seed);
    for (std::size_t wall = 0; wall < level.walls.size(); ++wall) {
        level.walls.edit(wall).breakable = random.chance(0.05);
    }
    return level;
}

Level randomLevel(std::uint64_t seed) {
    Random random(seed, "level");
    Level level = seed % 4 == 0 ? levelWithStoreys(random) : flatLevel(seed, random);
    level.camera.rig = static_cast<Rig>(seed % 3);
    level.fog = {.cutoff = random.uniform(6, 16), .mode = random.chance(0.5) ? FogMode::Radial : FogMode::Depth};
    level.player.speed = random.uniform(4, 18);
    level.spawning = {.despawnDistance = random.chance(0.5) ? std::optional(5.0) : std::nullopt,
                      .dressAhead = true,
                      .mostAlive = random.chance(0.2) ? std::optional(8) : std::nullopt};
    for (Territory& territory : level.catalog.territories) {
        territory.density = {6, 10};
    }
    for (std::size_t number = 0; number < level.rooms.size(); ++number) {
        Room& room = level.rooms.edit(number);
        room.torches = {{.id = room.id + "-torch", .at = interiorPoint(room.outline), .range = 1}};
        if (random.chance(0.4)) {
            room.waves = {{.id = "wave", .when = {.livingAtMost = random.between(0, 8)}, .delay = random.unit()}};
        }
    }
    return level;
}

/// A point that no move can mend is taken out.
Level madeSilent(Level level) {
    applyFix(level, planFix(level));
    scatterSpawns(level);
    for (const Finding& finding : checkLevel(level)) {
        if (finding.subject.kind == ObjectKind::Spawn) {
            std::erase_if(editById(level.rooms, finding.subject.room)->spawns,
                          [&](const Spawn& spawn) { return spawn.id == finding.subject.id; });
        }
    }
    return level;
}

/// By the level format's wording, with none of the runtime's geometry.
bool isOnScreen(const Level& level, const View& view, Vec3 point) {
    constexpr double radians = std::numbers::pi / 180;
    const double yaw = view.yaw * radians;
    const double pitch = view.pitch * radians;
    const Vec3 way = point - view.eye;
    const double ahead = way.x * std::cos(yaw) + way.y * std::sin(yaw);
    const double aside = way.y * std::cos(yaw) - way.x * std::sin(yaw);
    const double depth = ahead * std::cos(pitch) + way.z * std::sin(pitch);
    const double up = way.z * std::cos(pitch) - ahead * std::sin(pitch);
    const double half = depth * std::tan(level.camera.fov / 2 * radians) * 0.999;
    const double fogged = level.fog.mode == FogMode::Depth ? depth : std::hypot(way.x, way.y);
    return std::abs(up) < half && std::abs(aside) < half * level.camera.aspect && fogged < level.fog.cutoff - 0.01;
}

struct Hunt {
    std::atomic<std::int64_t> enemies = 0;
    std::atomic<std::int64_t> others = 0;
    std::mutex guard;
    std::vector<std::string> popIns;
};

class Intruder final : WorldHost {
public:
    Intruder(const LevelIndex& index, const test::Referee& referee, std::uint64_t seed, Hunt& hunt)
        : level_(index.level()), referee_(referee), hunt_(hunt), random_(seed, "intruder"), terrain_(index),
          maps_(index), world_(seed, index, this), body_{sizeOf(level_.player), *startOf(level_)} {}

    void run() {
        constexpr int errands = 60;
        step(0, true);
        for (int errand = 0; errand < errands; ++errand) {
            runTo(nextGoal());
            world_.forEachEntity([&](const Entity& entity) {
                if (entity.kind == EntityKind::Enemy && random_.chance(0.4)) {
                    world_.kill(entity.handle);
                }
            });
            if (random_.chance(0.02) || isOutOfTheWorld(world_.index(), body_.feet.z)) {
                world_.kill(World::playerHandle);
                body_ = {body_.size, atHeight(world_.revive(), world_.player().homeElevation)};
                step(0, true);
            }
        }
    }

private:
    Vec3 snapBody(const Body& body) override { return maps_.snap(body); }

    /// Through a door of the room that it is in, or else anywhere near, walls or no walls.
    Vec2 nextGoal() {
        const Room* room = world_.index().roomHolding(body_.feet);
        if (room == nullptr || room->doors.empty() || random_.chance(0.4)) {
            return body_.feet.plan() + directionOf(random_.uniform(0, 360)) * random_.uniform(2, 14);
        }
        const Door& door = room->doors[random_.below(room->doors.size())];
        return lerp(door.span.a, door.span.b, random_.unit()) - inwardNormal(*room, door) * random_.uniform(0, 2);
    }

    void runTo(Vec2 goal) {
        const double seconds = 1 / level_.player.slowestFrameRate;
        const double stride = level_.player.longestStride() * (random_.chance(0.7) ? 1 : random_.uniform(0.3, 1));
        if (const double height = level_.camera.jumpHeight(); height > 0 && !body_.takeOff && random_.chance(0.3)) {
            body_.jump(height);
        }
        for (auto left = static_cast<int>(distance(body_.feet.plan(), goal) / stride) + 2; left > 0; --left) {
            const Vec2 way = normalized(goal - body_.feet.plan());
            terrain_.strike({body_.feet.plan(), body_.size.radius, body_.size.height, body_.feet.z},
                            body_.feet.plan() + way, 100);
            moveBody(body_, way * stride, seconds, terrain_, {});
            step(seconds, false);
        }
    }

    void step(double seconds, bool isCut) {
        const PlayerPose pose{.at = body_.feet.plan(),
                              .yaw = random_.uniform(-180, 180),
                              .pitch = random_.uniform(-15, 15),
                              .teleported = isCut,
                              .stance = {body_.feet.z}};
        for (const Event& event : world_.step(seconds, pose)) {
            if (event.kind == EventKind::Spawned && !isCut) {
                ++(event.entity.kind == EntityKind::Enemy ? hunt_.enemies : hunt_.others);
                judge(event);
            }
        }
    }

    void judge(const Event& event) {
        constexpr int rays = 48;
        const Entity& entity = event.entity;
        const View view = world_.view();
        for (int ray = 0; ray < rays; ++ray) {
            const Vec3 target = entity.feet() + atHeight(directionOf(random_.uniform(0, 360)) * (0.99 * entity.radius),
                                                         entity.height * random_.uniform(0.02, 0.99));
            if (isOnScreen(level_, view, target) && referee_.isClear(view.eye, target, 2e-3)) {
                const std::scoped_lock lock(hunt_.guard);
                hunt_.popIns.push_back(fmt::format("{}: {}, the player at {}, {}, {}", level_.name,
                                                   describe(event, level_, world_.pool()), body_.feet.x, body_.feet.y,
                                                   body_.feet.z));
                return;
            }
        }
    }

    const Level& level_;
    const test::Referee& referee_;
    Hunt& hunt_;
    Random random_;
    Terrain terrain_;
    WalkMaps maps_;
    World world_;
    Mover body_;
};

void huntIn(const Level& level, int runs, Hunt& hunt) {
    const LevelIndex index(level);
    // A wave may come while the player is in any room, so the referee must know the walls of them all.
    const Room everywhere{.outline = rectangle(boundsOf(level))};
    const test::Referee referee(index.level(), everywhere);
    for (int run = 0; run < runs; ++run) {
        Intruder(index, referee, static_cast<std::uint64_t>(run), hunt).run();
    }
}

TEST(HostilePlayer, SeesNothingAppearInALevelThatPasses) {
    const char* asked = std::getenv("ALCOVE_HOSTILE_SPAWNS");
    const std::int64_t wanted = asked != nullptr ? std::stoll(asked) : 5000;
    constexpr std::size_t batch = 12;
    const int runs = asked != nullptr ? 200 : 25;
    Hunt hunt;
    std::uint64_t first = 0;
    for (; hunt.enemies < wanted && hunt.popIns.empty(); first += batch) {
        parallelFor(batch, 0, nullptr, [&](std::size_t number) {
            Level level = madeSilent(randomLevel(first + number));
            level.name = "level " + std::to_string(first + number);
            EXPECT_FALSE(hasErrors(checkLevel(level))) << level.name;
            huntIn(level, runs, hunt);
        });
    }
    std::cout << first << " levels, " << hunt.enemies << " enemies, " << hunt.others << " others, "
              << hunt.popIns.size() << " pop-ins\n";
    EXPECT_THAT(hunt.popIns, testing::IsEmpty());
    EXPECT_GT(hunt.others, 0);
}

TEST(HostilePlayer, FindsPopInsInTheSameLevelsBeforeTheyAreFixed) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        Hunt hunt;
        huntIn(randomLevel(seed), 5, hunt);
        EXPECT_FALSE(hunt.popIns.empty()) << "level " << seed;
    }
}

} // namespace
} // namespace alcove::editor::preview
