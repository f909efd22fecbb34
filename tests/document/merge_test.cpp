#include "document/derive.hpp"
#include "document/document.hpp"
#include "document/duplicate_ids.hpp"
#include "document/merge/merge.hpp"
#include "document/storage/storage.hpp"
#include "support/paths.hpp"

#include <gmock/gmock.h>

namespace alcove::editor {
namespace {

using testing::ElementsAre;

/// A drawn room "yard", and "last", which follows the template "cell".
class Merging : public testing::Test {
protected:
    Merging() {
        base = edited([](Level& level) {
            level.rooms.push_back({.id = "yard", .outline = rectangle({{40, 0}, {50, 10}}), .wallHeight = 3});
            level.walls.push_back({.id = "post", .points = {{42, 2}, {43, 3}}, .room = "yard"});
        });
    }

    Project edited(const Document::LevelChange& change) const {
        Document document(base);
        EXPECT_TRUE(document.edit("Edit", change)) << document.takeRefusal();
        return document.project();
    }

    /// The result must be the same whichever side is called ours.
    Level merge(const Document::LevelChange& ours, const Document::LevelChange& theirs, Side side = Side::Ours) {
        const Merged<Project> merged = mergeProjects(&base, edited(ours), edited(theirs), {.otherwise = side});
        const Merged<Project> mirrored = mergeProjects(&base, edited(theirs), edited(ours),
                                                       {.otherwise = side == Side::Ours ? Side::Theirs : Side::Ours});
        const Level& level = merged.result.levels.front().level;
        EXPECT_EQ(mirrored.conflicts.size(), merged.conflicts.size());
        EXPECT_THAT(mirrored.result.levels.front().level.walls, testing::UnorderedElementsAreArray(level.walls));
        conflicts.clear();
        for (const Conflict& conflict : merged.conflicts) {
            conflicts.push_back(conflict.name.substr(conflict.name.find("rooms")) + ": " + conflict.ours + " / " +
                                conflict.theirs);
        }
        return level;
    }

    static Room& yard(Level& level) { return *editById(level.rooms, "yard"); }
    static Instance& cell(Level& level) { return *editById(level.rooms, "last")->instance; }
    static void moveCell(Level& level) { cell(level).at.x += 100; }
    static void reshapeTemplate(Level& level) {
        level.catalog.templates.edit(0).walls[0].height = 7;
        level.catalog.templates.edit(0).room.roof = 8;
    }

    Project base = openProject(test::sourceFolder() / "tests/fixtures/version-1/project");
    std::vector<std::string> conflicts;
};

TEST_F(Merging, WhatIsDerivedIsRebuiltAndNeverAskedAbout) {
    const auto addDoor = [](Level& level) { yard(level).doors.push_back({"gate", {{42, 0}, {44, 0}}}); };
    const auto raise = [](Level& level) { yard(level).wallHeight = 5; };
    const Level merged = merge([&](Level& level) { addDoor(level), moveCell(level); },
                               [&](Level& level) { raise(level), reshapeTemplate(level); });
    const Project inTurn =
        edited([&](Level& level) { addDoor(level), moveCell(level), raise(level), reshapeTemplate(level); });
    EXPECT_THAT(conflicts, testing::IsEmpty());
    EXPECT_TRUE(merged.rooms == inTurn.levels.front().level.rooms);
    EXPECT_THAT(merged.walls, testing::UnorderedElementsAreArray(inTurn.levels.front().level.walls));

    merge([](Level& level) { level.rooms.eraseIf([](const Room& room) { return room.id == "last"; }); },
          reshapeTemplate);
    EXPECT_THAT(conflicts, testing::IsEmpty());
}

TEST_F(Merging, ADeletedRoomThatWasEditedStaysOrGoesWithItsWalls) {
    const auto remove = [](Level& level) {
        level.rooms.eraseIf([](const Room& room) { return room.id == "yard"; });
        level.walls.eraseIf([](const Wall& wall) { return wall.room == "yard"; });
    };
    const auto addWall = [](Level& level) {
        level.walls.push_back({.id = "new", .points = {{45, 5}, {46, 6}}, .room = "yard"});
    };
    const Level kept = merge(addWall, remove);
    EXPECT_THAT(conflicts, ElementsAre("rooms > yard: walls > new: added / deleted"));
    EXPECT_TRUE(indexOfId(kept.rooms, "yard") && indexOfId(kept.walls, "post") && indexOfId(kept.walls, "new"));
    EXPECT_EQ(std::ranges::count(merge(addWall, remove, Side::Theirs).walls, "yard", &Wall::room), 0);
}

TEST_F(Merging, ADoorThatWouldBeLeftOffItsOutlineIsAConflict) {
    const Level merged =
        merge([](Level& level) { yard(level).doors.push_back({"gate", {{50, 2}, {50, 4}}}); },
              [](Level& level) { yard(level).outline = rectangle({{40, 0}, {60, 10}}), yard(level).name = "Wide"; });
    EXPECT_THAT(conflicts, ElementsAre("rooms > yard > outline with its doors and windows: doors > gate: added / "
                                       "outline: [[40, 0], [60, 0], [60, 10], [40, 10]]"));
    EXPECT_TRUE(findById(merged.rooms, "yard")->name == "Wide" && findById(merged.rooms, "yard")->doors.size() == 1);
}

TEST_F(Merging, ADetachedRoomIsNotMixedWithOneThatFollowsItsTemplate) {
    const auto detach = [](Level& level) { detachInstance(level, "last"); };
    EXPECT_FALSE(findById(static_cast<const Level&>(merge(detach, reshapeTemplate)).rooms, "last")->instance);
    EXPECT_THAT(conflicts, testing::IsEmpty());

    const Level moved = merge(detach, moveCell, Side::Theirs);
    EXPECT_THAT(conflicts, ElementsAre(testing::StartsWith("rooms > last > instance: detached from its template / ")));
    EXPECT_THAT(moved.walls, testing::UnorderedElementsAreArray(edited(moveCell).levels.front().level.walls));
}

TEST_F(Merging, AStructureKeepsTheMeshThatTheOtherSideDeleted) {
    base = edited(
        [](Level& level) { level.meshes.push_back({"box", TriangleMesh::prism(rectangle({{0, 0}, {1, 1}}), 0, 1)}); });
    const Level merged = merge([](Level& level) { level.structures.push_back({.id = "crate", .mesh = "box"}); },
                               [](Level& level) { level.meshes.clear(); });
    EXPECT_EQ(placedMeshes(merged).size(), 1U);
}

TEST_F(Merging, AUsersOwnValuesAreMergedKeyByKey) {
    const auto set = [](const char* loot) {
        return [loot](Level& level) { yard(level).extras.properties = {{"loot", RawJson{loot}}}; };
    };
    base = edited(set(R"({"gold": 1, "gems": 1})"));
    const Level merged = merge(set(R"({"gold": 2, "gems": 1.0})"), set(R"({"gems": 3, "gold": 1})"));
    EXPECT_THAT(conflicts, testing::IsEmpty());
    EXPECT_THAT(findById(merged.rooms, "yard")->extras.properties,
                ElementsAre(Property{"loot", RawJson{R"({"gems": 3, "gold": 2})"}}));
}

TEST_F(Merging, TwoThingsAddedUnderOneIdAreBothKeptAndReported) {
    const auto addAt = [](double x) {
        return [x](Level& level) { yard(level).spawns.push_back({"yard/s37", {x, 5}}); };
    };
    const Level merged = merge(addAt(44), addAt(46));
    EXPECT_EQ(findById(merged.rooms, "yard")->spawns.size(), 2U);
    EXPECT_EQ(duplicatesIn(merged).at(0).sharedId, "yard/s37");
}

} // namespace
} // namespace alcove::editor
