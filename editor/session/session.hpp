#pragma once

#include "base/progress.hpp"
#include "document/document.hpp"

#include <filesystem>
#include <memory>

namespace alcove::editor {

class Autosaver;
class Store;

/// Unsaved work left behind by an editor that is no longer running.
struct Recovery {
    std::filesystem::path file;
    std::filesystem::path original; ///< Empty if the work had never been saved.
    std::string projectName;
    std::filesystem::file_time_type written;
};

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
        std::uint64_t version = 0;
        std::vector<std::string> warnings; ///< About standing exports and models; the save itself worked.
    };

    using SaveWork = std::function<Saved(Progress*)>;

    enum class Outside {
        Unchanged,
        Reloaded, ///< There were no edits, so the files were read again, as a step that can be undone.
        Conflict, ///< There are edits: ask, then call `reload` or `keepMine`. Reported once for each change.
    };

    /// `recoveryFolder` is where autosaves go, such as platform::configFolder() / "recovery".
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

    /// Newest first.
    std::vector<Recovery> recoveries() const;

    /// Opens the original, with the recovered work on top as an unsaved edit.
    void recover(const Recovery& recovery);
    void discard(const Recovery& recovery);

    /// Call when the window gains focus, and before a save. Throws, once, if the changed files cannot be read.
    Outside checkOutside();

    /// Takes what is on disk. Undo brings the edits back.
    void reload();

    /// Keeps the document. The next save replaces what is on disk.
    void keepMine();

private:
    bool owesAutosave() const;
    void startAutosave();
    bool hasUnreportedChange();
    void takeReloaded(const Opened& opened);

    Document document_;
    std::shared_ptr<const Store> store_;
    std::filesystem::path folder_;
    std::unique_ptr<Autosaver> autosaver_;
    std::optional<double> autosaveDue_;
    double lastTick_ = 0;
    std::uint64_t reportedStamp_ = 0;
};

} // namespace alcove::editor
