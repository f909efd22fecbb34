#include "formats/scene/made_scene.hpp"
#include "formats/scene/model_file.hpp"
#include "support/paths.hpp"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

namespace alcove::test {
namespace {

using namespace testing;

// A screen at x = 7, 3 m wide and high, whose front is to the west.
const std::vector<float> screenStrip{7, 0, -1.5, 7, 0, 1.5, 7, 3, -1.5, 7, 3, 1.5};
const Vec3 westEye{3, 0.2, 1.7};
const Vec3 eastEye{11, 0.2, 1.7};

Json screenOf(MadeGltf& gltf, const Json& material = {}) {
    Json primitive{{"attributes", {{"POSITION", gltf.addFloats(screenStrip)}}}, {"mode", 5}};
    if (!material.is_null()) {
        primitive["material"] = gltf.add("materials", material);
    }
    return primitive;
}

void expectWholeScreen(const MadeGltf& gltf) {
    const Level level = gltf.import().level;
    EXPECT_THAT(placedBounds(level, "src-screen"), spans({7, -1.5, 0}, {7, 1.5, 3}));
    for (const Vec3 corner : {Vec3{7, -1.4, 0.2}, {7, 1.4, 0.2}, {7, -1.4, 2.8}, {7, 1.4, 2.8}}) {
        EXPECT_TRUE(hides(level, corner - Vec3{1, 0, 0}, corner + Vec3{1, 0, 0}));
        EXPECT_FALSE(hides(level, corner + Vec3{1, 0, 0}, corner - Vec3{1, 0, 0}));
    }
}

TEST(GltfData, AStripAndAFanKeepTheirFronts) {
    MadeGltf strip;
    strip.addScreen(screenOf(strip));
    expectWholeScreen(strip);
    MadeGltf fan;
    Json primitive = screenOf(fan);
    primitive.update({{"mode", 6}, {"indices", fan.addAccessor<std::uint16_t>({0, 1, 3, 2}, 5123, "SCALAR")}});
    fan.addScreen(primitive);
    expectWholeScreen(fan);
}

TEST(GltfData, SparseValuesFillAnAccessorWithNoView) {
    MadeGltf gltf;
    const Json primitive = screenOf(gltf);
    const std::size_t targets = gltf.addView(std::string("\0\1\2\3", 4));
    Json& accessor = gltf.json["accessors"].back();
    accessor["sparse"] = {{"count", 4},
                          {"indices", {{"bufferView", targets}, {"componentType", 5121}}},
                          {"values", {{"bufferView", accessor["bufferView"]}}}};
    accessor.erase("bufferView");
    gltf.addScreen(primitive);
    expectWholeScreen(gltf);
    gltf.bytes.back() = 4;
    EXPECT_THAT(gltf.refusal(), HasSubstr("sparse.indices: an index names an element"));
}

TEST(GltfData, QuantisedPositionsAreNormalised) {
    MadeGltf gltf;
    const std::size_t positions =
        gltf.addAccessor<std::int16_t>({0, 0, -32768, 0, 0, 32767, 0, 32767, -32767, 0, 32767, 32767}, 5122, "VEC3");
    gltf.json["accessors"].back()["normalized"] = true;
    gltf.json["extensionsRequired"] = {"KHR_mesh_quantization"};
    gltf.addScreen({{"attributes", {{"POSITION", positions}}}, {"mode", 5}})
        .update({{"translation", {7, 0, 0}}, {"scale", {1, 3, 1.5}}});
    expectWholeScreen(gltf);
}

TEST(GltfData, MeshoptIsUnpackedFromBehindItsEmptyBuffer) {
    MadeGltf gltf;
    std::vector<unsigned char> packed(1000);
    const auto addPacked = [&](std::size_t size, const char* mode, int count, int stride) {
        Json source = gltf.json["bufferViews"][gltf.addView({reinterpret_cast<char*>(packed.data()), size})];
        source.update({{"mode", mode}, {"count", count}, {"byteStride", stride}});
        return gltf.add(
            "bufferViews",
            {{"buffer", 1}, {"byteLength", count * stride}, {"extensions", {{"EXT_meshopt_compression", source}}}});
    };
    const std::array<unsigned, 6> corners{0, 1, 2, 2, 1, 3};
    const std::size_t places = addPacked(
        meshopt_encodeVertexBuffer(packed.data(), packed.size(), screenStrip.data(), 4, 12), "ATTRIBUTES", 4, 12);
    const std::size_t indices =
        addPacked(meshopt_encodeIndexBuffer(packed.data(), packed.size(), corners.data(), 6), "TRIANGLES", 6, 2);
    gltf.add("buffers", {{"byteLength", 60}});
    gltf.json["extensionsRequired"] = {"EXT_meshopt_compression"};
    const auto accessor = [&](std::size_t view, int type, const char* shape, int count) {
        return gltf.add("accessors",
                        {{"bufferView", view}, {"componentType", type}, {"type", shape}, {"count", count}});
    };
    gltf.addScreen({{"attributes", {{"POSITION", accessor(places, 5126, "VEC3", 4)}}},
                    {"indices", accessor(indices, 5123, "SCALAR", 6)}});
    expectWholeScreen(gltf);
    gltf.json["bufferViews"][indices]["extensions"]["EXT_meshopt_compression"]["byteStride"] = 3;
    EXPECT_THAT(gltf.refusal(), HasSubstr("meshopt data is damaged"));
}

TEST(GltfData, DracoIsUnpacked) {
    draco::TriangleSoupMeshBuilder soup;
    soup.Start(2);
    const int position = soup.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    soup.SetAttributeValuesForFace(position, draco::FaceIndex(0), screenStrip.data(), &screenStrip[3], &screenStrip[6]);
    soup.SetAttributeValuesForFace(position, draco::FaceIndex(1), &screenStrip[6], &screenStrip[3], &screenStrip[9]);
    draco::EncoderBuffer packed;
    ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*soup.Finalize(), &packed).ok());
    MadeGltf gltf;
    const std::size_t view = gltf.addView({packed.data(), packed.size()});
    gltf.json["extensionsRequired"] = {"KHR_draco_mesh_compression"};
    gltf.addScreen(
        {{"attributes",
          {{"POSITION", gltf.add("accessors", {{"componentType", 5126}, {"type", "VEC3"}, {"count", 4}})}}},
         {"indices", gltf.add("accessors", {{"componentType", 5123}, {"type", "SCALAR"}, {"count", 6}})},
         {"extensions", {{"KHR_draco_mesh_compression", {{"bufferView", view}, {"attributes", {{"POSITION", 0}}}}}}}});
    expectWholeScreen(gltf);
    gltf.json["bufferViews"][view]["byteLength"] = 20;
    EXPECT_THAT(gltf.refusal(), HasSubstr("Draco data is damaged"));
}

TEST(GltfPose, InstancesStandWhereTheyAreListed) {
    MadeGltf gltf;
    const Json attributes{{"TRANSLATION", gltf.addFloats({0, 0, -5, 0, 0, 5})},
                          {"SCALE", gltf.addFloats({1, 3, 1, 1, 2, 1})}};
    gltf.addMarker("Pillars", {7, 0, 0})
        .update({{"mesh", 0}, {"extensions", {{"EXT_mesh_gpu_instancing", {{"attributes", attributes}}}}}});
    const Level level = gltf.import().level;
    EXPECT_THAT(placedBounds(level, "src-pillars"), spans({7, 4, 0}, {8, 5, 3}));
    EXPECT_THAT(placedBounds(level, "src-pillars-2"), spans({7, -6, 0}, {8, -5, 2}));
    EXPECT_EQ(level.structures.size(), 3);
    gltf.json["accessors"].back()["count"] = 1'000'000;
    EXPECT_THAT(gltf.refusal(), HasSubstr("the limit is 200000 objects"));
}

TEST(GltfPose, DefaultMorphWeightsApplyAndANodesOwnComeFirst) {
    MadeGltf gltf;
    Json primitive = screenOf(gltf);
    primitive["targets"] = {{{"POSITION", gltf.addFloats({0, 0, 0, 0, 0, 0, 0, -2, 0, 0, -2, 0})}}};
    gltf.addScreen(primitive);
    gltf.json["meshes"].back()["weights"] = {1};
    EXPECT_EQ(placedBounds(gltf.import().level, "src-screen").max.z, 1);
    gltf.json["nodes"].back()["weights"] = {0.25};
    EXPECT_EQ(placedBounds(gltf.import().level, "src-screen").max.z, 2.5);
}

TEST(GltfPose, JointsPlaceASkinAndItsNodeDoesNot) {
    MadeGltf gltf;
    Json primitive = screenOf(gltf);
    primitive["attributes"]["JOINTS_0"] = gltf.addAccessor(std::vector<std::uint8_t>(16), 5121, "VEC4");
    primitive["attributes"]["WEIGHTS_0"] = gltf.addFloats({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, "VEC4");
    gltf.addScreen(primitive).update({{"skin", 0}, {"translation", {0, 0, 4}}});
    gltf.addMarker("Bone", {3, 0, 0});
    gltf.add("skins",
             {{"joints", {2}},
              {"inverseBindMatrices", gltf.addFloats({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -3, 0, 0, 1}, "MAT4")}});
    expectWholeScreen(gltf);
    gltf.add("animations", {{"channels", {{{"target", {{"node", 2}, {"path", "rotation"}}}}}}});
    EXPECT_FALSE(hides(gltf.import().level, westEye, eastEye)) << "its joint moves";
}

TEST(GltfCover, OnlyOpaqueMaterialsHideAndDoubleSidedOnesFromBehind) {
    const auto imported = [](const Json& material) {
        MadeGltf gltf;
        gltf.addScreen(screenOf(gltf, material));
        return gltf.import();
    };
    EXPECT_TRUE(hides(imported({{"doubleSided", true}}).level, eastEye, westEye));
    const std::map<std::string, Json> clear{
        {"blended", {{"alphaMode", "BLEND"}}},
        {"masked", {{"alphaMode", "MASK"}}},
        {"glass", {{"extensions", {{"KHR_materials_transmission", {{"transmissionFactor", 0.5}}}}}}}};
    for (const auto& [why, material] : clear) {
        const Import made = imported(material);
        EXPECT_FALSE(hides(made.level, westEye, eastEye)) << why;
        EXPECT_TRUE(stops(made.level, westEye, eastEye)) << why;
        EXPECT_THAT(made.report.skipped, hasLineWith("as cover", why, "Screen"));
    }
}

TEST(GltfCover, APaneInAnOpaqueFrameIsSeenThrough) {
    MadeGltf gltf;
    gltf.addScreen(screenOf(gltf, {{"alphaMode", "BLEND"}}));
    gltf.json["meshes"][1]["primitives"].push_back(gltf.json["meshes"][0]["primitives"][0]);
    const Level level = gltf.import().level;
    EXPECT_FALSE(hides(level, westEye, eastEye));
    EXPECT_TRUE(hides(level, {3, -0.5, 0.5}, {-3, -0.5, 0.5}));
}

TEST(GltfCover, WhatIsNeverDrawnHidesNothing) {
    const std::map<std::string, bool> isSolid{{"Fence-colonly.001", true},
                                              {"UCX_Fence_01", true},
                                              {"Level-navmesh", false},
                                              {"Fence_LOD1", false},
                                              {"Gate", false}};
    for (const auto& [name, solid] : isSolid) {
        MadeGltf gltf;
        gltf.addScreen(screenOf(gltf))["name"] = name;
        const Import made = gltf.import();
        EXPECT_FALSE(hides(made.level, westEye, eastEye)) << name;
        EXPECT_EQ(stops(made.level, westEye, eastEye), solid) << name;
        EXPECT_THAT(made.report.skipped, hasLineWith("as cover", name.substr(0, 4)));
    }
}

TEST(GltfCover, AHiddenOrAnimatedParentTakesItsChildrenWithIt) {
    MadeGltf gltf;
    gltf.addScreen(screenOf(gltf));
    gltf.json["scenes"][0]["nodes"].erase(1);
    gltf.addMarker("Holder", {})["children"] = {1};
    ASSERT_TRUE(hides(gltf.import().level, westEye, eastEye));
    MadeGltf hidden = gltf;
    hidden.json["nodes"][2]["extensions"] = {{"KHR_node_visibility", {{"visible", false}}}};
    EXPECT_FALSE(hides(hidden.import().level, westEye, eastEye));
    gltf.add("animations", {{"channels", {{{"target", {{"node", 2}, {"path", "translation"}}}}}}});
    EXPECT_FALSE(hides(gltf.import().level, westEye, eastEye));
    EXPECT_FALSE(stops(gltf.import().level, westEye, eastEye));
}

TEST(GltfCover, AnObstacleIsChosenBySelector) {
    MadeGltf gltf;
    gltf.addScreen(screenOf(gltf));
    const Level level = gltf.import({.choices = {{Role::Obstacles, {"name:Screen"}}}}).level;
    EXPECT_FALSE(hides(level, westEye, eastEye));
    EXPECT_TRUE(stops(level, westEye, eastEye));
}

TEST(GltfExtensions, AnUnknownOneIsRefusedIfRequiredAndReportedIfNot) {
    MadeGltf gltf;
    gltf.json["extensionsUsed"] = {"ACME_holes"};
    EXPECT_THAT(gltf.import().report.skipped, hasLineWith("ACME_holes"));
    gltf.json["extensionsRequired"] = {"ACME_holes"};
    EXPECT_THAT(gltf.refusal(), HasSubstr("made.gltf: extensionsRequired[0]: ACME_holes is not supported"));
}

TEST(BadMesh, MirroredFlattenedAndDoubledTrianglesGiveTheRightScreen) {
    MadeGltf mirrored;
    mirrored.addScreen(screenOf(mirrored))["scale"] = {1, 1, -1};
    expectWholeScreen(mirrored);
    MadeGltf flattened;
    flattened.addScreen(screenOf(flattened)).update({{"scale", {0, 1, 1}}, {"translation", {7, 0, 0}}});
    expectWholeScreen(flattened);
    flattened.json["nodes"].back()["scale"] = {0, 0, 0};
    EXPECT_EQ(flattened.import().level.structures.size(), 1);
    MadeGltf doubled;
    Json primitive = screenOf(doubled);
    primitive.update(
        {{"mode", 4},
         {"indices", doubled.addAccessor<std::uint8_t>({0, 1, 2, 2, 1, 3, 1, 2, 0, 3, 3, 1}, 5121, "SCALAR")}});
    doubled.addScreen(primitive);
    expectWholeScreen(doubled);
    EXPECT_THAT(doubled.import().report.skipped, hasLineWith("2 triangles with no area, or given twice"));
}

TEST(BadMesh, IsRefusedWithItsPlaceAndCause) {
    const std::vector<std::tuple<std::string, Json, std::string>> damages{
        {"/accessors/0/count", 7, "indices: an index names vertex 7"},
        {"/accessors/0/byteOffset", -4, "accessors[0]: it reaches past the end"},
        {"/accessors/0/bufferView", 9, "there is no bufferViews[9]"},
        {"/accessors/0/type", "VEC2", "accessors[0]: it has the wrong type"},
        {"/accessors/0/componentType", 5124, "not one of glTF's component types"},
        {"/bufferViews/0/byteLength", 9999, "bufferViews[0]: it reaches past the end"},
        {"/buffers/0/uri", "gone.bin", "missing: gone.bin"},
        {"/meshes/0/primitives/0/material", 0, "there is no materials[0]"},
        {"/nodes/0/mesh", "cube", "nodes[0].mesh"},
        {"/nodes/0/children", {0}, "its own ancestor"},
        {"/nodes/0/scale", {1e300, 1, 1}, "nodes[0]: it reaches more than"},
        {"/nodes/0/scale", {9000, 1, 9000}, "km² of floor"}};
    for (const auto& [pointer, value, message] : damages) {
        MadeGltf gltf;
        gltf.json[Json::json_pointer(pointer)] = value;
        EXPECT_THAT(gltf.refusal(), AllOf(StartsWith("made.gltf: "), HasSubstr(message))) << pointer;
    }
    MadeGltf gltf;
    gltf.bytes.replace(0, 4, "\xFF\xFF\xFF\x7F");
    EXPECT_THAT(gltf.refusal(), HasSubstr("accessors[0]: it holds a number that is not finite"));
}

TEST(ModelFile, IsLoadedInPlaceAndInColourOrSaysWhyNot) {
    using namespace editor::imports;
    MadeGltf gltf;
    gltf.addScreen(screenOf(gltf, {{"pbrMetallicRoughness", {{"baseColorFactor", {1, 0, 0, 1}}}}}));
    gltf.addBox("UCX_Screen", {0, 0, 0}, {1, 1, 50});
    const TempFolder folder;
    writeBytes(folder / "a.gltf", gltf.json.dump());
    EXPECT_THAT(whyUnreadable(folder / "a.gltf"), Optional(HasSubstr("missing: data.bin")));
    writeBytes(folder / "data.bin", gltf.bytes);
    EXPECT_EQ(whyUnreadable(folder / "a.gltf"), std::nullopt);
    EXPECT_THAT(loadModelMesh(folder / "a.gltf").bounds(), spans({0, -7, -0.2}, {14, 7, 3}));
    EXPECT_THAT(loadModelParts(folder / "a.gltf", SceneDetail::Colors).at(1).colors,
                ElementsAre(Color{1, 0, 0}, Color{1, 0, 0}));
}

} // namespace
} // namespace alcove::test
