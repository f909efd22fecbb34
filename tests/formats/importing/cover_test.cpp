// Stopping feet and stopping eyes are separate. Each map here has a start, an orc, and something between them.

#include "formats/importing/referee.hpp"
#include "support/paths.hpp"

#include <fmt/core.h>

namespace alcove::test {
namespace {

using namespace testing;

constexpr Segment startToOrc{{0.5, -1.5}, {4.5, -1.5}};

std::string property(std::string_view name, std::string_view type, std::string_view value) {
    return fmt::format(R"(<properties><property name="{}" type="{}" value="{}"/></properties>)", name, type, value);
}

std::string layerOf(std::string_view attributes, std::string_view cells, std::string_view inside = "") {
    return fmt::format(R"(<layer {} width="5" height="3">{}<data encoding="csv">{}</data></layer>)", attributes, inside,
                       cells);
}

/// A column of one tile, right across the map.
std::string columnOf(std::string_view attributes, int tile = 1, std::string_view inside = "") {
    return layerOf(attributes, fmt::format("0,0,{0},0,0,0,0,{0},0,0,0,0,{0},0,0", tile), inside);
}

std::string slabOf(std::string_view layer, std::string_view object = "", std::string_view inLayer = "") {
    return fmt::format(R"(<objectgroup {}>{}<object id="1" {} x="32" y="0" width="16" height="48"/></objectgroup>)",
                       layer, inLayer, object);
}

std::string crossingMap(std::string_view layers, std::string_view tiles = "") {
    return fmt::format(R"(<map width="5" height="3" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16">{}</tileset>{}
        <objectgroup name="Things"><object id="8" type="start" x="8" y="24"/><object id="9" type="orc" x="72" y="24"/>
        </objectgroup></map>)",
                       tiles, layers);
}

std::string stops(const Level& level) {
    return std::string(crossesWall(level, startToOrc, &Wall::blocksMovement) ? "feet" : "") +
           (crossesWall(level, startToOrc) ? "eyes" : "");
}

std::string stopsIn(const std::string& map, const ImportOptions& options = {.cellSize = 1}) {
    return stops(importText("a.tmx", map, options).level);
}

TEST(Cover, IsNeverWaterAPitAFenceOrALowWall) {
    for (const char* name : {"Water", "lava_2", "Pits", "Hole", "WoodenFence", "grates", "LowWall", "half-tile"}) {
        SCOPED_TRACE(name);
        const std::string named = fmt::format(R"(name="{}")", name);
        const std::string tile = fmt::format(R"(<tile id="0" type="{}"/>)", name);
        EXPECT_EQ(stopsIn(crossingMap(columnOf(named))), "feet");
        EXPECT_EQ(stopsIn(crossingMap(columnOf(fmt::format(R"(name="L" class="{}")", name)))), "feet");
        EXPECT_EQ(stopsIn(crossingMap(columnOf(R"(name="Main")"), tile)), "feet");
        EXPECT_EQ(stopsIn(crossingMap(columnOf(R"(name="Walls")"), tile)), "feet");
        EXPECT_EQ(stopsIn(crossingMap(slabOf(R"(name="Collision")", named))), "feet");
        EXPECT_EQ(stopsIn(crossingMap(slabOf(named))), "feet");
    }
    EXPECT_EQ(stopsIn(crossingMap(columnOf(R"(name="Walls")"))), "feeteyes");
    EXPECT_EQ(stopsIn(crossingMap(columnOf(R"(name="L" class="Collision")"))), "feeteyes");
    EXPECT_EQ(stopsIn(crossingMap(columnOf(R"(name="Shallow water")"))), "");
}

TEST(Cover, FollowsWhatTilesLayersAndGroupsState) {
    const std::string clear = property("blocksSight", "bool", "false");
    const std::string walls = R"(name="Walls")";
    EXPECT_EQ(stopsIn(crossingMap(columnOf(walls), R"(<tile id="0">)" + clear + "</tile>")), "feet");
    EXPECT_EQ(stopsIn(crossingMap(columnOf(walls), clear)), "feet") << "the tileset";
    EXPECT_EQ(stopsIn(crossingMap(columnOf(walls, 1, clear))), "feet");
    EXPECT_EQ(stopsIn(crossingMap(slabOf(walls, "", clear))), "feet");
    EXPECT_EQ(stopsIn(crossingMap("<group>" + clear + columnOf(walls) + "</group>")), "feet");
    EXPECT_EQ(stopsIn(crossingMap(columnOf(walls, 1, property("blocksMovement", "int", "0")))), "eyes");
    EXPECT_EQ(stopsIn(crossingMap(columnOf(walls, 1, property("height", "string", "low")))), "feet");
    EXPECT_EQ(stopsIn(crossingMap(columnOf(R"(name="Fence")", 1, property("blocksSight", "bool", "true")))),
              "feeteyes");
    EXPECT_EQ(stopsIn(crossingMap(columnOf(R"(name="Main")", 1, property("blocksMovement", "bool", "true")))), "feet");

    const Import low = importText("a.tmx", crossingMap(columnOf(walls, 1, property("height", "string", "0.8"))));
    EXPECT_EQ(low.level.walls[0].height, 0.8);
    EXPECT_THAT(low.report.cover, ElementsAre(R"(3 cells of layer "Walls", 0.8 m high)"));
}

TEST(Cover, FollowsTheClassesOfAProjectInAFolderAbove) {
    const TempFolder folder;
    writeBytes(folder / "game.tiled-project", R"({"propertyTypes": [{"name": "Mood", "type": "enum", "values": ["a"]},
        {"name": "Screen", "type": "class", "members": [{"name": "blocksSight", "type": "bool", "value": false},
                                                        {"name": "height", "type": "float", "value": 1.25}]}]})");
    const std::string walls = R"(name="Walls")";
    for (const std::string& map :
         {crossingMap(slabOf(walls, R"(type="Screen")")), crossingMap(columnOf(walls + R"( class="Screen")")),
          crossingMap(columnOf(walls), R"(<tile id="0" type="Screen"/>)")}) {
        writeBytes(folder / "maps/a.tmx", map);
        const Import made = convertSource(editor::imports::loadSource(folder / "maps/a.tmx"), {.cellSize = 1});
        EXPECT_EQ(stops(made.level), "feet");
        EXPECT_EQ(made.level.walls[0].height, 1.25);
        EXPECT_THAT(made.report.guessed, Contains(HasSubstr("game.tiled-project")));
    }
}

TEST(Cover, IsNotACollisionLayerThatLiesOverWater) {
    const std::string water = columnOf(R"(name="Water")");
    const std::string collision = R"(name="Collision" visible="0")";
    EXPECT_EQ(stopsIn(crossingMap(water + columnOf(collision, 2))), "feet");
    EXPECT_EQ(stopsIn(crossingMap(water + replaced(slabOf(collision), R"(width="16")", R"(width="19")"))), "feet");
    EXPECT_EQ(stopsIn(crossingMap(water + replaced(slabOf(collision), R"(width="16")", R"(width="32")"))), "feeteyes");
    EXPECT_EQ(stopsIn(crossingMap(water + columnOf(R"(name="Walls")", 2) + columnOf(collision, 2))), "feeteyes");
}

TEST(Obstacles, GiveWayToABridgeAndToLandOnASea) {
    EXPECT_EQ(stopsIn(crossingMap(columnOf(R"(name="River")") +
                                  layerOf(R"(name="Bridge")", "0,0,0,0,0,0,0,2,0,0,0,0,0,0,0"))),
              "");
    const std::string sea = layerOf(R"(name="Sea")", "1,1,1,1,1,1,1,1,1,1,1,1,1,1,1");
    const Level level =
        importText("a.tmx", crossingMap(sea + layerOf(R"(name="Layer 2")", "0,0,0,0,0,2,2,2,2,2,0,0,0,0,0"))).level;
    EXPECT_EQ(stops(level), "");
    EXPECT_TRUE(crossesWall(level, {{2.5, -1.5}, {2.5, -0.5}}, &Wall::blocksMovement));
}

TEST(Obstacles, LeaveAnEnemyOnTheFarBankInTheRoomThatSeesIt) {
    const Import made = importText("a.tmx", crossingMap(columnOf(R"(name="Lava")")));
    EXPECT_EQ(made.level.rooms.size(), 1);
    EXPECT_THAT(made.report.cover, IsEmpty());
    EXPECT_THAT(made.report.obstacles, ElementsAre(R"(3 cells of layer "Lava")"));
}

TEST(Obstacles, AreWhatTheUserSays) {
    const std::string walls = crossingMap(columnOf(R"(name="Walls")"));
    EXPECT_EQ(stopsIn(walls, {1, {{Role::Obstacles, {"layer:Walls"}}}}), "feet");
    EXPECT_EQ(stopsIn(crossingMap(columnOf(R"(name="Fence")")), {1, {{Role::Walls, {"layer:Fence"}}}}), "feeteyes");
    EXPECT_EQ(stopsIn(crossingMap(columnOf(R"(name="Water")")), {1, {{Role::Obstacles, {}}}}), "");
    EXPECT_EQ(stopsIn(replaced(walls, "</tileset>", R"(<tile id="0" type="Water"/></tileset>)"),
                      {1, {{Role::Walls, {"layer:Walls"}}}}),
              "feet");
}

TEST(Props, AreChosenBySelectorAndHideNothing) {
    const std::string map = crossingMap(slabOf(R"(name="Loot")", R"(type="OakChest")"));
    const Level level = importText("a.tmx", map, {2, {{Role::Props, {"layer:Loot"}}}}).level;
    ASSERT_THAT(level.rooms[0].props, ElementsAre(Field(&Prop::at, isAt(5, -3))));
    const PropKind& kind = *findById(level.catalog.props, level.rooms[0].props[0].kind);
    EXPECT_EQ(kind.id, "oak-chest");
    EXPECT_EQ(kind.radius, 1);
    EXPECT_FALSE(kind.cover);
    EXPECT_EQ(importText("a.tmx", replaced(map, "Loot", "Props")).level.rooms[0].props.size(), 1);
}

TEST(Props, KeepAGuessedStartOffThem) {
    const Level level = importText("a.tmx", R"(<map width="5" height="5" tilewidth="16" tileheight="16">
        <objectgroup name="Props"><object x="32" y="32" width="16" height="16"/></objectgroup></map>)")
                            .level;
    EXPECT_GT(distance(*level.player.start, level.rooms[0].props.at(0).at), 0.5 + level.player.radius);
}

} // namespace
} // namespace alcove::test
