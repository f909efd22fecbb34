#include "base/platform/platform.hpp"
#include "session/projects.hpp"
#include "support/outside_tools.hpp"

#include <alcove/random.hpp>

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <csignal>
#include <fstream>
#include <thread>

namespace alcove::test {
namespace {

using namespace editor;

/// Runs out of space at one step and, unless it recovers, at every later one.
class FailingDisk : public Disk {
public:
    FailingDisk(int goodSteps, bool recovers) : goodSteps_(goodSteps), recovers_(recovers) {}

private:
    void beforeStep(const std::filesystem::path& path) const override {
        if (const int left = goodSteps_--; left == 0 || (left < 0 && !recovers_)) {
            throw std::filesystem::filesystem_error("", path, std::make_error_code(std::errc::no_space_on_device));
        }
    }

    mutable int goodSteps_;
    bool recovers_;
};

[[maybe_unused]] constexpr int killedExitCode = 9;

/// Has the process killed, with no chance to tidy up, at one step.
class FatalDisk : public Disk {
public:
    explicit FatalDisk(int goodSteps) : goodSteps_(goodSteps) {}

private:
    void beforeStep(const std::filesystem::path& /*path*/) const override {
        if (goodSteps_-- == 0) {
#ifdef _WIN32
            std::_Exit(killedExitCode);
#else
            std::raise(SIGKILL);
#endif
        }
    }

    mutable int goodSteps_;
};

/// Two states of a project, between which files are changed, added and deleted.
class InterruptedSave : public testing::TestWithParam<Store::Kind> {
protected:
    InterruptedSave() {
        addSquareRoom(older, "only-older");
        addSquareRoom(newer, "only-newer");
        newer.catalog.enemies[0].health = 99;
        newer.catalog.territories[0].density.max = 9;
        newer.levels.edit(0).level.fog.cutoff = 30;
        addHill(newer.levels.edit(0).level, "hill");
        shareCatalog(newer);
    }

    bool holds(const Project& project) const { return Store::open(path).holds(project); }

    /// Whether a kill left the traces of a save that had begun and not ended.
    bool isMidSave() const {
        return std::filesystem::exists((GetParam() == Store::Kind::Folder ? path : folder.path()) / ".alcove-save");
    }

#ifndef _WIN32
    /// Saves one and the other for ever, and returns once the first save is about to begin.
    pid_t startSaving(Store store, int goodSteps) const {
        std::array<int, 2> ready{};
        EXPECT_EQ(pipe(ready.data()), 0);
        const pid_t child = fork();
        if (child == 0) {
            close(ready[1]);
            for (const FatalDisk disk(goodSteps);;) {
                store = store.save(newer, disk).save(older, disk);
            }
        }
        close(ready[1]);
        char nothing = 0;
        EXPECT_EQ(read(ready[0], &nothing, 1), 0);
        close(ready[0]);
        return child;
    }
#endif

    Project older = fixtureProject();
    Project newer = fixtureProject();
    TempFolder folder;
    std::filesystem::path path = folder / (GetParam() == Store::Kind::Folder ? "project" : "level.json");
};

TEST_P(InterruptedSave, AFailureAtEachStepIsReportedAndLeavesOneWholeState) {
    for (const bool recovers : {false, true}) {
        int step = 0;
        for (;; ++step) {
            const Store store = Store::create(older, path, GetParam());
            const std::string refusal = refusalOf([&] { store.save(newer, FailingDisk(step, recovers)); });
            if (refusal == "accepted") {
                break;
            }
            ASSERT_THAT(refusal, testing::HasSubstr("No space left on device"));
            ASSERT_TRUE(holds(older) || holds(newer)) << "step " << step;
            store.save(newer);
            ASSERT_TRUE(holds(newer)) << "step " << step;
        }
        EXPECT_GE(step, 3);
        EXPECT_TRUE(holds(newer));
    }
}

// On Windows a file that is open, in a text editor or an engine say, can be neither replaced nor deleted.
TEST_P(InterruptedSave, AFileThatIsHeldOpenLosesNothingAndIsSavedOnceFree) {
    const Store store = Store::create(older, path, GetParam());
    const std::filesystem::path file = GetParam() == Store::Kind::Folder ? path / "assets/enemies.json" : path;
    std::ifstream holder(file);
    const std::string refusal = refusalOf([&] { store.save(newer); });
#ifdef _WIN32
    EXPECT_THAT(refusal, testing::HasSubstr(toUtf8(file.filename()) + ": cannot be written: another program has it"));
#else
    EXPECT_EQ(refusal, "accepted");
#endif
    EXPECT_TRUE(holds(older) || holds(newer));

    holder.close();
    store.save(newer);
    EXPECT_TRUE(holds(newer));
    EXPECT_FALSE(isMidSave());
}

#ifdef _WIN32

// Windows has no fork, so the next test starts this program again to run this one.
TEST_P(InterruptedSave, DISABLED_DiesWhileSaving) {
    const Store store = Store::open(platform::environmentPath("ALCOVE_TEST_PATH").value());
    store.save(newer, FatalDisk(std::stoi(platform::environmentPath("ALCOVE_TEST_STEP").value())));
}

TEST_P(InterruptedSave, ADeathAtEachStepLosesNothing) {
    Store::create(older, path, GetParam());
    const ProjectFiles whole = bytesUnder(folder.path());
    const std::string child = GetParam() == Store::Kind::Folder ? "*DiesWhileSaving/Folder" : "*DiesWhileSaving/Level*";
    setEnvironment("ALCOVE_TEST_PATH", toUtf8(path));
    int step = 0;
    for (;; ++step) {
        setEnvironment("ALCOVE_TEST_STEP", std::to_string(step));
        const ToolRun run =
            runTool({toUtf8(platform::executablePath()), "--gtest_also_run_disabled_tests", "--gtest_filter=" + child});
        if (run.exitCode == 0) {
            break;
        }
        ASSERT_EQ(run.exitCode, killedExitCode) << run.output;
        ASSERT_TRUE(holds(older) || holds(newer)) << "step " << step;
        Store::open(path).save(older);
        ASSERT_EQ(bytesUnder(folder.path()), whole) << "step " << step << " left something behind";
    }
    EXPECT_GE(step, 3);
    EXPECT_TRUE(holds(newer));
}

#else

TEST_P(InterruptedSave, ARealShortWriteChangesNoByte) {
    const Store store = Store::create(older, path, GetParam());
    const ProjectFiles before = bytesUnder(folder.path());
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{300, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    const std::string refusal = refusalOf([&] { store.save(newer); });
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    EXPECT_THAT(refusal, testing::HasSubstr("cannot be written"));
    EXPECT_EQ(bytesUnder(folder.path()), before);
}

// Every other kill comes at a random moment. The rest come at each step in turn, however busy the machine is.
TEST_P(InterruptedSave, FiveHundredKillsLoseNothing) {
    Store store = Store::create(older, path, GetParam());
    const auto began = std::chrono::steady_clock::now();
    store = store.save(newer).save(older);
    const auto twoSaves = std::min<std::chrono::duration<double>>(std::chrono::steady_clock::now() - began,
                                                                  std::chrono::milliseconds(100));
    const ProjectFiles whole = bytesUnder(folder.path());
    Random random(1);
    int insideASave = 0;
    int afterItsCommit = 0;
    for (int round = 0; round < 500; ++round) {
        const bool timed = round % 2 == 0;
        const pid_t child = startSaving(store, timed ? -1 : round / 2 % (GetParam() == Store::Kind::Folder ? 70 : 10));
        ASSERT_GT(child, 0);
        if (timed) {
            std::this_thread::sleep_for(twoSaves * random.unit());
            kill(child, SIGKILL);
        }
        int status = 0;
        waitpid(child, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        insideASave += isMidSave() ? 1 : 0;
        afterItsCommit += hasInterruptedSave(path) ? 1 : 0;
        store = Store::open(path);
        ASSERT_TRUE(store.holds(older) || store.holds(newer)) << "round " << round;
        store = store.save(older);
        ASSERT_EQ(bytesUnder(folder.path()), whole) << "round " << round << " left something behind";
    }
    EXPECT_GE(insideASave, 150);
    EXPECT_GE(afterItsCommit, GetParam() == Store::Kind::Folder ? 50 : 0);
}

#endif

INSTANTIATE_TEST_SUITE_P(Kinds, InterruptedSave, testing::Values(Store::Kind::Folder, Store::Kind::LevelFile),
                         [](const auto& kind) { return kind.param == Store::Kind::Folder ? "Folder" : "LevelFile"; });

TEST(SafeWrite, FollowsALinkAndKeepsPermissions) {
    if (!canMakeLinks) {
        GTEST_SKIP() << "needs symbolic links";
    }
    namespace fs = std::filesystem;
    const TempFolder folder;
    writeBytes(folder / "real", "old");
    fs::permissions(folder / "real", fs::perms::owner_all);
    fs::create_symlink("real", folder / "link");
    writeFileSafely(folder / "link", "new");
    EXPECT_EQ(readBytes(folder / "real"), "new");
    EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms::owner_all);
}

} // namespace
} // namespace alcove::test
