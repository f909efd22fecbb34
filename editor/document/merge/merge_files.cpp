#include "document/merge/merge_files.hpp"

#include "document/merge/merger.hpp"
#include "document/storage/part_files.hpp"
#include "document/storage/project_files.hpp"

#include <alcove/json/model.hpp>

namespace alcove::editor {
namespace {

enum class FileKind { Other, Territory, LevelPart, Template, Room, Level };

/// A record that Alcove has never written may lack the telling keys. It then merges well enough as any other JSON.
FileKind kindOfFile(json::Node root) {
    const auto isRoom = [](json::Node node) {
        return node.isObject() && node.has("id") && node.has("outline") && node["outline"].isArray();
    };
    if (!root.isObject()) {
        return FileKind::Other;
    }
    if (const auto format = root.find("format"); format && format->dump() == "\"alcove-level\"") {
        return FileKind::Level;
    }
    if (isRoom(root)) {
        return FileKind::Room;
    }
    if (root.has("id") && root.has("room") && isRoom(root["room"])) {
        return FileKind::Template;
    }
    if (root.has("id") && root.has("kind") && root.has("density") && root.has("enemies")) {
        return FileKind::Territory;
    }
    const bool isLevelPart = root.has("player") && root.has("fog") && root.has("spawning") && root.has("walls");
    return isLevelPart ? FileKind::LevelPart : FileKind::Other;
}

template <class Read, class Write>
Merged<std::string> mergeAs(const FileVersions& versions, Side preferred, Read read, Write write) {
    auto ours = read(versions.ours.root());
    const auto base = versions.base ? std::optional(read(versions.base->root())) : std::nullopt;
    merging::Merger merger({.otherwise = preferred});
    merger.merge(base ? &*base : nullptr, ours, read(versions.theirs.root()));
    return {write(ours), merger.conflicts()};
}

Merged<std::string> mergeLevelFile(const FileVersions& versions, Side preferred) {
    const auto read = [](const json::Tree& tree) {
        Project project = readLevelFile(tree);
        project.name = project.levels.edit(0).id = "level";
        return project;
    };
    const std::optional<Project> base = versions.base ? std::optional(read(*versions.base)) : std::nullopt;
    Merged<Project> merged =
        mergeProjects(base ? &*base : nullptr, read(versions.ours), read(versions.theirs), {.otherwise = preferred});
    return {levelFileText(merged.result), std::move(merged.conflicts)};
}

/// As a project's lists and its project file are laid out: a line for each member, and for each record in a list.
void writeByLines(json::Writer& writer, json::Node node, bool isRoot) {
    const bool listsRecords = node.isArray() && node.size() > 0 && (*node.begin()).isObject();
    if (!listsRecords && !(isRoot && node.isObject())) {
        writer.raw(node.dump());
        return;
    }
    node.isObject() ? writer.beginObject() : writer.beginArray();
    for (const json::Node member : node) {
        if (node.isObject()) {
            writeByLines(writer.key(member.key()), member, false);
        } else {
            writer.raw(member.dump());
        }
    }
    writer.end();
}

std::string otherFileText(const RawJson& value) {
    const json::Tree tree = json::Tree::parse(value.text, "");
    json::Writer writer;
    writeByLines(writer, tree.root(), true);
    return writer.finish();
}

std::string territoryFileText(const Territory& territory) {
    json::Writer writer;
    json::write(writer, territory);
    return writer.finish();
}

using Lines = std::vector<std::string_view>;

Lines linesOf(std::string_view text) {
    Lines lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

/// How many lines of each come before the nearest that both have.
std::pair<std::size_t, std::size_t> linesUntilAlike(std::span<const std::string_view> first,
                                                    std::span<const std::string_view> second) {
    std::unordered_map<std::string_view, std::size_t> inFirst;
    std::unordered_map<std::string_view, std::size_t> inSecond;
    for (std::size_t count = 0; count < std::max(first.size(), second.size()); ++count) {
        if (count < first.size() && inSecond.contains(inFirst.emplace(first[count], count).first->first)) {
            return {count, inSecond.at(first[count])};
        }
        if (count < second.size() && inFirst.contains(inSecond.emplace(second[count], count).first->first)) {
            return {inFirst.at(second[count]), count};
        }
    }
    return {first.size(), second.size()};
}

} // namespace

Merged<std::string> mergeFile(const FileVersions& versions, Side preferred) {
    FileKind kind = FileKind::Other;
    int version = 1;
    for (const json::Tree& tree : {versions.ours, versions.theirs, versions.base.value_or(versions.ours)}) {
        kind = std::max(kind, kindOfFile(tree.root()));
        version = tree.root().isObject() ? versionOfPart(tree.root(), version) : version;
    }
    switch (kind) {
    case FileKind::Level:
        return mergeLevelFile(versions, preferred);
    case FileKind::Room:
        return mergeAs(
            versions, preferred,
            [&](json::Node root) {
                RoomFile file = readRoomFile(root, version);
                return RoomTemplate{.room = file.room, .walls = file.walls, .structures = file.structures};
            },
            [&](const RoomTemplate& merged) {
                return roomFileText({merged.room, merged.walls, merged.structures}, version);
            });
    case FileKind::Template:
        return mergeAs(
            versions, preferred, [&](json::Node root) { return readTemplateFile(root, version); },
            [&](const RoomTemplate& merged) { return templateFileText(merged, version); });
    case FileKind::LevelPart:
        return mergeAs(
            versions, preferred, [&](json::Node root) { return readLevelPart(root, version); },
            [&](const Level& merged) { return levelPartText(merged, version); });
    case FileKind::Territory:
        return mergeAs(
            versions, preferred, [](json::Node root) { return json::read<Territory>(root); }, territoryFileText);
    default:
        return mergeAs(versions, preferred, [](json::Node root) { return RawJson{root.dump()}; }, otherFileText);
    }
}

std::string withConflictMarkers(std::string_view ours, std::string_view theirs) {
    const Lines ourLines = linesOf(ours);
    const Lines theirLines = linesOf(theirs);
    std::span<const std::string_view> first = ourLines;
    std::span<const std::string_view> second = theirLines;
    std::string text;
    const auto take = [&text](std::span<const std::string_view>& lines, std::size_t count) {
        std::ranges::for_each(lines.first(count), [&](std::string_view line) { text += line; });
        lines = lines.subspan(count);
    };
    while (!first.empty() || !second.empty()) {
        if (!first.empty() && !second.empty() && first.front() == second.front()) {
            take(first, 1);
            second = second.subspan(1);
            continue;
        }
        const auto [ourCount, theirCount] = linesUntilAlike(first, second);
        text += "<<<<<<< ours\n";
        take(first, ourCount);
        text += "=======\n";
        take(second, theirCount);
        text += ">>>>>>> theirs\n";
    }
    return text;
}

} // namespace alcove::editor
