#include "analysis/checks/live_check.hpp"

#include "analysis/affected_rooms.hpp"
#include "analysis/checks/finding_list.hpp"

#include <chrono>
#include <future>
#include <unordered_map>

namespace alcove::editor {
namespace {

constexpr std::chrono::milliseconds frameBudget(12);

/// Spawn points times wall segments: past this, one room alone could take longer than a frame.
constexpr std::size_t heavyRoomWork = 100'000;

bool isHeavy(const LevelIndex& index, const Room& room) {
    std::size_t segments = 0;
    index.forEachSegment(sightBounds(index.level(), room), [&](const WallSegment&) { ++segments; });
    return segments * (room.spawns.size() + room.doors.size()) > heavyRoomWork;
}

Findings findingsOfRoom(const LevelIndex& index, const Room& room, bool isTemplate) {
    Findings findings;
    runRoomRules(index, room, isTemplate, RuleSet::All, findings);
    return findings;
}

/// An equal level that shares no storage, as after a reload, counts as different: comparing it on every frame would
/// cost more than checking it once.
bool differs(const Level& level, const Level& known) {
    return !level.rooms.changesSince(known.rooms).empty() || !level.walls.changesSince(known.walls).empty() ||
           !level.pieces.changesSince(known.pieces).empty() || level != known;
}

/// A room that waits for the other thread, and the edit since which it has.
struct Waiting {
    const Room* room = nullptr;
    std::uint64_t edit = 0;
};

struct Batch {
    Level level;
    std::uint64_t edit = 0;
    CheckOptions options;
    std::vector<const Room*> rooms; ///< If empty, the batch is the rules about the whole level.
    FindingList::RoomFindings roomFindings;
    Findings levelFindings;
};

Batch runBatch(Batch batch, LevelIndex& index) {
    index.update(batch.level);
    for (const Room* room : batch.rooms) {
        report(batch.options.progress, 0);
        batch.roomFindings.emplace_back(room->id, findingsOfRoom(index, *room, batch.options.isTemplate));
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
        recheck(change.rooms);
    }

    void recheck(std::span<const Room* const> rooms) {
        const auto deadline = std::chrono::steady_clock::now() + frameBudget;
        FindingList::RoomFindings checked;
        for (const Room* room : rooms) {
            if (std::chrono::steady_clock::now() < deadline && !isHeavy(index, *room)) {
                checked.emplace_back(room->id, findingsOfRoom(index, *room, options.isTemplate));
                waiting.erase(room->id);
            } else {
                checked.emplace_back(room->id, Findings());
                waiting[room->id] = {room, edit};
            }
        }
        list.setRoomFindings(std::move(checked));
    }

    void startBatch() {
        progress = std::make_unique<Progress>();
        Batch batch{.level = index.level(), .edit = edit, .options = options};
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
    std::unordered_map<std::string, Waiting> waiting;
    std::uint64_t edit = 0;
    bool levelRulesAreDue = false;
    bool runningLevelRules = false;

    // The future is last, so that it waits for its thread before what that uses is destroyed.
    LevelIndex backgroundIndex;
    std::unique_ptr<Progress> progress;
    std::future<Batch> running;
};

LiveCheck::LiveCheck() : state_(std::make_unique<State>()) {}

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
