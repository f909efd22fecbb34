#include "cli/run.hpp"
#include "document/storage/storage.hpp"
#include "support/paths.hpp"
#include "support/scenes.hpp"

#include <alcove/json/tree.hpp>
#include <alcove/level_io.hpp>

#include <gmock/gmock.h>

#include <sstream>

namespace alcove::test {
namespace {

class ExportCommand : public testing::Test {
protected:
    ExportCommand() { editor::saveProject(editor::projectOf(pillarHall()), project); }

    int alcove(const std::vector<std::string>& words) { return editor::cli::run(words, out, err); }

    TempFolder folder;
    std::string project = toUtf8(folder / "project");
    std::string output = toUtf8(folder / "out/level.json");
    std::ostringstream out;
    std::ostringstream err;
};

TEST_F(ExportCommand, WritesTheLevelAndWarnsOfItsErrors) {
    ASSERT_EQ(alcove({"export", project, "--to", "level", "-o", output, "--json"}), 0) << err.str();
    const json::Tree report = json::Tree::parse(out.str(), "report");
    EXPECT_EQ(report.root()["files"].at(0).text(), output);
    EXPECT_THAT(err.str(), testing::StartsWith("warning: "));
    EXPECT_TRUE(loadLevel(output).rooms == pillarHall().rooms);
}

TEST_F(ExportCommand, WarnsOfFogThatTheEngineDoesNotGive) {
    ASSERT_EQ(alcove({"export", project, "-o", output, "--axes", "godot"}), 0);
    EXPECT_THAT(err.str(), testing::Not(testing::HasSubstr("fog")));
    ASSERT_EQ(alcove({"export", project, "-o", output, "--axes", "unity"}), 0);
    EXPECT_THAT(err.str(), testing::HasSubstr("Unity's goes by depth"));
}

TEST_F(ExportCommand, StrictAndBadInputWriteNothing) {
    EXPECT_EQ(alcove({"export", project, "-o", output, "--strict"}), 1);
    EXPECT_EQ(alcove({"export", project, "-o", output, "--level", "attic"}), 2);
    EXPECT_EQ(alcove({"export", project, "-o", output, "--to", "fbx"}), 2);
    EXPECT_FALSE(std::filesystem::exists(output));
    EXPECT_EQ(alcove({"export", project, "-o", project + "/alcove-project.json"}), 2);
}

TEST_F(ExportCommand, TablesUpdatesTheProject) {
    writeBytes(folder / "a.csv", "Territory;Enemy;Weight\nundead;rat;0,5\n");
    ASSERT_EQ(alcove({"tables", project, "--from", toUtf8(folder / "a.csv")}), 0) << err.str();
    const Level level = editor::openLevel(project);
    EXPECT_THAT(findById(level.catalog.territories, "undead")->enemies, testing::ElementsAre(TableRow{"rat", 0.5}));
}

} // namespace
} // namespace alcove::test
