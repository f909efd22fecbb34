#pragma once

#include "base/progress.hpp"
#include "document/document.hpp"
#include "document/merge/merge.hpp"
#include "session/snapshot.hpp"

#include <filesystem>
#include <memory>

namespace alcove::editor {

class Autosaver;
class Store;

/// A document and its life on disk: open, save, autosave, recovery and changes made by other programs.
///
/// Failures are InputErrors, and leave the document as it was. Opening and saving come in halves, so that the slow
/// half can run on another thread; `open`, `save` and `saveAs` do both.
class Session {
public:
    static constexpr double autosaveDelay = 3; ///< Seconds from an edit to its autosave.

    struct Opened {
        std::shared_ptr<const Store> store;
    };

    struct Saved {
        std::shared_ptr<const Store> store;
        Project project; ///< The document's, when the save began.
        std::uint64_t version = 0;
        std::vector<std::string> warnings; ///< About standing exports and models; the save itself worked.
    };

    using SaveWork = std::function<Saved(Progress*)>;

    enum class Outside {
        Unchanged,
        Merged,   ///< The document has the changes on disk, beside any edits of its own.
        Conflict, ///< The document is as it was, and cannot be saved in place: ask about `conflicts`, then `resolve`.
    };

    /// `recoveryFolder` is where autosaves go, such as platform::configFolder() / "recovery". What a choice replaces
    /// goes to "kept" beside it.
    explicit Session(const std::filesystem::path& recoveryFolder);

    /// Ending in good order deletes the autosave: ask about unsaved changes first.
    ~Session();

    /// The same object for the life of the session.
    Document& document() { return document_; }
    const Document& document() const { return document_; }

    /// The project's folder or the level file; empty until first saved.
    std::filesystem::path path() const;
    bool isLevelFile() const;

    /// What model paths are relative to.
    const std::filesystem::path& folder() const { return folder_; }

    /// An untitled project, whose models, if any, lie under `folder` and are copied by `saveAs`.
    void startNew(Project project, std::filesystem::path folder = {});

    static Opened read(const std::filesystem::path& path, Progress* progress = nullptr);
    void adopt(const Opened& opened);
    void open(const std::filesystem::path& path) { adopt(read(path)); }

    /// Saves to `path()` if `target` is empty. A target that ends in .json is a level file, and any other a folder.
    SaveWork prepareSave(const std::filesystem::path& target = {});
    void finishSave(const Saved& saved);

    /// Both return the warnings.
    std::vector<std::string> save() { return saveAs({}); }
    std::vector<std::string> saveAs(const std::filesystem::path& target);

    /// Call every frame with any steady clock. Writes the autosave, on a thread of its own, when it is due.
    /// Throws if the last one failed.
    void tick(double seconds);

    /// When `tick` must next be called even if the user does nothing.
    std::optional<double> nextTick() const;

    /// Writes any autosave that is owed, and waits for it.
    void flushAutosave();

    /// The autosaves of editors that are no longer running, and the versions that choices replaced. Newest first.
    std::vector<Recovery> recoveries() const;
    std::vector<Recovery> keptWork() const;
    const std::filesystem::path& keptFolder() const { return keptFolder_; }

    /// Opens the original, and merges the recovered work with it as an unsaved edit. Untitled if the original has gone.
    Outside recover(const Recovery& recovery);
    void discard(const Recovery& recovery);

    /// Merges in what other programs have changed. Call when the window gains focus, and before a save.
    /// Throws if the changed files cannot be read.
    Outside checkOutside();

    /// Puts those files back as they were last read, keeping a copy of each, and merges in the rest.
    Outside replaceUnreadable();

    /// Ours is the document, and theirs the disk.
    const std::vector<Conflict>& conflicts() const { return conflicts_; }

    /// Finishes the merge if every conflict has a choice. The choices can bring up further conflicts.
    Outside resolve(const Choices& choices);

private:
    bool owesAutosave() const;
    void startAutosave();
    bool takeIn(const Choices& choices);
    void keep(const Snapshot& snapshot) const;

    Document document_;
    std::shared_ptr<const Store> store_;
    std::optional<Project> base_; ///< What the document's edits began from.
    bool unmerged_ = false;       ///< The store has been read again, and the document has yet to take that in.
    std::vector<Conflict> conflicts_;
    std::filesystem::path folder_;
    std::unique_ptr<Autosaver> autosaver_;
    std::filesystem::path keptFolder_;
    std::optional<double> autosaveDue_;
    double lastTick_ = 0;
};

} // namespace alcove::editor
