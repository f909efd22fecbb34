#pragma once

#include "session/session.hpp"
#include "ui/context.hpp"

namespace alcove::editor::ui {

class Shell;

/// The handler that takes this file, or null if it is to be opened as a project or a level.
const FileHandler* handlerFor(const Registry& registry, const std::filesystem::path& path);

/// New, open and save, with every question that keeps work from being lost.
class ProjectFiles {
public:
    ProjectFiles(Shell& shell, const std::filesystem::path& recoveryFolder) : shell_(shell), session_(recoveryFolder) {}

    Session& session() { return session_; }
    const Session& session() const { return session_; }
    const std::filesystem::path& folder() const { return session_.folder(); }

    /// Empty until the project is first saved.
    std::filesystem::path path() const { return session_.path(); }

    /// Such as "Sample / Crypt".
    std::string caption() const;

    /// Runs `then` once any unsaved changes have been saved or given up.
    void afterAsking(Action then);

    // These replace the open project without asking.
    void adopt(const Session::Opened& read);
    void startNew(Project project, const std::filesystem::path& modelFolder = {});
    void startFromSample();

    void open(const std::filesystem::path& path);
    void browseAndOpen();

    /// `then` runs only if the save succeeds.
    void save(Action then = {});
    void saveAs(Action then = {});

    /// Autosaves when it is due.
    void tick(double now);

    /// Merges in the files that another program changed, and asks, once, about any conflicts.
    void checkOutside() { mergeOutsideChanges({}); }

    /// Offers, one at a time, the work that editors which crashed left behind. Returns whether there is any.
    bool offerRecoveries();
    void offerKeptWork();

private:
    void write(const std::filesystem::path& target, Action then);
    void mergeOutsideChanges(const Action& then);
    void afterMerging(Session::Outside outcome, const Choices& choices, const Action& then);
    void askAboutUnreadable(const std::string& cause, const Action& then);
    void recover(const Recovery& recovery);
    void opened();

    Shell& shell_;
    Session session_;
    std::string asked_; ///< What the user last put off, so that only a save or a further change asks again.
    bool recovering_ = false;
    bool autosaveFailed_ = false;
};

} // namespace alcove::editor::ui
