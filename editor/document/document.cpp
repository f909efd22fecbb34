#include "document/document.hpp"

#include "document/derive.hpp"
#include "document/edit_validator.hpp"
#include "document/edits/corridors.hpp"
#include "document/edits/instances.hpp"
#include "document/edits/torches.hpp"
#include "document/ground.hpp"

#include <alcove/level_io.hpp>

#include <map>

namespace alcove::editor {
namespace {

/// Carries an edit of a template's one-room level back to the template and to the level that lent its settings.
void foldIntoTemplate(const Level& edited, const Level& before, Level& host, RoomTemplate* source) {
    copySettings(edited, host);
    host.waivers = edited.waivers;
    if (source == nullptr) {
        return;
    }
    if (edited.rooms.size() != 1 || edited.rooms.front().instance) {
        throw InputError("", "", "A template is exactly one room. Go back to a level to add or delete rooms.");
    }
    Room room = edited.rooms.front();
    if (room.name != before.rooms.front().name) {
        source->name = room.name;
    }
    room.name = source->room.name;
    room.floor = room.floor || (breaksGround(room) && !breaksGround(source->room));
    source->room = std::move(room);
    source->walls.clear();
    for (const Wall& wall : edited.walls) {
        if (wall.source == WallSource::Authored) {
            source->walls.push_back(wall);
            source->walls.back().room.clear();
        }
    }
    source->structures.clear();
    for (const Structure& structure : edited.structures) {
        if (structure.source == StructureSource::Authored) {
            source->structures.emplace_back(structure).room.clear();
        }
    }
    source->meshes = edited.meshes;
    source->meshes.eraseIf([](const NamedMesh& mesh) { return mesh.derived; });
}

/// The id that a thing has after an edit that may have renamed it; empty if it is gone.
template <class Items>
std::string followId(const std::string& id, const Items& items, const Items& before) {
    if (indexOfId(items, id)) {
        return id;
    }
    const auto index = indexOfId(before, id);
    return index && items.size() == before.size() ? items[*index].id : "";
}

Stage followStage(const Stage& stage, const Project& project, const Project& before) {
    const std::string level = followId(stage.level, project.levels, before.levels);
    return {level.empty() ? project.levels.front().id : level,
            followId(stage.roomTemplate, project.catalog.templates, before.catalog.templates)};
}

Level levelOnStage(const Project& project, const Stage& stage) {
    const Level& level = findById(project.levels, stage.level)->level;
    const RoomTemplate* source = findById(project.catalog.templates, stage.roomTemplate);
    return source != nullptr ? templateLevel(level, *source) : level;
}

template <class Steps>
std::vector<std::string> stepNames(const Steps& steps) {
    std::vector<std::string> names;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        names.push_back(step->name);
    }
    return names;
}

} // namespace

/// The middle of every transaction: shares the catalog, derives and validates. It holds only caches.
class Document::Settler {
public:
    /// Nothing if the project is as it was. Throws an InputError if it is invalid.
    std::optional<State> settle(Project project, const State& from) {
        if (project.levels.empty()) {
            throw InputError("", "", "A project needs at least one level.");
        }
        shareCatalog(project);
        for (std::size_t index = 0; index < project.levels.size(); ++index) {
            const std::string id = project.levels[index].id;
            if (id.empty() || indexOfId(project.levels, id) != index) {
                throw InputError("", "", "Every level needs an id of its own.");
            }
            if (const ProjectLevel* before = findById(from.project.levels, id); before != &project.levels[index]) {
                settleLevel(project.levels.edit(index), before);
            }
        }
        if (project == from.project) {
            return std::nullopt;
        }
        Stage stage = followStage(from.stage, project, from.project);
        Level onStage = levelOnStage(project, stage);
        return State{std::move(project), std::move(stage), std::move(onStage)};
    }

private:
    void settleLevel(ProjectLevel& entry, const ProjectLevel* before) {
        if (before == nullptr) {
            derive(entry.level);
            validateLevel(entry.level);
        } else {
            derivers_[entry.id].derive(entry.level, before->level);
            if (const Level derived = entry.level; makeWayBelowGround(entry.level, before->level)) {
                derivers_[entry.id].derive(entry.level, derived);
            }
            validators_[entry.id].validate(entry.level, before->level);
        }
    }

    std::map<std::string, Deriver> derivers_;
    std::map<std::string, EditValidator> validators_;
};

Document::Document() : Document(Level{.name = "Untitled"}) {}
Document::Document(Level level) : Document(projectOf(std::move(level))) {}

Document::Document(Project project) {
    reset(std::move(project));
}

Document::Document(Document&&) noexcept = default;
Document& Document::operator=(Document&&) noexcept = default;
Document::~Document() = default;

void Document::reset(Project project) {
    if (project.levels.empty()) {
        addLevel(project, {.name = "Untitled"});
    }
    shareCatalog(project);
    const ProjectLevel first = project.levels.front();
    now_ = {std::move(project), {first.id, ""}, first.level, ++revision_};
    savedVersion_ = now_.version;
    gesture_.reset();
    undo_.clear();
    redo_.clear();
    refusal_.clear();
    settler_ = std::make_unique<Settler>();
}

void Document::showLevel(const std::string& id) {
    if (indexOfId(project().levels, id)) {
        show({id, ""});
    }
}

void Document::showTemplate(const std::string& id) {
    if (indexOfId(project().catalog.templates, id)) {
        show({stage().level, id});
    }
}

void Document::show(Stage stage) {
    if (stage != now_.stage) {
        commitGesture();
        now_.onStage = levelOnStage(now_.project, stage);
        now_.stage = std::move(stage);
        ++revision_;
    }
}

Document::Outcome Document::changedLevel(const State& from, const LevelChange& change) {
    Level level = from.onStage;
    change(level);
    if (level == from.onStage) {
        return {};
    }
    rehangTorches(level, from.onStage);
    Project project = from.project;
    project.catalog = level.catalog;
    Level& host = editById(project.levels, from.stage.level)->level;
    try {
        if (from.stage.roomTemplate.empty()) {
            followWithCorridors(level, from.onStage);
            host = std::move(level);
        } else {
            const bool redrawn = level.rooms != from.onStage.rooms || level.walls != from.onStage.walls ||
                                 level.structures != from.onStage.structures || level.meshes != from.onStage.meshes;
            RoomTemplate* source = redrawn ? editById(project.catalog.templates, from.stage.roomTemplate) : nullptr;
            foldIntoTemplate(level, from.onStage, host, source);
            if (const RoomTemplate* before = findById(from.project.catalog.templates, from.stage.roomTemplate);
                source != nullptr && source->id == before->id && source->room.doors != before->room.doors) {
                NewIds ids(*this);
                editEveryLevel(project, [&](Level& each) { fitNewSockets(each, *before, ids); });
            }
        }
        if (std::optional<State> next = settler_->settle(std::move(project), from)) {
            return {std::move(next)};
        }
        refusal_ = from.stage.roomTemplate.empty()
                       ? "That follows from its room or template. Edit those, or detach the room from its template."
                       : "That cannot be changed in a template.";
    } catch (const InputError& error) {
        refusal_ = error.what();
    }
    return {.refused = true};
}

Document::Outcome Document::changedProject(const State& from, const ProjectChange& change) {
    Project project = from.project;
    change(project);
    try {
        return {settler_->settle(std::move(project), from)};
    } catch (const InputError& error) {
        refusal_ = error.what();
        return {.refused = true};
    }
}

bool Document::edit(const std::string& name, const LevelChange& change) {
    commitGesture();
    return record(name, changedLevel(now_, change));
}

bool Document::editProject(const std::string& name, const ProjectChange& change) {
    commitGesture();
    return record(name, changedProject(now_, change));
}

void Document::replace(const std::string& name, Project project) {
    commitGesture();
    if (!project.levels.empty() && project != now_.project) {
        Stage stage = followStage(now_.stage, project, now_.project);
        Level onStage = levelOnStage(project, stage);
        record(name, {State{std::move(project), std::move(stage), std::move(onStage)}});
    }
}

void Document::rebase(const Rebase& change) {
    commitGesture();
    rebaseState(now_, change);
    const auto shared = std::make_shared<const Rebase>(change);
    for (std::vector<Step>* steps : {&undo_, &redo_}) {
        std::ranges::for_each(*steps, [&](Step& step) { step.owed.push_back(shared); });
    }
}

void Document::rebaseState(State& state, const Rebase& change) {
    Project project = change(state.project);
    Stage stage = followStage(state.stage, project, state.project);
    Level onStage = levelOnStage(project, stage);
    const bool wasSaved = state.version == savedVersion_;
    state = {std::move(project), std::move(stage), std::move(onStage), ++revision_};
    savedVersion_ = wasSaved ? state.version : savedVersion_;
}

bool Document::record(const std::string& name, Outcome outcome) {
    if (!outcome.next) {
        return false;
    }
    undo_.push_back({name, now_});
    redo_.clear();
    now_ = std::move(*outcome.next);
    now_.version = ++revision_;
    return true;
}

void Document::beginGesture(const std::string& name) {
    commitGesture();
    gesture_ = Step{name, now_};
}

bool Document::updateGesture(const LevelChange& change) {
    return gesture_ && preview(changedLevel(gesture_->state, change));
}

bool Document::updateProjectGesture(const ProjectChange& change) {
    return gesture_ && preview(changedProject(gesture_->state, change));
}

bool Document::preview(Outcome outcome) {
    if (outcome.refused) {
        return false;
    }
    const State& next = outcome.next ? *outcome.next : gesture_->state;
    if (next.project != now_.project) {
        now_ = next;
        ++revision_;
        now_.version = outcome.next ? revision_ : now_.version;
    }
    return true;
}

bool Document::commitGesture() {
    const bool changed = gesture_ && gesture_->state.version != now_.version;
    if (changed) {
        undo_.push_back(std::move(*gesture_));
        redo_.clear();
    }
    gesture_.reset();
    return changed;
}

void Document::cancelGesture() {
    if (gesture_) {
        preview({});
        gesture_.reset();
    }
}

std::vector<std::string> Document::undoNames() const {
    return stepNames(undo_);
}

std::vector<std::string> Document::redoNames() const {
    return stepNames(redo_);
}

void Document::undo() {
    travel(undo_, redo_);
}

void Document::redo() {
    travel(redo_, undo_);
}

void Document::travel(std::vector<Step>& from, std::vector<Step>& to) {
    commitGesture();
    if (from.empty()) {
        return;
    }
    for (auto& owed = from.back().owed; !owed.empty(); owed.erase(owed.begin())) {
        rebaseState(from.back().state, *owed.front());
    }
    // The way back leads to where the step was made, and not to wherever the user has looked since.
    State left = now_;
    const State& arrived = from.back().state;
    left.stage = followStage(arrived.stage, left.project, arrived.project);
    left.onStage = levelOnStage(left.project, left.stage);
    to.push_back({from.back().name, std::move(left)});
    now_ = std::move(from.back().state);
    from.pop_back();
    ++revision_;
}

} // namespace alcove::editor
