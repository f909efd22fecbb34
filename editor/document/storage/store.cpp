#include "document/storage/store.hpp"

#include "base/codecs.hpp"
#include "base/platform/platform.hpp"
#include "document/ids.hpp"
#include "document/merge/merge.hpp"
#include "document/storage/kept.hpp"
#include "document/storage/storage.hpp"

#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

#include <set>

namespace alcove::editor {
namespace {

namespace fs = std::filesystem;

void validateForSave(const Project& project, const fs::path& path) {
    for (const ProjectLevel& entry : project.levels) {
        validateLevel(entry.level, toUtf8(path));
    }
}

FileChange textChange(const fs::path& folder, const std::string& file, std::string text) {
    return {file, [text = readableText(std::move(text), folder / pathFromUtf8(file))] { return text; }};
}

/// Gives every file a real name: the one that it had, or else one that no other has, in any case.
FileNames namesFor(const ProjectFiles& files, const FileNames& before) {
    std::set<std::string> taken;
    for (const auto& [name, real] : before) {
        taken.insert(foldedText(real));
    }
    FileNames names;
    for (const auto& [name, text] : files) {
        const std::string stem = name.substr(0, name.rfind('.'));
        const auto isTaken = [&](const std::string& other) {
            return taken.contains(foldedText(other + ".json")) || (other != stem && files.contains(other + ".json"));
        };
        names[name] = before.contains(name) ? before.at(name) : unusedId(stem, isTaken) + ".json";
        taken.insert(foldedText(names[name]));
    }
    return names;
}

fs::path absolutePath(const fs::path& path) {
    std::error_code ignored;
    fs::path whole = fs::absolute(platform::ordinaryPath(path), ignored);
    // Going up from a link does not lead to where the link lies.
    if (std::ranges::find(whole, "..") != whole.end()) {
        whole = fs::weakly_canonical(whole.parent_path(), ignored) / whole.filename();
    }
    whole = whole.lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

/// A level file is saved as the one file of the folder that it really lies in.
fs::path lockedFolderOf(const fs::path& path, Store::Kind kind) {
    try {
        return kind == Store::Kind::Folder ? path : followLinks(path).parent_path();
    } catch (const fs::filesystem_error& error) {
        throw InputError(toUtf8(path), "", "cannot be written: " + error.code().message());
    }
}

} // namespace

Store::Store(const fs::path& path, Kind kind) : path_(absolutePath(path)), kind_(kind) {}

Store Store::open(const fs::path& path, Progress* progress) {
    const auto folder = findProjectFolder(path);
    if (std::error_code ignored; !folder && fs::is_directory(path, ignored)) {
        throw InputError(toUtf8(path), "", std::string("not an Alcove project: it has no ") + projectFileName);
    }
    Store store(folder.value_or(path), folder ? Kind::Folder : Kind::LevelFile);
    store.readSteadily(progress);
    return store;
}

/// Another program may be half way through changing the files.
void Store::readSteadily(Progress* progress) {
    constexpr int attempts = 3;
    for (int attempt = 1;; ++attempt) {
        try {
            read(progress);
            if (attempt == attempts || !isStale()) {
                return;
            }
        } catch (const InputError&) {
            if (attempt == attempts || !isStale()) {
                throw;
            }
        }
    }
}

void Store::read(Progress* progress) {
    const auto unfinished = kind_ == Kind::Folder ? finishInterruptedSave(path_) : UnfinishedFiles();
    FileSources sources;
    stamps_.clear();
    for (const std::string& file : listFiles()) {
        stamps_.emplace(file, pathOf(file));
        sources[file] = pathOf(file);
    }
    if (kind_ == Kind::LevelFile) {
        try {
            project_ = readLevelFile(json::Tree::load(path_));
        } catch (const InputError& error) {
            throw UnreadableFile(error, toUtf8(path_.filename()));
        }
        return;
    }
    for (const auto& [file, staged] : unfinished) {
        if (staged) {
            sources[file] = *staged;
        } else {
            sources.erase(file);
        }
    }
    ProjectRead found = readProject(path_, sources, progress);
    project_ = std::move(found.project);
    names_ = std::move(found.names);
    version_ = found.version;
}

Store Store::alignedWith(const Project& other) const {
    Store aligned = *this;
    if (kind_ == Kind::LevelFile) {
        aligned.project_.name = other.name;
        aligned.project_.extras = other.extras;
        aligned.project_.levels.edit(0).id = other.levels.front().id;
    }
    return aligned;
}

Store Store::reopened() const {
    Store now(path_, kind_);
    now.readSteadily(nullptr);
    return now.alignedWith(project_);
}

Store Store::create(const Project& project, const fs::path& path, Kind kind, const Disk& disk) {
    Store empty(path, kind);
    if (kind == Kind::LevelFile) {
        refuseProjectFile(path);
        if (std::error_code ignored; fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) {
            validateForSave(project, path);
            writeFileSafely(path, levelFileText(project), disk); // A pipe or a device has no folder to lock.
            return empty;
        }
    }
    const SaveLock lock(lockedFolderOf(empty.path_, kind), disk);
    const std::vector<std::string> present = kind == Kind::Folder ? empty.listFiles() : std::vector<std::string>();
    if (!present.empty() && present.front() != projectFileName) {
        throw InputError(toUtf8(path), present.front(), "this file is in the way; choose an empty folder");
    }
    std::optional<Store> existing;
    std::vector<FileChange> deletions;
    try {
        existing = present.empty() ? empty : open(path);
    } catch (const InputError&) {
        for (const std::string& file : present) {
            deletions.push_back({file});
        }
    }
    return existing.value_or(empty).written(project, std::move(deletions), lock);
}

Store Store::save(const Project& edited, const Disk& disk) const {
    const SaveLock lock(lockedFolderOf(path_, kind_), disk);
    if (!isStale()) {
        return written(edited, {}, lock);
    }
    if (listFiles().empty()) {
        return Store(path_, kind_).written(edited, {}, lock);
    }
    const Store theirs = reopened();
    const Merged<Project> merged = mergeProjects(&project_, edited, theirs.project_);
    refuseConflicts(merged.conflicts, toUtf8(path_));
    return theirs.written(merged.result, {}, lock);
}

Store Store::written(const Project& project, std::vector<FileChange> changes, const SaveLock& lock) const {
    validateForSave(project, path_);
    if (kind_ == Kind::LevelFile && project.levels.size() != 1) {
        throw InputError(toUtf8(path_), "", "a level file holds one level; use Save As to make a project folder");
    }
    Store next = *this;
    next.project_ = project;
    if (kind_ == Kind::LevelFile) {
        if (!holds(project)) {
            lock.write(path_, readableText(levelFileText(project), path_));
            next.stamps_.insert_or_assign(toUtf8(path_.filename()), FileStamp(path_));
        }
        return next;
    }
    next.project_ = layout::withPortableLevelIds(project, project_);
    addChanges(next, changes);
    lock.write(changes);
    // Only these are stamped anew, so that a change to any other in the meantime is still noticed.
    for (const FileChange& change : changes) {
        next.stamps_.erase(change.file);
        if (change.bytes) {
            next.stamps_.emplace(change.file, pathOf(change.file));
        }
    }
    return next;
}

void Store::addChanges(Store& next, std::vector<FileChange>& changes) const {
    const int version = versionNeeded(next.project_);
    const bool wasStored = !project_.levels.empty();
    if (wasStored && version != version_ && holds(next.project_)) {
        return;
    }
    StoredProject files = filesOf(next.project_, version);
    const StoredProject before = wasStored ? filesOf(project_, version_) : StoredProject();
    next.version_ = version;
    next.names_ = namesFor(files.texts, names_);
    // A journal may be replayed twice, so it must not both delete and write one file.
    std::erase_if(changes, [&](const FileChange& deletion) {
        return files.texts.contains(deletion.file) || files.meshes.contains(deletion.file);
    });
    for (const auto& [name, real] : names_) {
        if (!files.texts.contains(name)) {
            changes.push_back({real});
        }
    }
    std::set<fs::path> rewritten;
    for (auto& [name, text] : files.texts) {
        const bool isFirstLevelFile = !names_.contains(name) && name.ends_with("/level.json");
        if (const auto old = before.texts.find(name);
            old == before.texts.end() || old->second != text || isFirstLevelFile) {
            changes.push_back(textChange(path_, next.names_.at(name), std::move(text)));
            rewritten.insert(pathFromUtf8(name).parent_path());
        }
    }
    for (const auto& [name, shape] : before.meshes) {
        if (!files.meshes.contains(name)) {
            changes.push_back({name});
        }
    }
    for (const auto& [name, shape] : files.meshes) {
        // A mesh that another program put in the text stays there until that text is written.
        if (!stamps_.contains(name) && rewritten.contains(pathFromUtf8(name).parent_path().parent_path())) {
            changes.push_back({name, [mesh = shape] { return meshFileBytes(*mesh); }});
        }
    }
}

bool Store::holds(const Project& project) const {
    if (project_.levels.size() != project.levels.size()) {
        return false;
    }
    return kind_ == Kind::Folder
               ? filesOf(project_, versionNeeded(project_)).texts == filesOf(project, versionNeeded(project)).texts
               : project_.levels.front().level == project.levels.front().level && project_.exports == project.exports;
}

bool Store::isMissing(const std::string& file) const {
    std::error_code ignored;
    return !fs::exists(pathOf(file), ignored);
}

ProjectFiles Store::restoreLostFiles() const {
    if (kind_ == Kind::LevelFile) {
        return {{toUtf8(path_.filename()), levelFileText(project_)}};
    }
    ProjectFiles texts;
    StoredProject files = filesOf(project_, version_);
    // Without its project file the folder was moved or wiped, which is no edit of each thing in it.
    const bool wiped = isMissing(projectFileName);
    for (const auto& [name, real] : names_) {
        texts[real] = std::move(files.texts.at(name));
        if (wiped && isMissing(real)) {
            writeFileSafely(pathOf(real), texts[real]);
        }
    }
    for (const auto& [name, shape] : files.meshes) {
        if (isMissing(name)) {
            writeFileSafely(pathOf(name), meshFileBytes(*shape));
        }
    }
    return texts;
}

Store Store::mended(const fs::path& keptIn) const {
    const ProjectFiles texts = restoreLostFiles();
    for (std::set<std::string> tried;;) {
        try {
            return reopened();
        } catch (const UnreadableFile& failure) {
            if (failure.name.empty() || !tried.insert(failure.name).second) {
                throw;
            }
            if (!isMissing(failure.name)) {
                keepCopyOf(pathOf(failure.name), keptIn);
            }
            if (std::error_code ignored; texts.contains(failure.name)) {
                writeFileSafely(pathOf(failure.name), texts.at(failure.name));
            } else {
                fs::remove(pathOf(failure.name), ignored);
            }
        }
    }
}

std::vector<std::string> Store::listFiles() const {
    if (kind_ == Kind::Folder) {
        return listProjectFiles(path_);
    }
    std::error_code ignored;
    return fs::exists(path_, ignored) ? std::vector{toUtf8(path_.filename())} : std::vector<std::string>();
}

fs::path Store::pathOf(const std::string& file) const {
    return folder() / pathFromUtf8(file);
}

bool Store::isStale() const {
    const std::vector<std::string> files = listFiles();
    return files.size() != stamps_.size() || !std::ranges::all_of(files, [this](const std::string& file) {
               const auto stamp = stamps_.find(file);
               return stamp != stamps_.end() && stamp->second.matches(pathOf(file));
           });
}

} // namespace alcove::editor
