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

class EngineCommands : public testing::Test {
protected:
    EngineCommands() {
        copy(sourceFolder() / "tests/formats/engine/fixtures/unity", folder / "game",
             std::filesystem::copy_options::recursive);
    }

    int alcove(const std::vector<std::string>& words) {
        out.str("");
        err.str("");
        return editor::cli::run(words, out, err);
    }

    TempFolder folder;
    std::string game = toUtf8(folder / "game");
    std::string hall = game + "/Assets/Prefabs/Hall.prefab";
    std::ostringstream out;
    std::ostringstream err;
};

TEST_F(EngineCommands, FixInPlaceMakesTheCheckPass) {
    const std::string before = readBytes(hall);
    ASSERT_EQ(alcove({"check", hall}), 1) << err.str();
    EXPECT_THAT(out.str(), HasSubstr("Hall/Right/Point"));
    EXPECT_EQ(alcove({"fix", hall}), 2);
    EXPECT_EQ(readBytes(hall), before);
    ASSERT_EQ(alcove({"fix", hall, "--in-place"}), 0) << out.str() << err.str();
    EXPECT_EQ(alcove({"check", hall}), 0) << out.str();
}

TEST_F(EngineCommands, ApplyWritesALevelThatLiesAnywhere) {
    const std::string before = readBytes(hall);
    const std::string level = toUtf8(folder / "elsewhere.json");
    ASSERT_EQ(alcove({"import", hall, "-o", level}), 0) << err.str();
    ASSERT_EQ(alcove({"fix", level, "-o", level}), 0) << err.str();
    ASSERT_EQ(alcove({"apply", level, "--dry-run", "--json"}), 0) << err.str();
    const json::Tree report = json::Tree::parse(out.str(), "report");
    EXPECT_EQ(report.root()["changed"].size(), 2);
    EXPECT_EQ(report.root()["changed"].at(0)["file"].text(), "Assets/Prefabs/Hall.prefab");
    EXPECT_EQ(readBytes(hall), before);
    ASSERT_EQ(alcove({"apply", level}), 0) << err.str();
    EXPECT_EQ(alcove({"check", hall}), 0) << out.str();
    ASSERT_EQ(alcove({"apply", level}), 0) << err.str();
    EXPECT_THAT(out.str(), HasSubstr("0 changes"));
}

TEST_F(EngineCommands, ChecksAFolderWithTheChoicesThatWereSaved) {
    ASSERT_EQ(alcove({"check", game}), 1) << err.str();
    EXPECT_THAT(out.str(), AllOf(HasSubstr("Assets/Prefabs/Hall.prefab"), HasSubstr("Assets/Scenes/Keep.unity"),
                                 Not(HasSubstr("Spawner.prefab"))));
    ASSERT_EQ(alcove({"check", hall, "--spawns", "children:Left", "--save-choices"}), 0) << out.str() << err.str();
    EXPECT_EQ(alcove({"check", game}), 0) << out.str() << err.str();
}

TEST_F(EngineCommands, ChoicesForOtherScenesAreKeptAndHideNothing) {
    writeBytes(game + "/alcove-choices.json",
               R"({"format": "alcove-choices", "version": 1, "spawns": ["children:Elsewhere"]})");
    EXPECT_EQ(alcove({"check", game}), 2);
    EXPECT_THAT(err.str(), HasSubstr("Hall.prefab: not checked"));

    EXPECT_EQ(alcove({"check", hall, "--save-choices"}), 1);
    EXPECT_THAT(err.str(), HasSubstr("guessed --spawns"));
    EXPECT_THAT(readBytes(game + "/alcove-choices.json"), HasSubstr("children:Elsewhere"));
    EXPECT_EQ(alcove({"check", game}), 1);
}

} // namespace
} // namespace alcove::test
