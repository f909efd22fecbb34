#include "document/derive.hpp"
#include "document/ids.hpp"
#include "document/storage/project_files.hpp"
#include "document/storage/storage.hpp"

#include <alcove/json/model.hpp>

#include <fmt/core.h>

namespace alcove::editor {
namespace {

bool isReservedOnWindows(std::string_view stem) {
    const bool port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] <= '9';
    return port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

std::string portableStem(std::string_view id) {
    constexpr std::size_t longest = 48;
    std::string stem;
    for (const char letter : idFromName(id.substr(0, longest))) {
        if (static_cast<unsigned char>(letter) < 0x80) {
            stem += letter;
        }
    }
    std::string plain(id);
    std::ranges::replace(plain, '_', '-');
    if (stem == plain && !isReservedOnWindows(stem)) {
        return std::string(id);
    }
    return fmt::format("{}+{:010x}", stem, Hasher().addText(id).value() >> 24);
}

template <class T>
std::string recordText(const T& record, int version) {
    json::Writer writer;
    json::write(writer, record, version);
    return writer.finish();
}

template <class T>
void addListFile(ProjectFiles& files, const std::string& name, const std::vector<T>& records) {
    json::Writer writer;
    writer.beginArray();
    for (const T& record : records) {
        json::write(writer, record);
    }
    files[name] = writer.end().finish();
}

bool followsTemplate(const Catalog& catalog, const Room& room) {
    return room.instance && indexOfId(catalog.templates, room.instance->roomTemplate);
}

std::string roomFileText(const Catalog& catalog, Room room, const std::vector<const Wall*>& walls, int version) {
    for (UnknownKey& unknown : room.extras.unknownKeys) {
        unknown.key = unknown.key == "walls" ? std::string(layout::foreignWallsKey) : unknown.key;
    }
    json::Writer writer;
    writer.beginObject();
    if (followsTemplate(catalog, room)) {
        // The outline stays, so that the room can still be shown if its template goes missing.
        json::writeMembers(writer, room, {"wallHeight", "roof", "doors", "spawns", "props", "propSlots", "torches"},
                           version);
    } else {
        json::writeMembers(writer, room, {}, version);
    }
    if (!walls.empty()) {
        writer.key("walls").beginArray();
        for (const Wall* wall : walls) {
            Wall stored = *wall;
            stored.room.clear();
            json::write(writer, stored, version);
        }
        writer.end();
    }
    return writer.end().finish();
}

void addLevelFiles(ProjectFiles& files, const ProjectLevel& entry, int version) {
    struct Stored {
        const Room* room = nullptr;
        std::vector<const Wall*> walls;
    };

    const Level& level = entry.level;
    std::unordered_map<std::string_view, Stored> rooms;
    for (const Room& room : level.rooms) {
        rooms[room.id].room = &room;
    }
    Level rest = level;
    rest.catalog = {};
    rest.walls.clear();
    for (const Wall& wall : level.walls) {
        const auto owner = rooms.find(wall.room);
        if (owner == rooms.end()) {
            rest.walls.push_back(wall);
        } else if (wall.source == WallSource::Authored ||
                   (wall.source == WallSource::Template && !followsTemplate(level.catalog, *owner->second.room))) {
            owner->second.walls.push_back(&wall);
        }
    }

    const std::string folder = layout::folderOfLevel(entry.id);
    for (const auto& [id, stored] : rooms) {
        files[layout::fileFor(folder + "/rooms", id)] =
            roomFileText(level.catalog, *stored.room, stored.walls, version);
    }
    json::Writer writer;
    json::writeMembers(writer.beginObject(), rest, {"enemies", "territories", "pools", "rooms"}, version);
    files[folder + "/level.json"] = writer.end().finish();
}

} // namespace

std::string layout::fileFor(const std::string& folder, std::string_view id) {
    return folder + "/" + portableStem(id) + ".json";
}

std::string layout::folderOfLevel(const std::string& id) {
    constexpr std::size_t longest = 200;
    const bool usable = !id.starts_with('.') && id.find_first_of("/\\:*?\"<>|") == std::string::npos &&
                        id.size() <= longest && !isReservedOnWindows(id);
    return levels + "/" + (usable ? id : portableStem(id));
}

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

void writeProjectHead(json::Writer& writer, const Project& project) {
    writer.beginObject().key("format").text(projectFormatName).key("version").number(versionNeeded(project));
    writer.key("name").text(project.name).key("safeTerritory").text(project.catalog.safeTerritory);
    writer.key("firstLevel").text(project.levels.empty() ? "" : project.levels.front().id);
    if (!project.exports.empty()) {
        writeStandingExports(writer.key("exportOnSave"), project.exports, json::Layout::Lines);
    }
    json::writeExtras(writer, project.extras);
    writer.end();
}

ProjectFiles filesOf(const Project& project) {
    const int version = versionNeeded(project);
    ProjectFiles files;
    json::Writer head;
    writeProjectHead(head, project);
    files[projectFileName] = head.finish();
    addListFile(files, layout::enemies, project.catalog.enemies);
    addListFile(files, layout::props, project.catalog.props);
    addListFile(files, layout::pools, project.catalog.pools);
    for (const Territory& territory : project.catalog.territories) {
        files[layout::fileFor(layout::territories, territory.id)] = recordText(territory, version);
    }
    for (const RoomTemplate& source : project.catalog.templates) {
        files[layout::fileFor(layout::templates, source.id)] = recordText(source, version);
    }
    for (const ProjectLevel& entry : project.levels) {
        addLevelFiles(files, entry, version);
    }
    return files;
}

} // namespace alcove::editor
