#include "formats/exporting/exported.hpp"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

namespace alcove::test {
namespace {

using Json = nlohmann::json;

/// A loft at 4 m with a spawn on a plinth, a rail, and a 1 by 2 by 3 m block turned a quarter about (20, 30, 5).
Level loftLevel() {
    Level level = emptyLevel();
    level.ground = false;
    level.rooms.push_back({.id = "loft",
                           .outline = rectangle({{0, 0}, {8, 6}}),
                           .doors = {{"d", {{2, 0}, {4, 0}}}},
                           .spawns = {{.id = "s", .at = {7, 5}, .elevation = 5.25}},
                           .elevation = 4,
                           .height = 3});
    level.rooms.edit(0).spawns[0].extras.properties = {{"loot", RawJson{"[[], null, 76561198000000001]"}}};
    level.walls.push_back({.id = "rail", .points = {{0, 6}, {8, 6}}, .height = 1, .room = "loft"});
    level.meshes.push_back({"block", TriangleMesh::prism(rectangle({{0, 0}, {1, 2}}), 0, 3)});
    level.structures.push_back({"b", "block", Affine::moving({20, 30, 5}) * Affine::turning(90)});
    return level;
}

TEST_F(Exported, EngineSpaceHasElevationsAndEachStructuresTransform) {
    const Json level = Json::parse(readBytes(write(loftLevel(), "level", "a.json", "unity")));
    EXPECT_EQ(level["rooms"][0]["spawns"][0]["engineSpace"]["position"], Json({7, 5.25, 5}));
    EXPECT_EQ(level["rooms"][0]["doors"][0]["engineSpace"]["position"], Json({3, 4, 0}));
    EXPECT_EQ(level["walls"][0]["engineSpace"]["points"][1], Json({8, 4, 6}));
    EXPECT_EQ(level["structures"][0]["engineSpace"]["transform"], Json({0, -1, 0, 20, 0, 0, 1, 5, 1, 0, 0, 30}));
    EXPECT_EQ(loadLevel(folder / "a.json"), loftLevel());
}

TEST_F(Exported, GltfHasElevationsAndKeepsPropertiesExactly) {
    const std::string glb = readBytes(write(loftLevel(), "gltf", "a.glb"));
    Json document;
    std::istringstream(glb.substr(20)) >> document;
    std::map<std::string, Json> nodes;
    for (const Json& node : document["nodes"]) {
        nodes[node["name"]] = node;
    }
    EXPECT_EQ(nodes["Spawn_s"]["translation"], Json({7, 5.25, -5}));
    EXPECT_EQ(nodes["Trigger_loft"]["translation"], Json({4, 5.5, -3}));
    EXPECT_EQ(nodes["Wall_rail"]["translation"], Json({0, 4, -6}));
    EXPECT_EQ(nodes["Spawn_s"]["extras"]["properties"]["loot"].dump(), "[[],null,76561198000000001]");
    EXPECT_EQ(nodes["Spawn_s"]["extras"]["allowed"], Json::array());
    EXPECT_FALSE(nodes.contains("Floor_loft")) << "the level gives it none";
}

TEST_F(Exported, AssimpFindsAStructureWhereItStandsTurnedOrSheared) {
    if (!hasTool("assimp")) {
        GTEST_SKIP() << "needs assimp-utils";
    }
    Level level = loftLevel();
    level.walls.clear();
    const auto bounds = [&] {
        return runTool({"assimp", "info", write(level, "gltf", "a.glb").string(), "--raw"}).output;
    };
    using testing::HasSubstr;
    EXPECT_THAT(bounds(), testing::AllOf(HasSubstr("(18.000000 5.000000 -31.000000)"),
                                         HasSubstr("(20.000000 8.000000 -30.000000)")));
    level.structures.edit(0).transform = Affine::fromAxes({1, 0, 0}, {0, 1, 0}, {1, 0, 1}, {1, 1, 1});
    EXPECT_THAT(bounds(),
                testing::AllOf(HasSubstr("(1.000000 1.000000 -3.000000)"), HasSubstr("(5.000000 4.000000 -1.000000)")));
}

TEST_F(Exported, TiledObjectsSayHowHighTheyStand) {
    pugi::xml_document map;
    ASSERT_TRUE(map.load_file(write(loftLevel(), "tiled", "a.tmx").c_str()));
    const auto elevation = [&](const std::string& name) {
        return map.select_node(("//object[@name='" + name + "']//*[@name='elevation']/@value").c_str())
            .attribute()
            .as_double();
    };
    EXPECT_EQ(elevation("s"), 5.25);
    EXPECT_EQ(elevation("d"), 4);
    EXPECT_EQ(elevation("rail"), 4);
    EXPECT_EQ(elevation("b"), 5);
}

} // namespace
} // namespace alcove::test
