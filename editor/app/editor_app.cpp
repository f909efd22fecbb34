#include "app/editor_app.hpp"

#include "app/imgui_bridge.hpp"
#include "app/input_feed.hpp"
#include "app/window.hpp"
#include "base/platform/platform.hpp"
#include "ui/probe.hpp"
#include "ui/shell/frame_parts.hpp"
#include "ui/shell/shell.hpp"

#include <cstdlib>
#include <fstream>

namespace alcove::editor::app {

namespace {

/// ImGui answers an event over a few frames: a popup opens in one, is measured in the next and shows in the third.
constexpr int settlingFrames = 3;

/// Such frames are always presented, because it is the wait for the display that paces them.
bool isAnimating(const ui::FrameOutput& output) {
    return output.wakeAt && *output.wakeAt <= Window::now();
}

PixelSize rememberedSize(const ui::Preferences& preferences) {
    constexpr float smallest = 400;
    constexpr float largest = 16384;
    return {static_cast<int>(preferences.number("window.width", 1600, smallest, largest)),
            static_cast<int>(preferences.number("window.height", 900, smallest, largest))};
}

class EditorApp {
public:
    EditorApp(Options options, ui::Registry registry)
        : options_(std::move(options)), preferences_(platform::configFolder() / "preferences.json"),
          window_(rememberedSize(preferences_)), imgui_(window_),
          shell_(std::move(registry), preferences_, platform::configFolder() / "recovery") {
        imgui_.widgets().probing = !options_.probe.empty();
        feed_.takeCommandForControl(preferences_.number("keys.command", platform::hasCommandKey ? 1 : 0, 0, 1) > 0);
    }

    void run(const std::optional<Session::Opened>& opened) {
        start(opened);
        ui::FrameOutput output{.wakeAt = 0};
        while (!output.quit) {
            const bool settling = quietFrames_ < settlingFrames && (!output.busy || feed_.wasActive());
            window_.wait(settling ? 0 : output.wakeAt);
            output = frameOrRescue(output.capturesMouse);
        }
        const PixelSize size = window_.size();
        preferences_.setNumber("window.width", static_cast<float>(size.width) / window_.displayScale());
        preferences_.setNumber("window.height", static_cast<float>(size.height) / window_.displayScale());
        if (options_.screenshot.empty()) {
            preferences_.save();
        }
    }

private:
    void start(const std::optional<Session::Opened>& opened) {
        if (opened) {
            shell_.files().adopt(*opened);
        } else if (!options_.path.empty()) {
            shell_.open(options_.path);
        } else if (options_.play) {
            shell_.files().startFromSample();
        }
        const bool recovering = options_.screenshot.empty() && shell_.files().offerRecoveries();
        if (options_.path.empty() && !options_.play && !recovering) {
            shell_.showDialog(ui::welcomeDialog());
        }
    }

    /// After a failure that nothing else caught, the program ends without the good order that deletes the autosave.
    ui::FrameOutput frameOrRescue(bool mouseCaptured) {
        try {
            return frame(mouseCaptured);
        } catch (const std::exception& failure) {
            if (!shell_.document().modified()) {
                throw;
            }
            shell_.files().session().flushAutosave();
            platform::tellUser(platform::Stream::Error, std::string("alcove-editor: ") + failure.what() +
                                                            "\nStart the editor again to recover your work.\n");
            std::_Exit(EXIT_FAILURE);
        }
    }

    ui::FrameOutput frame(bool mouseCaptured) {
        ui::FrameInput input = feed_.take(window_.events(), mouseCaptured);
        imgui_.beginFrame(window_.displayScale() *
                          preferences_.number(ui::scalePreference, 1, ui::smallestScale, ui::largestScale));
        if (std::exchange(options_.play, false)) {
            shell_.run("play.start");
        }
        ui::FrameOutput output = shell_.frame(std::move(input));
        const bool changing = feed_.wasActive() || output.busy || output.dialogChanged || imgui_.lettersWanted();
        quietFrames_ = changing ? 0 : std::min(quietFrames_ + 1, settlingFrames);
        if (quietFrames_ >= settlingFrames) {
            settledPauses_ = feed_.pauseCount();
        }
        ui::probe::report("settled", std::to_string(settledPauses_));
        ui::probe::report("sleeping", quietFrames_ >= settlingFrames && !output.wakeAt ? "yes" : "no");
        imgui_.endFrame();

        if (!options_.screenshot.empty() && quietFrames_ >= settlingFrames) {
            imgui_.paint();
            window_.saveScreenshot(options_.screenshot);
            output.quit = true;
        } else if (feed_.wasExposed() || isAnimating(output) || !imgui_.looksUnchanged()) {
            imgui_.paint();
            window_.present();
        }
        window_.setTitle(output.title);
        window_.captureMouse(output.capturesMouse);
        writeProbe();
        return output;
    }

    void writeProbe() {
        const std::string& lines = imgui_.widgets().probeLines;
        if (lines == probeLines_) {
            return;
        }
        probeLines_ = lines;
        std::filesystem::path draft = options_.probe;
        draft += ".new";
        std::ofstream(draft, std::ios::binary) << lines;
        std::error_code ignored;
        std::filesystem::rename(draft, options_.probe, ignored);
    }

    Options options_;
    ui::Preferences preferences_;
    Window window_;
    ImGuiBridge imgui_;
    InputFeed feed_;
    ui::Shell shell_;
    int quietFrames_ = 0;
    int settledPauses_ = -1;
    std::string probeLines_;
};

} // namespace

void runEditor(const Options& options) {
    ui::Registry registry = ui::makeRegistry();
    std::optional<Session::Opened> opened;
    if (!options.path.empty() && ui::handlerFor(registry, options.path) == nullptr) {
        opened = Session::read(options.path);
    }
    EditorApp(options, std::move(registry)).run(opened);
}

} // namespace alcove::editor::app
