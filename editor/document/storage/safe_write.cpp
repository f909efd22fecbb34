// One file is written beside its target, flushed and renamed over it.
//
// Several files are first written and flushed in a staging folder, touching nothing else. Then a journal that says
// where each belongs is renamed into that folder: that one step is the save. Last, the staged files are moved into
// place. Moving can be repeated, so whoever finds a journal later simply does it again.

#include "document/storage/safe_write.hpp"

#include "base/parallel.hpp"
#include "base/platform/platform.hpp"
#include "document/ids.hpp"

#include <alcove/input_error.hpp>
#include <alcove/json/tree.hpp>
#include <alcove/json/writer.hpp>

#include <set>
#include <thread>

namespace alcove::editor {
namespace {

namespace fs = std::filesystem;

constexpr const char* stagingName = ".alcove-save";
constexpr const char* journalName = "journal.json";

InputError writeFailure(const fs::path& file, const fs::filesystem_error& error) {
    return {toUtf8(file), "", "cannot be written: " + error.code().message()};
}

void copyPermissions(const fs::path& from, const fs::path& to) {
    std::error_code ignored;
    if (const fs::file_status status = fs::status(from, ignored); fs::is_regular_file(status)) {
        fs::permissions(to, status.permissions(), ignored);
    }
}

/// Waits for any other program that is saving the same folder.
platform::FileLock lockStaging(const fs::path& folder, const Disk& disk) {
    constexpr int attempts = 200;
    constexpr std::chrono::milliseconds pause{50};
    for (int attempt = 0; attempt < attempts; ++attempt) {
        disk.makeFolder(folder / stagingName);
        const fs::path file = folder / stagingName / "lock";
        if (auto lock = platform::FileLock::tryLock(file); lock && fs::exists(file)) {
            return std::move(*lock);
        }
        std::this_thread::sleep_for(pause);
    }
    throw InputError(toUtf8(folder), "", "another program is saving this project; try again");
}

fs::path journalTarget(const fs::path& folder, json::Node entry) {
    const fs::path relative = pathFromUtf8(entry["file"].view()).lexically_normal();
    if (relative.empty() || relative.has_root_path() || *relative.begin() == "..") {
        entry.fail("the file lies outside the project");
    }
    return folder / relative;
}

void replayJournal(const fs::path& folder, const Disk& disk) {
    const fs::path staging = folder / stagingName;
    if (!fs::exists(staging / journalName)) {
        return;
    }
    const json::Tree journal = json::Tree::load(staging / journalName);
    std::set<fs::path, std::greater<>> touched; // Inner folders first.
    for (const json::Node entry : journal.root().array()) {
        const fs::path target = journalTarget(folder, entry);
        if (!entry.has("staged")) {
            disk.remove(target);
        } else if (const fs::path staged = staging / std::to_string(entry["staged"].integer()); fs::exists(staged)) {
            disk.makeFolder(target.parent_path());
            disk.replace(staged, target);
        }
        for (fs::path parent = target.parent_path(); parent.native().size() > folder.native().size();
             parent = parent.parent_path()) {
            touched.insert(parent);
        }
    }
    for (const fs::path& parent : touched) {
        if (std::error_code ignored; fs::is_empty(parent, ignored)) {
            fs::remove(parent, ignored);
        } else if (fs::exists(parent)) {
            disk.sync(parent);
        }
    }
    disk.sync(folder);
    disk.remove(staging / journalName);
}

void stageAndCommit(const fs::path& folder, const std::vector<FileChange>& changes, const Disk& disk) {
    const fs::path staging = folder / stagingName;
    disk.write(staging / ".gitignore", "*\n");
    // A disk flushes many files together much sooner than one after another.
    constexpr std::size_t manyFiles = 64;
    constexpr unsigned writers = 16;
    parallelFor(changes.size(), changes.size() > manyFiles ? writers : 1, nullptr, [&](std::size_t index) {
        if (changes[index].bytes) {
            disk.write(staging / std::to_string(index), *changes[index].bytes);
            copyPermissions(folder / pathFromUtf8(changes[index].file), staging / std::to_string(index));
        }
    });

    json::Writer journal;
    journal.beginArray();
    for (std::size_t index = 0; index < changes.size(); ++index) {
        journal.beginObject(json::Layout::Inline).key("file").text(changes[index].file);
        if (changes[index].bytes) {
            journal.key("staged").number(static_cast<double>(index));
            disk.makeFolder((folder / pathFromUtf8(changes[index].file)).parent_path());
        }
        journal.end();
    }
    disk.write(staging / "journal.new", journal.end().finish());
    disk.sync(staging);
    disk.replace(staging / "journal.new", staging / journalName);
    disk.sync(staging);
    disk.sync(folder);
}

void clearStaging(const fs::path& folder) {
    if (std::error_code ignored; !hasInterruptedSave(folder)) {
        fs::remove_all(folder / stagingName, ignored);
    }
}

template <class Work>
void withStaging(const fs::path& folder, const Disk& disk, Work work) {
    try {
        const platform::FileLock lock = lockStaging(folder, disk);
        try {
            work();
        } catch (...) {
            clearStaging(folder);
            throw;
        }
        clearStaging(folder);
    } catch (const fs::filesystem_error& error) {
        throw writeFailure(folder, error);
    }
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
    fs::remove(file);
}

void Disk::sync(const fs::path& folder) const {
    beforeStep(folder);
    platform::syncFolder(folder);
}

void writeFileSafely(const fs::path& file, std::string_view bytes, const Disk& disk) {
    fs::path temporary;
    try {
        if (fs::exists(file) && !fs::is_regular_file(file)) {
            disk.write(file, bytes); // A pipe or a device must not be replaced by a file.
            return;
        }
        const fs::path target = fs::weakly_canonical(fs::absolute(file));
        temporary = target.parent_path() / (IdSource().next(".alcove") + ".tmp");
        disk.makeFolder(target.parent_path());
        disk.write(temporary, bytes);
        copyPermissions(target, temporary);
        disk.replace(temporary, target);
        disk.sync(target.parent_path());
    } catch (const fs::filesystem_error& error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        throw writeFailure(file, error);
    }
}

void writeFilesSafely(const fs::path& folder, const std::vector<FileChange>& changes, const Disk& disk) {
    if (changes.empty()) {
        return;
    }
    withStaging(folder, disk, [&] {
        replayJournal(folder, disk);
        stageAndCommit(folder, changes, disk);
        replayJournal(folder, disk);
    });
}

bool hasInterruptedSave(const fs::path& folder) {
    std::error_code ignored;
    return fs::exists(folder / stagingName / journalName, ignored);
}

void finishInterruptedSave(const fs::path& folder) {
    if (const Disk disk; hasInterruptedSave(folder)) {
        withStaging(folder, disk, [&] { replayJournal(folder, disk); });
    }
}

} // namespace alcove::editor
