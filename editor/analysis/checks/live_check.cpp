#include "analysis/checks/live_check.hpp"

#include "analysis/affected_rooms.hpp"
#include "analysis/checks/finding_list.hpp"

#include <chrono>
#include <future>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace alcove::editor {
namespace {

constexpr std::chrono::milliseconds frameBudget(12);

/// Spawn points and doors, times wall segments: past this, one room alone could take longer than a frame.
constexpr std::size_t heavyRoomWork = 100'000;
constexpr std::size_t segmentsPerTriangle = 20;

/// Up to this many edited points are judged at once, however heavy their room.
constexpr std::size_t fewSpawns = 4;

bool isHeavy(const LevelIndex& index, const Room& room) {
    const Box bounds = sightBounds(index.level(), room);
    std::size_t segments = 0;
    index.forEachSegment(bounds, [&](const WallSegment&) { ++segments; });
    index.structures().forEach(Box3::over(bounds),
                               [&](const Triangle&, const Structure&) { segments += segmentsPerTriangle; });
    return segments * (room.spawns.size() + room.doors.size()) > heavyRoomWork;
}

Findings findingsOfRoom(const LevelIndex& index, const Room& room, const CheckOptions& options) {
    Findings findings;
    RoomRunner(index, room, options.isTemplate).run(chosenRules(options), findings);
    return findings;
}

/// Of the points that were added, changed or removed.
std::unordered_set<std::string> editedIds(std::span<const Spawn> before, std::span<const Spawn> after) {
    std::unordered_set<std::string> ids;
    for (std::size_t place = 0; place < std::max(before.size(), after.size()); ++place) {
        const bool isSame = place < before.size() && place < after.size() && before[place] == after[place];
        for (const std::span<const Spawn> spawns : {before, after}) {
            if (!isSame && place < spawns.size()) {
                ids.insert(spawns[place].id);
            }
        }
    }
    return ids;
}

/// The sight of the room in which spawn points are being dragged, kept from step to step.
struct KeptSight {
    KeptSight(const LevelIndex& index, const Room& watched) : level(index.level()), room(watched), sight(index, room) {}

    Level level; ///< Keeps alive all that the sight points to.
    const Room& room;
    LazySight sight;
};

/// The level's rules run after every edit, so a model is read again only when its file has changed.
ModelProbe remembering(ModelProbe probe) {
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    using Answers = std::map<std::filesystem::path, std::pair<Stamp, std::optional<std::string>>>;
    return [probe = std::move(probe), answers = std::make_shared<Answers>()](const std::filesystem::path& file) {
        std::error_code unreadable;
        const Stamp stamp(std::filesystem::last_write_time(file, unreadable),
                          std::filesystem::file_size(file, unreadable));
        auto& [known, fault] = (*answers)[file];
        // A fault may lie in a file beside the model, which the stamp does not cover.
        if (probe && (known != stamp || fault)) {
            fault = probe(file);
            known = stamp;
        }
        return fault;
    };
}

/// An equal level that shares no storage, as after a reload, counts as different: comparing it on every frame would
/// cost more than checking it once.
bool differs(const Level& level, const Level& known) {
    return !level.rooms.changesSince(known.rooms).empty() || !level.walls.changesSince(known.walls).empty() ||
           !level.structures.changesSince(known.structures).empty() ||
           !level.meshes.changesSince(known.meshes).empty() || !level.pieces.changesSince(known.pieces).empty() ||
           level != known;
}

/// A room that waits for the other thread, and the edit since which it has.
struct Waiting {
    const Room* room = nullptr;
    std::uint64_t edit = 0;
};

struct Batch {
    Level level;
    StructureIndex structures;
    std::uint64_t edit = 0;
    CheckOptions options;
    std::vector<const Room*> rooms; ///< If empty, the batch is the rules about the whole level.
    FindingList::RoomFindings roomFindings;
    Findings levelFindings;
};

Batch runBatch(Batch batch, LevelIndex& index) {
    index.update(batch.level, batch.structures);
    for (const Room* room : batch.rooms) {
        report(batch.options.progress, 0);
        batch.roomFindings.emplace_back(room->id, findingsOfRoom(index, *room, batch.options));
    }
    if (batch.rooms.empty()) {
        batch.levelFindings = runLevelRules(index, batch.options);
    }
    return batch;
}

} // namespace

struct LiveCheck::State {
    void takeEdit(const Level& level) {
        ++edit;
        levelRulesAreDue = true;
        if (level.waivers != index.level().waivers) {
            list.setWaivers(level.waivers);
        }
        index.update(level);
        const AffectedRooms::Change change = affected.update(level);
        if (change.everything || runningLevelRules) {
            cancel();
        }
        for (const std::string& room : change.removed) {
            waiting.erase(room);
        }
        list.removeRooms(change.removed);
        if (change.formerSpawns.empty()) {
            keptSight.reset();
        }
        recheck(change);
    }

    void recheck(const AffectedRooms::Change& change) {
        const auto deadline = std::chrono::steady_clock::now() + frameBudget;
        FindingList::RoomFindings checked;
        for (std::size_t place = 0; place < change.rooms.size(); ++place) {
            const Room& room = *change.rooms[place];
            std::optional<Findings> findings;
            if (std::chrono::steady_clock::now() < deadline) {
                findings = checkNow(room, change.formerSpawns.empty() ? nullptr : &change.formerSpawns[place]);
            }
            if (findings) {
                waiting.erase(room.id);
            } else {
                waiting[room.id] = {&room, edit};
            }
            checked.emplace_back(room.id, std::move(findings).value_or(Findings()));
        }
        list.setRoomFindings(std::move(checked));
    }

    /// Nothing if that would not fit in a frame.
    std::optional<Findings> checkNow(const Room& room, const std::vector<Spawn>* formerSpawns) {
        if (formerSpawns != nullptr && !waiting.contains(room.id)) {
            if (const auto edited = editedIds(*formerSpawns, room.spawns); edited.size() <= fewSpawns) {
                return recheckSpawns(room, edited);
            }
        }
        return isHeavy(index, room) ? std::nullopt : std::optional(findingsOfRoom(index, room, options));
    }

    Findings recheckSpawns(const Room& room, const std::unordered_set<std::string>& edited) {
        Findings findings = list.fromRoomRules(room.id);
        std::erase_if(findings, [&](const Finding& finding) {
            const Rule& rule = *ruleFor(finding.rule);
            return rule.checkSpawn != nullptr ? edited.contains(finding.subject.id) : !rule.ignoresSpawns;
        });
        if (!keptSight || keptSight->room.id != room.id) {
            keptSight.emplace(index, room);
        }
        RoomRunner runner(index, room, options.isTemplate);
        runner.useSight(keptSight->sight);
        RuleList rules = chosenRules(options);
        std::erase_if(rules, [](const Rule* rule) { return rule->ignoresSpawns; });
        for (const Spawn& spawn : room.spawns) {
            if (edited.contains(spawn.id)) {
                runner.runOnSpawns(rules, {&spawn, 1}, findings);
            }
        }
        runner.runOnRoom(rules, findings);
        return findings;
    }

    void startBatch() {
        progress = std::make_unique<Progress>();
        Batch batch{.level = index.level(), .structures = index.structures(), .edit = edit, .options = options};
        batch.options.progress = progress.get();
        for (const auto& entry : waiting) {
            batch.rooms.push_back(entry.second.room);
        }
        runningLevelRules = batch.rooms.empty();
        running = std::async(std::launch::async, runBatch, std::move(batch), std::ref(backgroundIndex));
    }

    void finishBatch() {
        Batch batch;
        try {
            batch = running.get();
        } catch (const Cancelled&) {
            return;
        }
        if (batch.rooms.empty() && batch.edit == edit) {
            list.setLevelFindings(std::move(batch.levelFindings));
            levelRulesAreDue = false;
        }
        // A room that was edited in the meantime has newer findings, or waits for them.
        std::erase_if(batch.roomFindings, [&](const auto& result) {
            const auto entry = waiting.find(result.first);
            return entry == waiting.end() || entry->second.edit > batch.edit;
        });
        for (const auto& result : batch.roomFindings) {
            waiting.erase(result.first);
        }
        list.setRoomFindings(std::move(batch.roomFindings));
    }

    void cancel() const {
        if (progress) {
            progress->cancel();
        }
    }

    CheckOptions options;
    LevelIndex index;
    AffectedRooms affected;
    FindingList list;
    std::optional<KeptSight> keptSight;
    std::unordered_map<std::string, Waiting> waiting;
    std::uint64_t edit = 0;
    bool levelRulesAreDue = false;
    bool runningLevelRules = false;

    // The future is last, so that it waits for its thread before what that uses is destroyed.
    LevelIndex backgroundIndex;
    std::unique_ptr<Progress> progress;
    std::future<Batch> running;
};

LiveCheck::LiveCheck(ModelProbe whyUnreadable) : state_(std::make_unique<State>()) {
    state_->options.whyUnreadable = remembering(std::move(whyUnreadable));
}

LiveCheck::~LiveCheck() {
    state_->cancel();
}

void LiveCheck::setFolder(const std::filesystem::path& folder) {
    if (folder != state_->options.folder) {
        state_->options.folder = folder;
        state_->levelRulesAreDue = true;
        ++state_->edit;
    }
}

void LiveCheck::update(const Level& level, bool isTemplate) {
    State& state = *state_;
    const bool newSubject = state.edit == 0 || isTemplate != state.options.isTemplate;
    if (newSubject) {
        state.options.isTemplate = isTemplate;
        state.takeEdit({});
        state.list.setLevelFindings({});
    }
    const bool edited = newSubject || differs(level, state.index.level());
    if (edited) {
        state.takeEdit(level);
    }
    if (state.running.valid() && state.running.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        state.finishBatch();
    }
    if (!state.running.valid() && (!state.waiting.empty() || (state.levelRulesAreDue && !edited))) {
        state.startBatch();
    }
}

void LiveCheck::wait() {
    while (busy()) {
        if (!state_->running.valid()) {
            state_->startBatch();
        }
        state_->finishBatch();
    }
}

bool LiveCheck::busy() const {
    return state_->levelRulesAreDue || !state_->waiting.empty();
}
const LevelIndex& LiveCheck::index() const {
    return state_->index;
}
const std::vector<const Finding*>& LiveCheck::findings() const {
    return state_->list.all();
}
std::span<const Finding> LiveCheck::findingsIn(const std::string& room) const {
    return state_->list.about(room);
}
bool LiveCheck::isChecked(const std::string& room) const {
    return !state_->waiting.contains(room);
}
std::uint64_t LiveCheck::revision() const {
    return state_->list.revision();
}

std::size_t LiveCheck::count(Severity severity) const {
    return state_->list.countOfTier(static_cast<std::size_t>(severity));
}

} // namespace alcove::editor
