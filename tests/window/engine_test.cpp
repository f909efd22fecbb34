#include "window/editor_window.hpp"

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

TEST(EngineProject, IsOpenedFixedWrittenBackAndFollowed) {
    const TempFolder folder;
    const std::filesystem::path game = folder / "game";
    copy(sourceFolder() / "tests/formats/engine/fixtures/godot", game, std::filesystem::copy_options::recursive);
    const std::string before = readBytes(game / "hall.tscn");
    EditorWindow window;
    const auto waitForVisible = [&](std::size_t count) {
        window.waitUntil("the findings",
                         [&] { return window.factsStarting("finding.visible-spawn.").size() == count; });
    };
    window.start({game});
    window.click("dialog/hall.tscn");
    window.waitUntil("the preview", [&] { return window.fact("import.preview").find("4 spawn") != std::string::npos; });
    window.click("dialog/Import");
    waitForVisible(2);
    EXPECT_TRUE(exists(game / "alcove-choices.json"));

    window.press("shift+x");
    window.click("problems/Apply");
    waitForVisible(0);
    window.press("ctrl+b");
    EXPECT_EQ(window.fact("writeBack.changes"), "2");
    EXPECT_EQ(readBytes(game / "hall.tscn"), before) << "the diff comes first";
    window.click("dialog/Write");
    EXPECT_NE(readBytes(game / "hall.tscn"), before);
    EXPECT_EQ(window.runProgram({programFolder() / "alcove", "check", game / "hall.tscn"}).exitCode, 0);

    writeBytes(game / "hall.tscn", before);
    waitForVisible(2);
}

} // namespace
} // namespace alcove::test
