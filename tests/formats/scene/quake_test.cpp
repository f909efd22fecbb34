#include "formats/scene/made_scene.hpp"

#include <fmt/core.h>

namespace alcove::test {
namespace {

using namespace testing;

constexpr const char* standardPlacing = "0 0 0 1 1";
const Vec3 quakeEye{8, 4, 1};
const Vec3 quakeTarget{11, 4, 1};

/// A screen from x = 9 to 9.5 m.
std::string screenBrush(const std::string& texture, const std::string& placing = standardPlacing) {
    std::string text = "{\n";
    for (const char* points :
         {"( 288 64 0 ) ( 288 65 0 ) ( 288 64 1 )", "( 288 64 0 ) ( 288 64 1 ) ( 289 64 0 )",
          "( 288 64 0 ) ( 289 64 0 ) ( 288 65 0 )", "( 304 192 96 ) ( 304 193 96 ) ( 305 192 96 )",
          "( 304 192 96 ) ( 305 192 96 ) ( 304 192 97 )", "( 304 192 96 ) ( 304 192 97 ) ( 304 193 96 )"}) {
        text += fmt::format("{} {} {}\n", points, texture, placing);
    }
    return text + "}\n";
}

std::string entity(const std::string& className, const std::string& rest) {
    return "{\n\"classname\" \"" + className + "\"\n" + rest + "\n}\n";
}

Import importYard(const std::string& more) {
    return importBytes("yard.map", sampleText("yard.map") + more);
}

TEST(Quake, Has32UnitsToTheMetreAndMonstersOnTheirFeet) {
    const Import made = importYard(entity("monster_wizard", R"("origin" "200 128 88")") +
                                   entity("monster_gug", R"("origin" "64 32 200")") + entity("item_shells", ""));
    const Level& level = made.level;
    EXPECT_THAT(placedBounds(level, "src-worldspawn"), spans({0, 0, -0.5}, {12, 8, 4}));
    EXPECT_THAT(startOf(level).value(), isNear(Vec3{2, 4, 0}));
    EXPECT_THAT(feetOfSpawn(level, "spawn-x10y-4"), isNear(Vec3{10, 4, 0}));
    EXPECT_THAT(feetOfSpawn(level, "spawn-x6.25y-4"), isNear(Vec3{6.25, 4, 2})) << "in the wall";
    EXPECT_THAT(feetOfSpawn(level, "spawn-x2y-1"), isNear(Vec3{2, 1, 5.5})) << "in the air";
    EXPECT_EQ(roomOfSpawn(level, "spawn-x10y-4")->spawns.at(0).facing, 180);
    const auto sized = [](const char* id, double radius, double height) {
        return AllOf(Field(&Enemy::id, id), Field(&Enemy::radius, radius), Field(&Enemy::height, height));
    };
    EXPECT_THAT(level.catalog.enemies,
                ElementsAre(sized("gug", 1, 2.75), sized("ogre", 1, 2.75), sized("wizard", 0.5, 2)));
    EXPECT_THAT(made.report.skipped, AllOf(hasLineWith("monster_gug"), hasLineWith("item_shells")));
}

TEST(Quake, BothSyntaxesGiveTheSameBrush) {
    const Level standard = importYard(entity("func_detail", screenBrush("stone"))).level;
    EXPECT_THAT(placedBounds(standard, "src-func-detail-x9y-4"), spans({9, 2, 0}, {9.5, 6, 3}));
    for (const std::string& brush : {screenBrush("stone", "[ 0 -1 0 0.5 ] [ 0 0 -1 1e-05 ] -0 1 1"),
                                     screenBrush("\"old stone\"", "0 0 0 1 1 0 0 0 // Quake 2's flags")}) {
        EXPECT_EQ(importYard(entity("func_detail", brush)).level.meshes, standard.meshes);
    }
}

TEST(Quake, TexturesAndClassesSayWhatHidesAndWhatStops) {
    struct Case {
        std::string className;
        std::string contents;
        bool hides;
        bool stops;
    };
    const std::string stone = screenBrush("stone");
    const std::vector<Case> cases{{"func_group", stone, true, true},
                                  {"func_wall", stone, true, true},
                                  {"func_detail_illusionary", stone, true, false},
                                  {"func_detail_fence", stone, false, true},
                                  {"func_wall", R"("alpha" "0.5")" + stone, false, true},
                                  {"func_wall", R"("spawnflags" "256")" + stone, false, false},
                                  {"func_wall", R"("targetname" "a" "killtarget" "a")" + stone, false, false},
                                  {"func_door", stone, false, false},
                                  {"func_plat", stone, false, false},
                                  {"func_breakable", stone, false, false},
                                  {"func_detail", screenBrush("{grate"), false, true},
                                  {"func_detail", screenBrush("*water1"), false, false},
                                  {"func_detail", screenBrush("sky4"), false, true},
                                  {"func_detail", changed(stone, "stone", "CLIP"), false, true},
                                  {"func_detail", changed(stone, "stone", "skip"), false, true},
                                  {"func_detail", changed(screenBrush("skip"), "skip", "hint"), false, false},
                                  {"func_detail", screenBrush("e1u1/window", "0 0 0 1 1 2 16 0"), false, true}};
    for (const Case& one : cases) {
        SCOPED_TRACE(one.className + " " + one.contents.substr(0, 70));
        const Import made = importYard(entity(one.className, one.contents));
        EXPECT_EQ(hides(made.level, quakeEye, quakeTarget), one.hides);
        EXPECT_EQ(stops(made.level, quakeEye, quakeTarget), one.stops);
        EXPECT_EQ(Value(made.report.skipped, hasLineWith("as cover", one.className)), !one.hides);
    }
    const Import trigger = importYard(entity("trigger_once", stone));
    EXPECT_EQ(trigger.level.structures.size(), 1);
    EXPECT_THAT(trigger.report.skipped, hasLineWith("trigger_once"));
}

TEST(Quake, AnOmittedLayerTakesItsGroupsAndTheirMembersWithIt) {
    const std::string layers =
        entity("func_group",
               R"("_tb_type" "_tb_layer" "_tb_name" "Drafts" "_tb_id" "1" "_tb_layer_omit_from_export" "1")") +
        entity("func_group",
               R"("_tb_type" "_tb_group" "_tb_name" "Den" "_tb_id" "2" "_tb_layer" "1")" + screenBrush("a")) +
        entity("monster_dog", R"("origin" "64 32 24" "_tb_group" "2")");
    const Import made = importYard(layers);
    EXPECT_FALSE(hides(made.level, quakeEye, quakeTarget));
    EXPECT_EQ(made.level.catalog.enemies.size(), 1);
    EXPECT_THAT(made.report.skipped, hasLineWith("Drafts", "omitted"));

    const std::string kept = sampleText("yard.map") + changed(layers, R"(export" "1")", R"(export" "0")");
    const Level level = importBytes("a.map", kept, {.choices = {{Role::Spawns, {"layer:Den"}}}}).level;
    EXPECT_TRUE(hides(level, quakeEye, quakeTarget));
    EXPECT_THAT(level.catalog.enemies, ElementsAre(Field(&Enemy::id, "dog")));
}

TEST(Quake, ReadsTextAsEditorsSaveIt) {
    const std::string text =
        changed(sampleText("yard.map"), "\"worldspawn\"\n",
                "\"worldspawn\"\r\n\"wad\" \"C:\\wads\\\"\r\n\"message\" \"a \\\"b\\\" \xE9\x90\"\r\n");
    EXPECT_THAT(importBytes("a.map", text).level.extras.properties, ElementsAre(Property{"message", "a \"b\" é?"}));
}

TEST(Quake, NamesTheLineOfAFault) {
    const std::string yard = sampleText("yard.map");
    EXPECT_EQ(refusalOfBytes("a.map", changed(yard, "( 0 1 -16 )", "( 0 nan -16 )")),
              "a.map: line 6: expected a number");
    EXPECT_THAT(refusalOfBytes("a.map", changed(yard, "320 128 24", "320 128")), HasSubstr("origin of monster_ogre"));
    EXPECT_THAT(refusalOfBytes("a.map", yard + entity("func_group", R"("_tb_id" "1" "_tb_group" "1")")),
                HasSubstr("inside itself"));
    const std::string open =
        changed(screenBrush("stone"), "( 288 64 0 ) ( 288 65 0 ) ( 288 64 1 )", "(0 0 0)(0 0 0)(0 0 0)");
    EXPECT_THAT(importYard(entity("func_detail", open)).report.skipped, hasLineWith("the brush at line", "nothing"));
}

} // namespace
} // namespace alcove::test
