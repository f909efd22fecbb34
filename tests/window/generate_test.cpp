#include "document/edits/pieces.hpp"
#include "document/storage/storage.hpp"
#include "generate/city.hpp"
#include "window/editor_window.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace alcove::test {
namespace {

TEST(Generating, AddsAFloorToTheProject) {
    const TempFolder folder;
    const std::filesystem::path project = copyOfSample(folder / "sample");
    EditorWindow window;
    window.start({project});
    window.runCommand("Generate a floor");
    window.click("dialog/Add to project");
    window.waitUntil("the floor", [&] { return window.fact("modified") == "yes"; });
    window.press("ctrl+s");

    const Level floor = editor::openLevel(project, "Floor 1");
    EXPECT_EQ(std::ranges::count_if(floor.rooms, [](const Room& room) { return room.instance.has_value(); }), 12);
}

TEST(Generating, AddsACityBesideTheProjectsLevels) {
    const TempFolder folder;
    const std::filesystem::path project = copyOfSample(folder / "sample");
    const Level crypt = editor::openLevel(project);
    EditorWindow window;
    window.start({project});
    window.runCommand("Generate a city");
    window.fill("dialog/Tiles per side", "8");
    if (window.has("dialog/Generate")) {
        window.click("dialog/Generate");
    }
    window.waitUntil("the city", [&] { return window.fact("undo") == "Generate city"; });
    window.press("ctrl+s");

    EXPECT_FALSE(editor::openLevel(project, window.fact("level")).pieces.empty());
    const Level kept = editor::openLevel(project, crypt.name);
    EXPECT_EQ(kept.rooms, crypt.rooms);
    EXPECT_THAT(kept.catalog.enemies, testing::IsSupersetOf(crypt.catalog.enemies));
}

TEST(Generating, ACityCanBePaintedFurnishedAndBudgeted) {
    const TempFolder folder;
    const std::filesystem::path file = folder / "town.json";
    const Level before = editor::generateCity({.tiles = 8, .townShare = 1, .rivers = 0, .districts = 3}).level;
    editor::saveLevelFile(before, file);
    EditorWindow window;
    window.start({file});
    window.click("tab/city");
    window.waitUntil("the count of objects", [&] { return !window.fact("city.busiest").empty(); });
    window.fill("city/Pool size", window.fact("city.busiest"));

    window.click("city/The Docks");
    window.press("j");
    window.dragPlan({50, 50}, {110, 90});
    window.press("k");
    window.clickPlan({80, 100});
    window.press("ctrl+s");

    const Level after = editor::openLevel(file);
    EXPECT_LT(after.streaming->poolSize, 300);
    EXPECT_EQ(editor::districtAt(after, {70, 70})->id, "the-docks");
    for (const Room& room : after.rooms) {
        const bool painted = Box{{40, 40}, {120, 100}}.contains(boundsOf(room.outline).centre()) && !room.final;
        EXPECT_EQ(room.territory, painted ? "hulks" : findById(before.rooms, room.id)->territory);
    }
    ASSERT_EQ(after.pieces.size(), before.pieces.size() + 1);
    EXPECT_LT(distance(after.pieces.back().at.plan(), {80, 100}), 1);
}

} // namespace
} // namespace alcove::test
