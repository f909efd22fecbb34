#include "ui/shell/project_files.hpp"

#include "base/text.hpp"
#include "document/storage/storage.hpp"
#include "ui/shell/merge_dialogs.hpp"
#include "ui/shell/shell.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace alcove::editor::ui {

namespace {

std::string orUntitled(const std::string& name) {
    return name.empty() ? "Untitled" : name;
}

} // namespace

const FileHandler* handlerFor(const Registry& registry, const std::filesystem::path& path) {
    std::error_code ignored;
    const bool isFolder = std::filesystem::is_directory(path, ignored);
    if (!isFolder && !std::filesystem::is_regular_file(path, ignored)) {
        return nullptr;
    }
    for (const FileHandler& handler : registry.fileHandlers) {
        const bool isOfItsKind = isFolder ? handler.extensions.empty() : hasExtension(path, handler.extensions);
        if (isOfItsKind && (!handler.accepts || handler.accepts(path))) {
            return &handler;
        }
    }
    return nullptr;
}

std::string ProjectFiles::caption() const {
    const Document& document = session_.document();
    const std::string project = orUntitled(document.project().name);
    const std::string stage =
        document.showsTemplate() ? "Template " + document.stage().roomTemplate : orUntitled(document.level().name);
    return project == stage ? project : project + " / " + stage;
}

void ProjectFiles::afterAsking(Action then) {
    session_.document().commitGesture();
    if (!session_.document().modified()) {
        then(shell_);
        return;
    }
    shell_.showDialog({"Save your changes?", 440, [this, then = std::move(then)](Context& context) {
                           wrappedText(fmt::format("“{}” has changes that will be lost unless you save them.",
                                                   orUntitled(context.document().project().name)));
                           const std::optional<std::size_t> pressed = dialogButtons({"Save", "Don't save", "Cancel"});
                           if (pressed == 0U) {
                               save(then);
                           } else if (pressed == 1U) {
                               then(context);
                           }
                           return !pressed;
                       }});
}

void ProjectFiles::opened() {
    asked_.clear();
    recovering_ = false;
    if (!path().empty()) {
        shell_.preferences().addRecentProject(path());
    }
    shell_.projectReplaced();
}

void ProjectFiles::adopt(const Session::Opened& read) {
    session_.adopt(read);
    opened();
}

void ProjectFiles::startNew(Project project, const std::filesystem::path& modelFolder) {
    session_.startNew(std::move(project), modelFolder);
    opened();
}

void ProjectFiles::startFromSample() {
    const std::optional<std::filesystem::path> sample = findSampleProject();
    if (!sample) {
        throw InputError("", "", "The sample project is not installed beside this program.");
    }
    startNew(openProject(*sample), *sample);
}

void ProjectFiles::open(const std::filesystem::path& path) {
    if (const FileHandler* handler = handlerFor(shell_.registry(), path)) {
        handler->open(shell_, path);
        return;
    }
    // Nobody is asked to give up their changes for a file that turns out to be unreadable. It is read again after the
    // question, whose answer may have been to save over it.
    const auto readThen = [path](std::function<void(const Session::Opened&)> use) {
        return Job{"Opening " + toUtf8(path.filename()), true, [path, use = std::move(use)](Progress& progress) {
                       return [use, read = Session::read(path, &progress)](Context&) { use(read); };
                   }};
    };
    shell_.startJob(readThen([this, readThen](const Session::Opened& read) {
        if (!session_.document().modified()) {
            adopt(read);
            return;
        }
        afterAsking([this, readThen](Context& context) {
            context.startJob(readThen([this](const Session::Opened& again) { adopt(again); }));
        });
    }));
}

void ProjectFiles::browseAndOpen() {
    std::vector<std::string> extensions{".json"};
    for (const FileHandler& handler : shell_.registry().fileHandlers) {
        extensions.insert(extensions.end(), handler.extensions.begin(), handler.extensions.end());
    }
    browseFiles(shell_, {.title = "Open a project or a level",
                         .mode = Browse::OpenProject,
                         .extensions = extensions,
                         .chosen = [](Context& context, const std::filesystem::path& path) { context.open(path); }});
}

void ProjectFiles::save(Action then) {
    if (path().empty()) {
        saveAs(std::move(then));
        return;
    }
    session_.document().commitGesture();
    asked_.clear();
    mergeOutsideChanges([this, then = std::move(then)](Context&) { write({}, then); });
}

void ProjectFiles::saveAs(Action then) {
    browseFiles(shell_, {.title = "Save the project as",
                         .mode = Browse::SaveProject,
                         .extensions = {".json"},
                         .suggestion = pathFromUtf8(idFromName(orUntitled(session_.document().project().name))),
                         .chosen = [this, then = std::move(then)](Context&, const std::filesystem::path& target) {
                             write(target, then);
                         }});
}

void ProjectFiles::write(const std::filesystem::path& target, Action then) {
    session_.document().commitGesture();
    const auto finish = [this, then = std::move(then)](const Session::Saved& saved) {
        session_.finishSave(saved);
        shell_.preferences().addRecentProject(path());
        shell_.toast("Saved " + toUtf8(path().filename()), Tone::Good);
        for (const std::string& warning : saved.warnings) {
            shell_.toast(warning, Tone::Warning);
        }
        shell_.projectSaved();
        if (then) {
            then(shell_);
        }
    };
    shell_.startJob({"Saving", true, [finish, work = session_.prepareSave(target)](Progress& progress) {
                         return [finish, saved = work(&progress)](Context&) { finish(saved); };
                     }});
}

void ProjectFiles::tick(double now) {
    try {
        session_.tick(now);
    } catch (const std::exception& failure) {
        const std::string message = fmt::format("Autosave failed, so save soon. {}", failure.what());
        if (!std::exchange(autosaveFailed_, true)) {
            shell_.showError("Autosave failed", message);
        } else {
            shell_.toast(message, Tone::Error);
        }
    }
}

void ProjectFiles::mergeOutsideChanges(const Action& then) {
    Session::Outside outcome{};
    try {
        outcome = session_.checkOutside();
    } catch (const InputError& failure) {
        if (std::exchange(asked_, failure.what()) != failure.what()) {
            askAboutUnreadable(failure.what(), then);
        }
        return;
    }
    afterMerging(outcome, {}, then);
}

void ProjectFiles::afterMerging(Session::Outside outcome, const Choices& choices, const Action& then) {
    if (outcome == Session::Outside::Conflict) {
        std::string question;
        for (const Conflict& conflict : session_.conflicts()) {
            question += conflict.key + conflict.theirs;
        }
        if (std::exchange(asked_, question) != question) {
            shell_.showDialog(conflictDialog(toUtf8(path().filename()), recovering_ ? "Recovered" : "Yours",
                                             session_.conflicts(), choices,
                                             [this, then](Context&, const Choices& chosen) {
                                                 asked_.clear();
                                                 afterMerging(session_.resolve(chosen), chosen, then);
                                             }));
        }
        return;
    }
    asked_.clear();
    recovering_ = false;
    if (outcome == Session::Outside::Merged) {
        shell_.toast(session_.document().modified() ? "Merged your edits with the changes on disk"
                                                    : "Took in the changes on disk");
    }
    if (then) {
        then(shell_);
    }
}

void ProjectFiles::askAboutUnreadable(const std::string& cause, const Action& then) {
    shell_.showDialog({"A changed file cannot be read", 540, [this, cause, then](Context&) {
                           wrappedText(cause, colors::error);
                           wrappedText("Mend it in another program, and it will be merged when you come back. Until "
                                       "then your edits are autosaved, and Save as works.");
                           note("Or put back each unreadable file as it was when last read here. A copy of it is kept "
                                "in " +
                                toUtf8(session_.keptFolder()) + ".");
                           const auto pressed = dialogButtons({"I will mend it", "Put it back"});
                           if (pressed == 1U) {
                               afterMerging(session_.replaceUnreadable(), {}, then);
                           }
                           return !pressed;
                       }});
}

void ProjectFiles::recover(const Recovery& recovery) {
    afterAsking([this, recovery](Context&) {
        const Session::Outside outcome = session_.recover(recovery);
        opened();
        recovering_ = true;
        afterMerging(outcome, {}, {});
    });
}

void ProjectFiles::offerKeptWork() {
    shell_.showDialog(keptWorkDialog(session_.keptWork(), session_.keptFolder(),
                                     [this](Context&, const Recovery& kept) { recover(kept); }));
}

bool ProjectFiles::offerRecoveries() {
    const std::vector<Recovery> recoveries = session_.recoveries();
    if (recoveries.empty()) {
        return false;
    }
    shell_.showDialog({"Recover unsaved work?", 500, [this, recovery = recoveries.front()](Context& context) {
                           wrappedText(fmt::format("Alcove closed before “{}” was saved. Its autosave is from {}.",
                                                   orUntitled(recovery.projectName), ageOf(recovery.written)));
                           if (!recovery.original.empty()) {
                               note(
                                   fmt::format("It will be merged with what is now in {}.", toUtf8(recovery.original)));
                           }
                           const auto pressed = dialogButtons({"Recover", "Discard", "Decide later"});
                           if (pressed == 0U) {
                               recover(recovery);
                           } else if (pressed == 1U) {
                               session_.discard(recovery);
                               context.toast("Discarded. File > Replaced work can bring it back.");
                               offerRecoveries();
                           }
                           return !pressed;
                       }});
    return true;
}

} // namespace alcove::editor::ui
