#include "cli/run.hpp"
#include "support/paths.hpp"
#include "support/scenes.hpp"

#include <alcove/level_io.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace alcove::test {
namespace {

class GenerateCommand : public testing::Test {
protected:
    int generate(std::vector<std::string> words) {
        words.insert(words.begin(), "generate");
        words.insert(words.end(), {"-o", output.string(), "--json"});
        out.str({});
        return editor::cli::run(words, out, err);
    }

    TempFolder folder;
    std::filesystem::path output = folder / "made.json";
    std::ostringstream out;
    std::ostringstream err;
};

TEST_F(GenerateCommand, WritesTheFloorThatItCounts) {
    const std::vector<std::string> words{"dungeon", "--project", sourceFolder().string(), "--seed", "4",
                                         "--rooms", "20"};
    ASSERT_EQ(generate(words), 0) << err.str();
    const nlohmann::json counts = nlohmann::json::parse(out.str());
    EXPECT_EQ(counts["rooms"], 20);
    EXPECT_EQ(loadLevel(output).rooms.size(), 20 + counts["corridors"].get<std::size_t>());

    const std::string first = readBytes(output);
    ASSERT_EQ(generate(words), 0);
    EXPECT_EQ(readBytes(output), first);
}

TEST_F(GenerateCommand, NamesTheProjectAndTheRuleThatFailed) {
    writeBytes(folder / "bare.json", levelToText(pillarHall()));
    EXPECT_EQ(generate({"dungeon", "--project", (folder / "bare.json").string()}), 2);
    EXPECT_THAT(err.str(), testing::HasSubstr("bare.json: rule \"templates\""));
    EXPECT_FALSE(std::filesystem::exists(output));
}

TEST_F(GenerateCommand, OptionsOverrideACitysSettings) {
    ASSERT_EQ(generate({"city", "--settings", (sourceFolder() / "assets/city.json").string(), "--tiles", "8"}), 0)
        << err.str();
    const nlohmann::json counts = nlohmann::json::parse(out.str());
    const Level level = loadLevel(output);
    EXPECT_EQ(level.name, "City 7");
    EXPECT_EQ(counts["tiles"], 64);
    EXPECT_EQ(counts["pieces"], level.pieces.size());
    EXPECT_EQ(counts["buildings"], level.rooms.size());
    EXPECT_EQ(generate({"city", "--tiles", "100000"}), 2);
}

} // namespace
} // namespace alcove::test
