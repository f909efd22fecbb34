// One file is written beside its target, flushed and renamed over it.
//
// For several files, a journal that lists them is drafted in a staging folder, and each is written and flushed beside
// its real place, which a link may put on another file system. Then the draft is renamed: that one step is the save.
// Last, the files are renamed into place. That can be repeated, so whoever finds a journal later simply does it again,
// and whoever finds a draft deletes what it lists.

#include "document/storage/safe_write.hpp"

#include "base/parallel.hpp"
#include "base/platform/platform.hpp"
#include "document/ids.hpp"

#include <alcove/input_error.hpp>
#include <alcove/json/tree.hpp>
#include <alcove/json/writer.hpp>

#include <fmt/core.h>

#include <set>
#include <thread>

namespace alcove::editor {
namespace {

namespace fs = std::filesystem;

constexpr const char* stagingName = ".alcove-save";
constexpr const char* journalName = "journal.json";
constexpr const char* draftName = "journal.new";
constexpr const char* loneFileName = "file.new";

InputError writeFailure(const fs::path& file, const fs::filesystem_error& error) {
    return {toUtf8(file), "", "cannot be written: " + error.code().message()};
}

void copyPermissions(const fs::path& from, const fs::path& to) {
    std::error_code ignored;
    if (const fs::file_status status = fs::status(from, ignored); fs::is_regular_file(status)) {
        fs::permissions(to, status.permissions(), ignored);
    }
}

struct JournalEntry {
    std::string file;
    fs::path target;
    std::optional<fs::path> staged; ///< Nothing deletes the target.
};

std::vector<JournalEntry> readJournal(const fs::path& folder, const char* name) {
    std::vector<JournalEntry> entries;
    const json::Tree journal = json::Tree::load(folder / stagingName / name);
    for (const json::Node node : journal.root().array()) {
        const fs::path relative = pathFromUtf8(node["file"].view()).lexically_normal();
        if (relative.empty() || relative.has_root_path() || *relative.begin() == "..") {
            node.fail("the file lies outside the project");
        }
        JournalEntry& entry = entries.emplace_back(JournalEntry{node["file"].text(), folder / relative});
        if (const auto beside = node.find("beside")) {
            entry.target = followLinks(entry.target);
            entry.staged = entry.target.parent_path() / pathFromUtf8(".alcove-" + idFromName(beside->view()) + ".tmp");
        } else if (const auto number = node.find("staged")) { // As release 1 wrote it.
            entry.staged = folder / stagingName / std::to_string(number->integer());
        }
    }
    return entries;
}

void replayJournal(const fs::path& folder, const Disk& disk) {
    if (!hasInterruptedSave(folder)) {
        return;
    }
    std::set<fs::path, std::greater<>> touched; // Inner folders first.
    for (const auto& [file, target, staged] : readJournal(folder, journalName)) {
        if (!staged) {
            disk.remove(target);
        } else if (fs::exists(*staged) && staged->parent_path() == target.parent_path()) {
            disk.replace(*staged, target);
        } else if (fs::exists(*staged)) {
            writeFileSafely(target, readFileBytes(*staged), disk);
            disk.remove(*staged);
        }
        touched.insert(target.parent_path());
        for (fs::path parent = pathFromUtf8(file).parent_path(); !parent.empty(); parent = parent.parent_path()) {
            touched.insert(folder / parent);
        }
    }
    for (const fs::path& parent : touched) {
        if (std::error_code ignored; !fs::is_symlink(parent, ignored) && fs::is_empty(parent, ignored)) {
            fs::remove(parent, ignored);
        } else if (fs::exists(parent)) {
            disk.sync(parent);
        }
    }
    disk.sync(folder);
    disk.remove(folder / stagingName / journalName);
}

void dropDraft(const fs::path& folder) noexcept {
    std::error_code ignored;
    try {
        if (fs::exists(folder / stagingName / draftName)) {
            for (const JournalEntry& entry : readJournal(folder, draftName)) {
                fs::remove(entry.staged.value_or(fs::path()), ignored);
            }
        }
    } catch (const std::exception&) {
        fs::remove(folder / stagingName / draftName, ignored); // It was cut short, before any file was staged.
    }
}

void stageAndCommit(const fs::path& folder, const std::vector<FileChange>& changes, const Disk& disk) {
    const fs::path staging = folder / stagingName;
    const std::string save = IdSource().next("");
    json::Writer draft;
    draft.beginArray();
    for (std::size_t index = 0; index < changes.size(); ++index) {
        draft.beginObject(json::Layout::Inline).key("file").text(changes[index].file);
        if (changes[index].bytes) {
            draft.key("beside").text(fmt::format("{}-{}", save, index));
        }
        draft.end();
    }
    disk.write(staging / ".gitignore", "*\n");
    disk.write(staging / draftName, draft.end().finish());

    const std::vector<JournalEntry> entries = readJournal(folder, draftName);
    std::set<fs::path> parents;
    for (const JournalEntry& entry : entries) {
        if (fs::is_directory(entry.target)) {
            throw fs::filesystem_error("", entry.target, std::make_error_code(std::errc::is_a_directory));
        }
        if (entry.staged && parents.insert(entry.target.parent_path()).second) {
            disk.makeFolder(entry.target.parent_path());
        }
    }
    // A disk flushes many files together much sooner than one after another.
    constexpr std::size_t manyFiles = 64;
    constexpr unsigned writers = 16;
    parallelFor(entries.size(), entries.size() > manyFiles ? writers : 1, nullptr, [&](std::size_t index) {
        try {
            if (const auto& staged = entries[index].staged) {
                disk.write(*staged, changes[index].bytes());
                copyPermissions(entries[index].target, *staged);
            }
        } catch (const fs::filesystem_error& error) {
            throw writeFailure(folder / pathFromUtf8(entries[index].file), error);
        }
    });
    std::ranges::for_each(parents, [&](const fs::path& parent) { disk.sync(parent); });
    disk.replace(staging / draftName, staging / journalName);
    disk.sync(staging);
    disk.sync(folder);
}

void writeByWayOf(const fs::path& temporary, const fs::path& target, std::string_view bytes, const Disk& disk) {
    disk.write(temporary, bytes);
    copyPermissions(target, temporary);
    disk.replace(temporary, target);
    disk.sync(target.parent_path());
}

/// Names the file that failed, unless it is one of the staging folder's.
InputError saveFailure(const fs::path& folder, const fs::filesystem_error& error) {
    const fs::path& file = error.path2().empty() ? error.path1() : error.path2();
    return writeFailure(file.empty() || toUtf8(file).find(stagingName) != std::string::npos ? folder : file, error);
}

} // namespace

void Disk::makeFolder(const fs::path& folder) const {
    if (!fs::is_directory(folder)) {
        beforeStep(folder);
        fs::create_directories(folder);
    }
}

void Disk::write(const fs::path& file, std::string_view bytes) const {
    beforeStep(file);
    platform::writeDurably(file, bytes);
}

void Disk::replace(const fs::path& from, const fs::path& to) const {
    beforeStep(to);
    platform::replaceFile(from, to);
}

void Disk::remove(const fs::path& file) const {
    beforeStep(file);
    platform::removeFile(file);
}

void Disk::sync(const fs::path& folder) const {
    beforeStep(folder);
    platform::syncFolder(folder);
}

fs::path followLinks(const fs::path& path) {
    // A link to a file that is not there yet is one that the library does not follow. A loop makes it throw.
    const fs::path whole = fs::weakly_canonical(fs::absolute(platform::ordinaryPath(path)));
    return fs::is_symlink(whole) ? followLinks(whole.parent_path() / fs::read_symlink(whole)) : whole;
}

void writeFileSafely(const fs::path& file, std::string_view bytes, const Disk& disk) {
    fs::path temporary;
    try {
        if (fs::exists(file) && !fs::is_regular_file(file)) {
            disk.write(file, bytes); // A pipe or a device must not be replaced by a file.
            return;
        }
        const fs::path target = followLinks(file);
        temporary = target.parent_path() / (IdSource().next(".alcove") + ".tmp");
        disk.makeFolder(target.parent_path());
        writeByWayOf(temporary, target, bytes, disk);
    } catch (const fs::filesystem_error& error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        throw writeFailure(file, error);
    }
}

SaveLock::SaveLock(fs::path folder, const Disk& disk) : folder_(std::move(folder)), disk_(disk) {
    constexpr int attempts = 1200;
    constexpr std::chrono::milliseconds pause{25};
    for (int attempt = 0; !lock_; ++attempt) {
        if (attempt == attempts) {
            throw InputError(toUtf8(folder_), "", "another program is saving here; try again");
        }
        std::this_thread::sleep_for(attempt > 0 ? pause : 0 * pause);
        try {
            disk.makeFolder(folder_ / stagingName);
            lock_ = platform::FileLock::tryLock(folder_ / stagingName / "lock");
        } catch (const fs::filesystem_error& error) {
            // The last holder deletes the staging folder as it leaves.
            if (error.code() != std::errc::no_such_file_or_directory || !fs::is_directory(folder_)) {
                throw writeFailure(folder_, error);
            }
        }
    }
    try {
        dropDraft(folder_);
        replayJournal(folder_, disk);
    } catch (const fs::filesystem_error& error) {
        throw saveFailure(folder_, error);
    }
}

SaveLock::~SaveLock() {
    dropDraft(folder_);
    if (hasInterruptedSave(folder_)) {
        return;
    }
    // The lock's file goes last, since the next holder may begin at once.
    const fs::path staging = folder_ / stagingName;
    std::error_code ignored;
    for (const char* name : {draftName, loneFileName, ".gitignore"}) {
        fs::remove(staging / name, ignored);
    }
    const bool removed = fs::remove(staging / "lock", ignored);
    lock_.reset();
    if (!removed) {
        fs::remove(staging / "lock", ignored); // Windows deletes no file that is held.
    }
    fs::remove(staging, ignored);
}

void SaveLock::write(const std::vector<FileChange>& changes) const {
    try {
        if (!changes.empty()) {
            stageAndCommit(folder_, changes, disk_);
            replayJournal(folder_, disk_);
        }
    } catch (const fs::filesystem_error& error) {
        throw saveFailure(folder_, error);
    }
}

void SaveLock::write(const fs::path& file, std::string_view bytes) const {
    try {
        writeByWayOf(folder_ / stagingName / loneFileName, followLinks(file), bytes, disk_);
    } catch (const fs::filesystem_error& error) {
        throw writeFailure(file, error);
    }
}

bool hasInterruptedSave(const fs::path& folder) {
    std::error_code ignored;
    return fs::exists(folder / stagingName / journalName, ignored);
}

UnfinishedFiles finishInterruptedSave(const fs::path& folder, const Disk& disk) {
    UnfinishedFiles left;
    try {
        if (hasInterruptedSave(folder)) {
            const SaveLock finishing(folder, disk);
        }
    } catch (const InputError&) {
        for (const JournalEntry& entry : readJournal(folder, journalName)) {
            if (!entry.staged || fs::exists(*entry.staged)) {
                left[entry.file] = entry.staged;
            }
        }
    }
    return left;
}

} // namespace alcove::editor
