#include "script.hpp"
#include "support/paths.hpp"

#include <alcove/alcove.h>
#include <alcove/level_io.hpp>
#include <alcove/world.hpp>

#include <gmock/gmock.h>

#include <array>

extern "C" std::uint64_t playScriptInC(const char* path);

namespace alcove::test {
namespace {

using testing::HasSubstr;
using OwnedWorld = std::unique_ptr<AlcoveWorld, decltype(&alcove_destroy)>;

std::filesystem::path scriptLevel() {
    return sourceFolder() / "tests/runtime/bindings/script-level.json";
}
OwnedWorld openScriptLevel() {
    return {alcove_load(scriptLevel().string().c_str(), 1, nullptr, 0), alcove_destroy};
}

TEST(StateHash, IsTheCommittedOneInCpp) {
    World world(loadLevel(scriptLevel()), 42);
    const std::uint32_t annex =
        world.addRoom({.id = "annex",
                       .outline = rectangle({{10, 0}, {20, 10}}),
                       .doors = {{"d", {{10, 4}, {10, 6}}}},
                       .spawns = {{"a", {11.5, 9.25}, 90}, {"b", {18.5, 5.5}, 180}, {"c", {11.25, 0.75}}}});
    world.addWall({.id = "screen", .points = {{15, 2}, {15, 8}}});
    world.setTerritory(annex, "undead");
    for (int frame = 0; frame < 200; ++frame) {
        for (const Event& event : world.step(1.0 / 64, {.at = {-3.25 + frame / 8.0, 5.125}, .yaw = frame / 4.0})) {
            if (event.kind == EventKind::Spawned && event.entity.kind == EntityKind::Enemy &&
                event.entity.point % 2 == 0) {
                world.kill(event.entity.handle);
            }
        }
    }
    EXPECT_TRUE(world.status(annex).spawned);
    EXPECT_EQ(world.stateHash(), scriptHash) << std::hex << world.stateHash();
}

TEST(StateHash, IsTheCommittedOneInC) {
    EXPECT_EQ(playScriptInC(scriptLevel().string().c_str()), scriptHash);
}

TEST(CApi, ABadLevelGivesAMessageThatFitsItsBuffer) {
    std::array<char, 256> error{};
    EXPECT_EQ(alcove_load("missing.json", 1, error.data(), error.size()), nullptr);
    EXPECT_THAT(error.data(), HasSubstr("missing.json"));
    EXPECT_EQ(alcove_parse("{", 1, 1, error.data(), error.size()), nullptr);
    EXPECT_THAT(error.data(), HasSubstr("line 1"));
    EXPECT_EQ(alcove_load("øø.json", 1, error.data(), 4), nullptr);
    EXPECT_STREQ(error.data(), "ø");
    EXPECT_EQ(alcove_load(nullptr, 1, nullptr, 0), nullptr);
}

TEST(CApi, ABadArgumentFailsWithAReasonAndChangesNothing) {
    const OwnedWorld owned = openScriptLevel();
    AlcoveWorld* world = owned.get();
    const std::uint64_t before = alcove_state_hash(world);
    const auto reasonFor = [&](std::int32_t result) {
        return result == ALCOVE_ERROR ? alcove_error(world) : "no error";
    };

    AlcoveEvent event;
    EXPECT_STREQ(reasonFor(alcove_step(world, 1, nullptr)), "pose is NULL");
    EXPECT_STREQ(reasonFor(alcove_event(world, 0, &event)), "there is no event number 0");
    EXPECT_THAT(reasonFor(alcove_set_territory(world, 0, "elves")), HasSubstr("elves"));
    EXPECT_THAT(reasonFor(alcove_add_room(world, "r", nullptr, 0, nullptr, 0, nullptr, 0, 0)), HasSubstr("outline"));
    EXPECT_THAT(reasonFor(alcove_add_wall(world, nullptr, -1, 4, 0)), HasSubstr("negative"));
    EXPECT_THAT(reasonFor(alcove_next_floor(world, "[]", 2)), HasSubstr("level"));
    EXPECT_EQ(alcove_prefab_name(world, 99), nullptr);
    EXPECT_EQ(alcove_room_count(nullptr), ALCOVE_ERROR);
    EXPECT_EQ(alcove_room_count(world), 1);
    EXPECT_EQ(alcove_state_hash(world), before);
}

TEST(CApi, PlaysAnEncounter) {
    Level level = loadLevel(scriptLevel());
    Room& room = level.rooms.edit(0);
    room.enemies = {"skeleton"};
    room.orders = Orders::Patrol;
    room.lock = RoomLock::UntilCleared;
    room.key = "iron";
    room.waves = {{.id = "late", .when = {.signal = "gong"}}};
    room.spawns = {{.id = "post", .at = {2, 8}, .patrol = {{3, 4}}}};
    const std::string text = levelToText(level);
    const OwnedWorld owned(alcove_parse(text.data(), text.size(), 1, nullptr, 0), alcove_destroy);
    AlcoveWorld* world = owned.get();
    const AlcovePose inside{.at = {5, 5}};
    AlcoveHandle enemy = 0;
    for (std::int32_t index = 0, count = alcove_step(world, 0.1, &inside); index < count; ++index) {
        AlcoveEvent event;
        alcove_event(world, index, &event);
        enemy = event.kind == ALCOVE_EVENT_SPAWNED && event.entity.kind == ALCOVE_ENTITY_ENEMY ? event.entity.handle
                                                                                               : enemy;
    }
    AlcoveDuty duty;
    AlcovePoint stop;
    ASSERT_EQ(alcove_duty(world, enemy, &duty), 1);
    EXPECT_EQ(duty.orders, ALCOVE_ORDERS_PATROL);
    ASSERT_EQ(alcove_patrol_point(world, enemy, duty.patrolPoints - 1, &stop), 1);
    EXPECT_EQ(stop.y, 4);
    EXPECT_EQ(alcove_lets_through(world, 0, 0, 0), 0);
    EXPECT_EQ(alcove_lets_through(world, 0, 99, 0), ALCOVE_ERROR);

    EXPECT_EQ(alcove_signal(world, "gong"), 1);
    alcove_step(world, 0.1, &inside);
    AlcoveEncounter encounter;
    alcove_encounter(world, 0, &encounter);
    EXPECT_EQ(encounter.wavesBegun, 1);
    EXPECT_EQ(encounter.locked, 1);
    alcove_give_key(world, "iron");
    EXPECT_EQ(alcove_has_key(world, "iron"), 1);
    EXPECT_EQ(alcove_set_difficulty(world, 0), ALCOVE_ERROR);
}

TEST(CApi, AHandleFromAnotherWorldHarmsNothing) {
    const OwnedWorld first = openScriptLevel();
    const OwnedWorld second = openScriptLevel();
    const AlcoveSpawn place{{1, 2}, 0};
    AlcoveHandle mine = 0;
    AlcoveHandle theirs = 0;
    ASSERT_EQ(alcove_spawn(first.get(), "skeleton", &place, &mine), 1);
    ASSERT_EQ(alcove_spawn(second.get(), "skeleton", &place, &theirs), 1);

    EXPECT_EQ(alcove_kill(first.get(), theirs), 0);
    EXPECT_EQ(alcove_kill(first.get(), mine), 1);
    EXPECT_EQ(alcove_kill(first.get(), mine), 0);
}

} // namespace
} // namespace alcove::test
