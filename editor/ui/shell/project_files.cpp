#include "ui/shell/project_files.hpp"

#include "base/text.hpp"
#include "document/storage/storage.hpp"
#include "ui/shell/shell.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace alcove::editor::ui {

namespace {

std::string ageOf(std::filesystem::file_time_type written) {
    const auto minutes =
        std::chrono::duration_cast<std::chrono::minutes>(std::filesystem::file_time_type::clock::now() - written)
            .count();
    constexpr int hour = 60;
    constexpr int day = 24 * hour;
    if (minutes < 2) {
        return "a moment ago";
    }
    if (minutes < 2 * std::int64_t{hour}) {
        return fmt::format("{} minutes ago", minutes);
    }
    return minutes < 2 * std::int64_t{day} ? fmt::format("{} hours ago", minutes / hour)
                                           : fmt::format("{} days ago", minutes / day);
}

std::string orUntitled(const std::string& name) {
    return name.empty() ? "Untitled" : name;
}

} // namespace

const FileHandler* handlerFor(const Registry& registry, const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        return nullptr;
    }
    for (const FileHandler& handler : registry.fileHandlers) {
        if (hasExtension(path, handler.extensions) && (!handler.accepts || handler.accepts(path))) {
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
    inConflict_ = false;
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
    noticeOutsideChanges();
    if (inConflict_) {
        askAboutConflict([this, then = std::move(then)](Context&) { write({}, then); });
    } else {
        write({}, std::move(then));
    }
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
        inConflict_ = false;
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

void ProjectFiles::noticeOutsideChanges() {
    try {
        const Session::Outside outcome = session_.checkOutside();
        inConflict_ = outcome == Session::Outside::Conflict || (inConflict_ && outcome == Session::Outside::Unchanged);
        if (outcome == Session::Outside::Reloaded) {
            shell_.toast("Reloaded: the files were changed by another program");
        }
    } catch (const InputError& failure) {
        inConflict_ = true;
        unreadable_ = failure.what();
    }
}

void ProjectFiles::checkOutside() {
    const bool known = inConflict_;
    noticeOutsideChanges();
    if (inConflict_ && !known) {
        askAboutConflict({});
    }
}

void ProjectFiles::askAboutConflict(Action afterKeeping) {
    const std::string name = toUtf8(path().filename());
    shell_.showDialog(
        {"The files changed on disk", 500,
         [this, name, unreadable = std::exchange(unreadable_, {}), then = std::move(afterKeeping)](Context& context) {
             wrappedText(fmt::format("Another program changed “{}”, which now differs from what you have here.", name));
             if (!unreadable.empty()) {
                 wrappedText(unreadable, colors::error);
             }
             note("Reload takes what is on disk, and Undo brings your version back. If you keep yours, saving "
                  "replaces what is on disk.");
             const auto pressed = dialogButtons({"Reload", then ? "Save mine" : "Keep mine", "Decide later"});
             if (pressed == 0U) {
                 session_.reload();
                 inConflict_ = false;
             } else if (pressed == 1U) {
                 session_.keepMine();
                 inConflict_ = false;
                 if (then) {
                     then(context);
                 }
             }
             return !pressed;
         }});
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
                               note(toUtf8(recovery.original));
                           }
                           const auto pressed = dialogButtons({"Recover", "Discard", "Decide later"});
                           if (pressed == 0U) {
                               afterAsking([this, recovery](Context&) {
                                   session_.recover(recovery);
                                   opened();
                               });
                           } else if (pressed == 1U) {
                               session_.discard(recovery);
                               context.toast("The autosave was discarded");
                               offerRecoveries();
                           }
                           return !pressed;
                       }});
    return true;
}

} // namespace alcove::editor::ui
