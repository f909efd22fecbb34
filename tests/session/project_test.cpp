#include "base/codecs.hpp"
#include "base/parallel.hpp"
#include "base/pattern.hpp"
#include "document/derive.hpp"
#include "document/document.hpp"
#include "document/duplicate_ids.hpp"
#include "document/storage/part_files.hpp"
#include "session/projects.hpp"
#include "support/outside_tools.hpp"

#include <alcove/level_io.hpp>

#include <set>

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

/// Fails on any system if Windows or macOS would forbid a name, or take two for one.
void expectPortableNamesUnder(const std::filesystem::path& folder) {
    std::set<std::string> seen;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        EXPECT_TRUE(seen.insert(foldedText(toUtf8(entry.path()))).second) << entry.path();
        const Pattern forbidden(R"((?i)([<>:"|?*\\\x00-\x1f]|[. ]$|^(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)))");
        ASSERT_EQ(forbidden.fault(), "");
        EXPECT_THAT(forbidden.capturesIn(toUtf8(entry.path().filename())), testing::IsEmpty()) << entry.path();
    }
}

TEST_F(ProjectFolder, IdsThatWindowsForbidsOrConfusesAreAllSaved) {
    const std::vector<std::string> ids{"Crypt", "CRYPT",   "crypt.",         "crypt ", "CON",
                                       "con",   "nul.old", "Com1 .x",        "a:b",    "a\tb",
                                       "été",   "Été",     "e\u0301te\u0301"};
    const auto addAll = [&](Project& project) {
        for (const std::string& id : ids) {
            addSquareRoom(project, id);
            project.catalog.territories.push_back({.id = id});
            project.catalog.templates.push_back({.id = id, .room = project.levels[0].level.rooms.back()});
            project.levels.push_back({id, {.name = "Level " + id}});
        }
        project.exports.push_back({.format = "level", .file = "out.json", .level = "CRYPT"});
        shareCatalog(project);
    };
    const Project before = openProject(root);
    saveWith(addAll);
    expectPortableNamesUnder(root);

    const Project after = openProject(root);
    EXPECT_EQ(after.levels.size(), before.levels.size() + ids.size());
    EXPECT_EQ(levelNamed(after, after.exports.back().level, "").level.name, "Level CRYPT");
    for (const std::string& id : ids) {
        EXPECT_NO_THROW(levelNamed(after, "Level " + id, "")) << id;
        EXPECT_TRUE(indexOfId(after.levels[0].level.rooms, id)) << id;
        EXPECT_TRUE(indexOfId(after.catalog.territories, id)) << id;
        EXPECT_TRUE(indexOfId(after.catalog.templates, id)) << id;
    }
}

TEST_F(ProjectFolder, ANewFileDoesNotTakeTheNameOfARenamedOneInAnotherCase) {
    std::filesystem::rename(rooms / "last.json", rooms / "Taken.json");
    const std::string renamed = readBytes(rooms / "Taken.json");
    saveWith([](Project& project) { addSquareRoom(project, "taken"); });
    expectPortableNamesUnder(root);
    EXPECT_EQ(readBytes(rooms / "Taken.json"), renamed);
    EXPECT_TRUE(indexOfId(openLevel(root).rooms, "taken"));
}

TEST_F(ProjectFolder, LevelsStoredUnderNamesThatOnlyLinuxAllowsStayWhereTheyAre) {
    const std::filesystem::path levels = root / "assets/levels";
    if (std::filesystem::exists(levels / "CRYPT")) {
        GTEST_SKIP() << "needs a file system that tells case apart";
    }
    for (const char* name : {"CRYPT", "Aux"}) {
        std::filesystem::copy(levels / "crypt", levels / name, std::filesystem::copy_options::recursive);
    }
    const ProjectFiles before = bytesUnder(levels);
    saveWith([](Project& project) { project.name = "Renamed"; });
    EXPECT_EQ(bytesUnder(levels), before);

    saveProject(openProject(root), temporary / "copy");
    expectPortableNamesUnder(temporary / "copy");
    EXPECT_EQ(openProject(temporary / "copy").levels.size(), openProject(root).levels.size());
}

TEST_F(ProjectFolder, MayLieUnderALongPathWithSpacesAndCjk) {
    std::filesystem::path deep = temporary.path();
    for (int depth = 0; depth < 6; ++depth) {
        deep /= pathFromUtf8("地下 迷宮 " + std::string(50, 'x'));
    }
    Project project = fixtureProject();
    addHill(project.levels.edit(0).level, "hill");
    saveProject(project, deep);
    EXPECT_TRUE(Store::open(deep).holds(project));
}

#ifdef _WIN32
TEST_F(ProjectFolder, MayBeNamedWithThePrefixOfALongPath) {
    const std::filesystem::path prefixed = LR"(\\?\)" + (temporary / "copy").make_preferred().native();
    saveProject(fixtureProject(), prefixed);
    EXPECT_TRUE(Store::open(temporary / "copy").holds(openProject(prefixed)));
}

TEST_F(ProjectFolder, ANetworkShareIsNotTakenForAFolderOnThisDrive) {
    const std::filesystem::path share = "//" / temporary.path().relative_path() / "copy";
    EXPECT_THAT(refusalOf([&] { saveProject(fixtureProject(), share); }), testing::HasSubstr("drive letter"));
    EXPECT_FALSE(std::filesystem::exists(temporary / "copy"));
}
#endif

TEST_F(ProjectFolder, ReadOnlyFilesAreReplacedAndDeleted) {
    namespace fs = std::filesystem;
    constexpr fs::perms writable = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    for (const auto& [file, bytes] : bytesUnder(root)) {
        fs::permissions(root / file, writable, fs::perm_options::remove);
    }
    saveWith([](Project& project) {
        project.name = "Renamed";
        project.levels.edit(0).level.rooms.eraseIf([](const Room& room) { return room.id == "last"; });
    });
    EXPECT_EQ(openProject(root).name, "Renamed");
    EXPECT_FALSE(fs::exists(rooms / "last.json"));
    EXPECT_EQ(fs::status(root / projectFileName).permissions() & writable, fs::perms::none);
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
    writeBytes(rooms / "hall2.json", R"({"id": "far", "outline": [[0, 0], [1, 0], [1, 1]],
                                         "instance": {"template": "cell", "at": [1000000, 0]}})");
    EXPECT_THAT(openRefusal(), HasSubstr("hall2.json: far.outline"));
    writeBytes(rooms / "hall2.json", "{\n<<<<<<< HEAD\n");
    EXPECT_THAT(openRefusal(), HasSubstr("hall2.json: line 2, column 1: merge-conflict marker"));
    writeBytes(root / projectFileName, R"({"format": "alcove-project", "version": 9})");
    EXPECT_THAT(openRefusal(), HasSubstr("version 9 is from a later Alcove"));
}

TEST_F(ProjectFolder, HeightIsStoredWithoutWhatIsDerived) {
    Level saved;
    saveWith([&](Project& project) {
        project.catalog.templates.edit(0).room.floor = true;
        addHill(project.catalog.templates.edit(0), "mound", 2);
        shareCatalog(project);
        Level& level = project.levels.edit(0).level;
        level.rooms.push_back({.id = "loft", .outline = rectangle({{40, 0}, {44, 4}}), .elevation = 4, .floor = true});
        addHill(level, "hill");
        level.structures.edit(level.structures.size() - 1).room = "loft";
        derive(level);
        saved = level;
    });
    EXPECT_THAT(readBytes(root / projectFileName), HasSubstr(R"("version": 2)"));
    EXPECT_THAT(readBytes(rooms / "loft.json"), HasSubstr(R"({"id": "hill", "mesh": "hill"})"));
    EXPECT_THAT(readBytes(rooms / "last.json"), testing::Not(HasSubstr("floor")));
    for (const auto& [name, bytes] : bytesUnder(root)) {
        EXPECT_TRUE(name.ends_with(".mesh") || (bytes.size() < 2000 && bytes.find("derived") == std::string::npos))
            << name;
    }
    const Level opened = openLevel(root);
    EXPECT_THAT(opened.structures, testing::UnorderedElementsAreArray(saved.structures));
    EXPECT_THAT(opened.meshes, testing::UnorderedElementsAreArray(saved.meshes));
    EXPECT_TRUE(opened.catalog == saved.catalog);

    // A branch that needed version 2 no longer has been merged in.
    writeBytes(root / projectFileName, R"({"format": "alcove-project", "version": 1})");
    EXPECT_THAT(openLevel(root).structures, testing::UnorderedElementsAreArray(saved.structures));
}

TEST_F(ProjectFolder, ABigMeshHasAFileThatIsWrittenOnceAndChecked) {
    const ProjectFiles flat = bytesUnder(root);
    saveWith([](Project& project) { addHill(project.levels.edit(0).level, "hill"); });
    const std::filesystem::path file = onlyMeshFileUnder(root);
    const auto yesterday = backdate(file);
    saveWith([](Project& project) { project.levels.edit(0).level.structures.edit(0).oneSided = true; });
    EXPECT_EQ(std::filesystem::last_write_time(file), yesterday);

    const std::string bytes = readBytes(file);
    for (const std::string& damaged :
         {bytes.substr(0, 9), bytes.substr(0, 99), bytes + "x", std::string(bytes).replace(20, 1, "x")}) {
        writeBytes(file, damaged);
        EXPECT_THAT(openRefusal(), HasSubstr(".mesh: the mesh is cut short or damaged"));
    }
    std::filesystem::remove(file);
    EXPECT_THAT(openRefusal(), HasSubstr("level.json: meshes[0].shapeFile: "));
    writeBytes(file, bytes);

    saveWith([](Project& project) {
        project.levels.edit(0).level.structures.clear();
        project.levels.edit(0).level.meshes.clear();
    });
    EXPECT_EQ(bytesUnder(root), flat);
}

TEST_F(ProjectFolder, ABigMeshInTheTextMovesOutWhenThatIsSaved) {
    Level part{.name = "Hills"};
    addHill(part, "hill");
    writeBytes(root / "assets/levels/hills/level.json", levelPartText(part, 2));
    saveWith([](Project& project) { project.name = "Renamed"; });
    EXPECT_FALSE(std::filesystem::exists(root / "assets/levels/hills/meshes"));
    saveWith([](Project& project) { project.levels.edit(1).level.fog.cutoff = 9; });
    EXPECT_EQ(onlyMeshFileUnder(root).parent_path(), root / "assets/levels/hills/meshes");
    EXPECT_TRUE(openLevel(root, "hills").meshes == part.meshes);
}

TEST_F(ProjectFolder, AUsersOwnKeysOfVersion1AreNotTakenForFieldsOfVersion2) {
    writeBytes(rooms / "own.json",
               R"({"id": "own", "outline": [[40, 0], [44, 0], [44, 4]], "elevation": 9, "structures": 2})");
    saveWith([](Project& project) { project.levels.edit(0).level.ground = false; });
    const Level level = openLevel(root);
    EXPECT_EQ(findById(level.rooms, "own")->elevation, 0);
    EXPECT_THAT(findById(level.rooms, "own")->extras.unknownKeys,
                testing::ElementsAre(UnknownKey{"elevation (version 1)", {"9"}}, UnknownKey{"structures", {"2"}}));
}

TEST_F(ProjectFolder, DuplicateIdsOfEveryKindOpenAndCanBeSettled) {
    const Level before = openLevel(root);
    for (const std::string file : {"territories/zone", "assets/templates/cell", "assets/levels/crypt/rooms/hall"}) {
        std::filesystem::copy_file(root / (file + ".json"), root / (file + "2.json"));
    }
    writeBytes(root / "assets/enemies.json", R"([{"id": "rat"}, {"id": "rat", "speed": 9}])");
    writeBytes(root / "assets/pools.json", R"([{"prefab": "bat", "warmUp": 2}, {"prefab": "bat", "warmUp": 7}])");
    saveWith([](Project& project) {
        Document document(project);
        for (int left = 99; left > 0 && !duplicatesIn(document.level()).empty(); --left) {
            const ObjectRef thing = duplicatesIn(document.level()).front().thing;
            EXPECT_TRUE(document.edit("Fix", [&](Level& level) { settleDuplicate(level, thing); })) << thing.id;
        }
        project = document.project();
    });
    const Level after = openLevel(root);
    EXPECT_TRUE(duplicatesIn(after).empty());
    EXPECT_EQ(after.rooms.size(), before.rooms.size() + 1);
    EXPECT_EQ(after.catalog.enemies.at(1).speed, 9);
    EXPECT_THAT(after.catalog.pools, testing::ElementsAre(PoolSettings{"bat", 7}));
}

TEST_F(ProjectFolder, ASaveGoesThroughLinksEvenToAnotherFileSystem) {
    if (!canMakeLinks) {
        GTEST_SKIP() << "needs symbolic links";
    }
    namespace fs = std::filesystem;
    const fs::path far =
        (fs::is_directory("/dev/shm") ? "/dev/shm" : temporary.path()) / fs::path(IdSource().next("alcove"));
    fs::copy(root / "territories", far);
    fs::remove_all(root / "territories");
    fs::create_directory_symlink(far, root / "territories");
    fs::rename(root / "assets/enemies.json", temporary / "shared.json");
    fs::create_symlink("../../shared.json", root / "assets/enemies.json");
    saveWith([](Project& project) {
        project.catalog.enemies[0].name = "Shared";
        project.catalog.territories = {{.id = "new"}};
    });
    EXPECT_THAT(bytesUnder(far), testing::ElementsAre(testing::Key("new.json")));
    EXPECT_THAT(readBytes(temporary / "shared.json"), HasSubstr("Shared"));
    saveWith([](Project& project) { project.catalog.territories.clear(); });
    EXPECT_TRUE(fs::is_symlink(root / "assets/enemies.json") && fs::is_symlink(root / "territories"));
    fs::remove_all(far);
    EXPECT_THAT(openRefusal(), HasSubstr("territories: this links to"));
}

TEST_F(ProjectFolder, ASaveThatRelease1LeftHalfDoneIsFinishedOrElseReadThrough) {
    writeBytes(root / ".alcove-save/0", R"({"id": "zone", "name": "Newer"})");
    writeBytes(root / ".alcove-save/journal.json", R"([{"file": "territories/zone.json", "staged": 0}])");
    std::filesystem::create_directory(root / ".alcove-save/lock"); // So that nothing can be written.
    EXPECT_EQ(openProject(root).catalog.territories.back().name, "Newer");
    std::filesystem::remove(root / ".alcove-save/lock");
    openProject(root);
    EXPECT_THAT(readBytes(root / "territories/zone.json"), HasSubstr("Newer"));
    EXPECT_FALSE(std::filesystem::exists(root / ".alcove-save"));
}

TEST_F(ProjectFolder, ProgramsThatSaveAtOnceAllGetTheirWorkIn) {
    const Store store = Store::open(root);
    parallelFor(4, 4, nullptr, [&](std::size_t index) {
        Project project = store.project();
        project.catalog.enemies.push_back({.id = "new-" + std::to_string(index)});
        shareCatalog(project);
        store.save(project);
    });
    EXPECT_EQ(openProject(root).catalog.enemies.size(), store.project().catalog.enemies.size() + 4);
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
        words.insert(words.begin(), {"git", "-C", root.string(), "-c", "user.name=test", "-c",
                                     "user.email=test@example.invalid", "-c", "commit.gpgsign=false"});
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
