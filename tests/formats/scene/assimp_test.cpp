#include "formats/scene/made_scene.hpp"
#include "support/paths.hpp"

namespace alcove::test {
namespace {

using namespace testing;

Import importCourt(const std::string& text = sampleText("court.obj")) {
    return importBytes("court.obj", text, {}, {{"court.mtl", sampleText("court.mtl")}});
}

TEST(Obj, HasYUpAndMaterialsThatSayWhatHides) {
    const Import made = importCourt();
    EXPECT_THAT(placedBounds(made.level, "src-floor"), spans({0, 0, 0}, {12, 8, 0}));
    EXPECT_THAT(feetOfSpawn(made.level, "spawn-orc"), isNear(Vec3{10, 5, 0.5}));
    EXPECT_TRUE(hides(made.level, {2, 5, 1}, {10, 5, 1}));
    EXPECT_FALSE(hides(made.level, {10, 5, 1}, {2, 5, 1})) << "an engine culls the back";
    EXPECT_FALSE(hides(made.level, {2, 3, 1}, {10, 3, 1}));
    EXPECT_TRUE(stops(made.level, {2, 3, 1}, {10, 3, 1}));
}

TEST(Obj, KeepsAMaterialWhoseNameHasSpacesAfterIt) {
    const Import made = importCourt(changed(sampleText("court.obj"), "usemtl pane", "usemtl pane \t"));
    EXPECT_FALSE(hides(made.level, {2, 3, 1}, {10, 3, 1}));
}

TEST(Obj, SaysThatItsMaterialsAreMissing) {
    EXPECT_THAT(importBytes("court.obj", sampleText("court.obj")).report.skipped, hasLineWith("court.mtl", "opaque"));
}

TEST(Obj, TakesNamesInWindows1252) {
    EXPECT_TRUE(
        indexOfId(importCourt(changed(sampleText("court.obj"), "Screen", "S\xE4ule")).level.structures, "src-säule"));
}

TEST(Obj, IsRefusedForABadIndexOrNumber) {
    EXPECT_THAT(refusalOfBytes("a.obj", changed(sampleText("court.obj"), "f 1 2 3 4", "f 1 2 3 99")),
                AllOf(StartsWith("a.obj: "), HasSubstr("index")));
    EXPECT_THAT(refusalOfBytes("a.obj", changed(sampleText("court.obj"), "v 12 0 0", "v nan 0 0")),
                HasSubstr("a.obj: Floor: a vertex holds a number that is not finite"));
}

/// The second was saved as binary by Blender, from the same scene with y up.
class Fbx : public TestWithParam<const char*> {};

TEST_P(Fbx, FollowsItsUnitAxesAndProperties) {
    const Import made = importBytes("a.fbx", readBytes(sourceFolder() / "tests/formats" / GetParam()));
    EXPECT_THAT(placedBounds(made.level, "src-floor"), spans({0, 0, 0}, {12, 8, 0}));
    EXPECT_THAT(feetOfSpawn(made.level, "spawn-orc"), isNear(Vec3{10, 5, 0.5}));
    EXPECT_THAT(roomOfSpawn(made.level, "spawn-orc")->spawns.at(0).extras.properties,
                ElementsAre(Property{"health", 40.0}));
    EXPECT_EQ(roomOfSpawn(made.level, "spawn-orc")->spawns.at(0).facing, -90);
    EXPECT_TRUE(hides(made.level, {2, 1, 1}, {10, 1, 1}));
    EXPECT_FALSE(hides(made.level, {2, 4, 1}, {10, 4, 1})) << "the same mesh, as glass";
    EXPECT_FALSE(hides(made.level, {2, 7, 1}, {10, 7, 1})) << "the same mesh, hidden";
    EXPECT_THAT(made.report.skipped, AllOf(hasLineWith("as cover", "Pane"), hasLineWith("hidden", "Draft")));
}

INSTANTIATE_TEST_SUITE_P(Encodings, Fbx, Values("importing/fixtures/terrace.fbx", "scene/fixtures/terrace-binary.fbx"),
                         [](const auto& test) { return test.index == 0 ? "Text" : "Binary"; });

} // namespace
} // namespace alcove::test
