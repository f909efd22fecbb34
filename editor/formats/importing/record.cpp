#include "formats/importing/record.hpp"

#include "formats/importing/words.hpp"

#include <alcove/json/tree.hpp>
#include <alcove/json/writer.hpp>
#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

#include <iterator>
#include <sstream>

namespace alcove::editor::imports {
namespace {

constexpr const char* recordKey = "imported";

Vec2 readRecordPoint(json::Node pair) {
    return {pair.array().at(0).number(), pair.at(1).number()};
}

std::string recordText(const ImportRecord& record) {
    json::Writer writer;
    writer.beginObject(json::Layout::Inline).key("file").text(record.file).key("format").text(record.format);
    writer.key("cellSize").number(record.options.cellSize.value_or(1)).key("level").text(record.options.part);
    writer.key("splitOpen").boolean(record.options.splitsOpenGround);
    writer.key("join")
        .boolean(record.options.joinsLevels)
        .key("alone")
        .boolean(record.options.alone)
        .key("sheets")
        .beginArray();
    for (const std::string& sheet : record.options.sheets) {
        writer.text(sheet);
    }
    writer.end().key("split").boolean(record.options.splitsRooms).key("selectors").beginObject();
    for (const RoleName& role : roleNames) {
        if (record.options.choices.contains(role.role)) {
            writer.key(role.id).beginArray();
            for (const std::string& selector : record.options.choices.at(role.role)) {
                writer.text(selector);
            }
            writer.end();
        }
    }
    writer.end();
    if (record.start) {
        writer.key("start").beginArray().number(record.start->x).number(record.start->y).end();
    }
    if (record.startElevation) {
        writer.key("startElevation").number(*record.startElevation);
    }
    writer.key("roomStates").beginObject();
    for (const auto& [id, room] : record.rooms) {
        writer.key(id).beginArray().text(room.name).text(room.territory).boolean(room.final).end();
    }
    writer.end().key("spawnStates").beginObject();
    for (const auto& [id, spawn] : record.spawns) {
        writer.key(id)
            .beginArray()
            .number(spawn.at.x)
            .number(spawn.at.y)
            .text(spawn.enemy)
            .number(spawn.elevation)
            .end();
    }
    writer.end().key("tableStates").beginObject();
    for (const auto& [id, summary] : record.tables) {
        writer.key(id).text(summary);
    }
    writer.end().key("marks").beginObject();
    for (const auto& [key, marks] : record.marks) {
        std::string joined;
        std::ranges::for_each(marks, [&](const std::string& mark) { joined += (joined.empty() ? "" : " ") + mark; });
        writer.key(key).text(joined);
    }
    writer.end().key("beside").beginArray();
    std::ranges::for_each(record.beside, [&](const std::string& name) { writer.text(name); });
    // Spelt as the level's reader would spell it, so that a saved level equals the one in memory.
    const json::Tree tree = json::Tree::parse(writer.end().end().finish(), recordKey);
    return tree.root().dump();
}

ImportRecord recordFrom(json::Node root) {
    ImportRecord record{root["file"].text(), root["format"].text()};
    record.options.cellSize = root["cellSize"].number(smallestCellSize, largestCellSize);
    record.options.part = root.textOr("level");
    record.options.splitsRooms = root.booleanOr("split", true);
    // Release 1 laid all of a world's levels in one, and what was added to that level lies where it does because of it.
    record.options.joinsLevels = root.booleanOr("join", record.format == "ldtk");
    record.options.splitsOpenGround = root.booleanOr("splitOpen", false);
    record.options.alone = root.booleanOr("alone", false);
    for (const json::Node sheet : root.arrayOrEmpty("sheets")) {
        record.options.sheets.push_back(sheet.text());
    }
    for (const RoleName& role : roleNames) {
        if (const auto selectors = root["selectors"].find(role.id)) {
            std::transform(selectors->begin(), selectors->end(), std::back_inserter(record.options.choices[role.role]),
                           [](json::Node selector) { return selector.text(); });
        }
    }
    if (const auto start = root.find("start")) {
        record.start = readRecordPoint(*start);
    }
    if (const auto elevation = root.find("startElevation")) {
        record.startElevation = elevation->number();
    }
    for (const json::Node room : root["roomStates"].object()) {
        record.rooms[std::string(room.key())] = {room.array().at(0).text(), room.at(1).text(), room.at(2).boolean()};
    }
    for (const json::Node spawn : root["spawnStates"].object()) {
        record.spawns[std::string(spawn.key())] = {readRecordPoint(spawn), spawn.at(2).text(),
                                                   spawn.size() > 3 ? spawn.at(3).number() : 0};
    }
    if (const auto tables = root.find("tableStates")) {
        for (const json::Node table : tables->object()) {
            record.tables[std::string(table.key())] = table.text();
        }
    }
    for (const json::Node thing : root.has("marks") ? root["marks"].object() : root.arrayOrEmpty("marks")) {
        std::istringstream words(thing.text());
        const Marks& marks = record.marks[std::string(thing.key())] =
            Marks(std::istream_iterator<std::string>(words), {});
        if (marks.empty()) {
            thing.fail("expected marks");
        }
    }
    for (const json::Node name : root.arrayOrEmpty("beside")) {
        record.beside.push_back(name.text());
    }
    return record;
}

void putRecord(Level& level, const ImportRecord& record) {
    std::erase_if(level.extras.unknownKeys, [](const UnknownKey& key) { return key.key == recordKey; });
    level.extras.unknownKeys.push_back({recordKey, {recordText(record)}});
}

} // namespace

std::string tableSummaryOf(const Territory& territory) {
    std::string summary = std::to_string(territory.density.min) + "-" + std::to_string(territory.density.max);
    for (const TableRow& row : territory.enemies) {
        summary += " " + row.prefab + ":" + json::numberText(row.weight);
    }
    return summary;
}

void storeImportRecord(Level& level, ImportRecord record) {
    record.tables.clear();
    for (const Territory& territory : level.catalog.territories) {
        record.tables[territory.id] = tableSummaryOf(territory);
    }
    record.start = level.player.start;
    record.startElevation = level.player.elevation;
    record.rooms.clear();
    record.spawns.clear();
    for (const Room& room : level.rooms) {
        record.rooms[room.id] = {room.name, room.territory, room.final};
        for (const Spawn& spawn : room.spawns) {
            record.spawns[spawn.id] = {spawn.at, spawn.allowed.empty() ? "" : spawn.allowed.front(),
                                       elevationOf(room, spawn)};
        }
    }
    record.marks = layoutMarksOf(level, record.options.cellSize.value_or(1));
    putRecord(level, record);
}

void recordLevelsBeside(Level& level, std::vector<std::string> fileNames) {
    if (auto record = findImportRecord(level); record && record->beside != fileNames) {
        record->beside = std::move(fileNames);
        putRecord(level, *record);
    }
}

std::vector<std::filesystem::path> levelsBeside(const Level& level, const std::filesystem::path& file) {
    std::vector<std::filesystem::path> files;
    const ImportRecord record = findImportRecord(level).value_or(ImportRecord());
    for (const std::string& name : record.beside) {
        const std::filesystem::path path = file.parent_path() / pathFromUtf8(name).filename();
        if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
            files.push_back(path);
        }
    }
    return files;
}

bool hasImportRecord(const Level& level) {
    return std::ranges::count(level.extras.unknownKeys, recordKey, &UnknownKey::key) > 0;
}

std::optional<ImportRecord> findImportRecord(const Level& level) {
    const auto key = std::ranges::find(level.extras.unknownKeys, recordKey, &UnknownKey::key);
    if (key == level.extras.unknownKeys.end()) {
        return std::nullopt;
    }
    try {
        const json::Tree tree = json::Tree::parse(key->value.text, recordKey);
        return recordFrom(tree.root().object());
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool isSameSource(const Level& earlier, const Level& made) {
    const auto before = findImportRecord(earlier);
    const auto now = findImportRecord(made);
    if (!before || !now || before->format != now->format || before->options.part != now->options.part) {
        return false;
    }
    const std::vector<std::string>& sheets = before->options.sheets;
    if (!sheets.empty() && std::ranges::find_first_of(sheets, now->options.sheets) == sheets.end()) {
        return false;
    }
    const auto stemOf = [](const std::string& file) { return lowerCase(file.substr(0, file.rfind('.'))); };
    const auto shared =
        std::ranges::count_if(now->rooms, [&](const auto& room) { return before->rooms.contains(room.first); });
    return stemOf(before->file) == stemOf(now->file) || 2 * shared >= std::ssize(before->rooms);
}

ImportOptions withEarlierOptions(ImportOptions given, const ImportOptions& earlier, const SourceMap& source) {
    given.cellSize = given.cellSize ? given.cellSize : earlier.cellSize;
    given.splitsRooms = given.splitsRooms && earlier.splitsRooms;
    given.splitsOpenGround = earlier.splitsOpenGround;
    given.joinsLevels = given.joinsLevels || earlier.joinsLevels;
    if (given.part == earlier.part) {
        given.sheets = earlier.sheets;
        given.alone = earlier.alone;
    }
    for (const auto& [role, selectors] : earlier.choices) {
        std::vector<std::string> live = selectors;
        std::erase_if(live, [&](const std::string& selector) { return selectFeatures(source, selector).empty(); });
        if (!live.empty() || selectors.empty()) {
            given.choices.try_emplace(role, std::move(live));
        }
    }
    return given;
}

} // namespace alcove::editor::imports
