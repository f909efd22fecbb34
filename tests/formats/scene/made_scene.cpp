#include "formats/scene/made_scene.hpp"

#include "support/paths.hpp"

#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

namespace alcove::test {

MadeGltf::MadeGltf() : json{{"asset", {{"version", "2.0"}}}, {"buffers", {{{"uri", "data.bin"}}}}} {
    const std::size_t corners = addFloats({0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 1, 1, 0, 0, 1, 0, 1, 1, 1, 0, 1, 1, 1});
    const std::size_t indices = addAccessor<std::uint8_t>(
        {0, 1, 3, 0, 3, 2, 4, 6, 7, 4, 7, 5, 0, 4, 5, 0, 5, 1, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 5, 7, 1, 7, 3},
        5121, "SCALAR");
    add("meshes", {{"primitives", {{{"attributes", {{"POSITION", corners}}}, {"indices", indices}}}}});
    addBox("Floor", {0, -7, -0.2}, {14, 7, 0});
}

std::size_t MadeGltf::addView(std::string_view data) {
    const std::size_t start = bytes.size();
    bytes.append(data).append((4 - data.size() % 4) % 4, '\0');
    json["buffers"][0]["byteLength"] = bytes.size();
    return add("bufferViews", {{"buffer", 0}, {"byteOffset", start}, {"byteLength", data.size()}});
}

std::size_t MadeGltf::add(const std::string& list, const Json& item) {
    json[list].push_back(item);
    if (list == "nodes") {
        json["scenes"][0]["nodes"].push_back(json[list].size() - 1);
    }
    return json[list].size() - 1;
}

Json& MadeGltf::addBox(const std::string& name, Vec3 low, Vec3 high) {
    Json& node = addMarker(name, {low.x, high.y, low.z});
    node["mesh"] = 0;
    node["scale"] = {high.x - low.x, high.z - low.z, high.y - low.y};
    return node;
}

Json& MadeGltf::addMarker(const std::string& name, Vec3 at) {
    add("nodes", {{"name", name}, {"translation", {at.x, at.z, -at.y}}});
    return json["nodes"].back();
}

Json& MadeGltf::addScreen(const Json& primitive) {
    add("nodes", {{"name", "Screen"}, {"mesh", add("meshes", {{"primitives", Json::array({primitive})}})}});
    return json["nodes"].back();
}

Import MadeGltf::import(const ImportOptions& options) const {
    return importBytes("made.gltf", json.dump(), options, {{"data.bin", bytes}});
}

std::string MadeGltf::refusal() const {
    try {
        import();
        return {};
    } catch (const InputError& error) {
        return error.what();
    }
}

Import importBytes(const std::string& name, const std::string& bytes, const ImportOptions& options,
                   const std::map<std::string, std::string>& others) {
    const auto readLinked = [&](const std::filesystem::path& path) {
        const auto found = others.find(toUtf8(path));
        return found == others.end() ? std::nullopt : std::optional(found->second);
    };
    Import made = convertSource(editor::imports::readSource({name, bytes, readLinked}), options);
    EXPECT_EQ(levelToText(parseLevel(levelToText(made.level), "saved")), levelToText(made.level));
    return made;
}

std::string refusalOfBytes(const std::string& name, const std::string& bytes) {
    try {
        importBytes(name, bytes);
        return {};
    } catch (const InputError& error) {
        return error.what();
    }
}

std::string sampleText(const std::string& name) {
    return readBytes(sourceFolder() / "tests/formats/importing/fixtures" / name);
}

std::string changed(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    EXPECT_NE(at, std::string::npos) << from;
    return at == std::string::npos ? text : text.replace(at, from.size(), to);
}

bool hides(const Level& level, Vec3 eye, Vec3 target) {
    return LevelIndex(level).structures().firstHit(eye, target, Blocking::Sight).has_value();
}

bool stops(const Level& level, Vec3 from, Vec3 to) {
    return LevelIndex(level).structures().firstHit(from, to, Blocking::Movement).has_value();
}

Box3 placedBounds(const Level& level, const std::string& structure) {
    TriangleMesh placed;
    if (const Structure* found = findById(level.structures, structure)) {
        placed.append(findById(level.meshes, found->mesh)->shape, found->transform);
    }
    return placed.bounds();
}

const Room* roomOfSpawn(const Level& level, const std::string& spawn) {
    for (const Room& room : level.rooms) {
        if (findById(room.spawns, spawn) != nullptr) {
            return &room;
        }
    }
    return nullptr;
}

Vec3 feetOfSpawn(const Level& level, const std::string& spawn) {
    const Room* room = roomOfSpawn(level, spawn);
    return room != nullptr ? baseOf(*room, *findById(room->spawns, spawn)) : Box3().min;
}

} // namespace alcove::test
