#include "document/storage/storage.hpp"
#include "window/editor_window.hpp"

#include <alcove/level_io.hpp>

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

TEST(ExportStory, TablesGoOutToASpreadsheetComeBackAndAreExportedOnSave) {
    const TempFolder folder;
    const std::filesystem::path project = copyOfSample(folder / "project");
    EditorWindow window;
    window.start({project});

    window.press("ctrl+e");
    window.click("dialog/Territory tables");
    window.click("dialog/Export again on every save");
    window.press("Return");
    window.chooseFile(folder / "tables.csv");
    EXPECT_THAT(readBytes(folder / "tables.csv"), testing::HasSubstr("undead,Undead,combat"));

    writeBytes(folder / "edited.csv", "TERRITORY;ENEMY;WEIGHT\r\nUndead;Rat;2,5\r\n");
    window.runCommand("Load territory tables");
    window.chooseFile(folder / "edited.csv");
    window.press("Return");
    window.press("ctrl+s");
    const Level saved = editor::openLevel(project);
    EXPECT_THAT(findById(saved.catalog.territories, "undead")->enemies, testing::ElementsAre(TableRow{"rat", 2.5}));
    EXPECT_THAT(readBytes(folder / "tables.csv"), testing::HasSubstr("rat,,2.5"));
}

} // namespace
} // namespace alcove::test
