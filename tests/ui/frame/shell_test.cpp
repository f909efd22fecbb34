#include "document/storage/storage.hpp"
#include "support/paths.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/shell/shell.hpp"
#include "ui/theme.hpp"
#include "ui/widget_state.hpp"
#include "ui/widgets/widgets.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace alcove::editor::ui {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The frame with no window and no features but the test's own.
class HeadlessShell : public testing::Test {
protected:
    HeadlessShell() {
        ImGui::CreateContext();
        ImGuiIO& io = ImGui::GetIO();
        io.UserData = &widgets;
        io.IniFilename = nullptr;
        io.DisplaySize = {1280, 720};
        for (int font = 0; font <= static_cast<int>(Font::Title); ++font) {
            io.Fonts->AddFontDefault();
        }
        io.Fonts->Build();
        compat::prepareInput();
        applyTheme(1);
    }

    ~HeadlessShell() override {
        shell.reset();
        ImGui::DestroyContext();
    }

    void start(Registry registry = {}) { shell.emplace(std::move(registry), preferences, folder / "recovery"); }

    /// Returns the probe's report.
    std::string frame(FrameInput input = {}) {
        widgets.probeLines.clear();
        ImGui::NewFrame();
        output = shell->frame(std::move(input));
        ImGui::Render();
        return widgets.probeLines;
    }

    std::string settle() {
        do {
            frame();
        } while (output.busy);
        frame();
        return frame();
    }

    test::TempFolder folder;
    WidgetState widgets{.probing = true};
    Preferences preferences{folder / "preferences.json"};
    std::optional<Shell> shell;
    FrameOutput output;
};

TEST_F(HeadlessShell, OpensADroppedLevelOrHandsTheFileToItsHandler) {
    std::filesystem::path handled;
    Registry registry;
    registry.add(FileHandler{.extensions = {".tmx"},
                             .open = [&](Context&, const std::filesystem::path& path) { handled = path; }});
    start(registry);
    saveLevelFile({.name = "Dropped"}, folder / "level.json");
    test::writeBytes(folder / "MAP.TMX", "");

    frame({.dropped = {folder / "level.json"}});
    settle();
    EXPECT_EQ(shell->level().name, "Dropped");
    frame({.dropped = {folder / "MAP.TMX"}});
    EXPECT_EQ(handled, folder / "MAP.TMX");
}

TEST_F(HeadlessShell, EscapeCancelsAJobAndItsResultIsNotApplied) {
    start();
    shell->startJob({.title = "Digging", .work = [](Progress& progress) -> Action {
                         while (true) {
                             progress.report(0.5);
                             std::this_thread::yield();
                         }
                     }});
    frame();
    EXPECT_THAT(frame(), HasSubstr("dialog/Cancel"));
    frame({.input = {.presses = {{"Escape"}}}});
    EXPECT_THAT(settle(), HasSubstr("Digging was cancelled"));
    EXPECT_FALSE(ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup));
}

TEST_F(HeadlessShell, OutlivesAPanelOrADialogThatThrowsHalfWay) {
    const auto fail = [](Context&) -> bool {
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 0.5F);
        ImGui::BeginChild("inner");
        ImGui::BeginTable("table", 2);
        throw std::runtime_error("out of ink");
    };
    Registry registry;
    registry.add(Panel{.id = "faulty", .title = "Faulty", .draw = fail});
    start(registry);
    shell->showDialog({.title = "Faulty", .draw = fail});
    EXPECT_THAT(settle(), HasSubstr("error\tout of ink"));
    frame({.input = {.presses = {{"Enter"}}}});
    EXPECT_THAT(settle(), Not(HasSubstr("fact\tdialog")));
    EXPECT_EQ(ImGui::GetStyle().Alpha, 1);
}

TEST_F(HeadlessShell, ClosingTheWindowAsksAboutUnsavedChanges) {
    start(makeRegistry());
    shell->edit("Rename", [](Level& level) { level.name = "Changed"; });
    frame({.closeRequested = true});
    EXPECT_THAT(settle(), HasSubstr("Save your changes?"));
    EXPECT_FALSE(output.quit);

    frame({.input = {.presses = {{"Escape"}}}});
    shell->document().undo();
    frame({.closeRequested = true});
    EXPECT_TRUE(output.quit);
}

} // namespace
} // namespace alcove::editor::ui
