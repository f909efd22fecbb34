#include "document/storage/part_files.hpp"

#include <alcove/json/model.hpp>

namespace alcove::editor {
namespace {

constexpr std::string_view partVersionKey = "alcoveVersion";

/// In a room's file these keys list its walls and structures, so a user's own keys of those names go by others.
struct ReservedKey {
    std::string_view name;
    std::string_view foreign;
    int since = 1;
};

constexpr std::array reservedRoomKeys{ReservedKey{"walls", "foreignWalls", 1},
                                      ReservedKey{"structures", "foreignStructures", 2}};

void renameReservedKeys(Room& room, int version, std::string_view ReservedKey::* from,
                        std::string_view ReservedKey::* to) {
    for (UnknownKey& unknown : room.extras.unknownKeys) {
        for (const ReservedKey& reserved : reservedRoomKeys) {
            if (version >= reserved.since && unknown.key == reserved.*from) {
                unknown.key = reserved.*to;
            }
        }
    }
}

template <class T>
T readValidPart(json::Node node, json::Keys callersKeys, int version) {
    T record = json::read<T>(node, callersKeys, version);
    json::validate(record, node.fileName(), node.path());
    return record;
}

json::Writer beginPart(int versionNeeded) {
    json::Writer writer;
    writer.beginObject();
    if (versionNeeded > 1) {
        writer.key(partVersionKey).number(versionNeeded);
    }
    return writer;
}

template <class T>
void writeOwned(json::Writer& writer, std::string_view key, std::vector<T>& things, int version) {
    if (!things.empty()) {
        writer.key(key).beginArray();
        for (T& thing : things) {
            thing.room.clear();
            json::write(writer, thing, version);
        }
        writer.end();
    }
}

} // namespace

int versionOfPart(json::Node root, int projectVersion) {
    const auto own = root.find(partVersionKey);
    return own ? std::max(projectVersion, static_cast<int>(own->integer(1, levelFormatVersion))) : projectVersion;
}

RoomFile readRoomFile(json::Node root, int version) {
    RoomFile file{version > 1 ? readValidPart<Room>(root, {partVersionKey, "walls", "structures"}, version)
                              : readValidPart<Room>(root, {partVersionKey, "walls"}, version)};
    renameReservedKeys(file.room, version, &ReservedKey::foreign, &ReservedKey::name);
    for (const json::Node wall : root.arrayOrEmpty("walls")) {
        file.walls.emplace_back(readValidPart<Wall>(wall, {}, version)).room = file.room.id;
    }
    if (version > 1) {
        for (const json::Node structure : root.arrayOrEmpty("structures")) {
            file.structures.emplace_back(readValidPart<Structure>(structure, {}, version)).room = file.room.id;
        }
    }
    return file;
}

std::string roomFileText(RoomFile file, int version) {
    renameReservedKeys(file.room, version, &ReservedKey::name, &ReservedKey::foreign);
    json::Writer writer = beginPart(
        version == 1
            ? 1
            : json::versionNeeded(RoomTemplate{.room = file.room, .walls = file.walls, .structures = file.structures}));
    json::writeMembers(writer, file.room, {}, version);
    writeOwned(writer, "walls", file.walls, version);
    writeOwned(writer, "structures", file.structures, version);
    return writer.end().finish();
}

RoomTemplate readTemplateFile(json::Node root, int version) {
    return readValidPart<RoomTemplate>(root, {partVersionKey}, version);
}

std::string templateFileText(const RoomTemplate& source, int version) {
    json::Writer writer = beginPart(json::versionNeeded(source));
    json::writeMembers(writer, source, {}, version);
    return writer.end().finish();
}

Level readLevelPart(json::Node root, int version) {
    auto level = readValidPart<Level>(root, {partVersionKey}, version);
    if (!level.rooms.empty() || level.catalog != Catalog()) {
        root.fail("in a project, rooms and the catalog have files of their own; import this level instead");
    }
    return level;
}

std::string levelPartText(const Level& level, int version) {
    json::Writer writer = beginPart(json::versionNeeded(level));
    json::writeMembers(writer, level, {"enemies", "territories", "pools", "rooms"}, version);
    return writer.end().finish();
}

Room withoutTemplateParts(const Room& room) {
    return {.id = room.id,
            .name = room.name,
            .territory = room.territory,
            .final = room.final,
            .outline = room.outline,
            .instance = room.instance,
            .extras = room.extras,
            .elevation = room.elevation,
            .notes = room.notes};
}

} // namespace alcove::editor
