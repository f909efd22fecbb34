#include "formats/engine/projects.hpp"

#include "analysis/checks/check.hpp"
#include "formats/engine/link.hpp"

#include <alcove/text_file.hpp>

#include <regex>

namespace alcove::test {

namespace fs = std::filesystem;

const Game unityGame{"unity",
                     "Assets/Prefabs/Hall.prefab",
                     "Assets/Prefabs/Shuttered Hall.prefab",
                     "Assets/Prefabs/Spawner.prefab",
                     "Assets/Scenes/Keep.unity",
                     "Point (1)"};
const Game godotGame{"godot", "hall.tscn", "shuttered_hall.tscn", "spawner.tscn", "keep.tscn", "Point2"};

ProjectCopy::ProjectCopy(const fs::path& folder) {
    const fs::path source = sourceFolder() / "tests/formats/engine/fixtures" / folder;
    for (const fs::path& file : engine::filesUnder(source)) {
        writeBytes(copy_ / file.lexically_relative(source), readBytes(file));
    }
}

editor::imports::Import ProjectCopy::import(const std::string& scene, const ImportOptions& options) const {
    return convertSource(editor::imports::loadSource(copy_ / scene), options);
}

void ProjectCopy::replace(const std::string& file, std::string_view from, std::string_view to) const {
    std::string bytes = readBytes(copy_ / file);
    const std::size_t at = bytes.find(from);
    ASSERT_NE(at, std::string::npos) << file << " lacks " << from;
    writeBytes(copy_ / file, bytes.replace(at, from.size(), to));
}

void ProjectCopy::useWindowsLineEnds() const {
    for (const auto& [file, bytes] : contents()) {
        writeBytes(file, std::regex_replace(bytes, std::regex("\n"), "\r\n"));
    }
}

std::map<fs::path, std::string> ProjectCopy::contents() const {
    std::map<fs::path, std::string> files;
    for (const auto& entry : fs::recursive_directory_iterator(copy_.path())) {
        if (entry.is_regular_file()) {
            files[entry.path()] = readBytes(entry.path());
        }
    }
    return files;
}

std::map<std::string, Vec3> spawnPlaces(const Level& level) {
    const auto objects = engine::objectsOf(level);
    std::map<std::string, Vec3> places;
    for (const Room& room : level.rooms) {
        for (const Spawn& spawn : room.spawns) {
            places[objects.at({editor::ObjectKind::Spawn, spawn.id, room.id})] = baseOf(room, spawn);
        }
    }
    return places;
}

Spawn& spawnOf(Level& level, const std::string& ending) {
    for (const auto& [thing, path] : engine::objectsOf(level)) {
        if (thing.kind == editor::ObjectKind::Spawn && path.ends_with(ending)) {
            std::vector<Spawn>& spawns = level.rooms.edit(indexOfId(level.rooms, thing.room).value()).spawns;
            return spawns[indexOfId(spawns, thing.id).value()];
        }
    }
    throw std::logic_error("no spawn point ends in " + ending);
}

std::set<std::string> visibleSpawns(const Level& level) {
    std::set<std::string> paths;
    for (const editor::Finding& finding : editor::checkLevel(level, {.rules = {"visible-spawn"}})) {
        paths.insert(engine::objectsOf(level).at(finding.subject));
    }
    return paths;
}

engine::WriteBack applyEdits(const Level& level, bool inShared) {
    engine::WriteBack plan = engine::planWriteBack(level, {}, inShared);
    engine::writeBack(plan);
    return plan;
}

INSTANTIATE_TEST_SUITE_P(Engines, EachEngine, testing::Values(&unityGame, &godotGame),
                         [](const auto& test) { return test.param->folder; });

} // namespace alcove::test
