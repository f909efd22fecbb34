#include "session/projects.hpp"
#include "support/outside_tools.hpp"

#include <alcove/level_io.hpp>

namespace alcove::test {
namespace {

using namespace editor;
using testing::HasSubstr;

class ProjectFolder : public testing::Test {
protected:
    ProjectFolder() { saveProject(fixtureProject(), root); }

    std::string openRefusal() const {
        return refusalOf([&] { openProject(root); });
    }

    void saveWith(const std::function<void(Project&)>& change) const {
        const Store store = Store::open(root);
        Project project = store.project();
        change(project);
        store.save(project);
    }

    TempFolder temporary;
    std::filesystem::path root = temporary / "Mein Verlies ü";
    std::filesystem::path rooms = root / "assets/levels/crypt/rooms";
};

TEST_F(ProjectFolder, VersionOneOpensWholeAndIsWrittenBackByteForByte) {
    const std::filesystem::path fixtures = sourceFolder() / "tests/fixtures/version-1";
    EXPECT_EQ(bytesUnder(root), bytesUnder(fixtures / "project"));
    EXPECT_EQ(levelToText(openLevel(root)), readBytes(fixtures / "level.json"));
}

TEST_F(ProjectFolder, IsFoundFromItsParts) {
    for (const char* part : {"", "assets", "assets/", "territories", "alcove-project.json"}) {
        EXPECT_EQ(Store::open(root / part).path(), std::filesystem::canonical(root)) << part;
    }
    EXPECT_THAT(refusalOf([&] { openProject(temporary.path()); }), HasSubstr("not an Alcove project"));
    EXPECT_THAT(refusalOf([&] { openLevel(root, "attic"); }), HasSubstr("the levels are: crypt"));
}

TEST_F(ProjectFolder, OnlyWhatWasEditedIsWrittenWhateverItsNameOrFormatting) {
    std::filesystem::remove(root / "territories/zone.json");
    writeBytes(root / "territories/My Zone.JSON", "\xEF\xBB\xBF{\r\n\t\"kind\":\"safe\",\"id\":\"zone\"}");
    writeBytes(root / "assets/notes.txt", "not ours");
    ProjectFiles expected = bytesUnder(root);
    saveWith([](Project&) {});
    EXPECT_EQ(bytesUnder(root), expected);

    saveWith([](Project& project) { project.catalog.territories[0].name = "Calm"; });
    EXPECT_THAT(readBytes(root / "territories/My Zone.JSON"), HasSubstr("Calm"));
    expected["territories/My Zone.JSON"] = readBytes(root / "territories/My Zone.JSON");
    EXPECT_EQ(bytesUnder(root), expected);
}

TEST_F(ProjectFolder, AnyIdGetsAFileOfItsOwnInsideTheProject) {
    const std::vector<std::string> ids{
        "Hall", "HALL", "../up", "a/b", "con", ".", "зал", "部屋", std::string(300, 'x')};
    std::filesystem::rename(rooms / "last.json", rooms / "taken.json");
    saveWith([&](Project& project) {
        addSquareRoom(project, "taken");
        std::ranges::for_each(ids, [&](const std::string& id) { addSquareRoom(project, id); });
    });
    EXPECT_EQ(bytesUnder(rooms).size(), ids.size() + 3);
    const Level level = openLevel(root);
    for (const std::string& id : ids) {
        EXPECT_TRUE(indexOfId(level.rooms, id)) << id;
    }
}

TEST_F(ProjectFolder, ADeletedLevelLeavesNothingBehind) {
    saveWith([](Project& project) { addLevel(project, {.name = "Attic"}); });
    EXPECT_EQ(openProject(root).levels[0].id, "crypt");
    saveWith([](Project& project) { project.levels.erase(0); });
    EXPECT_FALSE(std::filesystem::exists(root / "assets/levels/crypt"));
    EXPECT_EQ(openLevel(root).name, "Attic");
}

TEST_F(ProjectFolder, AMissingTemplateDropsNoData) {
    const Level before = openLevel(root);
    saveWith([](Project& project) {
        project.catalog.templates.clear();
        shareCatalog(project);
    });
    const Level after = openLevel(root);
    EXPECT_TRUE(after.rooms == before.rooms);
    EXPECT_EQ(after.walls.size(), before.walls.size());
}

TEST_F(ProjectFolder, DamageIsReportedByFile) {
    std::filesystem::copy_file(rooms / "hall.json", rooms / "hall2.json");
    EXPECT_THAT(openRefusal(), HasSubstr("hall2.json: id: duplicate id: assets/levels/crypt/rooms/hall.json"));
    writeBytes(rooms / "hall2.json", "{\n<<<<<<< HEAD\n");
    EXPECT_THAT(openRefusal(), HasSubstr("hall2.json: line 2, column 1: merge-conflict marker"));
    writeBytes(root / projectFileName, R"({"format": "alcove-project", "version": 9})");
    EXPECT_THAT(openRefusal(), HasSubstr("version 9 is from a later Alcove"));
}

TEST_F(ProjectFolder, NobodyElsesFilesAreOverwritten) {
    writeBytes(temporary / "game/assets/enemies.json", "the game's own");
    EXPECT_THAT(refusalOf([&] { saveProject(fixtureProject(), temporary / "game"); }), HasSubstr("in the way"));
    EXPECT_THAT(refusalOf([&] { saveLevelFile({}, root / "territories/x.json"); }), HasSubstr("keeps its own files"));
    EXPECT_EQ(refusalOf([&] { saveLevelFile({}, root / "assets/x.json"); }), "accepted");
}

TEST_F(ProjectFolder, TwoBranchesThatEachAddARoomMergeInGit) {
    if (!hasTool("git")) {
        GTEST_SKIP() << "needs git";
    }
    const auto git = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {"git", "-C", root, "-c", "user.name=test", "-c", "user.email=test@example.invalid",
                                     "-c", "commit.gpgsign=false"});
        const ToolRun run = runTool(words);
        EXPECT_EQ(run.exitCode, 0) << run.output;
    };
    const auto commitRoom = [&](const std::string& id) {
        saveWith([&](Project& project) {
            addSquareRoom(project, id);
            project.levels.edit(0).level.walls.push_back({.id = id, .points = {{41, 1}, {42, 2}}, .room = id});
        });
        git({"add", "--all"});
        git({"commit", "--message", id});
    };
    git({"init", "--initial-branch", "ours"});
    commitRoom("base");
    git({"branch", "theirs"});
    commitRoom("ours");
    git({"checkout", "theirs"});
    commitRoom("theirs");
    git({"merge", "--no-edit", "ours"});
    const Level merged = openLevel(root);
    EXPECT_TRUE(indexOfId(merged.rooms, "ours") && indexOfId(merged.rooms, "theirs") &&
                indexOfId(merged.walls, "ours"));
}

} // namespace
} // namespace alcove::test
