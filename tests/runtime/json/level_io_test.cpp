#include "support/paths.hpp"
#include "support/refusal.hpp"
#include "support/scenes.hpp"

#include <alcove/level_io.hpp>

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

using testing::HasSubstr;

std::string levelWith(const std::string& members) {
    return R"({"format": "alcove-level", "version": 1, )" + members + "}";
}

std::string levelRefusal(const std::string& members) {
    return refusalOf([&] { parseLevel(levelWith(members), "a.json"); });
}

std::string squareRoom(const std::string& id, const std::string& more = R"("final": false)") {
    return R"({"id": ")" + id + R"(", "outline": [[0, 0], [4, 0], [4, 4], [0, 4]], )" + more + "}";
}

TEST(LevelFile, VersionOneOpensWholeAndIsWrittenBackByteForByte) {
    const std::filesystem::path file = sourceFolder() / "tests/fixtures/version-1/level.json";
    const Level level = loadLevel(file);
    EXPECT_EQ(levelToText(level), readBytes(file));

    EXPECT_EQ(level.camera.rig, Rig::ThirdPerson);
    EXPECT_EQ(level.fog.mode, FogMode::Depth);
    EXPECT_EQ(level.catalog.pools[0].overflow, Overflow::Recycle);
    EXPECT_EQ(level.catalog.territories[0].props[0].prefab, "screen");
    EXPECT_EQ(level.rooms[0].spawns[0].at, (Vec2{8, 6.5}));
    EXPECT_EQ(level.rooms[1].instance->roomTemplate, "cell");
    EXPECT_FALSE(level.walls[0].blocksSight);
    EXPECT_EQ(level.pieces[0].scale, (Vec3{2, 1, 1}));
    // A key that this release had forgotten would come back too, but as an unknown one.
    EXPECT_EQ(level.extras.unknownKeys.size(), 1U);
    EXPECT_EQ(level.rooms[0].extras.unknownKeys.size(), 1U);
}

TEST(LevelFile, KeysThatMayBeLeftOutHaveTheirDefaults) {
    const Level level = parseLevel(levelWith(R"("pools": [{"prefab": "rat"}],
        "territories": [{"id": "t", "enemies": [{"enemy": "rat"}]}], // A comment.
        "walls": [{"id": "w", "points": [[0, 0], [1, 0]], "height": 2}])"),
                                   "a.json");
    EXPECT_EQ(level.spawning.policy, SpawnPolicy::Any);
    EXPECT_EQ(level.catalog.pools[0].overflow, Overflow::Grow);
    EXPECT_EQ(level.catalog.territories[0].enemies[0].weight, 1);
    EXPECT_TRUE(level.walls[0].blocksSight && level.walls[0].blocksMovement && !level.walls[0].solid);
}

TEST(LevelFile, AFurnishedFloorSurvivesExactly) {
    const Level level = furnishedFloor(4, 4);
    EXPECT_TRUE(parseLevel(levelToText(level), "") == level);
}

TEST(LevelFile, RefusesOtherFormatsAndLaterVersionsByName) {
    const auto refusal = [](const char* text) { return refusalOf([&] { parseLevel(text, "a.json"); }); };
    EXPECT_THAT(refusal(R"({"format": "alcove-level", "version": 3, "rooms": 5})"),
                HasSubstr("version 3 is from a later"));
    EXPECT_THAT(refusal(R"({"format": "tiled", "version": 1})"), HasSubstr(R"(expected "alcove-level")"));
    EXPECT_THAT(refusal("[]"), HasSubstr("not an Alcove file"));
}

TEST(LevelFile, NamesEachKindOfDamage) {
    const std::string spawn = R"("spawns": [{"id": "s1", "at": [1, 1]}])";
    EXPECT_EQ(levelRefusal(R"("rooms": [)" + squareRoom("a", spawn) + "," + squareRoom("b", spawn) + "]"),
              R"(a.json: rooms[1].spawns[0].id: duplicate id: another spawn is also called "s1")");
    EXPECT_EQ(levelRefusal(R"("rooms": [{"id": "bow", "outline": [[0, 0], [4, 4], [4, 0], [0, 4]]}])"),
              R"(a.json: rooms[0].outline: self-crossing outline: room "bow" crosses itself at (2, 2))");
    EXPECT_THAT(
        levelRefusal(R"("rooms": [)" + squareRoom("a", R"("doors": [{"id": "d", "span": [[0, 0], [4, 4]]}])") + "]"),
        HasSubstr(R"(rooms[0].doors[0].span: door "d" is not on the outline of room "a")"));
    EXPECT_THAT(levelRefusal(R"("rooms": [{"id": "a", "outline": [[0, 0], [1, 1]]}])"), HasSubstr("at least 3 points"));
    EXPECT_THAT(levelRefusal(R"("rooms": [{"id": "a", "outline": [[0, 0], [1, 1], [2, 2]]}])"), HasSubstr("no floor"));
    EXPECT_THAT(levelRefusal(R"("rooms": [)" + squareRoom("") + "]"), HasSubstr("rooms[0].id: must not be empty"));
    EXPECT_THAT(levelRefusal(R"("player": {"start": [0, 1e7]})"),
                HasSubstr("player.start[1]: 10000000 is out of range"));
    EXPECT_THAT(levelRefusal(R"("player": {"start": [0, 1, 2]})"), HasSubstr("expected 2 items, found 3"));
    EXPECT_THAT(levelRefusal(R"("enemies": [{"id": "e", "radius": -1}])"),
                HasSubstr("enemies[0].radius: -1 is out of"));
    EXPECT_THAT(levelRefusal(R"("pools": [{"prefab": "e", "warmUp": 4e9}])"), HasSubstr("from 0 to 1000000"));
    EXPECT_THAT(levelRefusal(R"("fog": {"mode": "misty"})"), HasSubstr(R"("misty" is not one of "radial", "depth")"));
}

TEST(LevelFile, WhatIsOnlyAFindingStillOpens) {
    EXPECT_EQ(levelRefusal(R"("safeTerritory": "gone", "rooms": [)" + squareRoom("a", R"("territory": "gone")") + R"(],
        "territories": [{"id": "t", "density": {"min": 5, "max": 2}, "enemies": [{"enemy": "gone", "weight": 0}]}])"),
              "accepted");
}

TEST(LevelFile, ATruncatedFileIsAlwaysRefused) {
    const std::string text = levelToText(pillarHall());
    for (std::size_t length = 0; length + 2 < text.size(); length += 7) {
        ASSERT_THAT(refusalOf([&] { parseLevel(text.substr(0, length), "a.json"); }), HasSubstr("a.json: line "));
    }
}

} // namespace
} // namespace alcove::test
