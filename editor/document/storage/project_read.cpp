#include "base/text.hpp"
#include "document/derive.hpp"
#include "document/storage/project_files.hpp"
#include "document/storage/storage.hpp"

#include <alcove/json/model.hpp>
#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor {
namespace {

namespace fs = std::filesystem;

/// Sorts "room-2" before "room-10".
std::string naturalKey(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    std::string key;
    while (!name.empty()) {
        const std::size_t run = std::min(name.find_first_not_of(digits), name.size());
        key += run > 0 ? std::string{'0', static_cast<char>(run)} : "";
        key += name.substr(0, std::max<std::size_t>(run, 1));
        name.remove_prefix(std::max<std::size_t>(run, 1));
    }
    return key;
}

/// In natural order, without hidden files and the backups that other editors leave.
std::vector<std::string> namesIn(const fs::path& folder) {
    std::map<std::string, std::string> sorted;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (std::string name = toUtf8(entry.path().filename()); !name.starts_with('.')) {
            sorted.emplace(naturalKey(name), name);
        }
    }
    if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory) {
        throw InputError(toUtf8(folder), "", "cannot be read: " + error.message());
    }
    std::vector<std::string> names;
    names.reserve(sorted.size());
    for (auto& [key, name] : sorted) {
        names.push_back(std::move(name));
    }
    return names;
}

std::vector<std::string> jsonFilesIn(const fs::path& root, const std::string& folder) {
    std::vector<std::string> files;
    for (const std::string& name : namesIn(root / pathFromUtf8(folder))) {
        if (hasExtension(pathFromUtf8(name), {".json"})) {
            files.push_back(std::string(folder).append("/").append(name));
        }
    }
    return files;
}

std::string levelFolderCalled(const std::string& name) {
    return layout::levels + "/" + name;
}

/// A folder with neither a level.json nor rooms is what a deleted level, or a failed save, leaves behind.
std::vector<std::string> levelIdsIn(const fs::path& root) {
    std::vector<std::string> ids = namesIn(root / layout::levels);
    std::erase_if(ids, [&](const std::string& id) {
        const std::string folder = levelFolderCalled(id);
        std::error_code ignored;
        return !fs::exists(root / pathFromUtf8(folder) / "level.json", ignored) &&
               jsonFilesIn(root, folder + "/rooms").empty();
    });
    return ids;
}

class ProjectReader {
public:
    ProjectReader(fs::path root, FileNames& names, Progress* progress)
        : root_(std::move(root)), names_(names), progress_(progress) {}

    Project read() {
        const json::Tree head = load(projectFileName);
        Project project = readProjectHead(head.root());
        version_ = static_cast<int>(head.root()["version"].integer());
        names_[projectFileName] = projectFileName;
        readList(layout::enemies, project.catalog.enemies);
        readList(layout::props, project.catalog.props);
        readList(layout::pools, project.catalog.pools);
        readFolder(layout::territories, project.catalog.territories);
        readFolder(layout::templates, project.catalog.templates);
        json::validateIds({.catalog = project.catalog}, toUtf8(root_ / "assets"));

        std::vector<std::string> ids = levelIdsIn(root_);
        if (const auto first = std::ranges::find(ids, head.root().textOr("firstLevel")); first != ids.end()) {
            std::rotate(ids.begin(), first, first + 1);
        }
        for (const std::string& id : ids) {
            project.levels.push_back({id, readLevel(id, project.catalog)});
        }
        if (project.levels.empty()) {
            addLevel(project, {.name = "Untitled"});
        }
        return project;
    }

private:
    json::Tree load(const std::string& file) const { return json::Tree::load(root_ / pathFromUtf8(file)); }

    template <class T>
    T readValid(json::Node node, json::Keys callersKeys = {}) const {
        T record = json::read<T>(node, callersKeys, version_);
        json::validate(record, node.fileName(), node.path());
        return record;
    }

    void claim(const std::string& folder, const std::string& file, json::Node id) {
        const auto [entry, isNew] = names_.emplace(layout::fileFor(folder, id.view()), file);
        if (!isNew) {
            id.fail("duplicate id: " + entry->second + " is also called " + id.dump());
        }
    }

    template <class T>
    void readList(const std::string& file, std::vector<T>& records) {
        if (std::error_code ignored; fs::exists(root_ / file, ignored)) {
            const json::Tree tree = load(file);
            for (const json::Node node : tree.root().array()) {
                records.push_back(readValid<T>(node));
            }
            names_[file] = file;
        }
    }

    template <class Records>
    void readFolder(const std::string& folder, Records& records) {
        for (const std::string& file : jsonFilesIn(root_, folder)) {
            const json::Tree tree = load(file);
            records.push_back(readValid<typename Records::value_type>(tree.root()));
            claim(folder, file, tree.root()["id"]);
        }
    }

    void readRoom(json::Node node, Level& level) const {
        Room& room = level.rooms.push_back(readValid<Room>(node, {"walls"}));
        for (UnknownKey& unknown : room.extras.unknownKeys) {
            unknown.key = unknown.key == layout::foreignWallsKey ? "walls" : unknown.key;
        }
        for (const json::Node wall : node.arrayOrEmpty("walls")) {
            level.walls.push_back(readValid<Wall>(wall)).room = room.id;
        }
    }

    Level readLevel(const std::string& id, const Catalog& catalog) {
        const std::string folder = levelFolderCalled(id);
        if (layout::folderOfLevel(id) != folder) {
            throw InputError(toUtf8(root_ / pathFromUtf8(folder)), "", "rename this folder: Windows forbids its name");
        }
        const std::string file = folder + "/level.json";
        const json::Tree tree = load(file);
        auto level = readValid<Level>(tree.root());
        if (!level.rooms.empty() || level.catalog != Catalog()) {
            tree.root().fail("in a project, rooms and the catalog have files of their own; import this level instead");
        }
        names_[file] = file;
        level.catalog = catalog;

        const std::vector<std::string> rooms = jsonFilesIn(root_, folder + "/rooms");
        for (const std::string& roomFile : rooms) {
            report(progress_, static_cast<double>(level.rooms.size()) / static_cast<double>(rooms.size()));
            const json::Tree room = load(roomFile);
            readRoom(room.root(), level);
            claim(folder + "/rooms", roomFile, room.root()["id"]);
        }
        derive(level);
        validateLevel(level, toUtf8(root_ / pathFromUtf8(folder)));
        return level;
    }

    fs::path root_;
    FileNames& names_;
    Progress* progress_;
    int version_ = 1;
};

} // namespace

bool layout::isProjectFile(const fs::path& relative) {
    const fs::path folder = relative.parent_path();
    const bool isRoom = folder.filename() == "rooms" && folder.parent_path().parent_path() == levels;
    const bool isLevel = relative.filename() == "level.json" && folder.parent_path() == levels;
    return relative == projectFileName || relative == enemies || relative == props || relative == pools || isLevel ||
           (hasExtension(relative, {".json"}) && (isRoom || folder == territories || folder == templates));
}

std::vector<StandingExport> readStandingExports(json::Node list) {
    std::vector<StandingExport> exports;
    for (const json::Node node : list.array()) {
        exports.push_back({node["to"].text(), node["file"].text(), node.textOr("level"), node.textOr("axes"),
                           node.booleanOr("strict", false),
                           json::readExtras(node, {"to", "file", "level", "axes", "strict"})});
    }
    return exports;
}

Project readProjectHead(json::Node root) {
    json::expectFormat(root, projectFormatName, projectFormatVersion);
    return {.name = root.textOr("name"),
            .catalog = {.safeTerritory = root.textOr("safeTerritory")},
            .exports = readStandingExports(root.arrayOrEmpty("exportOnSave")),
            .extras =
                json::readExtras(root, {"format", "version", "name", "safeTerritory", "firstLevel", "exportOnSave"})};
}

std::vector<std::string> listProjectFiles(const fs::path& folder) {
    std::vector<std::string> files{projectFileName, layout::enemies, layout::props, layout::pools};
    std::vector<std::string> folders{layout::territories, layout::templates};
    for (const std::string& id : namesIn(folder / layout::levels)) {
        const std::string level = levelFolderCalled(id);
        files.push_back(level + "/level.json");
        folders.push_back(level + "/rooms");
    }
    std::erase_if(files, [&](const std::string& file) {
        std::error_code ignored;
        return !fs::exists(folder / pathFromUtf8(file), ignored);
    });
    for (const std::string& inner : folders) {
        std::ranges::move(jsonFilesIn(folder, inner), std::back_inserter(files));
    }
    return files;
}

Project readProject(const fs::path& folder, FileNames& names, Progress* progress) {
    return ProjectReader(folder, names, progress).read();
}

} // namespace alcove::editor
