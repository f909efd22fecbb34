#include "analysis/checks/check.hpp"
#include "base/diff.hpp"
#include "formats/engine/follow.hpp"
#include "formats/engine/projects.hpp"
#include "support/refusal.hpp"

#include <regex>

namespace alcove::test {
namespace {

using namespace testing;

Room& roomWithSpawns(Level& level) {
    const auto room = std::ranges::find_if(level.rooms, [](const Room& each) { return !each.spawns.empty(); });
    return level.rooms.edit(static_cast<std::size_t>(std::distance(level.rooms.begin(), room)));
}

std::ptrdiff_t changedLines(const engine::WriteBack& plan) {
    const std::string diff = plan.diff();
    const std::regex change("\n[-+](?![-+]{2} [ab]/)");
    return std::distance(std::sregex_iterator(diff.begin(), diff.end(), change), std::sregex_iterator());
}

TEST_P(EachEngine, WritesNothingWithoutAnEdit) {
    project.useWindowsLineEnds();
    const auto before = project.contents();
    for (const std::string& scene : {game.hall, game.variant, game.keep}) {
        EXPECT_THAT(applyEdits(project.import(scene).level).changed, IsEmpty());
    }
    EXPECT_EQ(project.contents(), before);
}

TEST_P(EachEngine, ChangesOnlyTheNumberOfAnExistingOverride) {
    Level level = project.import(game.hall).level;
    spawnOf(level, "Right/" + game.secondPoint).at.x += 0.75;
    const engine::WriteBack plan = applyEdits(level);
    EXPECT_EQ(changedLines(plan), 2) << plan.diff();
    EXPECT_THAT(plan.diff(), HasSubstr("1.75"));
}

TEST_P(EachEngine, MovesAnInheritedPointInOneInstanceOnly) {
    project.useWindowsLineEnds();
    const std::string shared = readBytes(project / game.spawner);
    Level level = project.import(game.keep).level;
    spawnOf(level, "Left/Point").at = {22, 15};
    spawnOf(level, "Left/Point").facing = 30;
    const engine::WriteBack plan = applyEdits(level);
    Level again = project.import(game.keep).level;
    for (const auto& [path, place] : spawnPlaces(level)) {
        EXPECT_THAT(spawnPlaces(again).at(path), isNear(place)) << path;
    }
    EXPECT_NEAR(spawnOf(again, "Left/Point").facing, 30, 0.01);
    EXPECT_EQ(readBytes(project / game.spawner), shared);
    ASSERT_EQ(plan.files.size(), 1);
    EXPECT_FALSE(std::regex_search(plan.files[0].after, std::regex("[^\r]\n")));
}

TEST_P(EachEngine, MovesTheSharedPointWhenAsked) {
    const std::string hall = readBytes(project / game.hall);
    Level level = project.import(game.hall).level;
    spawnOf(level, "Left/Point").at.y += 1;
    applyEdits(level, true);
    EXPECT_THAT(spawnPlaces(project.import(game.hall).level).at("Hall/Right/Point"), isNear(Vec3{5, 4, 0}));
    EXPECT_EQ(readBytes(project / game.hall), hall);
}

TEST_P(EachEngine, AddsAndRemovesPoints) {
    for (const std::string& scene : {game.keep, game.variant, game.hall}) {
        const ProjectCopy fresh(game.folder);
        Level level = fresh.import(scene).level;
        const Vec2 added = spawnOf(level, "Left/Point").at + Vec2{0.5, -0.5};
        const std::string doomed = spawnOf(level, "Right/Point").id;
        std::erase_if(roomWithSpawns(level).spawns, [&](const Spawn& spawn) { return spawn.id == doomed; });
        roomWithSpawns(level).spawns.push_back({.id = "mine", .at = added});
        EXPECT_THAT(applyEdits(level).notWritten, IsEmpty()) << scene;
        EXPECT_THAT(spawnPlaces(fresh.import(scene).level),
                    AllOf(SizeIs(4), Contains(Pair(_, isNear(atHeight(added, 0)))),
                          Not(Contains(Key(EndsWith("Right/Point"))))))
            << scene;
        EXPECT_THAT(applyEdits(level).changed, IsEmpty()) << "written twice in " << scene;
    }
}

TEST_P(EachEngine, WritesCapsAndWeights) {
    const bool isUnity = &game == &unityGame;
    const ImportOptions left{.choices = {{Role::Spawns, {"children:Left"}}}};
    Level level = project.import(game.hall, left).level;
    level.catalog.territories.back().density.max = 5;
    level.catalog.territories.back().enemies.front().weight = 2.5;
    // Godot's rows are resources of the shared scene, which an instance cannot override.
    EXPECT_THAT(applyEdits(level, !isUnity).notWritten, IsEmpty());
    const Territory again = project.import(game.hall, left).level.catalog.territories.back();
    EXPECT_EQ(again.density.max, 5);
    EXPECT_EQ(again.enemies.front().weight, 2.5);
}

TEST_P(EachEngine, MergesWithAFileThatChangedSinceItWasRead) {
    Level ours = project.import(game.hall).level;
    Level theirs = ours;
    spawnOf(theirs, "Right/Point").at = {4, 4};
    applyEdits(theirs);
    spawnOf(ours, "Left/Point").at = {-5, 2};
    applyEdits(ours);
    EXPECT_THAT(spawnPlaces(project.import(game.hall).level),
                IsSupersetOf({Pair("Hall/Left/Point", isNear(Vec3{-5, 2, 0})),
                              Pair("Hall/Right/Point", isNear(Vec3{4, 4, 0}))}));

    const auto before = project.contents();
    spawnOf(ours, "Left/" + game.secondPoint).at = {-5, 5};
    spawnOf(ours, "Right/Point").at = {3, 6};
    EXPECT_THAT(refusalOf([&] { applyEdits(ours); }), HasSubstr("Hall/Right/Point is at (3.00, 6.00) here"));
    EXPECT_EQ(project.contents(), before);
}

TEST_P(EachEngine, RefusesAFileThatChangesAfterTheDiffWasShown) {
    Level level = project.import(game.hall).level;
    spawnOf(level, "Left/Point").at.x += 1;
    const engine::WriteBack plan = engine::planWriteBack(level, {});
    project.replace(game.hall, "Screen", "Curtain");
    EXPECT_THAT(refusalOf([&] { engine::writeBack(plan); }), HasSubstr("it has just changed"));
}

TEST_P(EachEngine, ListsCoverThatItCannotWrite) {
    Level level = project.import(game.hall).level;
    level.walls.push_back({.id = "cover", .points = {{2, 2}, {7, 2}}});
    EXPECT_THAT(applyEdits(level).notWritten, ElementsAre(HasSubstr("the wall cover at (2.00, 2.00)")));
}

TEST_P(EachEngine, FollowsTheEnginesSaveAndKeepsUnwrittenEdits) {
    Level ours = project.import(game.hall).level;
    Level theirs = ours;
    const engine::SceneWatch watch(ours, {});
    EXPECT_FALSE(watch.wasBehind() || watch.isStale());
    spawnOf(ours, "Left/Point").at = {-5, 2};
    spawnOf(theirs, "Right/Point").at = {4, 4};
    applyEdits(theirs);
    EXPECT_TRUE(watch.isStale());
    EXPECT_TRUE(engine::SceneWatch(ours, {}).wasBehind());

    const Level followed = engine::followScene(ours, {}).level;
    EXPECT_THAT(spawnPlaces(followed), IsSupersetOf({Pair("Hall/Left/Point", isNear(Vec3{-5, 2, 0})),
                                                     Pair("Hall/Right/Point", isNear(Vec3{4, 4, 0}))}));
    EXPECT_THAT(applyEdits(followed).changed, ElementsAre(Field(&engine::WriteBack::Change::what, HasSubstr("Left"))));
}

TEST(Diff, ShowsChangesWithThreeLinesAround) {
    EXPECT_EQ(editor::diffOf("f", "a\nb\n", "a\nb\n"), "");
    EXPECT_EQ(editor::diffOf("f", "1\n2\n3\n4\n5\n6\n7\n8\n9\n", "1\n2\n3\n4\nfive\n6\n7\n8\n9\n"),
              "--- a/f\n+++ b/f\n@@ -2,7 +2,7 @@\n 2\n 3\n 4\n-5\n+five\n 6\n 7\n 8\n");
}

} // namespace
} // namespace alcove::test
