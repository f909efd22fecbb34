#include "document/derive.hpp"
#include "document/storage/part_files.hpp"
#include "document/storage/project_files.hpp"
#include "document/storage/storage.hpp"

#include <alcove/json/model.hpp>

#include <unordered_set>

namespace alcove::editor {
namespace {

template <class T>
void addListFile(ProjectFiles& files, const std::string& name, const std::vector<T>& records) {
    json::Writer writer;
    writer.beginArray();
    for (const T& record : records) {
        json::write(writer, record);
    }
    files[name] = writer.end().finish();
}

using RoomFiles = std::unordered_map<std::string_view, RoomFile>;

/// Hands walls or structures to their rooms, leaving out those that opening derives. Returns those that have no room.
template <class Thing>
SharedList<Thing> shareOut(const SharedList<Thing>& things, const Catalog& catalog, RoomFiles& rooms,
                           std::vector<Thing> RoomFile::* list) {
    using Source = decltype(Thing::source);
    SharedList<Thing> rest;
    for (const Thing& thing : things) {
        const auto owner = rooms.find(thing.room);
        if (owner == rooms.end()) {
            rest.push_back(thing);
        } else if (thing.source == Source::Authored ||
                   (thing.source == Source::Template && templateOf(catalog, owner->second.room) == nullptr)) {
            (owner->second.*list).push_back(thing);
        }
    }
    return rest;
}

void addLevelFiles(StoredProject& files, const ProjectLevel& entry, int version) {
    const Level& level = entry.level;
    RoomFiles rooms;
    for (const Room& room : level.rooms) {
        // The outline stays, so that the room can still be shown if its template goes missing.
        rooms[room.id].room = templateOf(level.catalog, room) != nullptr ? withoutTemplateParts(room) : room;
    }
    Level rest = level;
    rest.catalog = {};
    rest.rooms.clear();
    rest.walls = shareOut(level.walls, level.catalog, rooms, &RoomFile::walls);
    rest.structures = shareOut(level.structures, level.catalog, rooms, &RoomFile::structures);

    const std::string folder = layout::folderOfLevel(entry.id);
    std::unordered_set<std::string> namedMeshes;
    for (const Structure& structure : rest.structures) {
        namedMeshes.insert(structure.mesh);
    }
    for (auto& [id, stored] : rooms) {
        for (const Structure& structure : stored.structures) {
            namedMeshes.insert(structure.mesh);
        }
        files.texts[layout::fileFor(folder + "/rooms", id)] = roomFileText(std::move(stored), version);
    }
    SharedList<NamedMesh> meshes = level.meshes;
    meshes.eraseIf([&](const NamedMesh& mesh) { return mesh.derived && !namedMeshes.contains(mesh.id); });
    rest.meshes = withShapesApart(meshes, folder + "/meshes", files.meshes);
    files.texts[folder + "/level.json"] = levelPartText(rest, version);
}

} // namespace

void writeStandingExports(json::Writer& writer, const std::vector<StandingExport>& exports, json::Layout layout) {
    writer.beginArray(layout);
    for (const StandingExport& standing : exports) {
        writer.beginObject(json::Layout::Inline).key("to").text(standing.format).key("file").text(standing.file);
        if (!standing.level.empty()) {
            writer.key("level").text(standing.level);
        }
        if (!standing.axes.empty()) {
            writer.key("axes").text(standing.axes);
        }
        if (standing.strict) {
            writer.key("strict").boolean(true);
        }
        json::writeExtras(writer, standing.extras);
        writer.end();
    }
    writer.end();
}

int versionNeeded(const Project& project) {
    int version = json::versionNeeded(Level{.catalog = project.catalog});
    for (const ProjectLevel& entry : project.levels) {
        version = std::max(version, json::versionNeeded(entry.level));
    }
    return version;
}

void writeProjectHead(json::Writer& writer, const Project& project, int version) {
    writer.beginObject().key("format").text(projectFormatName).key("version").number(version);
    writer.key("name").text(project.name).key("safeTerritory").text(project.catalog.safeTerritory);
    writer.key("firstLevel").text(project.levels.empty() ? "" : project.levels.front().id);
    if (!project.exports.empty()) {
        writeStandingExports(writer.key("exportOnSave"), project.exports, json::Layout::Lines);
    }
    json::writeExtras(writer, project.extras);
    writer.end();
}

StoredProject filesOf(const Project& project, int version) {
    StoredProject files;
    json::Writer head;
    writeProjectHead(head, project, version);
    files.texts[projectFileName] = head.finish();
    addListFile(files.texts, layout::enemies, project.catalog.enemies);
    addListFile(files.texts, layout::props, project.catalog.props);
    addListFile(files.texts, layout::pools, project.catalog.pools);
    for (const Territory& territory : project.catalog.territories) {
        json::Writer writer;
        json::write(writer, territory, version);
        files.texts[layout::fileFor(layout::territories, territory.id)] = writer.finish();
    }
    for (const RoomTemplate& source : project.catalog.templates) {
        RoomTemplate stored = source;
        stored.meshes = withShapesApart(source.meshes, layout::templateMeshes, files.meshes);
        files.texts[layout::fileFor(layout::templates, source.id)] = templateFileText(stored, version);
    }
    for (const ProjectLevel& entry : project.levels) {
        addLevelFiles(files, entry, version);
    }
    return files;
}

} // namespace alcove::editor
