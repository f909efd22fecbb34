#include "formats/importing/record.hpp"
#include "formats/importing/referee.hpp"

#include <alcove/level_io.hpp>

namespace alcove::test {
namespace {

using namespace testing;

Room& editRoomAt(Level& level, Vec2 point) {
    return *editById(level.rooms, roomHolding(level, point)->id);
}

Level importOver(const Level& earlier, const std::string& text, const ImportOptions& options = {.cellSize = 1}) {
    Import made = importText("keep.tmx", text, options);
    EXPECT_TRUE(editor::imports::isSameSource(earlier, made.level));
    editor::imports::keepEarlierWork(made, parseLevel(levelToText(earlier), "earlier"));
    expectSound(made.level);
    return made.level;
}

Level editedKeep() {
    Level level = importFixture("keep.tmx").level;
    level.catalog.territories.push_back({.id = "mine", .density = {1, 1}, .enemies = {{"bat"}}});
    level.fog.cutoff = 22;
    level.waivers.push_back({"visible-spawn", "spawn-1", "It is meant to be seen"});
    level.walls.push_back({.id = "cover", .points = {{8, -2}, {9, -2}}});
    Room& hall = editRoomAt(level, {8, -3});
    hall.territory = "mine";
    hall.name = "Hall";
    hall.spawns.push_back({"added", {11.5, -1.5}});
    return level;
}

TEST(Reimport, OfAnUnchangedSourceChangesNoByte) {
    for (const Level& level : {importFixture("keep.tmx").level, editedKeep()}) {
        EXPECT_EQ(levelToText(importOver(level, fixtureText("keep.tmx"))), levelToText(level));
    }
}

TEST(Reimport, FollowsTheSourceAndKeepsWhatWasAddedHere) {
    const Level earlier = editedKeep();
    std::string text = replaced(fixtureText("keep.tmx"), "1,0,0,0,0,1,0,0,0,1,0,0,1", "1,0,0,0,0,1,1,1,0,0,0,0,1");
    text = replaced(text, R"(name="bat" x="88")", R"(name="bat" x="104")");
    text = replaced(text, R"(<object id="2")", R"(<object id="9" name="imp" x="8" y="8"/><object id="2")");
    const Level level = importOver(earlier, text);

    const Room& hall = *roomHolding(level, {8, -3});
    EXPECT_EQ(hall.id, roomHolding(earlier, {8, -3})->id);
    EXPECT_EQ(hall.territory, "mine");
    EXPECT_EQ(hall.name, "Hall");
    EXPECT_THAT(hall.spawns, UnorderedElementsAre(spawnAt(7.5, -1.5), spawnAt(10.5, -5.5), spawnAt(11.5, -1.5)));
    EXPECT_NE(findById(hall.spawns, level.waivers.at(0).subject), nullptr);
    EXPECT_NE(findById(level.walls, "cover"), nullptr);
    EXPECT_EQ(level.fog.cutoff, 22);
    EXPECT_TRUE(crossesWall(level, {{7.5, -3.5}, {7.5, -4.5}}));
    EXPECT_FALSE(crossesWall(level, {{9.5, -3.5}, {9.5, -4.5}}));

    const Room& porch = *roomHolding(level, {2, -2});
    EXPECT_EQ(enemiesFor(level.catalog, *combatTerritoryOf(level.catalog, porch), porch.spawns.at(0)).at(0)->id, "imp");
}

TEST(Reimport, RespectsMovesAndDeletionsOnEitherSide) {
    Level earlier = importFixture("keep.tmx").level;
    std::vector<Spawn>& spawns = editRoomAt(earlier, {8, -3}).spawns;
    spawns[0].at = {7, -5};
    spawns.pop_back();
    EXPECT_THAT(spawnsOf(importOver(earlier, fixtureText("keep.tmx"))), ElementsAre(spawnAt(7, -5)));
    const std::string without =
        replaced(fixtureText("keep.tmx"), R"(<object id="1" name="bat" x="88" y="8"><point/></object>)", "");
    EXPECT_THAT(spawnsOf(importOver(earlier, without)), IsEmpty());
}

TEST(Reimport, UpdatesATableOnlyIfItWasNotEditedHere) {
    const std::string more = replaced(fixtureText("keep.tmx"), R"(<object id="2")",
                                      R"(<object id="9" name="imp" x="104" y="24"/><object id="2")");
    Level earlier = importFixture("keep.tmx").level;
    EXPECT_EQ(editor::imports::tableSummaryOf(importOver(earlier, more).catalog.territories[0]),
              "3-3 bat:1 imp:1 ogre:1");
    earlier.catalog.territories[0].enemies = {{"bat", 7}};
    EXPECT_EQ(editor::imports::tableSummaryOf(importOver(earlier, more).catalog.territories[0]), "2-2 bat:7 imp:1");
}

TEST(Reimport, ScalesWhatWasAddedWithTheCells) {
    EXPECT_THAT(spawnsOf(importOver(editedKeep(), fixtureText("keep.tmx"), {.cellSize = 2})),
                Contains(spawnAt(23, -3)));
}

Level keepWithAnEncounter() {
    Level level = importFixture("keep.tmx").level;
    Room& hall = editRoomAt(level, {8, -3});
    hall.enemies = {"ogre"};
    hall.orders = Orders::Patrol;
    hall.lock = RoomLock::UntilCleared;
    hall.key = "brass";
    hall.waves = {{.id = "ambush", .spawns = {hall.spawns.at(0).id}, .when = {.area = rectangle({{7, -3}, {8, -2}})}}};
    hall.spawns.at(0).patrol = {{9, -2}};
    hall.doors.at(0).way = DoorWay::In;
    hall.doors.at(0).key = "iron";
    return level;
}

TEST(Reimport, KeepsEncounters) {
    const Level earlier = keepWithAnEncounter();
    EXPECT_EQ(levelToText(importOver(earlier, fixtureText("keep.tmx"))), levelToText(earlier));

    const Level level = importOver(
        earlier, replaced(fixtureText("keep.tmx"), R"(name="bat" x="88")", R"(name="bat" x="104")"), {.cellSize = 2});
    const Room& hall = *roomHolding(level, {16, -6});
    EXPECT_EQ(hall.waves.at(0).when.area, rectangle({{14, -6}, {16, -4}}));
    EXPECT_THAT(findById(hall.spawns, hall.waves.at(0).spawns.at(0))->patrol, ElementsAre(Vec2{18, -4}));
}

TEST(Reimport, SaysWhenTheRoomOfAnEncounterIsGone) {
    Import made = importText("keep.tmx", tiledMapOf({"#####", "#...#", "#####"}), {.cellSize = 1});
    editor::imports::keepEarlierWork(made, keepWithAnEncounter());
    EXPECT_THAT(made.report.replaced, Contains(HasSubstr("its encounter is gone")));
}

TEST(Reimport, TellsAnotherMapFromTheSameOne) {
    const Level other = importText("other.tmx", tiledMapOf({"#####", "#...#", "#####"})).level;
    EXPECT_FALSE(editor::imports::isSameSource(editedKeep(), other));
    EXPECT_TRUE(editor::imports::isSameSource(editedKeep(), importText("copy.tmx", fixtureText("keep.tmx")).level));
}

/// Without the judging of `importOver`, since an edited outline need not follow the walls.
Import mergedOver(const Level& earlier, const std::string& text, const ImportOptions& options = {.cellSize = 1}) {
    Import made = importText("keep.tmx", text, options);
    editor::imports::keepEarlierWork(made, parseLevel(levelToText(earlier), "earlier"));
    return made;
}

std::string keepWithAnotherPillar() {
    return replaced(fixtureText("keep.tmx"), "1,0,0,0,0,0,0,0,0,0,0,0,1", "1,0,0,0,0,0,0,0,1,0,0,0,1");
}

/// By the importer of today, and as release 1 left it.
class LayoutEdits : public TestWithParam<bool> {
protected:
    Level earlier = GetParam() ? loadLevel(fixturePath("release-1/keep.json")) : importFixture("keep.tmx").level;

    Wall& pillar() { return *editById(earlier.walls, "src-x9y5"); }
};

TEST_P(LayoutEdits, AreNoneInALevelThatWasLeftAlone) {
    const Import made = mergedOver(earlier, fixtureText("keep.tmx"));
    EXPECT_TRUE(made.level.walls == earlier.walls && made.level.rooms == earlier.rooms);
    EXPECT_THAT(made.report.kept, IsEmpty());
    EXPECT_THAT(made.report.replaced, IsEmpty());
}

TEST_P(LayoutEdits, AreKeptWhereTheSourceIsUnchangedAndAgainTheNextTime) {
    std::ranges::for_each(pillar().points, [](Vec2& point) { point.x += 1; });
    pillar().height = 1.2;
    earlier.walls.edit(0).breakable = true;
    Room& porch = editRoomAt(earlier, {2, -2});
    porch.doors[0].span.a = porch.doors[0].span.middle();
    porch.doors.push_back({"d-added", {{1, -2}, {1, -3}}});
    Room& hall = editRoomAt(earlier, {8, -3});
    *std::ranges::find(hall.outline, Vec2{12, -1}) = {11.7, -1.2};

    Level level = earlier;
    for (int time = 0; time < 2; ++time) {
        const Import made = mergedOver(level, keepWithAnotherPillar());
        level = made.level;
        EXPECT_THAT(made.report.replaced, IsEmpty());
        EXPECT_TRUE(level.rooms == earlier.rooms);
        for (const Wall& wall : earlier.walls) {
            EXPECT_TRUE(*findById(level.walls, wall.id) == wall) << wall.id;
        }
        EXPECT_TRUE(crossesWall(level, {{7.5, -3.5}, {8.5, -3.5}}));
    }
}

TEST_P(LayoutEdits, KeepADeletedDoorAndWallAway) {
    editRoomAt(earlier, {2, -2}).doors.clear();
    earlier.walls.eraseIf([](const Wall& wall) { return !wall.solid && boundsOf(wall.points).min.x > 0; });
    const Level level = mergedOver(earlier, fixtureText("keep.tmx")).level;
    EXPECT_THAT(roomHolding(level, {2, -2})->doors, IsEmpty());
    EXPECT_EQ(level.walls.size(), 2);
}

TEST_P(LayoutEdits, ToAWallsHeightOutliveTheSourcesChangeToItsShape) {
    pillar().height = 1.2;
    std::string text = replaced(fixtureText("keep.tmx"), "1,0,0,0,0,1,0,0,0,1,0,0,1", "1,0,0,0,0,1,0,0,0,1,1,0,1");
    text = replaced(text, "1,1,1,1,1,1,1,1,1,1,1,1,1,\n1,0,0", "1,1,1,1,1,1,1,1,1,1,1,1,1,\n1,1,0");
    const Level level = mergedOver(earlier, text).level;
    expectSound(level);
    EXPECT_EQ(boundsOf(findById(level.walls, "src-x9y5")->points), (Box{{9, -5}, {11, -4}}));
    EXPECT_EQ(findById(level.walls, "src-x9y5")->height, 1.2);
    EXPECT_EQ(roomHolding(level, {1.5, -1.5}), nullptr);
}

INSTANTIATE_TEST_SUITE_P(Reimport, LayoutEdits, Bool());

TEST(Reimport, NamesAnEditThatTheSourceOverrules) {
    Level earlier = importFixture("keep.tmx").level;
    editById(earlier.walls, "src-x9y5")->points[2].y += 0.3;
    const auto replacedBy = [&](const char* row) {
        return mergedOver(earlier, replaced(fixtureText("keep.tmx"), "1,0,0,0,0,1,0,0,0,1,0,0,1", row)).report.replaced;
    };
    EXPECT_THAT(replacedBy("1,0,0,0,0,1,0,0,0,1,1,0,1"), ElementsAre(AllOf(HasSubstr("src-x9y5"), HasSubstr("both"))));
    EXPECT_THAT(replacedBy("1,0,0,0,0,1,0,0,0,0,0,0,1"),
                ElementsAre(AllOf(HasSubstr("src-x9y5"), HasSubstr("no longer"))));
}

TEST(Reimport, KeepsADeletedRoomAwayAndAMovedPropWhereItIs) {
    const ImportOptions options{1, {{Role::Props, {"class:chest"}}}};
    Level earlier = importFixture("keep.tmx", options).level;
    editRoomAt(earlier, {2, -2}).props.at(0).at = {4, -5};
    const std::string hall = roomHolding(earlier, {8, -3})->id;
    earlier.rooms.eraseIf([&](const Room& room) { return room.id == hall; });
    const Level level = mergedOver(earlier, fixtureText("keep.tmx"), {2, options.choices}).level;
    ASSERT_EQ(level.rooms.size(), 1);
    EXPECT_THAT(level.rooms[0].props, ElementsAre(Field(&Prop::at, isAt(8, -10))));
}

TEST(Reimport, LeavesAWorldThatRelease1JoinedInOnePiece) {
    const Level earlier = loadLevel(fixturePath("release-1/world.json"));
    const editor::imports::Source source = editor::imports::loadSource(fixturePath("world.ldtk"));
    Import made =
        convertSource(source, withEarlierOptions({}, editor::imports::findImportRecord(earlier)->options, source.map));
    editor::imports::keepEarlierWork(made, earlier);
    EXPECT_THAT(made.others, IsEmpty());
    expectSound(made.level);
    EXPECT_TRUE(crossesWall(made.level, {{-4.5, -4.5}, {-4.5, -5.5}}, &Wall::blocksMovement));
}

} // namespace
} // namespace alcove::test
