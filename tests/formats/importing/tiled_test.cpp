#include "formats/importing/referee.hpp"

#include <fmt/core.h>

namespace alcove::test {
namespace {

using namespace testing;

std::string smallTiledMap(std::string_view body,
                          std::string_view tileset = R"(<tileset firstgid="1" source="keep.tsx"/>)") {
    return fmt::format(R"(<map width="4" height="4" tilewidth="16" tileheight="16">{}{}</map>)", tileset, body);
}

std::string twoCellLayer(std::string_view data) {
    return smallTiledMap(fmt::format(R"(<layer name="Solid" width="2" height="1">{}</layer>)", data));
}

class TiledKeep : public TestWithParam<const char*> {};

TEST_P(TiledKeep, ComesInWithWallsRoomsAndSpawnsInPlace) {
    const Import made = importFixture(GetParam(), {.cellSize = 2});
    const Level& level = made.level;
    EXPECT_EQ(level.rooms.size(), 2);
    EXPECT_EQ(countReachable(level), 2);
    EXPECT_THAT(*level.player.start, isAt(5, -7));
    EXPECT_DOUBLE_EQ(lengthOfWalls(level), 2 * (40 + 40 + 4));
    EXPECT_EQ(level.walls.size(), 3);

    const std::vector<Spawn> spawns = spawnsOf(level);
    ASSERT_THAT(spawns, ElementsAre(spawnAt(13, -3), spawnAt(21, -11)));
    EXPECT_THAT(spawns[0].allowed, ElementsAre("bat"));
    EXPECT_THAT(spawns[1].allowed, ElementsAre("ogre"));
    EXPECT_THAT(spawns[1].extras.properties, ElementsAre(Property{"boss", true}, Property{"health", 12.5}));
    EXPECT_THAT(level.extras.properties, ElementsAre(Property{"music", "drums"}));
    EXPECT_EQ(combatTerritoryOf(level.catalog, *roomHolding(level, {13, -3}))->enemies.size(), 2);
    EXPECT_THAT(made.report.skipped, ElementsAre(HasSubstr("chest")));
}

INSTANTIATE_TEST_SUITE_P(XmlAndJson, TiledKeep, Values("keep.tmx", "keep.tmj"));

TEST(Tiled, ReadsEveryEncodingAndClearsTheFlags) {
    // The cells are 0 and 0xF0000001.
    for (const char* data :
         {R"(<data><tile/><tile gid="4026531841"/></data>)", R"(<data encoding="csv">0,4026531841</data>)",
          R"(<data encoding="base64"> AAAAAAEAAPA= </data>)", R"(<data encoding="base64">AAAA AAEAAPA</data>)",
          R"(<data encoding="base64" compression="zlib">eJxjYGBgYGRg+AAAAPwA8g==</data>)",
          R"(<data encoding="base64" compression="gzip">H4sIAAAAAAACA2NgYGBgZGD4AAAQSiNgCAAAAA==</data>)",
          R"(<data encoding="base64" compression="zstd">KLUv/SAIQQAAAAAAAAEAAPA=</data>)"}) {
        const Level level = importText("a.tmx", twoCellLayer(data)).level;
        EXPECT_EQ(level.walls[0].points, (Polygon{{1, -1}, {2, -1}, {2, 0}, {1, 0}})) << data;
    }
}

TEST(Tiled, PlacesTheChunksOfAnInfiniteMapWestAndNorthOfTheOrigin) {
    const std::string map =
        replaced(fixtureText("keep.tmj"), R"("x": 0, "y": 0, "width": 13)", R"("x": -16, "y": -32, "width": 13)");
    EXPECT_TRUE(crossesWall(importText("a.tmj", map).level, {{-15.5, 31.5}, {-14.5, 30.6}}));
}

TEST(Tiled, TurnsATileObjectAboutItsAnchor) {
    const char* object =
        R"(<objectgroup name="Enemies"><object gid="1" x="32" y="32" width="32" height="16" rotation="90"/></objectgroup>)";
    const auto spawns = spawnsOf(importText("a.tmx", smallTiledMap(object)).level);
    ASSERT_THAT(spawns, ElementsAre(spawnAt(2.5, -3)));
    EXPECT_EQ(spawns[0].facing, -90);
    const char* topRight = R"(<tileset firstgid="1" objectalignment="topright"/>)";
    EXPECT_THAT(spawnsOf(importText("a.tmx", smallTiledMap(object, topRight)).level), ElementsAre(spawnAt(1.5, -1)));
}

TEST(Tiled, FlipsCollisionShapesWithTheirTile) {
    // Tile 3 has a box over its north-west 8 by 4 pixels.
    const std::vector<std::pair<std::uint32_t, Box>> cases{{3, {{1, -0.25}, {1.5, 0}}},
                                                           {0x80000003, {{1.5, -0.25}, {2, 0}}},
                                                           {0x40000003, {{1, -1}, {1.5, -0.75}}},
                                                           {0xA0000003, {{1.75, -0.5}, {2, 0}}}};
    for (const auto& [id, box] : cases) {
        const std::string map = twoCellLayer(fmt::format(R"(<data encoding="csv">1,{}</data>)", id));
        const Level level = importText("a.tmx", map, {1, {{Role::Walls, {"collision-shapes"}}}}).level;
        EXPECT_EQ(boundsOf(level.walls[0].points), box) << id;
    }
}

TEST(Tiled, PrefersATilePropertyToALayerThatIsOnlyCalledWalls) {
    const Import made =
        importText("a.tmx", replaced(twoCellLayer(R"(<data encoding="csv">1,3</data>)"), "Solid", "Walls"));
    EXPECT_THAT(made.report.taken[0].selectors, ElementsAre("property:collides"));
    EXPECT_DOUBLE_EQ(lengthOfWalls(made.level), 4);
}

TEST(Tiled, PicksOneTileByItsGlobalId) {
    const Level level = importText("a.tmx", twoCellLayer(R"(<data encoding="csv">1,2147483650</data>)"),
                                   {1, {{Role::Walls, {"value:Solid=2"}}}})
                            .level;
    EXPECT_EQ(boundsOf(level.walls[0].points), (Box{{1, -1}, {2, 0}}));
}

TEST(Tiled, TakesObjectsAsWallsWithTheirProperties) {
    const Level level = importText("a.tmx", smallTiledMap(R"(<objectgroup name="walls">
        <object id="1" x="16" y="16" width="16" height="8"><properties><property name="height" type="float" value="1.5"/>
          <property name="loot" type="class"><properties><property name="gold" type="int" value="3"/></properties></property>
        </properties></object>
        <object id="2" x="0" y="48"><polyline points="0,0 32,0"/></object></objectgroup>)"))
                            .level;
    EXPECT_TRUE(level.walls[0].solid);
    EXPECT_EQ(level.walls[0].height, 1.5);
    EXPECT_THAT(std::get<RawJson>(level.walls[0].extras.properties[1].value).text, ContainsRegex("gold.: ?3"));
    EXPECT_EQ(level.walls[1].points, (Polygon{{0, -3}, {2, -3}}));
}

TEST(Tiled, ReadsPropertiesInTheirOldForm) {
    const Import made = importText("old.json", R"({"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "tileproperties": {"1": {"solid": "true"}}, "tiles": {"0": {"type": "grass"}}}],
        "layers": [{"type": "tilelayer", "name": "Main", "width": 2, "height": 1, "data": [1, 2]}]})");
    EXPECT_EQ(boundsOf(made.level.walls[0].points), (Box{{1, -1}, {2, 0}}));
}

TEST(Tiled, FollowsSelectorsInPlaceOfItsGuess) {
    for (const char* selector : {"class:chest", "class:CHEST"}) {
        const Import made = importFixture("keep.tmx", {1, {{Role::Spawns, {selector}}, {Role::Walls, {}}}});
        EXPECT_THAT(spawnsOf(made.level), ElementsAre(spawnAt(1.75, -1.5)));
        EXPECT_EQ(lengthOfWalls(made.level), 0);
    }
    EXPECT_EQ(spawnsOf(importFixture("keep.tmx", {1, {{Role::Spawns, {"layer:Things"}}}}).level).size(), 4);
    EXPECT_EQ(
        spawnsOf(importFixture("keep.tmx", {1, {{Role::Spawns, {"name:bat", "layer:Things/Enemies"}}}}).level).size(),
        2);
    EXPECT_THAT(refusalOf("keep.tmx", fixtureText("keep.tmx"), {1, {{Role::Walls, {"layer:Rock"}}}}),
                AllOf(HasSubstr("keep.tmx"), HasSubstr("layer:Rock"), HasSubstr("layer:Collision")));
    EXPECT_THAT(refusalOf("keep.tmx", fixtureText("keep.tmx"), {1, {{Role::Walls, {"Collision"}}}}),
                HasSubstr("not a selector"));
}

TEST(Tiled, KeepsAnEnemyWhoseNameSoundsLikeSomethingElse) {
    const Level level =
        importText("a.tmx", smallTiledMap(R"(<objectgroup name="Spawns"><object name="Light Elemental" x="8" y="8"/>
        <object name="Player" x="24" y="24"/></objectgroup>
        <objectgroup name="Things"><object type="GateGuard" x="40" y="8"/><object type="BossGate" x="56" y="56"/></objectgroup>)"))
            .level;
    EXPECT_THAT(spawnsOf(level), ElementsAre(spawnAt(0.5, -0.5), spawnAt(2.5, -0.5)));
    EXPECT_THAT(*level.player.start, isAt(1.5, -1.5));
}

TEST(Tiled, CarriesOnWithoutATilesetAndSaysSo) {
    const Import made = importText("a.tmx", replaced(fixtureText("keep.tmx"), "keep.tsx", "gone.tsx"));
    EXPECT_EQ(made.level.rooms.size(), 2);
    EXPECT_THAT(made.report.skipped, Contains(HasSubstr("gone.tsx")));
}

} // namespace
} // namespace alcove::test
