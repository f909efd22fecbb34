#include "ui/shell/shell.hpp"

#include "document/starter_project.hpp"
#include "formats/scene/model_file.hpp"
#include "ui/shell/commands.hpp"
#include "ui/shell/imgui_state.hpp"

// The services that features call. The frame itself is in shell_frame.cpp.

namespace alcove::editor::ui {

Shell::Shell(Registry registry, Preferences& preferences, const std::filesystem::path& recoveryFolder)
    : registry_(std::move(registry)), preferences_(preferences), files_(*this, recoveryFolder),
      check_(imports::whyUnreadable), docks_(registry_, preferences) {
    files_.session().startNew(starterProject());
}

Shell::~Shell() {
    jobs_.abandon();
    dropShared();
}

const Level& Shell::level() {
    if (levelsThisFrame_.empty() || levelRevision_ != document().revision()) {
        levelsThisFrame_.push_back(document().level());
        levelRevision_ = document().revision();
    }
    return levelsThisFrame_.back();
}

const LiveCheck& Shell::check() const {
    const Document& current = files_.session().document();
    if (std::exchange(checkedRevision_, current.revision()) != current.revision()) {
        check_.update(current.level(), current.showsTemplate());
    }
    return check_;
}

void Shell::attempt(const std::string& title, const Action& action) {
    try {
        action(*this);
    } catch (const std::exception& failure) {
        showError(title, failure.what());
    }
}

void Shell::projectReplaced() {
    fieldEdit_.reset();
    stage_.reset();
    check_.setFolder(projectFolder());
    followDocument();
    for (const Action& action : registry_.afterOpen) {
        action(*this);
    }
    requestFrame();
}

void Shell::projectSaved() {
    check_.setFolder(projectFolder());
    for (const Action& action : registry_.afterSave) {
        action(*this);
    }
}

void Shell::edit(const std::string& name, const std::function<void(Level&)>& change) {
    endFieldEdit();
    attempt(name + " failed", [&](Context&) { document().edit(name, change); });
}

void Shell::editFromField(const std::string& name, const std::function<void(Level&)>& change) {
    // A field that is left with Escape has its last say when it is no longer active.
    const bool sameWidget = fieldEdit_ && (activeWidget() == 0 || activeWidget() == fieldEdit_->widget);
    if (!sameWidget || fieldEdit_->name != name || !document().inGesture()) {
        document().commitGesture();
        document().beginGesture(name);
        fieldEdit_ = {name, activeWidget()};
    }
    attempt(name + " failed", [&](Context&) {
        // A gesture starts each update afresh, but a field's change builds on what is on screen.
        Level changed = document().level();
        change(changed);
        document().updateGesture([&](Level& level) { level = changed; });
    });
}

void Shell::endFieldEdit() {
    if (std::exchange(fieldEdit_, std::nullopt)) {
        document().commitGesture();
        requestFrame();
    }
}

void Shell::openUnsaved(Project project) {
    files_.afterAsking([this, project = std::move(project)](Context&) {
        files_.startNew(project);
        document().markUnsaved();
    });
}

void Shell::open(const std::filesystem::path& path) {
    attempt("Opening failed", [&](Context&) { files_.open(path); });
}

void Shell::toast(std::string message, Tone tone) {
    toasts_.add(std::move(message), tone, now_);
    requestFrame();
}

void Shell::showError(std::string title, std::string message) {
    showDialog(errorDialog(std::move(title), std::move(message)));
}

void Shell::showDialog(Dialog dialog) {
    dialogs_.push(std::move(dialog));
    requestFrame();
}

void Shell::startJob(Job job) {
    jobs_.start(std::move(job));
    requestFrame();
}

void Shell::run(std::string_view command) {
    const Command* found = findCommand(registry_, command);
    if (found == nullptr || !isEnabled(*this, *found)) {
        return;
    }
    endFieldEdit();
    attempt("That did not work", found->run);
    requestFrame();
}

void Shell::show(std::string_view id) {
    if (!docks_.isShowing(id)) {
        docks_.show(id);
        requestFrame();
    }
}

void Shell::setPreference(const std::string& key, std::string value) {
    preferences_.setText(key, std::move(value));
}

} // namespace alcove::editor::ui
