#include "generate/city.hpp"

#include "generate/size_limit.hpp"

#include "sample.hpp"
#include "support/streamed.hpp"

#include <alcove/level_io.hpp>
#include <alcove/streaming.hpp>

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

using namespace editor;

TEST(City, TheLargestThatMayBeAskedForFitsInALevelFile) {
    constexpr int shrunk = 8;
    const Level sample = generateCity({.tiles = CityOptions::mostTiles / shrunk, .townShare = 1, .rivers = 0}).level;
    EXPECT_GE(timesThatFit(sample), shrunk * shrunk);
}

TEST(City, IsLargeEnoughWhateverTheSeed) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const auto [level, counts] = generateCity({.seed = seed});
        EXPECT_GE(level.pieces.size(), 40'000);
        EXPECT_GE(level.rooms.size(), 350);
        EXPECT_EQ(counts.rivers, 2);
        EXPECT_GE(counts.bridges, 8);
        EXPECT_EQ(level.districts.size(), 7);
    }
}

TEST(City, TheSampleToursOnThreeHundredObjectsWithNothingMissing) {
    const Level level = generateCity(loadCityOptions(citySettingsFile(sourceFolder()))).level;
    const OpenCamera camera(level);
    Streamer streamer(level);
    for (const Vec2 place : tourOf(boundsOf(level), 27, 3)) {
        streamer.step(place, camera.at(place));
    }
    EXPECT_EQ(streamer.counters().missingFrames, 0);
    EXPECT_EQ(streamer.counters().peakShortfall, 0);
    EXPECT_LE(streamer.counters().peakActive, 300);
    EXPECT_GE(streamer.counters().assignments, 40'000);
}

TEST(City, IsCleanUnderCheckAtAnySize) {
    for (const int tiles : {2, 3, 8, 17, 24}) {
        const Level level = generateCity({.seed = static_cast<std::uint64_t>(tiles), .tiles = tiles}).level;
        EXPECT_FALSE(level.rooms.empty());
        EXPECT_NO_THROW(validateLevel(level));
        EXPECT_EQ(findingsOf(level), "") << tiles << " tiles";
    }
}

TEST(City, HidesItsZombiesInFirstPersonToo) {
    Level level = generateCity({.tiles = 12}).level;
    level.camera = {};
    level.fog.cutoff = 15;
    level.spawning.dressAhead = true;
    EXPECT_EQ(findingsOf(level), "");
}

TEST(City, EveryDoorCanBeWalkedThroughAndEveryWallIsShown) {
    const Level level = generateCity({.tiles = 24, .townShare = 1, .rivers = 3}).level;
    Streamer streamer(level);
    for (PieceIndex piece = 0; piece < streamer.counters().pieces; ++piece) {
        streamer.setOpen(piece, true);
    }
    for (const Room& room : level.rooms) {
        const Vec2 door = room.doors.front().span.middle();
        const Vec2 inward = inwardNormal(room, room.doors.front());
        EXPECT_FALSE(streamer.sweep({door - inward * 1.5, door + inward * 2}, level.player.radius)) << room.id;
    }
    for (const Wall& wall : level.walls) {
        EXPECT_TRUE(streamer.map().shows(wall)) << wall.id;
    }
}

TEST(City, FollowsFromItsSettings) {
    const TempFolder folder;
    const CityOptions options{
        .seed = 18'446'744'073'709'551'615U, .tiles = 10, .townShare = 0.5, .rivers = 1, .districts = 3};
    saveCityOptions(options, folder / "city.json");
    EXPECT_EQ(loadCityOptions(folder / "city.json"), options);
    EXPECT_TRUE(parseLevel(levelToText(generateCity(options).level), "city") == generateCity(options).level);
    EXPECT_FALSE(generateCity({.seed = 1, .tiles = 10}).level.pieces ==
                 generateCity({.seed = 2, .tiles = 10}).level.pieces);
}

TEST(City, NamesWhatIsWrongWithItsSettings) {
    const TempFolder folder;
    const auto complaint = [&](const std::string& keys) -> std::string {
        writeBytes(folder / "city.json", R"({"format": "alcove-city", )" + keys + "}");
        try {
            loadCityOptions(folder / "city.json");
        } catch (const InputError& error) {
            return error.what();
        }
        return "none";
    };
    EXPECT_THAT(complaint(R"("version": 2, "seed": 1)"), testing::HasSubstr("city.json: version"));
    EXPECT_THAT(complaint(R"("version": 1, "seed": -1)"), testing::HasSubstr("city.json: seed"));
    EXPECT_THAT(complaint(R"("version": 1, "seed": 1, "tiles": 9999)"), testing::HasSubstr("city.json: tiles"));
    EXPECT_EQ(complaint(R"("version": 1.0, "seed": 7.0)"), "none");
    EXPECT_THROW(generateCity({.tiles = 0}), InputError);
}

} // namespace
} // namespace alcove::test
