#include "document/storage/storage.hpp"
#include "window/editor_window.hpp"

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

/// The sample, open, with the Undead's most enemies changed from 5 to 4 and not saved.
class UnsavedWork : public testing::Test {
protected:
    UnsavedWork() {
        window.start({project});
        window.click("tab/territories");
        window.click("territories/Undead");
        window.fill("territories/Enemy maximum", "4");
    }

    Territory savedUndead() const {
        const Catalog catalog = editor::openProject(project).catalog;
        return *findById(catalog.territories, "undead");
    }

    void renameUndeadOutside(const std::string& name) const {
        editor::Project outside = editor::openProject(project);
        findById(outside.catalog.territories, "undead")->name = name;
        editor::shareCatalog(outside);
        editor::saveProject(outside, project);
    }

    bool autosaveHolds(const std::string& words) const {
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(window.configFolder() / "recovery", ignored)) {
            if (entry.path().extension() == ".json" && readBytes(entry).find(words) != std::string::npos) {
                return true;
            }
        }
        return false;
    }

    TempFolder folder;
    std::filesystem::path project = copyOfSample(folder / "Крипта 地下 ש ##1 100%s");
    EditorWindow window;
};

TEST_F(UnsavedWork, IsRecoveredAfterACrash) {
    window.fill("territories/Name", "The Restless");
    window.waitUntil("the autosave", [&] { return autosaveHolds("The Restless"); });
    window.crash();
    EXPECT_EQ(savedUndead().density.max, 5);

    window.start({project});
    EXPECT_EQ(window.fact("dialog"), "Recover unsaved work?");
    window.click("dialog/Recover");
    EXPECT_EQ(window.fact("modified"), "yes");
    window.press("ctrl+s");
    EXPECT_EQ(savedUndead().density.max, 4);
    EXPECT_EQ(savedUndead().name, "The Restless");

    window.press("ctrl+q");
    EXPECT_EQ(window.waitForExit(), 0);
    window.start({project});
    EXPECT_EQ(window.fact("dialog"), "");
}

TEST_F(UnsavedWork, IsAskedAboutBeforeItWouldBeLost) {
    window.press("ctrl+n");
    EXPECT_EQ(window.fact("dialog"), "Save your changes?");
    window.click("dialog/Cancel");
    EXPECT_EQ(window.fact("modified"), "yes");

    window.press("ctrl+q");
    window.click("dialog/Save");
    EXPECT_EQ(window.waitForExit(), 0);
    EXPECT_EQ(savedUndead().density.max, 4);
}

TEST_F(UnsavedWork, SurvivesABadFileAndAFailedSave) {
    writeBytes(folder / "bad.json",
               R"({"format": "alcove-level", "version": 1, "rooms": [{"id": "a", "outline": 7}]})");
    window.press("ctrl+o");
    window.chooseFile(folder / "bad.json");
    EXPECT_THAT(window.fact("error"), testing::HasSubstr("bad.json: rooms[0].outline"));
    window.press("Return");

    window.press("ctrl+shift+s");
    window.chooseFile(folder / std::string(300, 'n'));
    EXPECT_EQ(window.fact("dialog"), "Saving failed");
    window.press("Return");
    EXPECT_EQ(window.fact("path"), project);
    EXPECT_EQ(window.fact("modified"), "yes");
    EXPECT_EQ(window.fact("undo"), "Change territory enemy maximum");
}

TEST_F(UnsavedWork, IsMergedWithChangesMadeOutside) {
    renameUndeadOutside("Theirs");
    window.comeBack();
    EXPECT_EQ(window.fact("dialog"), "");
    EXPECT_TRUE(window.has("territories/Theirs"));
    window.press("ctrl+s");
    EXPECT_EQ(savedUndead().name, "Theirs");
    EXPECT_EQ(savedUndead().density.max, 4);
}

TEST_F(UnsavedWork, IsAskedAboutWhereItConflictsAndWhatIsNotPickedComesBack) {
    window.fill("territories/Name", "Mine");
    renameUndeadOutside("Theirs");
    window.comeBack();
    EXPECT_EQ(window.fact("dialog"), "Conflicting changes");
    window.click("dialog/Decide later");
    window.press("ctrl+s");
    EXPECT_EQ(savedUndead().name, "Theirs");
    window.click("dialog/Yours");
    window.click("dialog/Merge");
    EXPECT_EQ(savedUndead().name, "Mine");

    window.runCommand("Replaced work");
    window.click("dialog/Bring back");
    window.click("dialog/Recovered");
    window.click("dialog/Merge");
    window.press("ctrl+s");
    EXPECT_EQ(savedUndead().name, "Theirs");
    EXPECT_EQ(savedUndead().density.max, 4);
}

} // namespace
} // namespace alcove::test
