#include "ui/probe.hpp"
#include "ui/shell/bars.hpp"
#include "ui/shell/commands.hpp"
#include "ui/shell/imgui_state.hpp"
#include "ui/shell/shell.hpp"
#include "ui/theme.hpp"

#include <alcove/text_file.hpp>

#include <algorithm>
#include <cmath>

// One frame: results of jobs, then keys, then menus and toolbar, which may all edit; then the checks catch up, so that
// the viewport and the panels draw a level and findings that match; dialogs come last.

namespace alcove::editor::ui {

namespace {

constexpr double longestFrame = 0.25;
constexpr double progressInterval = 0.1;

bool isFunctionKey(const Shortcut& press) {
    return press.key.size() > 1 && press.key.front() == 'F';
}

/// Whether a text field leaves this press to the commands. Control with Alt is AltGr, which types.
bool passesTextField(const Shortcut& press) {
    constexpr std::string_view editingLetters = "ACVXYZ";
    const bool edits = press.key.size() > 1 || editingLetters.find(press.key) != std::string_view::npos;
    return isFunctionKey(press) || (press.control && !press.alt && !edits);
}

std::optional<double> sooner(std::optional<double> a, std::optional<double> b) {
    return a && (!b || *a < *b) ? a : b;
}

} // namespace

FrameOutput Shell::frame(FrameInput input) {
    const Requests previous = std::exchange(requests_, {});
    frameSeconds_ = std::clamp(input.now - now_, 0.0, longestFrame);
    now_ = input.now;
    input_ = std::move(input.input);
    while (levelsThisFrame_.size() > 1) {
        levelsThisFrame_.pop_front();
    }
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        endFieldEdit(); // Before a tool can begin a gesture of its own.
    }

    jobs_.collect(*this);
    handleWindowEvents(input);
    const DialogKeys keys = routeKeys(previous.keyboard);
    followDocument();
    for (const Action& action : registry_.everyFrame) {
        try {
            action(*this);
        } catch (const std::exception& failure) {
            toasts_.add(failure.what(), Tone::Error, now_);
        }
    }

    drawWindow();
    if (jobs_.isBlocking()) {
        jobs_.drawDialog(keys.escape);
    } else {
        dialogs_.draw(*this, keys.escape, keys.enter);
    }
    closeUndrawnPopups();
    skipDialogFade();
    if (fieldEdit_ && (activeWidget() == 0 || fieldEdit_->widget != activeWidget())) {
        endFieldEdit();
    }
    if (std::string refusal = document().takeRefusal(); !refusal.empty()) {
        toast(std::move(refusal), Tone::Warning);
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 foot = isModal() ? ImVec2(screen.x / 2, screen.y) : docks_.viewportFoot();
    toasts_.draw({foot.x, foot.y - scaled(48)}, now_);
    files_.tick(now_);
    reportState();
    return finishFrame();
}

void Shell::handleWindowEvents(const FrameInput& events) {
    closeWanted_ = closeWanted_ || events.closeRequested;
    if (closeWanted_ && !jobs_.isBlocking()) {
        closeWanted_ = false;
        dialogs_.clear();
        run("file.quit");
    }
    if (!events.dropped.empty() && !jobs_.isBlocking()) {
        open(events.dropped.front());
    }
    if (events.cameBack && !isModal() && !document().inGesture()) {
        attempt("Merging failed", [this](Context&) { files_.checkOutside(); });
    }
}

Shell::DialogKeys Shell::routeKeys(bool keyboardCaptured) {
    const DialogKeys keys{input_.pressed("Escape"), input_.pressed("Enter")};
    const std::vector<Shortcut> presses = std::exchange(input_.presses, {});
    const bool typing = ImGui::GetIO().WantTextInput;
    if (isModal() || isMenuOpen() || typing) {
        input_.heldKeys.reset();
    }
    if (isMenuOpen()) {
        if (keys.escape) {
            closeMenus();
        }
        return {};
    }
    if (isModal()) {
        return keys;
    }
    // Undo or delete in the middle of a drag would pull the level from under the tool.
    const bool dragging = document().inGesture() && !fieldEdit_ && ImGui::IsAnyMouseDown();
    for (const Shortcut& press : presses) {
        if (typing && !passesTextField(press)) {
            continue;
        }
        const bool reserved =
            (dragging && press.key != "Escape") || (keyboardCaptured && !press.control && !isFunctionKey(press));
        if (const Command* command = reserved ? nullptr : commandFor(*this, press)) {
            run(command->id);
        } else if (!typing) {
            input_.presses.push_back(press);
        }
    }
    return {};
}

void Shell::followDocument() {
    if (stage_ != document().stage()) {
        stage_ = document().stage();
        workspace_.reset(level());
    }
    check_.update(level(), document().showsTemplate());
    checkedRevision_ = document().revision();
}

void Shell::drawWindow() {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(screen);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(8), std::floor(scaled(7))});
    ImGui::Begin("Alcove", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoScrollWithMouse);
    const float top = ImGui::GetCursorScreenPos().y;
    drawMenuBar(*this);
    ImGui::PopStyleVar(4);
    const bool hasToolbar = docks_.soleViewport(*this) == nullptr;
    if (hasToolbar) {
        drawToolbar(*this, {0, top}, screen.x);
    }

    if (stage_ != document().stage()) {
        followDocument();
    }
    const float margin = std::floor(scaled(5));
    const float bottom = screen.y - statusBarHeight();
    docks_.draw(*this, {margin, hasToolbar ? top + toolbarHeight() : top}, {screen.x - margin, bottom});
    drawStatusBar(*this, {0, bottom}, screen.x);
    ImGui::End();
}

void Shell::reportState() {
    if (!probe::isOn()) {
        return;
    }
    const auto yesOrNo = [](bool value) { return value ? "yes" : "no"; };
    probe::report("path", toUtf8(files_.path()));
    probe::report("level", document().stage().level);
    probe::report("template", document().stage().roomTemplate);
    probe::report("modified", yesOrNo(document().modified()));
    probe::report("undo", document().undoName());
    probe::report("undo.count", std::to_string(document().undoNames().size()));
    probe::report("tool", workspace_.tool);
    probe::report("hint", requests_.hint);
    probe::report("typing", yesOrNo(ImGui::GetIO().WantTextInput));
    for (const ObjectRef& object : workspace_.selection) {
        probe::report("selected." + object.id, "yes");
    }
    for (const Finding* finding : check_.findings()) {
        const char* const kind = finding->waivedBecause ? "waived." : "finding.";
        probe::report(kind + finding->rule + "." + finding->subject.id, finding->message);
    }
}

FrameOutput Shell::finishFrame() {
    if (!ImGui::IsAnyMouseDown()) {
        preferences_.save();
    }
    FrameOutput output;
    const bool stale = std::exchange(drawnRevision_, document().revision()) != document().revision();
    output.busy = stale || check_.busy() || !jobs_.empty();
    output.wakeAt = sooner(requests_.wakeAt, sooner(toasts_.nextChange(), files_.session().nextTick()));
    if (requests_.frame || stale) {
        output.wakeAt = now_;
    } else if (output.busy) {
        output.wakeAt = sooner(output.wakeAt, now_ + progressInterval);
    }
    output.capturesMouse = requests_.mouse && !isModal();
    output.dialogChanged = dialogs_.takeChange();
    output.quit = quit_;
    output.title = (document().modified() ? "• " : "") + files_.caption() + " – Alcove";
    return output;
}

} // namespace alcove::editor::ui
