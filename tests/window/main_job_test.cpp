#include "document/storage/storage.hpp"
#include "window/editor_window.hpp"

#include <alcove/angles.hpp>
#include <alcove/level_io.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>

// Author, warn, play, save and export, on the sample and on dungeons from Watabou's generator.

namespace alcove::test {
namespace {

using testing::HasSubstr;

bool showsRedAround(const EditorWindow& window, Vec2 place) {
    const std::vector<ScreenColor> colors = window.colorsAround(place);
    return std::ranges::any_of(colors,
                               [](ScreenColor each) { return each.red > 200 && each.green < 130 && each.blue < 130; });
}

int countOf(const EditorWindow& window, const std::string& fact) {
    return window.fact(fact).empty() ? 0 : std::stoi(window.fact(fact));
}

/// Walks straight ahead into the room, sees it spawn, kills them all and stops.
void playInto(EditorWindow& window, const std::string& room, int fewest, int most) {
    const std::string edits = window.fact("undo.count");
    window.click("toolbar/play.start");
    window.waitUntil("the play-test", [&] { return window.fact("play.state") == "playing"; });
    EXPECT_EQ(countOf(window, "play.spawned"), 0) << "a room is empty until it is entered";

    window.holdUntil("w", "enemies in " + room, [&] { return countOf(window, "play.spawned") > 0; });
    EXPECT_GE(countOf(window, "play.active"), fewest);
    EXPECT_LE(countOf(window, "play.active"), most);
    window.press("k");
    window.waitUntil("their return to the pool", [&] { return window.fact("play.active") == "0"; });

    window.press("F5");
    EXPECT_EQ(window.fact("play.state"), "stopped");
    EXPECT_EQ(window.fact("undo.count"), edits) << "playing leaves the document alone";
}

Level exportedLevel(EditorWindow& window, const std::filesystem::path& file) {
    window.exportLevel(file);
    return loadLevel(file);
}

Vec2 placeOfSpawn(const Level& level, const std::string& room, const std::string& spawn) {
    return findById(findById(level.rooms, room)->spawns, spawn)->at;
}

TEST(MainJob, OnTheSample) {
    const TempFolder folder;
    const std::filesystem::path project = copyOfSample(folder / "sample");
    const Level before = editor::openLevel(project);
    EditorWindow window;
    window.start({project});
    EXPECT_EQ(window.factsStarting("finding.visible-spawn.").size(), 2U);

    window.click("tab/territories");
    window.click("territories/Undead");
    EXPECT_EQ(window.fact("chance.skeleton"), "60.0%");
    window.fill("territories/Weight of skeleton", "12");
    window.fill("territories/Enemy minimum", "3");
    EXPECT_EQ(window.fact("chance.skeleton"), "75.0%");

    const Vec2 behindPillar = placeOfSpawn(before, "great-hall", "s1");
    const Vec2 inTheOpen{3, 12};
    window.zoomPlan(behindPillar, 4);
    EXPECT_FALSE(showsRedAround(window, behindPillar));
    window.dragPlan(behindPillar, inTheOpen, [&] {
        EXPECT_THAT(window.fact("finding.visible-spawn.s1"),
                    HasSubstr("at s1 in Great Hall is visible from the south door"));
        EXPECT_TRUE(showsRedAround(window, inTheOpen));
    });

    playInto(window, "great-hall", 3, 5);
    window.press("ctrl+s");
    EXPECT_EQ(window.fact("modified"), "no");

    for (const Level& level : {editor::openLevel(project), exportedLevel(window, folder / "crypt.json")}) {
        const Territory& undead = *findById(level.catalog.territories, "undead");
        EXPECT_EQ(undead.enemies.front().weight, 12);
        EXPECT_EQ(undead.density.min, 3);
        EXPECT_LT(distance(placeOfSpawn(level, "great-hall", "s1"), inTheOpen), 0.5);
        EXPECT_EQ(level.rooms.size(), before.rooms.size());
        EXPECT_EQ(level.walls.size(), before.walls.size());
    }
}

struct WayIn {
    Room hall;
    Vec2 threshold;
    Vec2 inward;
};

/// A door of the largest room that spawns and can be entered from one that does not.
WayIn wayIntoAHall(const Level& level) {
    const auto spawnsAt = [&](Vec2 place) {
        return std::ranges::any_of(level.rooms, [&](const Room& room) {
            return combatTerritoryOf(level.catalog, room) != nullptr && contains(room.outline, place);
        });
    };
    WayIn best;
    double largest = 0;
    for (const Room& room : level.rooms) {
        const Vec2 size = boundsOf(room.outline).size();
        for (const Door& door : room.doors) {
            const WayIn way{room, lerp(door.span.a, door.span.b, 0.5), inwardNormal(room, door)};
            if (size.x * size.y > largest && !room.spawns.empty() && !spawnsAt(way.threshold - way.inward)) {
                best = way;
                largest = size.x * size.y;
            }
        }
    }
    return best;
}

void doMainJobOn(const std::filesystem::path& map) {
    const TempFolder folder;
    const std::filesystem::path project = folder / "dungeon";
    EditorWindow window;
    window.start({map});
    window.click("dialog/Import");
    window.runCommand("Scatter spawns in every room");
    window.press("ctrl+s");
    window.chooseFile(project);
    EXPECT_THAT(window.factsStarting("finding.visible-spawn."), testing::IsEmpty());

    const Level before = editor::openLevel(project);
    const WayIn way = wayIntoAHall(before);
    const Room& hall = way.hall;
    const Spawn& spawn = hall.spawns.at(0);

    window.click("tab/territories");
    window.click("territories/" + displayName(*territoryOf(before.catalog, hall)));
    window.fill("territories/Enemy minimum", "1");
    window.fill("territories/Enemy maximum", "2");

    const Vec2 inTheOpen = way.threshold + way.inward * 3;
    window.dragPlan(spawn.at, inTheOpen, [&] {
        EXPECT_THAT(window.fact("finding.visible-spawn." + spawn.id), HasSubstr("is visible from"));
        EXPECT_TRUE(showsRedAround(window, inTheOpen));
    });

    const Vec2 outside = way.threshold - way.inward * 0.7;
    window.click("tab/settings");
    window.fill("settings/Start at x", fmt::format("{}", outside.x));
    window.fill("settings/Start at y", fmt::format("{}", outside.y));
    window.fill("settings/Facing", fmt::format("{:.0f}", headingOf(way.inward)));
    playInto(window, hall.id, 1, 2);
    window.press("ctrl+s");

    for (const Level& level : {editor::openLevel(project), exportedLevel(window, folder / "level.json")}) {
        EXPECT_EQ(findById(level.catalog.territories, hall.territory)->density.max, 2);
        EXPECT_LT(distance(placeOfSpawn(level, hall.id, spawn.id), inTheOpen), 0.6);
        EXPECT_EQ(level.rooms.size(), before.rooms.size());
    }
}

TEST(MainJob, OnAnImportedDungeon) {
    doMainJobOn(sourceFolder() / "tests/window/watabou_hall.json");
}

TEST(MainJob, OnSomeoneElsesDungeon) {
    const std::filesystem::path map = sharedFolder() / "imports/watabou/rendall/tomb_of_arhun.json";
    if (!std::filesystem::exists(map)) {
        GTEST_SKIP() << "there is no " << map;
    }
    doMainJobOn(map);
}

} // namespace
} // namespace alcove::test
