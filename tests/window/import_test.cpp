#include "document/storage/storage.hpp"
#include "window/editor_window.hpp"

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

TEST(ImportDialog, PreviewsAChangedChoiceAndAddsALevelThatCanBeImportedAgain) {
    const TempFolder folder;
    const std::filesystem::path project = copyOfSample(folder / "sample");
    std::filesystem::copy(sourceFolder() / "tests/formats/importing/fixtures", folder / "maps");
    EditorWindow window;
    const auto waitForPreview = [&](const std::string& words) {
        window.waitUntil(words, [&] { return window.fact("import.preview").find(words) != std::string::npos; });
    };
    const auto savedSpawnCount = [&] {
        window.press("ctrl+s");
        std::size_t count = 0;
        const Level saved = editor::openLevel(project, "keep");
        for (const Room& room : saved.rooms) {
            count += room.spawns.size();
        }
        return count;
    };
    window.start({project});
    window.press("ctrl+i");
    window.chooseFile(folder / "maps/keep.tmx");
    waitForPreview("2 spawn points");
    window.click("dialog/Spawns");
    window.click("dialog/class:chest");
    waitForPreview("3 spawn points");
    window.click("dialog/preview");
    window.click("dialog/Import");
    EXPECT_EQ(savedSpawnCount(), 3);
    EXPECT_TRUE(indexOfId(editor::openProject(project).catalog.enemies, "ogre"));

    std::string map = readBytes(folder / "maps/keep.tmx");
    map.insert(map.find("<object id=\"2\""), R"(<object id="9" name="imp" x="104" y="24"/>)");
    writeBytes(folder / "maps/keep.tmx", map);
    window.press("ctrl+shift+i");
    waitForPreview("4 spawn points");
    window.click("dialog/Import");
    EXPECT_EQ(savedSpawnCount(), 4);
    window.press("ctrl+z");
    EXPECT_EQ(savedSpawnCount(), 3);
}

} // namespace
} // namespace alcove::test
