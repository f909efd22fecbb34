#include "formats/importing/referee.hpp"

#include "support/paths.hpp"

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
    EXPECT_TRUE(crossesWall(made.level, {{1.5, -1.5}, {1.5, -0.5}}, &Wall::blocksMovement));
    EXPECT_DOUBLE_EQ(lengthOfWalls(made.level), 1.5) << "only its collision shape hides";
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

/// The box of the one wall that a tile of 32 by 64 pixels makes, whose collision shape is at (4, 48) and 8 by 16.
Box boxOfTallTile(std::string_view body, std::string_view attributes = "", std::string_view inside = "") {
    const std::string tileset = fmt::format(R"(<tileset firstgid="1" tilewidth="32" tileheight="64" {}>{}<tile id="0">
        <objectgroup><object x="4" y="48" width="8" height="16"/></objectgroup></tile></tileset>)",
                                            attributes, inside);
    return boundsOf(importText("a.tmx", smallTiledMap(body, tileset)).level.walls[0].points);
}

TEST(Tiled, DrawsATileObjectsShapeAsTiledDrawsItsPicture) {
    const auto tree = [](std::string_view attributes) {
        return fmt::format(R"(<objectgroup name="Trees"><object x="16" y="64" {}/></objectgroup>)", attributes);
    };
    const char* offset = R"(<tileoffset x="8" y="-16"/>)";
    EXPECT_EQ(boxOfTallTile(tree(R"(gid="1")")), (Box{{1.25, -4}, {1.75, -3}}));
    EXPECT_EQ(boxOfTallTile(tree(R"(gid="2147483649")")), (Box{{2.25, -4}, {2.75, -3}}));
    EXPECT_EQ(boxOfTallTile(tree(R"(gid="1")"), "", offset), (Box{{1.75, -3}, {2.25, -2}}));
    EXPECT_EQ(boxOfTallTile(tree(R"(gid="1" width="16" height="16")"), "", offset),
              (Box{{1.375, -3.75}, {1.625, -3.5}}));
    EXPECT_EQ(boxOfTallTile(tree(R"(gid="1" rotation="90")")), (Box{{1, -4.75}, {2, -4.25}}));
}

TEST(Tiled, ShrinksATileToTheGridIfItsTilesetSaysSo) {
    const char* layer = R"(<layer name="Main" width="2" height="1"><data encoding="csv">0,1</data></layer>)";
    EXPECT_EQ(boxOfTallTile(layer, R"(tilerendersize="grid")"), (Box{{1.125, -1}, {1.375, -0.75}}));
    EXPECT_EQ(boxOfTallTile(layer, R"(tilerendersize="grid" fillmode="preserve-aspect-fit")"),
              (Box{{1.3125, -1}, {1.4375, -0.75}}));
}

TEST(Tiled, ReadsAnInfiniteMapsEmptyLayers) {
    for (const char* data : {R"(<data encoding="base64" compression="zlib"/>)", R"(<data encoding="csv"/>)",
                             "<data encoding=\"base64\" compression=\"zstd\">\n </data>"}) {
        const std::string layer = fmt::format(R"(<layer name="Decor" width="9" height="9">{}</layer><group)", data);
        const std::string map =
            replaced(replaced(fixtureText("keep.tmx"), "<group", layer), R"(infinite="0")", R"(infinite="1")");
        EXPECT_EQ(importText("a.tmx", map).level.rooms.size(), 2);
    }
}

TEST(Tiled, ReadsCapsulesAndLists) {
    const Level xml =
        importText("a.tmx", smallTiledMap(R"(<objectgroup name="Walls"><object x="0" y="16" width="64" height="16">
        <properties><property name="loot" type="list"><item value="key"/><item type="int" value="3"/>
        <item type="list"><item type="bool" value="true"/></item></property></properties><capsule/></object></objectgroup>)"))
            .level;
    EXPECT_NEAR(std::abs(signedArea(xml.walls[0].points)), 3 + 3.1416 / 4, 0.01);
    EXPECT_EQ(boundsOf(xml.walls[0].points), (Box{{0, -2}, {4, -1}}));
    EXPECT_THAT(xml.walls[0].extras.properties, ElementsAre(Property{"loot", RawJson{R"(["key", 3, [true]])"}}));

    const Level json = importText("a.tmj", R"({"width": 4, "height": 4, "tilewidth": 16, "tileheight": 16, "layers": [
        {"type": "objectgroup", "name": "Walls", "objects": [{"x": 0, "y": 16, "width": 64, "height": 16, "capsule": true,
         "properties": [{"name": "loot", "type": "list", "value": [{"type": "string", "value": "key"},
          {"type": "int", "value": 3}, {"type": "list", "value": [{"type": "bool", "value": true}]}]}]}]}]})")
                           .level;
    EXPECT_TRUE(json.walls[0] == xml.walls[0]);
}

TEST(Tiled, SelectsByATextProperty) {
    const std::string map = smallTiledMap(R"(<objectgroup name="actions">
        <object x="8" y="8"><properties><property name="enemyData" value="bat:wander"/></properties></object>
        <object x="24" y="8"><properties><property name="enemyData" value="rat"/></properties></object>
        <object x="40" y="8"><properties><property name="enemyData" value=""/></properties></object></objectgroup>)");
    const auto spawnsBy = [&](const char* selector) {
        return spawnsOf(importText("a.tmx", map, {1, {{Role::Spawns, {selector}}}}).level);
    };
    ASSERT_THAT(spawnsBy("property:enemyData"), ElementsAre(spawnAt(0.5, -0.5), spawnAt(1.5, -0.5)));
    EXPECT_THAT(spawnsBy("property:enemyData")[0].allowed, ElementsAre("bat"));
    EXPECT_THAT(spawnsBy("property:enemyData=rat"), ElementsAre(spawnAt(1.5, -0.5)));
}

TEST(TiledWorld, KeepsMapsThatDoNotJoinAsLevelsOfTheirOwn) {
    const Import made = importFixture("castle.world");
    EXPECT_THAT(*made.level.player.start, isAt(2.5, -3.5));
    ASSERT_EQ(made.others.size(), 1);
    EXPECT_THAT(*made.others[0].level.player.start, isAt(22.5, 6.5));
    EXPECT_EQ(importFixture("castle.world", {.cellSize = 1, .joinsLevels = true}).level.rooms.size(), 4);
    EXPECT_THAT(refusalOf("a.world", replaced(fixtureText("castle.world"), "keep.tmj", "gone.tmx")),
                AllOf(HasSubstr("maps[1]"), HasSubstr("gone.tmx")));
}

TEST(TiledWorld, JoinsTheMapsThatItsPatternFinds) {
    const TempFolder folder;
    writeBytes(folder / "m_0_0.tmx", tiledMapOf({"####", "#@..", "####"}));
    writeBytes(folder / "m_1_0.tmx", tiledMapOf({"####", "..e#", "####"}));
    writeBytes(folder / "a.world", R"json({"type": "world", "patterns": [
        {"regexp": "m_(\\d+)_(\\d+)\\.tmx", "multiplierX": 40, "multiplierY": 30, "offsetY": -10}]})json");
    const Import made = convertSource(editor::imports::loadSource(folder / "a.world"), {.cellSize = 1});
    EXPECT_THAT(made.others, IsEmpty());
    EXPECT_THAT(spawnsOf(made.level), ElementsAre(spawnAt(6.5, -0.5)));
    EXPECT_EQ(countReachable(made.level), made.level.rooms.size());
}

} // namespace
} // namespace alcove::test
