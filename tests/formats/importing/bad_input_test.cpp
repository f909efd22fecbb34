#include "formats/importing/referee.hpp"
#include "support/paths.hpp"

#include <alcove/text_file.hpp>

namespace alcove::test {
namespace {

using namespace testing;

constexpr std::array textFixtures{"vault.json", "keep.tmx", "keep.tmj", "world.ldtk", "tavern.dd2vtt", "hall.gltf"};

struct Damage {
    const char* fixture;
    const char* from;
    const char* to;
    const char* place;
    const char* cause;
};

TEST(BadImport, IsRefusedWithItsFilePlaceAndCause) {
    const std::vector<Damage> cases{
        {"keep.tmx", "orthogonal", "isometric", "line 2", "isometric maps are not supported"},
        {"keep.tmj", "orthogonal", "hexagonal", "", "hexagonal maps are not supported"},
        {"keep.tmx", R"(x="88")", R"(x="nan")", "line 18", "finite"},
        {"keep.tmx", R"(x="88")", R"(x="1e300")", "Things/Enemies/bat", "from the origin"},
        {"keep.tmx", R"(id="2")", R"(id="1")", "line 19", "duplicate id"},
        {"keep.tmx", " <group", "<<<<<<< HEAD\n <group", "line 16", "conflict"},
        {"keep.tmx", "</group>", "", "line", "not valid XML"},
        {"keep.tmx", R"(tilewidth="16")", R"(tilewidth="0")", "line 2", "tilewidth"},
        {"keep.tmx", "1,0,0,0,0,0,0,0,0,0,0,0,1,", "", "line 5", "should have 91 cells"},
        {"keep.tmx", R"("13" height="7" v)", R"("90000" height="90000" v)", "", "16000000 cells in a layer"},
        {"keep.tmx", "keep.tsx", "keep.tmx", "line 4", "not a tileset"},
        {"keep.tmx", "ogre.tx", "keep.tmx", "line 2", "a template must hold one object"},
        {"keep.tmj", R"("height": 7)", R"("height": 6)", "layers[0].chunks[0]", "does not unpack"},
        {"keep.tmj", "zlib", "lzma", "layers[0]", "lzma"},
        {"vault.json", R"("w": 4)", R"("w": -4)", "rects[1].w", "out of range"},
        {"vault.json", R"("w": 4)", R"("w": 1e999)", "line 4", "finite"},
        {"vault.json", R"({"x": 0, "y": 1})", R"({"x": 1, "y": 1})", "doors[2].dir", "one step"},
        {"vault.json", "rects", "boxes", "", "not a map"},
        {"world.ldtk", R"("__cWid": 6)", R"("__cWid": 7)", "intGridCsv", "expected 35 values"},
        {"tavern.dd2vtt", R"("x": 12, "y": 10)", R"("x": 0, "y": 10)", "map_size", "no area"},
        {"hall.gltf", "[10, 11]", "[10, 9]", "nodes[9].children[1]", "its own ancestor"},
        {"hall.gltf", R"("count": 36)", R"("count": 39)", "accessors[1]", "past the end"},
        {"hall.gltf", R"("count": 8)", R"("count": 7)", "indices", "vertex"},
        {"hall.gltf", R"("count": 8)", R"("count": 4000000000)", "accessors[0]", "too large"},
        {"hall.gltf", R"("scenes")", R"("extensionsRequired": ["ACME_holes"], "scenes")", "", "ACME_holes"},
    };
    for (const auto& [fixture, from, to, place, cause] : cases) {
        EXPECT_THAT(refusalOf(fixture, replaced(fixtureText(fixture), from, to)),
                    AllOf(HasSubstr(fixture), HasSubstr(place), HasSubstr(cause)));
    }
}

TEST(BadImport, IsRefusedForGroupsNestedWithoutEnd) {
    std::string groups;
    for (const char* tag : {"<group>", "</group>"}) {
        for (int depth = 0; depth < 100'000; ++depth) {
            groups += tag;
        }
    }
    EXPECT_THAT(refusalOf("a.tmx", R"(<map tilewidth="1" tileheight="1">)" + groups + "</map>"), HasSubstr("nested"));
}

TEST(BadImport, IsRefusedForATangleOfLines) {
    std::string points = R"({"x": 0, "y": 0})";
    for (int step = 1; step < 2000; ++step) {
        points += R"(, {"x": )" + std::to_string(step * 37 % 997) + R"(e-3, "y": )" +
                  std::to_string(step * step % 991) + "e-3}";
    }
    EXPECT_THAT(
        refusalOf("a.uvtt", R"({"resolution": {"map_size": {"x": 1, "y": 1}}, "line_of_sight": [[)" + points + "]]}"),
        HasSubstr("too intricate"));
}

TEST(BadImport, IsRefusedWhenWallsCoverEverything) {
    EXPECT_THAT(refusalOf("a.tmx", tiledMapOf({"##", "##"})), HasSubstr("no floor"));
}

TEST(BadImport, IsRefusedWhereverTheFileIsCutShort) {
    for (const char* name : textFixtures) {
        const std::string text = fixtureText(name);
        for (std::size_t size = 0; size + 2 < text.size(); size += 97) {
            EXPECT_THAT(refusalOf(name, text.substr(0, size)), HasSubstr(name)) << size;
        }
    }
}

TEST(OrdinaryImport, IsTheSameInEveryEncoding) {
    for (const char* name : textFixtures) {
        const std::string text = replaced(fixtureText(name), "\n", "\r\n");
        std::string little = "\xFF\xFE";
        std::string big = "\xFE\xFF";
        for (const char letter : text) {
            little += {letter, '\0'};
            big += {'\0', letter};
        }
        const Level expected = importFixture(name).level;
        for (const std::string& bytes : {"\xEF\xBB\xBF" + text, little, big}) {
            EXPECT_TRUE(importText(name, bytes).level == expected) << name;
        }
    }
}

TEST(OrdinaryImport, FindsLinkedFilesByNonAsciiAndWindowsPaths) {
    const TempFolder folder;
    const std::filesystem::path map = folder / pathFromUtf8("Höhle/地図.TMX");
    writeBytes(map, replaced(fixtureText("keep.tmx"), "ogre.tx", "..\\größe\\ogre.tx"));
    writeBytes(folder / pathFromUtf8("größe/ogre.tx"), fixtureText("ogre.tx"));
    writeBytes(folder / pathFromUtf8("größe/keep.tsx"), fixtureText("keep.tsx"));
    EXPECT_TRUE(editor::imports::isImportable(map));
    const Level level = convertSource(editor::imports::loadSource(map), {}).level;
    EXPECT_EQ(level.name, "地図");
    EXPECT_NE(findById(level.catalog.enemies, "ogre"), nullptr);
}

} // namespace
} // namespace alcove::test
