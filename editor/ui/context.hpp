#pragma once

#include "base/progress.hpp"
#include "ui/input.hpp"
#include "ui/registry.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <typeindex>

namespace alcove {
struct Level;
}

namespace alcove::editor {
class Document;
class LiveCheck;
struct Project;
struct Workspace;
} // namespace alcove::editor

namespace alcove::editor::ui {

/// A modal window. Escape closes it. One opened from another covers it until it closes.
struct Dialog {
    std::string title; ///< Without one, it hangs from the top of the window and a click outside closes it.
    float width = 440; ///< At 100% scale. The height follows the contents.
    Condition draw;    ///< Returns whether to stay open. Keep the dialog's state in the function object.
};

/// Long work, on a thread of its own. An exception from it becomes an error dialog; `Cancelled` is silent.
struct Job {
    std::string title;  ///< Such as "Scattering spawns".
    bool blocks = true; ///< Nothing can be edited meanwhile. Otherwise its progress shows in the status bar.
    /// Works on copies (a Level is cheap to copy) and returns what is then to be done on the UI thread.
    std::function<Action(Progress&)> work;
};

enum class Tone { Plain, Good, Warning, Error };

/// What every command, panel and dialog is given. UI thread only. An exception that escapes from a command, a
/// dialog, a file handler or an edit becomes an error dialog.
class Context {
public:
    Context() = default;
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    virtual ~Context() = default;

    // The open project. Do not keep these past the frame.
    virtual Document& document() = 0;
    virtual Workspace& workspace() = 0;
    /// Always matches the document, so findings taken from it before an edit do not outlive the next call.
    virtual const LiveCheck& check() const = 0;
    /// The level being edited. What it refers to stays alive until the frame ends, whatever is edited.
    virtual const Level& level() = 0;
    /// The folder that the level's relative paths start from; empty for a project that was never saved.
    virtual std::filesystem::path projectFolder() const = 0;

    /// One undo step, named like "Add enemy".
    virtual void edit(const std::string& name, const std::function<void(Level&)>& change) = 0;
    /// The same, but all the calls during one drag of a widget, or one spell of typing, make a single step.
    virtual void editFromField(const std::string& name, const std::function<void(Level&)>& change) = 0;
    /// Opens a project that has no file yet, such as an import, after asking about unsaved changes.
    virtual void openUnsaved(Project project) = 0;
    /// Opens a project, a level file or anything that a FileHandler takes, after asking about unsaved changes.
    virtual void open(const std::filesystem::path& path) = 0;

    virtual void toast(std::string message, Tone tone = Tone::Plain) = 0;
    virtual void showError(std::string title, std::string message) = 0;
    virtual void showDialog(Dialog dialog) = 0;
    virtual void startJob(Job job) = 0;
    virtual bool isJobRunning(std::string_view title) const = 0;

    virtual const Registry& registry() const = 0;
    /// Does nothing if the command is unknown or disabled.
    virtual void run(std::string_view command) = 0;
    /// Brings a panel or viewport to the front.
    virtual void show(std::string_view id) = 0;
    virtual bool isShowing(std::string_view id) const = 0;

    virtual const Input& input() const = 0;
    /// Seconds since the last frame, at most a quarter.
    virtual double frameSeconds() const = 0;

    // Each of these lasts for one frame: call it on every frame for as long as it should hold.
    /// The window sleeps until the next event unless somebody asks for another frame.
    virtual void requestFrame() = 0;
    /// The same, but it sleeps that long first.
    virtual void requestFrameIn(double seconds) = 0;
    /// What the mouse will do, for the status bar.
    virtual void setHint(std::string hint) = 0;
    /// Hides and holds the pointer, reports its travel in `input`, and keeps it off the panels.
    virtual void captureMouse() = 0;
    /// Keys without Ctrl, other than F1 to F12, go to `input` and run no command.
    virtual void captureKeyboard() = 0;

    /// A small text that is remembered between runs; empty until set.
    virtual std::string preference(const std::string& key) const = 0;
    virtual void setPreference(const std::string& key, std::string value) = 0;

    /// The window's one T, made on first use: where a feature keeps its state, and how two features share some.
    /// It is destroyed while OpenGL is still there.
    template <class T>
    T& shared() {
        std::shared_ptr<void>& object = shared_[typeid(T)];
        if (!object) {
            object = std::make_shared<T>();
        }
        return *static_cast<T*>(object.get());
    }

protected:
    void dropShared() { shared_.clear(); }

private:
    std::map<std::type_index, std::shared_ptr<void>> shared_;
};

} // namespace alcove::editor::ui
