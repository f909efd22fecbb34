// The half of a Session that brings two lines of work together: the document's and the disk's.

#include "base/text.hpp"
#include "document/storage/kept.hpp"
#include "document/storage/storage.hpp"
#include "document/storage/store.hpp"
#include "session/autosaver.hpp"
#include "session/session.hpp"

#include <alcove/input_error.hpp>

namespace alcove::editor {
namespace {

constexpr const char* keptWorkEnding = "work.autosave";

/// The conflicts that one side lost, as "A, B and 3 more"; empty if it lost none.
std::string namesOfLost(const std::vector<Conflict>& conflicts, const Choices& choices, Side side) {
    constexpr std::size_t mostNamed = 2;
    std::string names;
    std::size_t count = 0;
    for (const Conflict& conflict : conflicts) {
        if (choices.byKey.at(conflict.key) != side && ++count <= mostNamed) {
            names += (names.empty() ? "" : ", ") + conflict.name;
        }
    }
    return count > mostNamed ? names + " and " + std::to_string(count - mostNamed) + " more" : names;
}

} // namespace

std::vector<Recovery> Session::recoveries() const {
    return describeSnapshots(abandonedAutosaves(autosaver_->folder()), std::numeric_limits<std::size_t>::max());
}

std::vector<Recovery> Session::keptWork() const {
    constexpr std::size_t mostListed = 30;
    std::vector<std::filesystem::path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(keptFolder_, missing)) {
        if (toUtf8(entry.path()).ends_with(keptWorkEnding)) {
            files.push_back(entry.path());
        }
    }
    return describeSnapshots(files, mostListed);
}

void Session::keep(const Snapshot& snapshot) const {
    writeSnapshot(snapshot, newKeptPath(keptFolder_, keptWorkEnding), "meshes");
}

Session::Outside Session::recover(const Recovery& recovery) {
    const Snapshot snapshot = readSnapshot(recovery.file);
    const Project& begun = snapshot.base ? *snapshot.base : snapshot.project;
    std::error_code ignored;
    const bool isThere = std::filesystem::is_regular_file(snapshot.original, ignored) ||
                         findProjectFolder(snapshot.original).has_value();
    const auto store =
        isThere ? std::make_shared<const Store>(Store::open(snapshot.original).alignedWith(begun)) : nullptr;

    startNew(begun, store ? store->folder() : snapshot.modelFolder);
    document_.replace("Recover unsaved work", snapshot.project);
    document_.markUnsaved();
    store_ = store;
    base_ = store ? snapshot.base : std::nullopt;
    unmerged_ = store != nullptr;
    const Outside outcome = resolve({});
    flushAutosave();
    if (recovery.reason.empty()) {
        removeAutosave(recovery.file);
    }
    return outcome;
}

void Session::discard(const Recovery& recovery) {
    std::optional<Snapshot> snapshot;
    try {
        snapshot = readSnapshot(recovery.file);
    } catch (const InputError&) {
        keepCopyOf(recovery.file, keptFolder_);
    }
    if (snapshot) {
        snapshot->reason = "An autosave that was discarded";
        keep(*snapshot);
    }
    removeAutosave(recovery.file);
}

Session::Outside Session::checkOutside() {
    try {
        if (store_ && store_->isStale()) {
            store_ = std::make_shared<const Store>(store_->reopened());
            unmerged_ = true;
        }
    } catch (const InputError&) {
        document_.markUnsaved(); // The document may now be the only good copy.
        throw;
    }
    return resolve({});
}

Session::Outside Session::replaceUnreadable() {
    store_ = std::make_shared<const Store>(store_->mended(keptFolder_));
    unmerged_ = true;
    return resolve({});
}

Session::Outside Session::resolve(const Choices& choices) {
    if (!unmerged_) {
        return Outside::Unchanged;
    }
    const bool changed = !base_ || !store_->holds(*base_);
    if (changed && !takeIn(choices)) {
        return Outside::Conflict;
    }
    unmerged_ = false;
    conflicts_.clear();
    autosaver_->outdate();
    if (document_.modified() && store_->holds(document_.project())) {
        document_.markSaved(document_.version());
    }
    return changed ? Outside::Merged : Outside::Unchanged;
}

bool Session::takeIn(const Choices& choices) {
    document_.commitGesture();
    // Merged into the base, a project shares all that is unchanged with it, so that the history holds no second copy.
    // A level file is taken as it stands, with its order and whatever it has for derived.
    const Project theirs =
        base_ && !isLevelFile() ? mergeProjects(&*base_, *base_, store_->project()).result : store_->project();
    Merged<Project> merged = mergeProjects(base_ ? &*base_ : nullptr, document_.project(), theirs, choices);
    conflicts_ = std::move(merged.conflicts);
    if (!std::ranges::all_of(conflicts_, [&](const Conflict& each) { return choices.byKey.contains(each.key); })) {
        return false;
    }
    if (const std::string lost = namesOfLost(conflicts_, choices, Side::Ours); !lost.empty()) {
        keep({document_.project(), base_, path(), folder_, "Your " + lost});
    }
    if (const std::string lost = namesOfLost(conflicts_, choices, Side::Theirs); !lost.empty()) {
        keep({theirs, base_, path(), folder_, "Their " + lost});
    }
    document_.rebase([base = base_, theirs](const Project& state) {
        return state == base ? theirs : mergeProjects(base ? &*base : nullptr, state, theirs).result;
    });
    if (!conflicts_.empty()) {
        document_.replace("Choose the values on disk", std::move(merged.result));
    }
    base_ = theirs;
    return true;
}

} // namespace alcove::editor
