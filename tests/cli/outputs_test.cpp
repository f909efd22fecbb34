#include "cli/run.hpp"
#include "document/storage/output.hpp"
#include "document/storage/storage.hpp"
#include "support/outside_tools.hpp"
#include "support/paths.hpp"
#include "support/refusal.hpp"
#include "support/scenes.hpp"

#include <alcove/level_io.hpp>

#include <gmock/gmock.h>

#include <sstream>

namespace alcove::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using Words = std::vector<std::string>;

/// Runs commands in a folder that holds a project, a hand-made level, two maps, a sheet and a city's settings.
class Outputs : public testing::Test {
protected:
    Outputs() {
        useSettings("settings");
        fs::current_path(folder.path());
        editor::saveProject(editor::projectOf(pillarHall()), "project");
        writeBytes(folder / "own.json",
                   levelToText({.name = "Own", .rooms = {{.id = "own", .outline = rectangle({{0, 0}, {4, 4}})}}}));
        for (const char* map : {"keep.tmx", "keep.tsx", "ogre.tx", "vault.json"}) {
            fs::copy_file(sourceFolder() / "tests/formats/importing/fixtures" / map, map);
        }
        writeBytes(folder / "t.csv", "Territory,Enemy,Weight\nundead,rat,2\n");
        writeBytes(folder / "city.json", R"({"format": "alcove-city", "version": 1, "seed": 1, "tiles": 16})");
    }

    ~Outputs() override { fs::current_path(outside); }

    void useSettings(const char* name) const { setEnvironment("ALCOVE_CONFIG_DIR", toUtf8(folder / name)); }

    int alcove(const Words& words) {
        std::ostringstream out;
        err.str("");
        return editor::cli::run(words, out, err);
    }

    /// The last word names the output.
    void expectRefused(const Words& words) {
        const std::string before = readBytes(words.back());
        EXPECT_EQ(alcove(words), 2) << testing::PrintToString(words);
        EXPECT_THAT(err.str(), HasSubstr(words.back() + ": "));
        EXPECT_EQ(readBytes(words.back()), before);
    }

    std::string keptCopy() const {
        const std::string said = err.str();
        const std::size_t start = said.find("is kept as ") + 11;
        return readBytes(said.substr(start, said.find('\n', start) - start));
    }

    const std::vector<Words> writers{{"check", "project", "--junit"},
                                     {"fix", "project", "-o"},
                                     {"scatter", "project", "-o"},
                                     {"tables", "project", "--from", "t.csv", "-o"},
                                     {"import", "keep.tmx", "-o"},
                                     {"generate", "city", "--settings", "city.json", "-o"},
                                     {"export", "project", "--to", "level", "-o"},
                                     {"export", "project", "--to", "gltf", "-o"},
                                     {"export", "project", "--to", "tiled", "-o"},
                                     {"export", "project", "--to", "csv", "-o"}};
    fs::path outside = fs::current_path();
    TempFolder folder;
    std::ostringstream err;
};

TEST_F(Outputs, NoCommandReplacesOtherWorkHoweverItsPathIsSpelt) {
    Words targets{"project/../own.json", "keep.tmx", "t.csv", "./city.json", "project/assets/enemies.json"};
    if (canMakeLinks) {
        fs::create_symlink("own.json", "link.json");
        fs::create_directory_symlink("project/territories", "linked");
        fs::rename("project/assets/enemies.json", "shared.json");
        fs::create_symlink("../../shared.json", "project/assets/enemies.json");
        targets.insert(targets.end(), {"project/../link.json", "linked/undead.json", "shared.json"});
    }
    if (const char* shouted = "PROJECT/Assets/ENEMIES.json"; fs::exists(shouted)) {
        targets.emplace_back(shouted);
    }
    for (Words words : writers) {
        for (const std::string& target : targets) {
            words.emplace_back(target);
            expectRefused(words);
            words.pop_back();
        }
    }
    expectRefused({"simulate", "project", "--runs", "1", "--csv", "t.csv"});
}

TEST_F(Outputs, NotEvenForceReplacesAnInput) {
    expectRefused({"check", "own.json", "--force", "--junit", "./own.json"});
    expectRefused({"check", "project", "--force", "--junit", "project/alcove-project.json"});
    expectRefused({"tables", "project", "--from", "t.csv", "--force", "-o", "t.csv"});
    expectRefused({"generate", "city", "--settings", "city.json", "--force", "-o", "city.json"});
}

TEST_F(Outputs, AnImportReplacesAnotherMapsOnlyIfToldToStartAfresh) {
    ASSERT_EQ(alcove({"import", "keep.tmx", "-o", "out.json"}), 0);
    expectRefused({"import", "vault.json", "-o", "out.json"});
    expectRefused({"import", "vault.json", "--fresh", "-o", "own.json"});
    const std::string before = readBytes("out.json");
    ASSERT_EQ(alcove({"import", "vault.json", "--fresh", "-o", "out.json"}), 0);
    EXPECT_EQ(keptCopy(), before);
}

TEST_F(Outputs, AnExportDoesNotReplaceTheMapThatTheLevelCameFrom) {
    ASSERT_EQ(alcove({"export", "project", "--to", "tiled", "-o", "map.tmx"}), 0);
    ASSERT_EQ(alcove({"import", "map.tmx", "-o", "out.json"}), 0);
    expectRefused({"export", "out.json", "--to", "tiled", "-o", "map.tmx"});
}

TEST_F(Outputs, EveryCommandWritesOverItsOwnOutputOnThisMachineAndOnAnother) {
    Level level = pillarHall();
    for (Words words : writers) {
        words.emplace_back("out");
        fs::remove("out");
        for (const char* settings : {"settings", "settings", "elsewhere"}) {
            useSettings(settings);
            level.catalog.territories[0].density.max += 1;
            editor::saveProject(editor::projectOf(level), "project");
            EXPECT_LT(alcove(words), 2) << err.str();
            EXPECT_TRUE(settings[0] == 'e' || err.str().find("is kept") == std::string::npos) << err.str();
        }
    }
}

TEST_F(Outputs, AnOutputThatWasEditedOrIsForcedIsKept) {
    ASSERT_EQ(alcove({"export", "project", "-o", "out.json"}), 0);
    const std::string edited = readBytes("out.json") + "// A week's work\n";
    writeBytes(folder / "out.json", edited);
    ASSERT_EQ(alcove({"export", "project", "-o", "out.json"}), 0);
    EXPECT_EQ(keptCopy(), edited);

    const std::string own = readBytes("own.json");
    ASSERT_EQ(alcove({"export", "project", "-o", "own.json", "--force"}), 0);
    EXPECT_EQ(keptCopy(), own);
}

TEST_F(Outputs, WritingInPlaceKeepsStandingExportsAndWhatChangedMeanwhile) {
    Level level = pillarHall();
    level.extras.unknownKeys = {{"exportOnSave", {R"([{"to": "png", "file": "plan.png"}])"}}};
    writeBytes(folder / "hall.json", levelToText(level));
    const editor::Output output("hall.json", {.writer = "fix", .subject = "./hall.json"});
    Level fixed = editor::openLevel("hall.json");
    fixed.fog.cutoff = 99;
    level.name = "Renamed meanwhile";
    writeBytes(folder / "hall.json", levelToText(level));
    EXPECT_EQ(output.write(fixed), "");
    level.fog.cutoff = 99;
    EXPECT_EQ(readBytes("hall.json"), levelToText(level));

    fixed.name = "Renamed here";
    EXPECT_THAT(refusalOf([&] { output.update(fixed); }), HasSubstr(R"(on disk "Renamed meanwhile")"));
    EXPECT_EQ(readBytes("hall.json"), levelToText(level));
}

} // namespace
} // namespace alcove::test
