#include "support/paths.hpp"
#include "ui/widgets/file_choice.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <gmock/gmock.h>

namespace alcove::editor::ui {
namespace {

using Outcome = FileChoice::Outcome;

class FileChoiceTest : public testing::Test {
protected:
    FileChoiceTest() {
        for (const char* file :
             {"game/alcove-project.json", "notes/a.txt", "Zoo.JSON", "крипта.json", ".hidden.json", "plan.png"}) {
            test::writeBytes(folder / pathFromUtf8(file), "{}");
        }
        std::filesystem::create_directory(folder / "empty");
    }

    FileChoice choose(Browse mode, const std::string& typed) const {
        return chooseFile({.mode = mode, .extensions = {".json"}}, folder.path(), typed);
    }

    test::TempFolder folder;
};

TEST_F(FileChoiceTest, ListsFoldersThenMatchingFilesInAnyCase) {
    std::vector<std::string> names;
    for (const FolderEntry& entry : listFolder(folder.path(), {.extensions = {".json"}})) {
        names.push_back(entry.name + (entry.isProject ? "*" : ""));
    }
    EXPECT_THAT(names, testing::ElementsAre("empty", "game*", "notes", "Zoo.JSON", "крипта.json"));
    EXPECT_THROW(listFolder(folder / "missing", {}), InputError);
}

TEST_F(FileChoiceTest, OpensProjectsAndEntersOtherFolders) {
    EXPECT_EQ(choose(Browse::OpenProject, "game/").outcome, Outcome::Accept);
    EXPECT_EQ(choose(Browse::OpenProject, "game/").path, folder / "game");
    EXPECT_EQ(choose(Browse::OpenProject, "notes").outcome, Outcome::Enter);
    EXPECT_EQ(choose(Browse::OpenFile, "game").outcome, Outcome::Enter);
    EXPECT_EQ(choose(Browse::OpenFile, "gone.json").outcome, Outcome::Refuse);
    EXPECT_EQ(choose(Browse::OpenFile, toUtf8(folder / "Zoo.JSON")).outcome, Outcome::Accept);
}

TEST_F(FileChoiceTest, NeverSavesOverAnythingUnasked) {
    EXPECT_EQ(choose(Browse::SaveFile, "крипта").outcome, Outcome::Replace);
    EXPECT_EQ(choose(Browse::SaveProject, "Zoo.JSON").outcome, Outcome::Replace);
    EXPECT_EQ(choose(Browse::SaveProject, "game").outcome, Outcome::Refuse);
    EXPECT_EQ(choose(Browse::SaveProject, "plan.png").outcome, Outcome::Refuse);
    EXPECT_EQ(choose(Browse::SaveProject, "notes").outcome, Outcome::Enter);
    EXPECT_EQ(choose(Browse::SaveProject, "").outcome, Outcome::Refuse);
    EXPECT_EQ(choose(Browse::SaveProject, "empty").outcome, Outcome::Accept);
    EXPECT_EQ(choose(Browse::SaveFile, "no/such/folder").outcome, Outcome::Refuse);
}

TEST_F(FileChoiceTest, OnlyAFileGetsAnExtension) {
    EXPECT_EQ(choose(Browse::SaveFile, "floor v1.2").path, folder / "floor v1.2.json");
    EXPECT_EQ(choose(Browse::SaveProject, "floor v1.2").path, folder / "floor v1.2");
}

} // namespace
} // namespace alcove::editor::ui
