#include "document/storage/storage.hpp"
#include "runtime/bindings/script.hpp"
#include "session/projects.hpp"
#include "support/outside_tools.hpp"

#include <alcove/alcove.h>
#include <alcove/level_io.hpp>

#include <gtest/gtest.h>

extern "C" std::uint64_t playScriptInC(const char* path);

namespace alcove::test {
namespace {

namespace fs = std::filesystem;

fs::path released(const fs::path& name) {
    return sourceFolder() / "tests/fixtures/version-1" / name;
}

std::vector<fs::path> releasedLevels() {
    std::vector<fs::path> files(fs::directory_iterator(released("levels")), {});
    files.push_back(released("level.json"));
    return files;
}

void expectTheReleasedPlay(const fs::path& level) {
    const ToolRun run = runTool({RELEASED_GAME, level.string(), "7"});
    EXPECT_EQ(run.output, readBytes(released("plays") / level.filename().replace_extension(".txt"))) << level;
}

TEST(Release1, ItsGamePlaysEachLevelWithTheSameEventsAndHash) {
    ASSERT_EQ(releasedLevels().size(), 7U);
    for (const fs::path& level : releasedLevels()) {
        expectTheReleasedPlay(level);
    }
}

TEST(Release1, ItsLevelsOpenInTheEditorAndAreWrittenBackByteForByte) {
    for (const fs::path& level : releasedLevels()) {
        // Positions for an engine are dropped on reading, which leaves the level that they were added to.
        const fs::path expected = level.stem() == "with-axes" ? released("level.json") : level;
        EXPECT_EQ(levelToText(editor::openLevel(level)), readBytes(expected)) << level;
    }
}

TEST(Release1, ItsSampleOpensSavesAndPlaysAsItDid) {
    const TempFolder folder;
    const editor::Project sample = editor::openProject(released("sample"));
    editor::saveProject(sample, folder / "copy");
    editor::ProjectFiles expected = bytesUnder(released("sample"));
    expected.erase("assets/city.json"); // The generator's settings are no part of the project.
    EXPECT_EQ(bytesUnder(folder / "copy"), expected);

    editor::saveLevelFile(sample.levels.front().level, folder / "sample.json");
    expectTheReleasedPlay(folder / "sample.json");
}

TEST(Release1, AProgramBuiltOnItsCHeaderGetsTheSameHash) {
    EXPECT_EQ(alcove_api_version(), ALCOVE_API_VERSION) << "its C# binding refuses any other";
    EXPECT_EQ(playScriptInC((sourceFolder() / "tests/runtime/bindings/script-level.json").string().c_str()),
              scriptHash);
}

} // namespace
} // namespace alcove::test
