#include "document/document.hpp"
#include "document/edits/instances.hpp"
#include "document/edits/properties.hpp"
#include "document/edits/references.hpp"
#include "support/scenes.hpp"

#include <alcove/level_io.hpp>

#include <gtest/gtest.h>

namespace alcove::editor {
namespace {

/// Two levels in which everything is referred to in every way that it can be.
Project tangledProject() {
    Level level = test::pillarHall();
    Catalog& catalog = level.catalog;
    catalog.props = {{.id = "keg"}};
    catalog.pools = {{"skeleton", 4}, {"keg", 2}};
    findById(catalog.territories, "undead")->props = {{"keg"}};
    addBlankTemplate(catalog, "Cell");
    for (Room* room : {&level.rooms.edit(0), &catalog.templates.edit(0).room}) {
        room->territory = "undead";
        room->spawns.push_back({.id = "picky", .at = {3, 3}, .allowed = {"skeleton"}});
        room->props.push_back({"barrel", "keg", {1, 1}});
    }
    level.rooms.push_back(planInstance(LevelIndex(level), catalog.templates[0], {.centre = {40, 0}}, "annex"));
    level.districts = {{.id = "docks", .territory = "undead"}};
    level.waivers = {{"visible-spawn", "open", "Meant"},
                     {"visible-spawn", "annex/picky", "Meant"},
                     {"empty-table", "undead", "Later"}};
    Project project = projectOf(level);
    level.name = "Lower floor";
    addLevel(project, level);
    return project;
}

std::size_t timesQuoted(const Level& level, const std::string& id) {
    const std::string text = levelToText(level);
    std::size_t count = 0;
    for (std::size_t at = text.find('"' + id + '"'); at != std::string::npos; at = text.find('"' + id + '"', at + 1)) {
        ++count;
    }
    return count;
}

TEST(Renaming, ACatalogEntryLeavesNoTraceOfItsOldIdInAnyLevel) {
    for (const ObjectRef& thing : {ObjectRef{ObjectKind::Enemy, "skeleton"},
                                   {ObjectKind::PropKind, "keg"},
                                   {ObjectKind::Territory, "undead"},
                                   {ObjectKind::Territory, "safe-zone"}}) {
        Document document(tangledProject());
        const std::size_t mentions = timesQuoted(document.level(), thing.id);
        renameEverywhere(document, thing, "fresh");
        for (const ProjectLevel& each : document.project().levels) {
            EXPECT_EQ(timesQuoted(each.level, thing.id), 0U) << thing.id;
            EXPECT_EQ(timesQuoted(each.level, "fresh"), mentions) << thing.id;
        }
        EXPECT_EQ(document.undoNames().size(), 1U);
    }
}

TEST(Renaming, ATemplateKeepsItsInstances) {
    Document document(tangledProject());
    renameEverywhere(document, {ObjectKind::Template, document.project().catalog.templates[0].id}, "vault");
    EXPECT_EQ(findById(document.project().levels[1].level.rooms, "annex")->instance->roomTemplate, "vault");
}

TEST(Renaming, RoomsAndSpawnPointsTakeTheirWaiversAlongInTheirOwnLevelOnly) {
    Document document(tangledProject());
    renameEverywhere(document, {ObjectKind::Spawn, "open", "hall"}, "boss");
    renameEverywhere(document, {ObjectKind::Room, "annex"}, "wing");
    EXPECT_EQ(document.level().waivers[0].subject, "boss");
    EXPECT_EQ(document.level().waivers[1].subject, "wing/picky");
    EXPECT_EQ(levelToText(document.level()).find("annex"), std::string::npos);
    EXPECT_EQ(document.project().levels[1].level.waivers[0].subject, "open");
}

TEST(Renaming, SaysWhyNot) {
    const Level level = tangledProject().levels[0].level;
    EXPECT_EQ(whyNotRename(level, {ObjectKind::Enemy, "skeleton"}, "keg"),
              "Another enemy or prop already has the id \"keg\".");
    EXPECT_TRUE(whyNotRename(level, {ObjectKind::Spawn, "open", "hall"}, "annex/picky"));
    EXPECT_TRUE(whyNotRename(level, {ObjectKind::Spawn, "annex/picky", "annex"}, "free"));
    EXPECT_TRUE(whyNotRename(level, {ObjectKind::Room, "hall"}, " "));
    EXPECT_FALSE(whyNotRename(level, {ObjectKind::Room, "hall"}, "undead"));
}

TEST(Uses, NameEveryPlaceInTheProject) {
    const Document document(tangledProject());
    const std::vector<Use> uses = usesOf(document, {ObjectKind::PropKind, "keg"});
    ASSERT_EQ(uses.size(), 7U);
    EXPECT_EQ(uses[0].user, (ObjectRef{ObjectKind::Territory, "undead"}));
    EXPECT_EQ(uses[2].description, "the template Cell");
    EXPECT_EQ(uses[6].description, "the room Cell in Lower floor");
    EXPECT_TRUE(usesOf(document, {ObjectKind::Territory, "vermin"}).empty());
}

TEST(CustomProperties, EditingTheSharedOnesKeepsEachThingsOthers) {
    Level level = test::pillarHall();
    const Property boss{"boss", true};
    const Property loot{"loot", 3.0};
    std::vector<Spawn>& spawns = level.rooms.edit(0).spawns;
    spawns[0].extras.properties = {loot, boss};
    spawns[1].extras.properties = {boss, {"loot", 1.0}};
    const Selection both{{ObjectKind::Spawn, "hidden", "hall"}, {ObjectKind::Spawn, "open", "hall"}};
    ASSERT_EQ(sharedProperties(level, {}, both), std::vector{boss});

    const Property elite{"elite", true};
    EXPECT_EQ(replaceProperties({loot, boss}, {boss}, {elite}), (std::vector{loot, elite}));
}

} // namespace
} // namespace alcove::editor
