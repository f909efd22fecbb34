#include "session/projects.hpp"
#include "session/session.hpp"

#include <alcove/level_io.hpp>

#include <thread>

namespace alcove::test {
namespace {

using namespace editor;
using testing::HasSubstr;
using Outside = Session::Outside;

class OpenSession : public testing::Test {
protected:
    OpenSession() {
        saveProject(fixtureProject(), root);
        session.open(root);
    }

    void rename(const std::string& name) {
        session.document().edit("Rename", [&](Level& level) { level.name = name; });
    }

    void addRoomOutside() const {
        Project project = openProject(root);
        addSquareRoom(project, "theirs");
        saveProject(project, root);
    }

    void tickUntilIdle(double seconds) {
        do {
            session.tick(seconds);
            std::this_thread::yield();
        } while (session.nextTick());
    }

    /// The files as a killed editor leaves them: there, but not locked.
    std::filesystem::path leftByACrash() const {
        std::filesystem::copy(recovery, folder / "crashed");
        return folder / "crashed";
    }

    const Level& level() const { return session.document().level(); }

    TempFolder folder;
    std::filesystem::path root = folder / "project";
    std::filesystem::path recovery = folder / "recovery";
    Session session{recovery};
};

TEST_F(OpenSession, AutosavesWhenDueThenSleepsAndTidiesUpOnSave) {
    EXPECT_FALSE(session.nextTick());
    rename("Edited");
    session.tick(100);
    EXPECT_EQ(session.nextTick(), 100 + Session::autosaveDelay);
    session.tick(101);
    EXPECT_FALSE(std::filesystem::exists(recovery));
    tickUntilIdle(100 + Session::autosaveDelay);
    EXPECT_FALSE(bytesUnder(recovery).empty());
    EXPECT_TRUE(Session(recovery).recoveries().empty()) << "a running editor's autosave was offered";
    session.save();
    EXPECT_TRUE(bytesUnder(recovery).empty());
}

TEST_F(OpenSession, WorkIsRecoveredAfterACrash) {
    rename("Edited");
    session.flushAutosave();
    Session next(leftByACrash());
    const std::vector<Recovery> found = next.recoveries();
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].original, root);
    next.recover(found[0]);
    EXPECT_TRUE(next.document().modified() && next.document().project() == session.document().project());
    EXPECT_TRUE(next.recoveries().empty());
    next.save();
    EXPECT_EQ(openLevel(root).name, "Edited");
}

TEST_F(OpenSession, UntitledWorkIsRecoveredToo) {
    session.startNew(fixtureProject());
    rename("Never saved");
    session.flushAutosave();
    Session next(leftByACrash());
    next.recover(next.recoveries().at(0));
    EXPECT_EQ(next.document().level().name, "Never saved");
    EXPECT_TRUE(next.path().empty() && next.document().modified());
}

TEST_F(OpenSession, AFailedOpenSaveOrAutosaveSaysSoAndChangesNothing) {
    rename("Edited");
    writeBytes(folder / "file", "{");
    EXPECT_THROW(session.open(folder / "file"), InputError);
    EXPECT_THROW(session.saveAs(folder / "file/project"), InputError);
    writeBytes(recovery, "in the way");
    EXPECT_THROW(session.flushAutosave(), InputError);
    EXPECT_TRUE(session.document().modified() && session.path() == root && level().name == "Edited");
}

TEST_F(OpenSession, OutsideChangesAreReloadedIfThereAreNoEdits) {
    writeBytes(root / projectFileName, readBytes(root / projectFileName) + "\n");
    EXPECT_EQ(session.checkOutside(), Outside::Unchanged);
    addRoomOutside();
    EXPECT_EQ(session.checkOutside(), Outside::Reloaded);
    EXPECT_TRUE(indexOfId(level().rooms, "theirs") && !session.document().modified());
}

TEST_F(OpenSession, OutsideChangesAreAskedAboutIfThereAreEdits) {
    rename("Mine");
    addRoomOutside();
    EXPECT_EQ(session.checkOutside(), Outside::Conflict);
    EXPECT_EQ(session.checkOutside(), Outside::Unchanged);
    session.reload();
    EXPECT_TRUE(indexOfId(level().rooms, "theirs"));
    session.document().undo();
    EXPECT_EQ(level().name, "Mine");
}

TEST_F(OpenSession, ASaveNeverReplacesOutsideChangesUnannounced) {
    rename("Mine");
    addRoomOutside();
    EXPECT_THAT(refusalOf([&] { session.save(); }), HasSubstr("changed by another program"));
    session.keepMine();
    session.save();
    EXPECT_TRUE(openLevel(root) == level());
}

TEST_F(OpenSession, UnreadableFilesLeaveTheDocumentAbleToMendThem) {
    writeBytes(root / "territories/undead.json", "<<<<<<< HEAD\n");
    EXPECT_THAT(refusalOf([&] { session.checkOutside(); }), HasSubstr("merge-conflict"));
    EXPECT_TRUE(session.document().modified());
    session.save();
    EXPECT_TRUE(openLevel(root) == level());
}

TEST_F(OpenSession, SaveAsCopiesTheProjectAndItsModelsAndNothingElse) {
    writeBytes(root / "models/ghoul.glb", "a model");
    ProjectFiles expected = bytesUnder(root);
    writeBytes(root / "src/main.cpp", "not the project's");
    session.saveAs(folder / "copy");
    EXPECT_EQ(bytesUnder(folder / "copy"), expected);
    EXPECT_THAT(refusalOf([&] { session.saveAs(root); }), HasSubstr("another project"));
}

TEST_F(OpenSession, ALevelFileKeepsItsBytesUntilItIsEdited) {
    const std::string foreign = R"({"version":1,"format":"alcove-level","mine":[1.0]})";
    writeBytes(folder / "LEVEL.JSON", foreign);
    session.open(folder / "LEVEL.JSON");
    rename("Edited");
    session.document().undo();
    session.save();
    EXPECT_EQ(readBytes(folder / "LEVEL.JSON"), foreign);
    session.document().redo();
    session.save();
    EXPECT_THAT(readBytes(folder / "LEVEL.JSON"), HasSubstr(R"("mine": [1.0])"));
}

TEST_F(OpenSession, StandingExportsAreWrittenOnEverySaveAndCannotFailIt) {
    session.document().editProject("Export", [](Project& project) {
        project.exports = {{"level", "../game/crypt.json"}, {"level", "notes.txt"}, {"level", "assets/pools.json"}};
    });
    rename("Edited");
    const std::vector<std::string> warnings = session.save();
    EXPECT_EQ(loadLevel(folder / "game/crypt.json").name, "Edited");
    EXPECT_THAT(warnings, testing::IsSupersetOf({HasSubstr("must end in .json"), HasSubstr("keeps its own files")}));
    EXPECT_FALSE(session.document().modified());

    session.saveAs(folder / "one/level.json");
    EXPECT_EQ(openProject(folder / "one/level.json").exports, openProject(root).exports);
}

} // namespace
} // namespace alcove::test
