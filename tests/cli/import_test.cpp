#include "cli/run.hpp"
#include "support/paths.hpp"

#include <alcove/json/tree.hpp>
#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

#include <gmock/gmock.h>

#include <sstream>

namespace alcove::test {
namespace {

using testing::HasSubstr;

class ImportCommand : public testing::Test {
protected:
    int alcove(const std::vector<std::string>& words) {
        out.str("");
        err.str("");
        return editor::cli::run(words, out, err);
    }

    int importMap(const std::string& fixture, std::vector<std::string> options = {}) {
        const std::filesystem::path file = sourceFolder() / "tests/formats/importing/fixtures" / fixture;
        options.insert(options.begin(), {"import", toUtf8(file), "-o", output});
        return alcove(options);
    }

    TempFolder folder;
    std::string output = toUtf8(folder / "level.json");
    std::ostringstream out;
    std::ostringstream err;
};

TEST_F(ImportCommand, ReportsWhatWasTakenGuessedAndSkipped) {
    ASSERT_EQ(importMap("keep.tmx", {"--cell-size", "2", "--walls", "layer:Collision", "--json"}), 0) << err.str();
    const json::Tree report = json::Tree::parse(out.str(), "report");
    EXPECT_EQ(report.root()["spawns"].integer(), 2);
    EXPECT_FALSE(report.root()["taken"].at(0)["guessed"].boolean());
    EXPECT_THAT(report.root()["guessed"].dump(), HasSubstr("--spawns "));
    EXPECT_THAT(report.root()["skipped"].dump(), HasSubstr("chest"));
    EXPECT_EQ(loadLevel(output).player.start, (Vec2{5, -7}));
}

TEST_F(ImportCommand, PopulatesADungeonThatThenChecksCleanAndPlays) {
    ASSERT_EQ(importMap("vault.json", {"--scatter", "--json"}), 0) << err.str();
    const json::Tree report = json::Tree::parse(out.str(), "report");
    EXPECT_GE(report.root()["scattered"]["spawns"].integer(), 2);
    EXPECT_EQ(alcove({"check", output}), 0) << out.str();
    ASSERT_EQ(alcove({"simulate", output, "--runs", "3", "--json"}), 0) << err.str();
    const json::Tree runs = json::Tree::parse(out.str(), "runs");
    EXPECT_GT(runs.root()["spawned"].size(), 0);
    EXPECT_EQ(runs.root()["popIns"].integer(), 0);
}

TEST_F(ImportCommand, KeepsEarlierWorkAndOptionsUnlessToldToStartAfresh) {
    ASSERT_EQ(importMap("keep.tmx", {"--cell-size", "2"}), 0);
    Level level = loadLevel(output);
    level.waivers.push_back({"visible-spawn", "spawn-1", "On purpose"});
    writeBytes(output, levelToText(level));
    ASSERT_EQ(importMap("keep.tmx"), 0);
    EXPECT_EQ(readBytes(output), levelToText(level));
    ASSERT_EQ(importMap("keep.tmx", {"--fresh"}), 0);
    EXPECT_TRUE(loadLevel(output).waivers.empty());
}

TEST_F(ImportCommand, LeavesTheOutputAloneOnBadInput) {
    ASSERT_EQ(importMap("keep.tmx"), 0);
    const std::string before = readBytes(output);
    EXPECT_EQ(importMap("keep.tmx", {"--walls", "layer:Nothing"}), 2);
    EXPECT_EQ(importMap("keep.tmx", {"--cell-size", "0"}), 2);
    EXPECT_EQ(importMap("absent.tmx"), 2);
    EXPECT_THAT(err.str(), HasSubstr("absent.tmx"));
    EXPECT_EQ(alcove({"import", output, "-o", output}), 2);
    EXPECT_EQ(readBytes(output), before);
}

TEST_F(ImportCommand, WritesSeparateLevelsBesideTheOutputAndChecksThemWithIt) {
    ASSERT_EQ(importMap("world.ldtk", {"--json"}), 0) << err.str();
    const json::Tree report = json::Tree::parse(out.str(), "report");
    const std::string attic = toUtf8(folder / "level-attic.json");
    EXPECT_EQ(report.root()["otherLevels"].at(0)["output"].text(), attic);
    EXPECT_THAT(report.root()["cover"].dump(), HasSubstr("walls"));

    Level edited = loadLevel(attic);
    edited.walls.edit(0).height = 2;
    edited.player.start.reset();
    writeBytes(attic, levelToText(edited));
    alcove({"check", output});
    EXPECT_THAT(out.str(), HasSubstr("level-attic.json: "));

    ASSERT_EQ(importMap("world.ldtk"), 0) << err.str();
    output = attic;
    ASSERT_EQ(importMap("world.ldtk"), 0) << err.str();
    EXPECT_EQ(loadLevel(attic).name, "Attic");
    EXPECT_EQ(loadLevel(attic).walls[0].height, 2);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

} // namespace
} // namespace alcove::test
