#include "document/storage/store.hpp"

#include "document/ids.hpp"
#include "document/storage/storage.hpp"

#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

#include <set>

namespace alcove::editor {
namespace {

namespace fs = std::filesystem;

/// A level file has no project file, so it carries this key of the project's itself.
constexpr std::string_view standingExportsKey = "exportOnSave";

Project projectFromLevelFile(const fs::path& file) {
    Level level = loadLevel(file);
    std::vector<StandingExport> exports;
    auto& unknown = level.extras.unknownKeys;
    if (const auto found = std::ranges::find(unknown, standingExportsKey, &UnknownKey::key); found != unknown.end()) {
        const json::Tree tree = json::Tree::parse(found->value.text, toUtf8(file) + ": " + found->key);
        exports = readStandingExports(tree.root());
        unknown.erase(found);
    }
    Project project = projectOf(std::move(level));
    project.exports = std::move(exports);
    return project;
}

std::string levelFileText(const Project& project) {
    Level level = project.levels.front().level;
    if (!project.exports.empty()) {
        json::Writer writer;
        writeStandingExports(writer, project.exports, json::Layout::Inline);
        std::string text = writer.finish();
        text.pop_back();
        level.extras.unknownKeys.push_back({std::string(standingExportsKey), {text}});
    }
    return levelToText(level);
}

/// Each value takes at least two bytes, so only a huge text can be past a reader's limits.
void refuseIfUnreadable(const std::string& text, const fs::path& file) {
    if (text.size() > 2 * json::maxValues) {
        json::Tree::parse(text, toUtf8(file));
    }
}

void validateForSave(const Project& project, const fs::path& path) {
    for (const ProjectLevel& entry : project.levels) {
        validateLevel(entry.level, toUtf8(path));
    }
}

/// Gives every file a real name: the one that it had, or else one that no other has.
FileNames namesFor(const ProjectFiles& files, const FileNames& before) {
    std::set<std::string> taken;
    for (const auto& [name, real] : before) {
        taken.insert(real);
    }
    FileNames names;
    for (const auto& [name, text] : files) {
        const std::string stem = name.substr(0, name.rfind('.'));
        const auto isTaken = [&](const std::string& other) {
            return taken.contains(other + ".json") || (other != stem && files.contains(other + ".json"));
        };
        names[name] = before.contains(name) ? before.at(name) : unusedId(stem, isTaken) + ".json";
        taken.insert(names[name]);
    }
    return names;
}

fs::path absolutePath(const fs::path& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

} // namespace

Store::Store(const fs::path& path, Kind kind) : path_(absolutePath(path)), kind_(kind) {}

Store Store::open(const fs::path& path, Progress* progress) {
    const auto folder = findProjectFolder(path);
    if (std::error_code ignored; !folder && fs::is_directory(path, ignored)) {
        throw InputError(toUtf8(path), "", std::string("not an Alcove project: it has no ") + projectFileName);
    }
    Store store(folder.value_or(path), folder ? Kind::Folder : Kind::LevelFile);
    if (folder) {
        finishInterruptedSave(*folder);
    }
    store.stamp_ = store.stampNow();
    store.project_ = folder ? readProject(*folder, store.names_, progress) : projectFromLevelFile(path);
    return store;
}

Store Store::create(const Project& project, const fs::path& path, Kind kind, const Disk& disk) {
    const Store empty(path, kind);
    if (kind == Kind::LevelFile) {
        refuseProjectFile(path);
        return empty.written(project, {}, disk);
    }
    finishInterruptedSave(path);
    const std::vector<std::string> present = listProjectFiles(path);
    if (!present.empty() && present.front() != projectFileName) {
        throw InputError(toUtf8(path), present.front(), "this file is in the way; choose an empty folder");
    }
    std::optional<Store> existing;
    std::vector<FileChange> deletions;
    try {
        existing = present.empty() ? empty : open(path);
    } catch (const InputError&) {
        for (const std::string& file : present) {
            deletions.push_back({file, std::nullopt});
        }
    }
    return existing.value_or(empty).written(project, std::move(deletions), disk);
}

Store Store::save(const Project& project, const Disk& disk) const {
    if (stampNow() != stamp_ || hasInterruptedSave(path_)) {
        return create(project, path_, kind_, disk);
    }
    return written(project, {}, disk);
}

Store Store::written(const Project& project, std::vector<FileChange> changes, const Disk& disk) const {
    validateForSave(project, path_);
    Store next(path_, kind_);
    next.project_ = project;
    if (kind_ == Kind::LevelFile) {
        if (project.levels.size() != 1) {
            throw InputError(toUtf8(path_), "", "a level file holds one level; use Save As to make a project folder");
        }
        if (!holds(project)) {
            const std::string text = levelFileText(project);
            refuseIfUnreadable(text, path_);
            writeFileSafely(path_, text, disk);
        }
    } else {
        ProjectFiles files = filesOf(project);
        const ProjectFiles before = project_.levels.empty() ? ProjectFiles() : filesOf(project_);
        next.names_ = namesFor(files, names_);
        // A journal may be replayed twice, so it must not both delete and write one file.
        std::erase_if(changes, [&](const FileChange& deletion) { return files.contains(deletion.file); });
        for (const auto& [name, real] : names_) {
            if (!files.contains(name)) {
                changes.push_back({real, std::nullopt});
            }
        }
        for (auto& [name, text] : files) {
            const bool isFirstLevelFile = !names_.contains(name) && name.ends_with("/level.json");
            if (const auto old = before.find(name); old == before.end() || old->second != text || isFirstLevelFile) {
                refuseIfUnreadable(text, path_ / pathFromUtf8(name));
                changes.push_back({next.names_.at(name), std::move(text)});
            }
        }
        writeFilesSafely(path_, changes, disk);
    }
    next.stamp_ = next.stampNow();
    return next;
}

bool Store::holds(const Project& project) const {
    if (project_.levels.size() != project.levels.size()) {
        return false;
    }
    return kind_ == Kind::Folder
               ? filesOf(project_) == filesOf(project)
               : project_.levels.front().level == project.levels.front().level && project_.exports == project.exports;
}

std::uint64_t Store::stampNow() const {
    Hasher hasher;
    const auto add = [&hasher](const fs::path& file) {
        std::error_code missing;
        hasher.add(fs::file_size(file, missing));
        hasher.add(static_cast<std::uint64_t>(fs::last_write_time(file, missing).time_since_epoch().count()));
    };
    if (kind_ == Kind::LevelFile) {
        add(path_);
        return hasher.value();
    }
    for (const std::string& file : listProjectFiles(path_)) {
        hasher.addText(file);
        add(path_ / pathFromUtf8(file));
    }
    return hasher.value();
}

} // namespace alcove::editor
