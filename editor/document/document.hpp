#pragma once

#include "document/ids.hpp"
#include "document/project.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <utility>

namespace alcove::editor {

/// What is being looked at and edited.
struct Stage {
    std::string level;        ///< A ProjectLevel's id.
    std::string roomTemplate; ///< If not empty, this template, shown with that level's settings.

    bool operator==(const Stage&) const = default;
};

/// A project being edited, with its history.
///
/// Every change is one transaction: copy the project, change the copy, derive, validate, swap. So a change that
/// throws, alters nothing or is refused leaves no trace, and whatever is accepted can be saved and opened again.
/// References into the document are good until the next change; copy the Level, which is cheap, to keep one longer.
class Document {
public:
    using LevelChange = std::function<void(Level&)>;
    using ProjectChange = std::function<void(Project&)>;

    Document();
    explicit Document(Project project);
    explicit Document(Level level);
    Document(Document&&) noexcept;
    Document& operator=(Document&&) noexcept;
    ~Document();

    /// Starts afresh, unmodified and with no history, on another project.
    void reset(Project project);

    const Project& project() const { return now_.project; }

    /// What is on stage. A template appears as `templateLevel` makes it, and edits to it fold back into the template.
    const Level& level() const { return now_.onStage; }

    const Stage& stage() const { return now_.stage; }
    bool showsTemplate() const { return !now_.stage.roomTemplate.empty(); }
    void showLevel(const std::string& id);
    void showTemplate(const std::string& id);

    /// One named undo step; true if anything changed. A change to the level's catalog reaches every level.
    bool edit(const std::string& name, const LevelChange& change);

    /// Here the catalog to change is the project's, not a level's; or see `editEveryLevel`.
    bool editProject(const std::string& name, const ProjectChange& change);

    /// One undo step to a project that was read from disk, and so is taken as it stands.
    void replace(const std::string& name, Project project);

    /// Takes in somebody else's work. It is no step: every state that undo or redo leads to gets it too.
    using Rebase = std::function<Project(const Project&)>;
    void rebase(const Rebase& change);

    // A gesture, such as a drag, is one undo step. Each update starts again from the state at `beginGesture`; one that
    // is refused returns false and leaves the last good one showing. Any other change first commits the gesture.
    void beginGesture(const std::string& name);
    bool updateGesture(const LevelChange& change);
    bool updateProjectGesture(const ProjectChange& change);
    bool commitGesture();
    void cancelGesture();
    bool inGesture() const { return gesture_.has_value(); }

    /// Why a change was refused, such as an outline that would cross itself; empty if none was since the last call.
    std::string takeRefusal() { return std::exchange(refusal_, {}); }

    // Undo and redo also go to the stage on which the step was made.
    bool canUndo() const { return !undo_.empty(); }
    bool canRedo() const { return !redo_.empty(); }
    std::string undoName() const { return canUndo() ? undo_.back().name : ""; }
    std::string redoName() const { return canRedo() ? redo_.back().name : ""; }
    std::vector<std::string> undoNames() const; ///< The next to be undone comes first.
    std::vector<std::string> redoNames() const;
    void undo();
    void redo();

    /// Grows whenever `project()` or `level()` changes, for any reason.
    std::uint64_t revision() const { return revision_; }

    /// Names the project's content: undo brings back the number that it had.
    std::uint64_t version() const { return now_.version; }
    bool modified() const { return now_.version != savedVersion_; }
    void markSaved(std::uint64_t version) { savedVersion_ = version; }
    void markUnsaved() { savedVersion_ = 0; }

    /// Draw a gesture's ids once, when it begins, and not in each update.
    IdSource& ids() { return ids_; }

private:
    struct State {
        Project project;
        Stage stage;
        Level onStage;
        std::uint64_t version = 0;
    };

    struct Step {
        std::string name;
        State state;
        std::vector<std::shared_ptr<const Rebase>> owed; ///< Made only if the step is ever gone back to.
    };

    struct Outcome {
        std::optional<State> next; ///< Nothing if the project stays as it was.
        bool refused = false;
    };

    class Settler;

    Outcome changedLevel(const State& from, const LevelChange& change);
    Outcome changedProject(const State& from, const ProjectChange& change);
    bool record(const std::string& name, Outcome outcome);
    bool preview(Outcome outcome);
    void rebaseState(State& state, const Rebase& change);
    void travel(std::vector<Step>& from, std::vector<Step>& to);
    void show(Stage stage);

    State now_;
    std::optional<Step> gesture_;
    std::vector<Step> undo_;
    std::vector<Step> redo_;
    std::unique_ptr<Settler> settler_;
    std::string refusal_;
    std::uint64_t revision_ = 0;
    std::uint64_t savedVersion_ = 0;
    IdSource ids_;
};

} // namespace alcove::editor
