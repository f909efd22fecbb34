#include "document/derive.hpp"
#include "document/duplicate_ids.hpp"
#include "document/ids.hpp"
#include "document/storage/part_files.hpp"
#include "document/storage/project_files.hpp"
#include "document/storage/storage.hpp"

#include <alcove/json/model.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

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

class ProjectReader {
public:
    ProjectReader(fs::path root, const FileSources& sources, Progress* progress)
        : root_(std::move(root)), sources_(sources), progress_(progress) {}

    ProjectRead read() {
        try {
            Project project = readAll();
            return {std::move(project), std::move(names_), version_};
        } catch (const InputError& error) {
            throw UnreadableFile(error, reading_);
        }
    }

private:
    Project readAll() {
        const json::Tree head = load(projectFileName);
        Project project = readProjectHead(head.root());
        version_ = static_cast<int>(head.root()["version"].integer());
        const std::string firstLevel = head.root().textOr("firstLevel");
        names_[projectFileName] = projectFileName;
        readCatalog(project.catalog);

        std::vector<std::string> ids = levelIds();
        if (const auto first = std::ranges::find(ids, firstLevel); first != ids.end()) {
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

    std::string fullName(const std::string& file) const { return toUtf8(root_ / pathFromUtf8(file)); }

    fs::path pathOf(const std::string& file) const {
        const auto source = sources_.find(file);
        return source != sources_.end() ? source->second : root_ / pathFromUtf8(file);
    }

    json::Tree load(const std::string& file) {
        reading_ = file;
        return json::Tree::parse(readFileBytes(pathOf(file)), fullName(file));
    }

    /// What follows the folder's name, for each text file at any depth in it.
    std::vector<std::string> namesUnder(const std::string& folder) const {
        const std::string prefix = folder + "/";
        std::map<std::string, std::string> sorted;
        for (auto file = sources_.lower_bound(prefix); file != sources_.end() && file->first.starts_with(prefix);
             ++file) {
            if (const std::string name = file->first.substr(prefix.size()); !name.ends_with(meshFileExtension)) {
                sorted.emplace(naturalKey(name), name);
            }
        }
        std::vector<std::string> names;
        names.reserve(sorted.size());
        for (auto& [key, name] : sorted) {
            names.push_back(std::move(name));
        }
        return names;
    }

    std::vector<std::string> levelIds() const {
        std::vector<std::string> ids = namesUnder(layout::levels);
        for (std::string& id : ids) {
            id.erase(id.find('/'));
        }
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
        std::ranges::sort(ids, {}, naturalKey);
        return ids;
    }

    template <class T>
    T readValid(json::Node node) const {
        T record = json::read<T>(node, {}, version_);
        json::validate(record, node.fileName(), node.path());
        return record;
    }

    /// Notes that the file being read holds this id, which is marked if another file does too.
    void claim(const std::string& folder, std::string& id) {
        const auto isTaken = [&](const std::string& other) { return names_.contains(layout::fileFor(folder, other)); };
        if (isTaken(id)) {
            id = unusedId(markedAsDuplicate(id), isTaken);
        }
        names_[layout::fileFor(folder, id)] = reading_;
    }

    template <class T>
    void readList(const std::string& file, std::vector<T>& records) {
        if (sources_.contains(file)) {
            const json::Tree tree = load(file);
            for (const json::Node node : tree.root().array()) {
                records.push_back(readValid<T>(node));
            }
            names_[file] = file;
        }
    }

    void readShapes(SharedList<NamedMesh>& meshes, const std::string& folder) const {
        loadShapes(meshes, fullName(reading_), [&](const std::string& name) { return pathOf(folder + "/" + name); });
        for (std::size_t index = 0; index < meshes.size(); ++index) {
            json::validate(meshes[index], fullName(reading_), fmt::format("meshes[{}]", index));
        }
    }

    void readCatalog(Catalog& catalog) {
        readList(layout::enemies, catalog.enemies);
        readList(layout::props, catalog.props);
        readList(layout::pools, catalog.pools);
        for (const std::string& name : namesUnder(layout::territories)) {
            const json::Tree tree = load(fmt::format("{}/{}", layout::territories, name));
            claim(layout::territories, catalog.territories.emplace_back(readValid<Territory>(tree.root())).id);
        }
        for (const std::string& name : namesUnder(layout::templates)) {
            const json::Tree tree = load(fmt::format("{}/{}", layout::templates, name));
            RoomTemplate source = readTemplateFile(tree.root(), versionOfPart(tree.root(), version_));
            readShapes(source.meshes, layout::templateMeshes);
            claim(layout::templates, catalog.templates.push_back(std::move(source)).id);
        }
        markDuplicateIds(catalog);
    }

    void readRoom(const std::string& folder, const std::string& name, Level& level) {
        const json::Tree tree = load(folder + "/" + name);
        RoomFile file = readRoomFile(tree.root(), versionOfPart(tree.root(), version_));
        claim(folder, file.room.id);
        for (Wall& wall : file.walls) {
            level.walls.push_back(std::move(wall)).room = file.room.id;
        }
        for (Structure& structure : file.structures) {
            level.structures.push_back(std::move(structure)).room = file.room.id;
        }
        level.rooms.push_back(std::move(file.room));
    }

    /// What was derived can be out of range, as when a template is placed too far out. Its room's file is to blame.
    void validateDerived(const Level& level, const std::string& folder) {
        try {
            validateLevel(level, fullName(folder + "/level.json"));
        } catch (const InputError&) {
            const auto blame = [&](const auto& thing, const std::string& room) {
                const auto file = names_.find(layout::fileFor(folder + "/rooms", room));
                reading_ = file != names_.end() ? file->second : folder + "/level.json";
                json::validate(thing, fullName(reading_), thing.id);
            };
            std::ranges::for_each(level.rooms, [&](const Room& room) { blame(room, room.id); });
            std::ranges::for_each(level.walls, [&](const Wall& wall) { blame(wall, wall.room); });
            std::ranges::for_each(level.structures, [&](const Structure& each) { blame(each, each.room); });
            reading_ = folder + "/level.json";
            throw;
        }
    }

    Level readLevel(const std::string& id, const Catalog& catalog) {
        const std::string folder = layout::levels + "/" + id;
        if (layout::folderOfLevel(id) != folder) {
            reading_.clear();
            throw InputError(fullName(folder), "", "rename this folder: Windows forbids its name");
        }
        const json::Tree tree = load(folder + "/level.json");
        Level level = readLevelPart(tree.root(), versionOfPart(tree.root(), version_));
        readShapes(level.meshes, folder + "/meshes");
        names_[reading_] = reading_;
        level.catalog = catalog;

        const std::vector<std::string> rooms = namesUnder(folder + "/rooms");
        for (const std::string& name : rooms) {
            report(progress_, static_cast<double>(level.rooms.size()) / static_cast<double>(rooms.size()));
            readRoom(folder + "/rooms", name, level);
        }
        derive(level);
        if (markDuplicateIds(level)) {
            derive(level);
        }
        validateDerived(level, folder);
        return level;
    }

    fs::path root_;
    const FileSources& sources_;
    Progress* progress_;
    FileNames names_;
    std::string reading_;
    int version_ = 1;
};

} // namespace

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

ProjectRead readProject(const fs::path& folder, const FileSources& sources, Progress* progress) {
    return ProjectReader(folder, sources, progress).read();
}

} // namespace alcove::editor
