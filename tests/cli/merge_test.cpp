#include "cli/run.hpp"
#include "document/storage/storage.hpp"
#include "support/outside_tools.hpp"
#include "support/paths.hpp"

#include <alcove/level_io.hpp>

#include <gmock/gmock.h>

#include <sstream>

namespace alcove::test {
namespace {

using testing::HasSubstr;

class MergeCommand : public testing::Test {
protected:
    int merge(const std::string& base, const std::string& ours, const std::string& theirs,
              std::vector<std::string> words = {}) {
        writeBytes(folder / "base", base);
        writeBytes(folder / "ours", ours);
        writeBytes(folder / "theirs", theirs);
        words.insert(words.begin(),
                     {"merge", toUtf8(folder / "base"), toUtf8(folder / "ours"), toUtf8(folder / "theirs")});
        return editor::cli::run(words, out, err);
    }

    std::string merged() const { return readBytes(folder / "ours"); }

    static std::string roomWith(const std::string& members) {
        return R"({"id": "hall", "outline": [[0, 0], [9, 0], [9, 9]], )" + members + "}";
    }

    TempFolder folder;
    std::ostringstream out;
    std::ostringstream err;
};

TEST_F(MergeCommand, AConflictIsNamedAndMarkedAndTheRestIsMerged) {
    ASSERT_EQ(merge(R"([{"id": "rat", "speed": 1}, {"id": "bat"}])", R"([{"id": "rat", "speed": 2}, {"id": "bat"}])",
                    R"([{"speed": 3.0, "id": "rat"}, {"id": "bat", "health": 4}])", {"--name", "enemies.json"}),
              1);
    EXPECT_EQ(err.str(), "enemies.json: conflict in rat > speed\n  ours:   2\n  theirs: 3.0\n");
    EXPECT_EQ(merged(), R"([
<<<<<<< ours
  {"speed": 2, "id": "rat"},
=======
  {"speed": 3.0, "id": "rat"},
>>>>>>> theirs
  {"id": "bat", "health": 4}
]
)");
}

TEST_F(MergeCommand, ADefaultThatIsSpeltOutIsNoEdit) {
    EXPECT_EQ(merge(roomWith(R"("torches": [{"id": "t", "at": [5, 1]}])"),
                    roomWith(R"("torches": [{"id": "t", "at": [6, 1], "range": 8}])"),
                    roomWith(R"("torches": [{"id": "t", "at": [5, 1], "range": 3}])")),
              0);
    EXPECT_THAT(merged(), HasSubstr(R"("at": [6, 1], "height": 2.2, "range": 3)"));
}

TEST_F(MergeCommand, TwoPointsAddedUnderOneIdAreBothKept) {
    EXPECT_EQ(merge(roomWith(R"("spawns": [])"), roomWith(R"("spawns": [{"id": "s37", "at": [5, 1]}])"),
                    roomWith(R"("spawns": [{"id": "s37", "at": [7, 2]}])")),
              0);
    EXPECT_THAT(merged(), testing::AllOf(HasSubstr("[5, 1]"), HasSubstr("[7, 2]")));
}

TEST_F(MergeCommand, AFileThatBothAddedHasNoBase) {
    EXPECT_EQ(merge("", roomWith(R"("name": "A")"), roomWith(R"("name": "B")"), {"--prefer", "ours"}), 0);
    EXPECT_THAT(merged(), HasSubstr(R"("name": "A")"));
}

TEST_F(MergeCommand, BadInputIsNamedAndChangesNothing) {
    EXPECT_EQ(merge("{}", "{ }", "{", {"--name", "hall.json"}), 2);
    EXPECT_THAT(err.str(), HasSubstr("hall.json (THEIRS): line 1"));
    EXPECT_EQ(merged(), "{ }");
}

/// Each branch edits one field of a record in every kind of file, on the line where the other branch edits another.
void editAsBranch(editor::Project& project, bool first) {
    const auto set = [first](auto& one, auto& other) { (first ? one : other) = 3; };
    (first ? project.name : project.catalog.safeTerritory) = "undead";
    Catalog& catalog = project.catalog;
    set(catalog.enemies[0].health, catalog.enemies[0].speed);
    set(catalog.props[0].height, catalog.props[0].health);
    catalog.pools.push_back({first ? "first" : "second"});
    Territory& territory = *findById(catalog.territories, "undead");
    set(territory.density.min, territory.density.max);
    set(catalog.templates.edit(0).walls[0].height, catalog.templates.edit(0).walls[0].elevation);
    editor::shareCatalog(project);
    Level& level = project.levels.edit(0).level;
    set(level.player.speed, level.player.damage);
    Room& hall = *editById(level.rooms, "hall");
    set(hall.torches[0].range, hall.torches[0].intensity);
    hall.spawns.push_back({first ? "first" : "second", hall.spawns[0].at});
}

TEST_F(MergeCommand, GitMergesEveryKindOfFileWithIt) {
    if (!hasTool("git")) {
        GTEST_SKIP() << "needs git";
    }
    const std::filesystem::path root = folder / "project";
    const auto git = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {"git", "-C", toUtf8(root), "-c", "user.name=test", "-c",
                                     "user.email=test@example.invalid", "-c", "commit.gpgsign=false"});
        const ToolRun run = runTool(words);
        EXPECT_EQ(run.exitCode, 0) << run.output;
    };
    const editor::Project base = editor::openProject(sourceFolder() / "tests/fixtures/version-1/project");
    const auto commit = [&](const std::vector<bool>& branches) {
        editor::Project project = base;
        std::ranges::for_each(branches, [&](bool first) { editAsBranch(project, first); });
        editor::saveProject(project, root);
        editor::saveLevelFile(editor::openLevel(root), root / "exported.json");
        git({"add", "--all"});
        git({"commit", "--allow-empty", "--message", "Edit"});
    };
    writeBytes(root / ".gitattributes", "*.json merge=alcove\n");
    git({"init", "--initial-branch", "first"});
    git({"config", "merge.alcove.driver", "'" + (programFolder() / "alcove").string() + "' merge %O %A %B --name %P"});
    commit({});
    git({"branch", "second"});
    commit({true});
    git({"checkout", "second"});
    commit({false});
    git({"merge", "--no-edit", "first"});

    // The same edits, made one after the other, change no byte.
    commit({false, true});
    git({"diff", "--exit-code", "HEAD~1"});
}

} // namespace
} // namespace alcove::test
