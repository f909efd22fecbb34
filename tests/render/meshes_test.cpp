#include "render/model_loader.hpp"
#include "render/shapes/shapes.hpp"
#include "support/paths.hpp"

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <cmath>

namespace alcove::editor::render {
namespace {

/// One red triangle that faces glTF's front, +z, with its apex over its +x end.
std::string triangleModel(const std::string& count = "3", const std::string& children = "[]") {
    return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0, "translation": [5, 6, 7], "children": )" +
           children + R"(}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": )" +
           count + R"(}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "corners.bin", "byteLength": 36}]})";
}

PaintedMesh loadText(const std::string& text) {
    const test::TempFolder folder;
    const auto bytes = std::bit_cast<std::array<char, 36>>(std::array<float, 9>{-1, 0, 0, 1, 0, 0, 1, 3, 0});
    test::writeBytes(folder / u8"mödel" / "corners.bin", {bytes.data(), bytes.size()});
    test::writeBytes(folder / u8"mödel" / "model.gltf", text);
    return loadModel(folder / u8"mödel" / "model.gltf");
}

TEST(Shapes, EachStaysInsideItsBody) {
    for (const std::string_view name : preview::shapeNames()) {
        const preview::Shape shape = *preview::shapeNamed(name);
        const TriangleMesh mesh = meshOf(shape).shape;
        EXPECT_FALSE(mesh.triangles.empty()) << name;
        for (const Vec3 at : mesh.vertices) {
            ASSERT_LE(fillsBox(shape) ? std::max(std::abs(at.x), std::abs(at.y)) : std::hypot(at.x, at.y), 0.5001)
                << name;
            ASSERT_NEAR(at.z, 0.5, 0.5001) << name;
        }
    }
}

TEST(Models, AreStoodUprightFacingForwardAndNotMirrored) {
    const PaintedMesh mesh = loadText(triangleModel());
    ASSERT_EQ(mesh.shape.triangles.size(), 1U);
    EXPECT_EQ(mesh.shape.triangle(0).c, (Vec3{0, 0.5, 1})); // glTF's +x is the model's left.
    EXPECT_EQ(normalized(mesh.shape.triangle(0).areaNormal()), (Vec3{1, 0, 0}));
    EXPECT_EQ(mesh.finishes[0].paint.color, (Color{1, 0, 0}));
    EXPECT_EQ(loadText("\xEF\xBB\xBF" + triangleModel()).finishes.size(), 1U);
}

TEST(Models, MayBeStripsOrFansAndHaveTwoSides) {
    const auto with = [](const std::string& key, const std::string& addition) {
        std::string text = triangleModel();
        return text.insert(text.find(key), addition);
    };
    EXPECT_EQ(loadText(with(R"("material":)", R"("mode": 5, )")).finishes.size(), 1U);
    EXPECT_EQ(loadText(with(R"("material":)", R"("mode": 6, )")).finishes.size(), 1U);
    EXPECT_EQ(loadText(with(R"("pbr)", R"("doubleSided": true, )")).finishes.size(), 2U);
}

TEST(Models, ABrokenFileGivesNoMeshAndALoopEnds) {
    EXPECT_TRUE(loadText("").finishes.empty());
    EXPECT_TRUE(loadText("glTF").finishes.empty());
    EXPECT_TRUE(loadText(triangleModel("4000")).finishes.empty());
    EXPECT_TRUE(loadText(triangleModel("99999999999")).finishes.empty());
    EXPECT_TRUE(loadText(triangleModel("3", "[0]")).finishes.empty());
    const std::string whole = triangleModel();
    for (std::size_t kept = 1; kept < whole.size(); kept += 17) {
        EXPECT_TRUE(loadText(whole.substr(0, kept)).finishes.empty());
    }
}

} // namespace
} // namespace alcove::editor::render
