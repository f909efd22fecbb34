#include "formats/exporting/exported.hpp"
#include "formats/junit/junit.hpp"

#include <pugixml.hpp>
#include <stb_image.h>
#include <tiny_gltf.h>

namespace alcove::test {
namespace {

using namespace editor;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Exported, EveryFormatWarnsOfErrorsAndStrictWritesNothing) {
    for (const Exporter& exporter : allExporters()) {
        SCOPED_TRACE(exporter.id);
        ExportRequest request{exporter.id, folder / ("hall" + exporter.extensions.front()), "", true};
        EXPECT_THAT(exportLevel(pillarHall(), request).warning, HasSubstr("not written"));
        EXPECT_FALSE(std::filesystem::exists(request.file));
        request.strict = false;
        EXPECT_THAT(exportLevel(pillarHall(), request).warning, HasSubstr("is visible from"));
        EXPECT_EQ(readBytes(request.file), readBytes(write(pillarHall(), exporter.id, "again")));
        EXPECT_FALSE(readBytes(write({}, exporter.id, "empty")).empty());
    }
}

tinygltf::Model readGlb(const std::filesystem::path& file) {
    tinygltf::Model model;
    std::string error;
    std::string warning;
    EXPECT_TRUE(tinygltf::TinyGLTF().LoadBinaryFromFile(&model, &error, &warning, file.string())) << error;
    return model;
}

tinygltf::Node nodeCalled(const tinygltf::Model& model, const std::string& name) {
    const auto found = std::ranges::find(model.nodes, name, &tinygltf::Node::name);
    return found != model.nodes.end() ? *found : throw std::runtime_error("no node called " + name);
}

TEST_F(Exported, GltfHasNamedNodesWithExtrasAndLights) {
    const tinygltf::Model model = readGlb(write(everyKeyLevel(), "gltf", "a.glb"));
    const tinygltf::Node spawn = nodeCalled(model, "Spawn_s1");
    EXPECT_THAT(spawn.translation, ElementsAre(8, 0, -6.5));
    // It faces west, which is -X: a quarter turn clockwise from +Z.
    EXPECT_THAT(spawn.rotation, ElementsAre(0, DoubleNear(-0.7071, 1e-4), 0, DoubleNear(0.7071, 1e-4)));
    EXPECT_EQ(spawn.extras.Get("properties").Get("wave").GetNumberAsInt(), 2);
    EXPECT_EQ(nodeCalled(model, "Trigger_last").extras.Get("territory").Get<std::string>(), "zone");
    EXPECT_TRUE(nodeCalled(model, "Door_south").extras.Get("properties").Get("locked").Get<bool>());
    EXPECT_TRUE(nodeCalled(model, "Territory_undead").extras.Get("territory").Has("enemies"));
    EXPECT_THAT(nodeCalled(model, "Torch_t1").translation, ElementsAre(5, 2, -7.9));
    ASSERT_EQ(model.lights.size(), 2U);
    EXPECT_EQ(model.lights[1].range, 6);
}

TEST_F(Exported, AssimpFindsTheGreyboxWhereItShouldBeAtFourRotations) {
    if (!hasTool("assimp")) {
        GTEST_SKIP() << "needs assimp-utils";
    }
    const std::array<std::array<const char*, 2>, 4> corners{{
        {"(10.000000 0.000000 -24.000000)", "(16.000000 3.000000 -20.000000)"},
        {"(6.000000 0.000000 -26.000000)", "(10.000000 3.000000 -20.000000)"},
        {"(4.000000 0.000000 -20.000000)", "(10.000000 3.000000 -16.000000)"},
        {"(10.000000 0.000000 -20.000000)", "(14.000000 3.000000 -14.000000)"},
    }};
    double turn = 0;
    for (const auto& [least, most] : corners) {
        const ToolRun run = runTool({"assimp", "info", write(turnedCorner(turn), "gltf", "a.glb").string(), "--raw"});
        EXPECT_THAT(run.output, testing::AllOf(HasSubstr(least), HasSubstr(most), HasSubstr("Spawn_r/s")));
        turn += 90;
    }
}

TEST_F(Exported, TiledItselfReadsBothOfItsFormatsAlike) {
    if (!hasTool("tiled")) {
        GTEST_SKIP() << "needs tiled";
    }
    const auto resaved = [&](const std::string& name) {
        const ToolRun run = runTool({"env", "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME=" + folder.path().string(),
                                     "tiled", "--export-map", "tmx", write(everyKeyLevel(), "tiled", name).string(),
                                     (folder / "out.tmx").string()});
        EXPECT_EQ(run.exitCode, 0) << run.output;
        return readBytes(folder / "out.tmx");
    };
    const std::string text = resaved("a.tmx");
    EXPECT_EQ(resaved("a.tmj"), text);
    EXPECT_THAT(text, HasSubstr(R"(<object id="9" name="south" type="door")"));
}

TEST_F(Exported, TiledObjectsAreNamedPlacedAndKeepTheirProperties) {
    pugi::xml_document map;
    ASSERT_TRUE(map.load_file(write(everyKeyLevel(), "tiled", "a.tmx").c_str()));
    const auto value = [&](const std::string& path) { return map.select_node(path.c_str()).attribute(); };
    const std::string spawn = "//object[@type='spawn'][@name='s1']";
    EXPECT_EQ(value("/map/properties/*[@name='originX']/@value").as_double() + value(spawn + "/@x").as_double() / 32,
              8);
    EXPECT_EQ(value("/map/properties/*[@name='originY']/@value").as_double() - value(spawn + "/@y").as_double() / 32,
              6.5);
    EXPECT_STREQ(value(spawn + "//*[@name='wave'][@type='float']/@value").value(), "2");
    EXPECT_STREQ(value("//object[@name='hall']//*[@name='name']/@value").value(), "a <b> & \"c\"\n");
    EXPECT_STREQ(value("//object[@name='hall']/polygon/@points").value(), "0,0 320,0 320,-256 0,-256");
}

/// How many pixels are the red of an error.
int errorPixelsIn(const std::filesystem::path& file) {
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load(file.string().c_str(), &width, &height, nullptr, 3), stbi_image_free);
    int count = 0;
    for (std::ptrdiff_t index = 0; index < std::ptrdiff_t{width} * height; ++index) {
        const stbi_uc* pixel = pixels.get() + 3 * index;
        count += pixel[0] > 200 && pixel[1] < 60 && pixel[2] < 60 ? 1 : 0;
    }
    return count;
}

TEST_F(Exported, ThePlanDrawsEachSightLine) {
    const auto redWith = [&](double length) {
        const Level level = pillarHall();
        const std::array findings{Finding{.severity = Severity::Error,
                                          .subject = {ObjectKind::Spawn, "open"},
                                          .sight = SightEvidence{.eye = {8, 1}, .target = {8, 1 + length}}}};
        writeBytes(folder / "a.png", planExporter().write({level, findings}));
        return errorPixelsIn(folder / "a.png");
    };
    // Five more metres, at 48 pixels a metre and two or three wide.
    EXPECT_THAT(redWith(7) - redWith(2), testing::AllOf(testing::Ge(240 * 2), testing::Le(240 * 3)));
}

TEST(JunitReport, FailsErrorsSkipsWaiversAndKeepsTextAsText) {
    const std::vector<CheckedSuite> suites{
        {"crypt",
         {{"visible-spawn", Severity::Error, "<b> & \"c\" ]]>\x01\xFF", {ObjectKind::Spawn, "s1", "hall"}},
          {"no-start", Severity::Warning, "No start"},
          {.rule = "visible-spawn", .severity = Severity::Error, .waivedBecause = "On purpose"}}},
        {"clean"}};
    pugi::xml_document report;
    ASSERT_TRUE(report.load_string(junitReport(suites).c_str()));
    const auto query = [&](const char* path) { return pugi::xpath_query(path).evaluate_string(report); };
    EXPECT_EQ(query("concat(//testsuite/@tests, //testsuite/@failures, //testsuite/@skipped)"), "311");
    EXPECT_EQ(query("//testcase[@name='visible-spawn: s1 in hall']/failure/@message"), "<b> & \"c\" ]]> ?");
    EXPECT_EQ(query("count(//testsuite[@name='clean']/testcase)"), "1");
}

} // namespace
} // namespace alcove::test
