#pragma once

#include "analysis/checks/live_check.hpp"
#include "tools/workspace.hpp"
#include "ui/context.hpp"
#include "ui/shell/dialog_stack.hpp"
#include "ui/shell/docks.hpp"
#include "ui/shell/job_runner.hpp"
#include "ui/shell/preferences.hpp"
#include "ui/shell/project_files.hpp"
#include "ui/shell/toasts.hpp"

#include <deque>

namespace alcove::editor::ui {

/// What the window system has to tell, once a frame.
struct FrameInput {
    Input input;
    double now = 0; ///< Seconds, on a steady clock.
    std::vector<std::filesystem::path> dropped;
    bool closeRequested = false;
    bool cameBack = false; ///< The window regained the focus or the pointer.
};

/// What the window system is asked for in return.
struct FrameOutput {
    std::optional<double> wakeAt; ///< When to draw again if nothing happens; nothing to sleep until something does.
    bool capturesMouse = false;
    bool busy = false; ///< A job or a check is still running.
    bool dialogChanged = false;
    bool quit = false;
    std::string title;
};

/// Every command, panel and viewport of the editor.
Registry makeRegistry();

/// The whole user interface, drawn with ImGui. It knows nothing of the window system.
class Shell final : public Context {
public:
    Shell(Registry registry, Preferences& preferences, const std::filesystem::path& recoveryFolder);
    ~Shell() override;

    /// Call between ImGui's NewFrame and Render.
    FrameOutput frame(FrameInput input);

    /// The shell behind a context, for the frame's own commands.
    static Shell& of(Context& context) { return dynamic_cast<Shell&>(context); }

    ProjectFiles& files() { return files_; }
    Preferences& preferences() { return preferences_; }
    Docks& docks() { return docks_; }
    JobRunner& jobs() { return jobs_; }
    const std::string& hint() const { return requests_.hint; }

    /// Runs an action, and shows what it throws.
    void attempt(const std::string& title, const Action& action);
    void projectReplaced();
    void projectSaved();
    void quit() { quit_ = true; }

    Document& document() override { return files_.session().document(); }
    Workspace& workspace() override { return workspace_; }
    const LiveCheck& check() const override;
    const Level& level() override;
    std::filesystem::path projectFolder() const override { return files_.folder(); }

    void edit(const std::string& name, const std::function<void(Level&)>& change) override;
    void editFromField(const std::string& name, const std::function<void(Level&)>& change) override;
    void openUnsaved(Project project) override;
    void open(const std::filesystem::path& path) override;

    void toast(std::string message, Tone tone = Tone::Plain) override;
    void showError(std::string title, std::string message) override;
    void showDialog(Dialog dialog) override;
    void startJob(Job job) override;
    bool isJobRunning(std::string_view title) const override { return jobs_.isRunning(title); }

    const Registry& registry() const override { return registry_; }
    void run(std::string_view command) override;
    void show(std::string_view id) override;
    bool isShowing(std::string_view id) const override { return docks_.isShowing(id); }

    const Input& input() const override { return input_; }
    double frameSeconds() const override { return frameSeconds_; }
    void requestFrame() override { requests_.frame = true; }
    void requestFrameIn(double seconds) override { requests_.wakeAt = now_ + seconds; }
    void setHint(std::string hint) override { requests_.hint = std::move(hint); }
    void captureMouse() override { requests_.mouse = true; }
    void captureKeyboard() override { requests_.keyboard = true; }

    std::string preference(const std::string& key) const override { return preferences_.text(key); }
    void setPreference(const std::string& key, std::string value) override;

private:
    /// What features have asked for during this frame.
    struct Requests {
        bool frame = false;
        std::optional<double> wakeAt;
        bool mouse = false;
        bool keyboard = false;
        std::string hint;
    };

    /// An undo step that stays open while a widget is dragged or typed in.
    struct FieldEdit {
        std::string name;
        unsigned int widget = 0;
    };

    struct DialogKeys {
        bool escape = false;
        bool enter = false;
    };

    bool isModal() const { return !dialogs_.empty() || jobs_.isBlocking(); }
    void handleWindowEvents(const FrameInput& events);
    DialogKeys routeKeys(bool keyboardCaptured);
    void followDocument();
    void endFieldEdit();
    void drawWindow();
    void reportState();
    FrameOutput finishFrame();

    Registry registry_;
    Preferences& preferences_;
    ProjectFiles files_;
    Workspace workspace_;
    mutable LiveCheck check_; ///< Catches up with the document when asked for.
    Docks docks_;
    DialogStack dialogs_;
    Toasts toasts_;
    JobRunner jobs_;

    Input input_;
    Requests requests_;
    double now_ = 0;
    double frameSeconds_ = 0;
    std::deque<Level> levelsThisFrame_;
    std::uint64_t levelRevision_ = 0;
    mutable std::uint64_t checkedRevision_ = 0;
    std::uint64_t drawnRevision_ = 0;
    std::optional<Stage> stage_;
    std::optional<FieldEdit> fieldEdit_;
    bool closeWanted_ = false;
    bool quit_ = false;
};

} // namespace alcove::editor::ui
