#include "base/codecs.hpp"
#include "formats/importing/into_project.hpp"
#include "formats/importing/referee.hpp"

#include <alcove/level_index.hpp>

namespace alcove::test {
namespace {

using namespace testing;

std::string glbChunk(std::string_view type, std::string content) {
    content.resize((content.size() + 3) / 4 * 4, ' ');
    const std::size_t size = content.size();
    return std::string{static_cast<char>(size & 0xFF), static_cast<char>(size >> 8), 0, 0} + std::string(type) +
           content;
}

TEST(Gltf, BringsMeshesInAsTheyStand) {
    const Import made = importFixture("hall.gltf");
    const LevelIndex index(made.level);
    const auto hit = [&](Vec3 from, Vec3 to) {
        const auto found = index.structures().firstHit(from, to, Blocking::Sight);
        return found ? found->structure->id : "nothing";
    };
    EXPECT_NEAR(index.floorBelow({2.4, 4.9, 2}).value(), 1, 1e-6) << "the crate is turned";
    EXPECT_EQ(hit({7, 3, 1}, {8, 3, 1}), "src-east") << "a mirrored mesh is not inside out";
    EXPECT_EQ(hit({4, 1, 1}, {4, -1, 1}), "nothing") << "a door's leaf hides nothing";
    EXPECT_EQ(hit({4, 1, 2.6}, {4, -1, 2.6}), "src-lintel");
    EXPECT_EQ(made.level.meshes.size(), 1) << "every box is the one mesh";
    EXPECT_THAT(made.report.skipped, Contains(AllOf(HasSubstr("as cover"), HasSubstr("Door"))));
}

TEST(Gltf, FindsMarkersByNameGroupAndExtras) {
    const Level level = importFixture("hall.gltf").level;
    ASSERT_EQ(level.rooms.size(), 1);
    const Room& room = level.rooms[0];
    ASSERT_THAT(room.spawns, ElementsAre(spawnAt(7, 5), spawnAt(1, 5)));
    EXPECT_THAT(room.spawns[0].allowed, ElementsAre("orc"));
    EXPECT_THAT(room.spawns[0].extras.properties, ElementsAre(Property{"health", 40.0}));
    EXPECT_THAT(room.spawns[1].allowed, ElementsAre("imp"));
    EXPECT_NEAR(room.spawns[1].facing, 0, 1e-3);
    EXPECT_THAT(*level.player.start, isAt(4, 1));
    ASSERT_EQ(room.doors.size(), 1);
    EXPECT_EQ(room.doors[0].span, (Segment{{3, 0}, {5, 0}}));
    EXPECT_THAT(room.torches.at(0).at, isAt(7, 1));
    EXPECT_EQ(room.torches.at(0).height, 2);
}

TEST(Gltf, ReadsTheBinaryContainer) {
    const std::string text = fixtureText("hall.gltf");
    const std::size_t start = text.find(R"(, "uri")");
    const std::size_t data = text.find("base64,") + 7;
    const std::size_t end = text.find('"', data);
    const std::string glb = std::string("glTF\2\0\0\0\0\0\0\0", 12) +
                            glbChunk("JSON", text.substr(0, start) + text.substr(end + 1)) +
                            glbChunk({"BIN\0", 4}, *editor::decodeBase64(text.substr(data, end - data)));
    EXPECT_EQ(importText("hall.GLB", glb).level.structures, importFixture("hall.gltf").level.structures);
    EXPECT_THAT(refusalOf("hall.glb", glb.substr(0, glb.size() - 8)), HasSubstr("cut short"));
}

TEST(Gltf, ComesInAsATemplateWithASocketAtEachOpening) {
    for (const char* doorName : {R"("Door")", R"("Lamp", "extras": {"type": "light"})"}) {
        const Level level =
            importText("hall.gltf", replaced(fixtureText("hall.gltf"), R"("Door")", doorName), {.asTemplate = true})
                .level;
        Catalog catalog;
        const std::string first = editor::imports::addImportedTemplate(catalog, level);
        EXPECT_TRUE(first.starts_with("hall-"));
        EXPECT_NE(editor::imports::addImportedTemplate(catalog, level), first);
        EXPECT_EQ(catalog.enemies.size(), 2);
        EXPECT_EQ(std::ranges::count(catalog.templates[0].structures, true, &Structure::blocksSight), 8);
        EXPECT_EQ(catalog.templates[0].room.spawns.size(), 2);
        ASSERT_THAT(catalog.templates[0].room.doors, SizeIs(1)) << doorName;
        EXPECT_NEAR(catalog.templates[0].room.doors[0].span.length(), 2, 1e-3);
    }
}

TEST(Gltf, KeepsASpawnOnAnUpperStorey) {
    std::string text = replaced(fixtureText("hall.gltf"), R"([4, 2.6, 0], "scale": [2, 0.8, 0.4])",
                                R"([7, 3, -5], "scale": [2, 0.2, 2])");
    const Import made = importText("a.gltf", replaced(text, "[6, 0, -5]", "[6, 3.1, -5]"));
    ASSERT_THAT(spawnsOf(made.level), ElementsAre(spawnAt(7, 5), spawnAt(1, 5)));
    EXPECT_EQ(spawnsOf(made.level)[0].elevation, 3.1);
}

TEST(Gltf, DoesNotTakeAPartOfTheLevelForTheEnemyThatItIsNamedAfter) {
    std::string text = replaced(fixtureText("hall.gltf"), R"("Enemies")", R"("Boss")");
    text = replaced(replaced(text, "Orc.001", "Spawn_Orc"), "Crate", "Guard_Tower");
    const Level level = importText("a.gltf", text).level;
    EXPECT_THAT(spawnsOf(level), ElementsAre(spawnAt(7, 5), spawnAt(1, 5)));
    EXPECT_NE(findById(level.structures, "src-guard-tower"), nullptr);
}

} // namespace
} // namespace alcove::test
