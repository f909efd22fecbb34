#include "document/storage/storage.hpp"
#include "window/editor_window.hpp"

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

using testing::HasSubstr;

TEST(StartUp, SaysWhatIsWrongAndExitsWithTwo) {
    const TempFolder folder;
    EditorWindow window;
    writeBytes(folder / "broken.json", "{\n  \"format\": \"alcove-level\",\n  \"version\": 1,,\n}");
    const auto expectRefusal = [&](const std::string& argument, const std::string& setting, const std::string& cause) {
        const EditorWindow::Outcome outcome = window.runProgram({editorProgram(), argument}, {setting});
        EXPECT_EQ(outcome.exitCode, 2) << cause;
        EXPECT_THAT(outcome.output, HasSubstr(cause));
    };
    expectRefusal(folder / "broken.json", "DISPLAY", "broken.json: line 3");
    expectRefusal(folder / "nothing-here", "DISPLAY", "nothing-here");
    expectRefusal("--no-such-option", "DISPLAY", "--no-such-option");
    expectRefusal(sourceFolder(), "DISPLAY", "no display");
    expectRefusal(sourceFolder(), "MESA_GL_VERSION_OVERRIDE=2.1", "OpenGL 3.3");
}

TEST(StartUp, SavesAScreenshotAndExits) {
    const TempFolder folder;
    EditorWindow window;
    const auto outcome = window.runProgram(
        {editorProgram(), copyOfSample(folder / "sample"), "--play", "--screenshot", folder / "a.png"});
    ASSERT_EQ(outcome.exitCode, 0) << outcome.output;
    const std::string png = readBytes(folder / "a.png");
    EXPECT_EQ(png.substr(1, 3), "PNG");
    EXPECT_EQ(png.substr(16, 8), std::string("\0\0\x06\x40\0\0\x03\x84", 8)) << "1600 by 900";
    EXPECT_GT(png.size(), 100'000U) << "a blank picture would pack far smaller";
}

TEST(StartUp, OffersTheSampleAndRemembersProjectAndLayout) {
    const TempFolder folder;
    const std::filesystem::path project = folder / "mine";
    EditorWindow window;
    window.start();
    window.click("dialog/New project from the sample");
    window.press("ctrl+s");
    window.chooseFile(project);
    EXPECT_EQ(editor::openProject(project), editor::openProject(sourceFolder()));

    window.click("tab/enemies");
    window.dragBy("splitter/left", {40, 0});
    window.press("ctrl+KP_Add");
    const Vec2 splitter = window.placeOf("splitter/left");
    EXPECT_NEAR(splitter.x, (264 + 40 + 7.5) * 1.25, 3);
    window.zoomPlan({0, 40}, -3);
    const auto isLight = [](ScreenColor color) { return color.blue > 200; };
    EXPECT_THAT(window.colorsAround({0, 0}), testing::Contains(testing::Truly(isLight))) << "the start is still drawn";
    window.press("ctrl+q");
    EXPECT_EQ(window.waitForExit(), 0);

    window.start();
    window.click("dialog/mine");
    EXPECT_EQ(window.fact("path"), project);
    EXPECT_EQ(window.fact("showing.enemies"), "yes");
    EXPECT_EQ(window.placeOf("splitter/left"), splitter);
}

TEST(Comfort, ADragOrASpellOfTypingIsOneNamedStep) {
    const TempFolder folder;
    EditorWindow window;
    window.start({copyOfSample(folder / "sample")});
    window.click("tab/enemies");
    window.click("enemies/Brute");
    window.dragBy("enemies/Speed", {40, 0});
    EXPECT_EQ(window.fact("undo"), "Change enemy speed");
    window.fill("enemies/Height", "2,25");
    window.fill("enemies/Name", "100%s ## Ogre");
    window.fill("enemies/Id", "ogre");
    EXPECT_EQ(window.fact("undo.count"), "4");
    window.press("ctrl+s");

    const Catalog catalog = editor::openProject(folder / "sample").catalog;
    const Enemy* ogre = findById(catalog.enemies, "ogre");
    ASSERT_NE(ogre, nullptr);
    EXPECT_EQ(ogre->height, 2.25);
    EXPECT_EQ(ogre->name, "100%s ## Ogre");
    EXPECT_THAT(window.factsStarting("finding.missing"), testing::IsEmpty()) << "the tables follow the new id";

    window.click("enemies/Delete");
    EXPECT_THAT(window.fact("message"), HasSubstr("Brute"));
    window.press("Escape");
    window.click("tab/history");
    window.click("history/As opened");
    window.press("ctrl+s");
    EXPECT_EQ(editor::openProject(folder / "sample"), editor::openProject(sourceFolder()));
}

TEST(Comfort, TextFieldsKeepEveryLetter) {
    const TempFolder folder;
    const std::string name = "Ogre 🔥 𠮷田 ꀀ";
    editor::Project project = editor::openProject(copyOfSample(folder / "sample"));
    findById(project.catalog.enemies, "brute")->name = name;
    editor::shareCatalog(project);
    editor::saveProject(project, folder / "sample");

    EditorWindow window;
    window.start({folder / "sample"});
    window.click("tab/enemies");
    window.click("enemies/" + name);
    window.click("enemies/Name");
    window.press("Return");
    EXPECT_EQ(window.fact("undo.count"), "0");

    window.click("enemies/Name");
    for (const char* keys : {"ctrl+a", "ctrl+c", "End", "ctrl+v", "BackSpace", "Return", "ctrl+s"}) {
        window.press(keys);
    }
    const Catalog saved = editor::openProject(folder / "sample").catalog;
    EXPECT_EQ(findById(saved.enemies, "brute")->name, name + "Ogre 🔥 𠮷田 ");
}

TEST(Comfort, ShortcutsFollowTheKeyboardLayout) {
    EditorWindow window;
    ASSERT_EQ(window.runProgram({"setxkbmap", "fr"}).exitCode, 0);
    window.start();
    window.press("Escape");
    window.click("project/Add level");
    window.press("Return");
    ASSERT_EQ(window.fact("undo"), "Add level");

    // X11's codes for the keys where a US keyboard has Z and W, which a French one has the other way round.
    window.press("ctrl+52");
    EXPECT_EQ(window.fact("undo"), "Add level");
    window.press("ctrl+25");
    EXPECT_EQ(window.fact("undo"), "");
}

TEST(Comfort, OnAnAppleKeyboardCommandDoesWhatCtrlDoes) {
    EditorWindow window;
    writeBytes(window.configFolder() / "preferences.json", R"({"keys.command": "1"})");
    window.start();
    window.press("Escape");
    window.click("project/Add level");
    window.type("Wrong");
    window.press("super+a");
    window.type("Right");
    window.press("Return");
    EXPECT_TRUE(window.has("project/Right"));
    window.press("super+z");
    EXPECT_FALSE(window.has("project/Right"));
}

TEST(Comfort, AnIdleWindowSleeps) {
    const TempFolder folder;
    EditorWindow window;
    window.start({copyOfSample(folder / "sample")});
    window.click("project/Project name");
    window.waitUntil("the window to sleep until the next event", [&] { return window.fact("sleeping") == "yes"; });
    EXPECT_EQ(window.fact("typing"), "yes");
}

} // namespace
} // namespace alcove::test
