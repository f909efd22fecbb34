#include "session/autosaver.hpp"

#include "base/text.hpp"
#include "document/ids.hpp"
#include "document/storage/storage.hpp"

namespace alcove::editor {
namespace {

namespace fs = std::filesystem;

fs::path lockFileOf(fs::path autosave) {
    return autosave.replace_extension(".lock");
}

fs::path meshFolderOf(fs::path autosave) {
    return autosave.replace_extension(".meshes");
}

} // namespace

std::vector<fs::path> abandonedAutosaves(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        const fs::path lock = lockFileOf(entry.path());
        const fs::path file = fs::path(entry.path()).replace_extension(".json");
        if (!hasExtension(entry.path(), {".json", ".meshes"}) ||
            (fs::exists(lock, missing) && !platform::FileLock::tryLock(lock))) {
            continue;
        }
        if (hasExtension(entry.path(), {".json"})) {
            files.push_back(entry.path());
        } else if (!fs::exists(file, missing)) {
            removeAutosave(file); // The meshes of an editor that died with nothing unsaved.
        }
    }
    return files;
}

void removeAutosave(const fs::path& file) {
    std::error_code ignored;
    fs::remove(file, ignored);
    fs::remove_all(meshFolderOf(file), ignored);
    fs::remove(lockFileOf(file), ignored);
}

Autosaver::Autosaver(const fs::path& folder) : file_(folder / (IdSource().next("autosave") + ".json")) {}

bool Autosaver::busy() const {
    return writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

void Autosaver::start(Snapshot snapshot, std::uint64_t version) {
    version_ = version;
    writing_ = std::async(std::launch::async, [this, snapshot = std::move(snapshot)] {
        if (!lock_) {
            writeFileSafely(lockFileOf(file_), "");
            lock_ = platform::FileLock::tryLock(lockFileOf(file_));
        }
        writeSnapshot(snapshot, file_, toUtf8(meshFolderOf(file_).filename()));
    });
}

void Autosaver::finish() {
    if (writing_.valid()) {
        writing_.get();
    }
}

void Autosaver::clear() noexcept {
    writing_ = {}; // Waits for it.
    if (!std::exchange(version_, std::nullopt)) {
        return;
    }
    if (std::error_code ignored; fs::exists(meshFolderOf(file_), ignored)) {
        fs::remove(file_, ignored);
    } else {
        clearAll();
    }
}

void Autosaver::clearAll() noexcept {
    writing_ = {};
    version_.reset();
    lock_.reset();
    removeAutosave(file_);
}

} // namespace alcove::editor
