#include "analysis/checks/check.hpp"
#include "support/gallery.hpp"
#include "support/paths.hpp"

#include <gmock/gmock.h>

namespace alcove::editor {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> messagesOf(const Level& level, std::vector<std::string> rules) {
    std::vector<std::string> messages;
    for (const Finding& finding : checkLevel(level, {.rules = std::move(rules)})) {
        messages.push_back(finding.message);
    }
    return messages;
}

std::vector<std::string> standingFaults(Level level, const std::vector<Vec3>& places) {
    for (const Vec3 feet : places) {
        std::vector<Spawn>& spawns = level.rooms.edit(0).spawns;
        spawns.push_back({.id = "s" + std::to_string(spawns.size()), .at = feet.plan(), .elevation = feet.z});
    }
    return messagesOf(level, {"spawn-outside-room", "spawn-blocked", "spawn-off-floor", "enemy-does-not-fit",
                              "spawns-overlap", "spawn-near-door"});
}

TEST(RulesWithHeight, PointsAboveOneAnotherAndOnStairsAreFine) {
    EXPECT_THAT(standingFaults(test::galleryHall(), {{9, 10, 0}, {9, 10, 3}, {1, 3.25, 0.75}}), IsEmpty());
}

TEST(RulesWithHeight, APointOffItsFloorSaysHowFar) {
    Level level = test::galleryHall();
    test::addNamedBlock(level, "dais", {{8, 3, 0}, {11, 6, 0.28}});
    EXPECT_THAT(standingFaults(level, {{6, 5, 2}}), ElementsAre("Spawn s0 in hall is 2.00 m above the floor"));
    EXPECT_THAT(standingFaults(level, {{9, 4, 0}}), ElementsAre("Spawn s0 in hall is 0.28 m under the floor"));
    EXPECT_THAT(standingFaults(level, {{9, 4, 0.28}}), IsEmpty());
    EXPECT_THAT(standingFaults(level, {{6, 7.8, 3}}), testing::Not(testing::Contains(HasSubstr("floor"))));
    EXPECT_THAT(standingFaults(level, {{6, 5, 8}}), ElementsAre("Spawn s0 in hall is above its room"));
    EXPECT_THAT(standingFaults(level, {{6, 5, -4}}),
                ElementsAre("Spawn s0 in hall is below its room", "Spawn s0 in hall has no floor under it"));
}

TEST(RulesWithHeight, APointDeepInABlockIsInsideIt) {
    Level level = test::galleryHall();
    test::addNamedBlock(level, "block", {{7, 3, 0}, {11, 7, 4}});
    EXPECT_THAT(standingFaults(level, {{9, 5, 0}}), ElementsAre("Spawn s0 in hall is inside a structure"));
    EXPECT_THAT(standingFaults(level, {{6.8, 5, 0}}), ElementsAre(HasSubstr("0.8 m wide and overlaps a structure")));
}

TEST(RulesWithHeight, ARoomWoundOutwardsIsNoBlock) {
    Level level = test::galleryHall();
    level.structures.clear();
    test::addNamedBlock(level, "shell", {{0, -4, 0}, {12, 12, 4}});
    EXPECT_THAT(standingFaults(level, {{9, 5, 0}}), IsEmpty());
}

TEST(RulesWithHeight, ALowCeilingIsTooLowForATallEnemy) {
    Level level = test::galleryHall();
    test::addNamedBlock(level, "shelf", {{7, 3, 1.5}, {11, 7, 1.6}});
    EXPECT_THAT(standingFaults(level, {{9, 5, 0}}), ElementsAre(HasSubstr("1.8 m tall and overlaps a structure")));
}

TEST(RulesWithHeight, WallsAndDoorsOfAnotherStoreyAreNotInTheWay) {
    Level level = test::galleryHall();
    level.walls.push_back({.id = "upstairs", .points = rectangle({{8, 4}, {10, 6}}), .solid = true, .room = "loft"});
    level.rooms.edit(0).doors.push_back({.id = "high", .span = {{12, 9}, {12, 11}}, .elevation = 3});
    EXPECT_THAT(standingFaults(level, {{9, 5, 0}, {11, 10, 0}}), IsEmpty());
    EXPECT_THAT(standingFaults(level, {{11, 10, 3}}), ElementsAre(HasSubstr("1.0 m from a door")));
}

TEST(RulesWithHeight, StructuresCloseAnOutline) {
    Level level = test::galleryHall();
    level.rooms.erase(2);
    EXPECT_THAT(messagesOf(level, {"open-trigger"}), IsEmpty());

    // Only downstairs: the wall that is left begins above the player's head.
    level.structures.eraseIf([](const Structure& structure) { return structure.id == "south-east"; });
    test::addNamedBlock(level, "lintel", {{7, -0.5, 2.5}, {12.5, 0, 12}});
    EXPECT_THAT(messagesOf(level, {"open-trigger"}), ElementsAre(HasSubstr("hall can be entered")));
}

TEST(RulesWithHeight, ARoofInsideATallTriggerIsNoWayIn) {
    Level level = test::galleryHall();
    level.rooms.edit(0).height = 20;
    level.rooms.erase(2);
    test::addNamedBlock(level, "roof", {{-4, -4, 12}, {16, 16, 12.5}});
    EXPECT_THAT(messagesOf(level, {"open-trigger"}), testing::Not(testing::Contains(HasSubstr("hall"))));
}

TEST(RulesWithHeight, TheStartNeedsAFloor) {
    Level level = test::galleryHall();
    EXPECT_THAT(messagesOf(level, {"no-start"}), IsEmpty());
    level.player.start = Vec2{40, 0};
    EXPECT_THAT(messagesOf(level, {"no-start"}), ElementsAre("The player's start has no floor under it"));
}

TEST(RulesWithHeight, ALineToAnUpperStoreyHasItsTrueHeights) {
    Level level = test::galleryHall();
    level.rooms.edit(1).spawns = {{.id = "up", .at = {6, 9}}};
    const Finding finding = checkLevel(level, {.rules = {"visible-spawn"}}).at(0);
    EXPECT_EQ(finding.elevation, 8);
    EXPECT_NEAR(finding.sight.value().eye.z, 9.7, 0.001);
    EXPECT_NEAR(finding.sight.value().target.z, 8.9, 0.901);
}

TEST(MissingModel, AModelThatCannotBeReadIsAFinding) {
    Level level = test::galleryHall();
    level.catalog.enemies[0].appearance.model = "README.md";
    CheckOptions options{.folder = test::sourceFolder(), .rules = {"missing-model"}};
    EXPECT_THAT(checkLevel(level, options), IsEmpty());
    options.whyUnreadable = [](const std::filesystem::path&) { return "not glTF"; };
    EXPECT_THAT(checkLevel(level, options).at(0).message, HasSubstr("\"README.md\" cannot be read (not glTF)"));
}

} // namespace
} // namespace alcove::editor
