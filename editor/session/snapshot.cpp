#include "session/snapshot.hpp"

#include "document/storage/project_files.hpp"
#include "document/storage/storage.hpp"

#include <alcove/json/model.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view snapshotFormatName = "alcove-autosave";

/// Calls `change` on the level's own meshes and on those of each template.
void changeMeshLists(Level& level, const std::function<void(SharedList<NamedMesh>&)>& change) {
    change(level.meshes);
    for (std::size_t index = 0; index < level.catalog.templates.size(); ++index) {
        change(level.catalog.templates.edit(index).meshes);
    }
}

void writeWholeProject(json::Writer& writer, const Project& project, const std::string& meshFolder, MeshFiles& meshes) {
    const int version = versionNeeded(project);
    writeProjectHead(writer.key("project"), project, version);
    writer.key("levels").beginObject();
    for (const ProjectLevel& entry : project.levels) {
        Level level = entry.level;
        changeMeshLists(level, [&](auto& list) { list = withShapesApart(list, meshFolder, meshes); });
        json::writeMembers(writer.key(entry.id).beginObject(), level, {}, version);
        writer.end();
    }
    writer.end();
}

Project readWholeProject(json::Node node, const fs::path& meshFolder) {
    Project project = readProjectHead(node["project"]);
    const auto version = static_cast<int>(node["project"]["version"].integer());
    for (const json::Node entry : node["levels"].object()) {
        auto level = json::read<Level>(entry, {}, version);
        changeMeshLists(level, [&](SharedList<NamedMesh>& list) {
            loadShapes(list, node.fileName(), [&](const std::string& name) { return meshFolder / pathFromUtf8(name); });
        });
        validateLevel(level, node.fileName());
        project.catalog = level.catalog;
        project.levels.push_back({std::string(entry.key()), std::move(level)});
    }
    if (project.levels.empty()) {
        node["levels"].fail("there is no level");
    }
    return project;
}

} // namespace

void writeSnapshot(const Snapshot& snapshot, const fs::path& file, const std::string& meshFolder) {
    json::Writer writer;
    writer.beginObject().key("format").text(snapshotFormatName).key("version").number(projectFormatVersion);
    writer.key("original").text(toUtf8(snapshot.original)).key("modelFolder").text(toUtf8(snapshot.modelFolder));
    writer.key("reason").text(snapshot.reason).key("meshFolder").text(meshFolder);
    MeshFiles meshes;
    writeWholeProject(writer, snapshot.project, meshFolder, meshes);
    if (snapshot.base) {
        writeWholeProject(writer.key("base").beginObject(), *snapshot.base, meshFolder, meshes);
        writer.end();
    }
    for (const auto& [name, shape] : meshes) {
        const fs::path meshFile = file.parent_path() / pathFromUtf8(name);
        if (std::error_code ignored; !fs::exists(meshFile, ignored)) {
            writeFileSafely(meshFile, meshFileBytes(*shape));
        }
    }
    writeFileSafely(file, writer.end().finish());
}

Snapshot readSnapshot(const fs::path& file) {
    const json::Tree tree = json::Tree::load(file);
    const json::Node root = tree.root();
    json::expectFormat(root, snapshotFormatName, projectFormatVersion);
    const fs::path meshFolder = file.parent_path() / pathFromUtf8(root.textOr("meshFolder")).filename();
    return {.project = readWholeProject(root, meshFolder),
            .base = root.has("base") ? std::optional(readWholeProject(root["base"], meshFolder)) : std::nullopt,
            .original = pathFromUtf8(root["original"].view()),
            .modelFolder = pathFromUtf8(root["modelFolder"].view()),
            .reason = root.textOr("reason")};
}

std::vector<Recovery> describeSnapshots(const std::vector<fs::path>& files, std::size_t most) {
    std::vector<Recovery> found;
    for (const fs::path& file : files) {
        std::error_code ignored;
        found.push_back({.file = file, .written = fs::last_write_time(file, ignored)});
    }
    std::ranges::sort(found, std::greater<>(), &Recovery::written);
    found.resize(std::min(found.size(), most));
    for (Recovery& recovery : found) {
        try {
            const json::Tree tree = json::Tree::load(recovery.file);
            recovery.original = pathFromUtf8(tree.root()["original"].view());
            recovery.projectName = tree.root()["project"].textOr("name");
            recovery.reason = tree.root().textOr("reason");
        } catch (const InputError&) {
            recovery.projectName = toUtf8(recovery.file.filename()); // Recovering it will say what is wrong.
        }
    }
    return found;
}

} // namespace alcove::editor
