// What the 3D view and the play-test put on the screen.

#include "document/derive.hpp"
#include "document/storage/storage.hpp"
#include "support/scenes.hpp"
#include "window/editor_window.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <bit>

namespace alcove::test {
namespace {

class Showing : public testing::Test {
protected:
    void open() {
        editor::derive(level);
        editor::saveLevelFile(level, folder / "hall.json");
        window.start({folder / "hall.json"});
    }

    /// Adds a prop whose model is an upright green square, given as one primitive of that glTF mode.
    void addBanner(const std::string& id, int mode, const std::array<float, 12>& corners, Vec2 at) {
        const auto bytes = std::bit_cast<std::array<char, 48>>(corners);
        writeBytes(folder / (id + ".bin"), {bytes.data(), bytes.size()});
        writeBytes(
            folder / (id + ".gltf"),
            fmt::format(R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}], "nodes": [{{"mesh": 0}}],
            "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "material": 0, "mode": {}}}]}}],
            "materials": [{{"pbrMetallicRoughness": {{"baseColorFactor": [0, 1, 0, 1]}}}}],
            "accessors": [{{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4}}],
            "bufferViews": [{{"buffer": 0, "byteLength": 48}}], "buffers": [{{"uri": "{}.bin", "byteLength": 48}}]}})",
                        mode, id));
        level.catalog.props.push_back({.id = id, .radius = 1.5, .height = 3, .appearance = {.model = id + ".gltf"}});
        level.rooms.edit(0).props.push_back({.id = id, .kind = id, .at = at, .facing = -90});
    }

    void waitForColor(const std::string& what, Vec2 pixel, bool (*matches)(ScreenColor)) {
        window.waitUntil(what, [&] { return std::ranges::any_of(window.colorsAroundPixel(pixel), matches); });
    }

    TempFolder folder;
    Level level = pillarHall();
    EditorWindow window;
};

bool isGreen(ScreenColor color) {
    return color.green > 40 + 2 * std::max(color.red, color.blue);
}

bool isBlue(ScreenColor color) {
    return color.blue > 40 + color.red;
}

TEST_F(Showing, ModelsOfStripsAndFansAreDrawnWhole) {
    addBanner("strip", 5, {-1, 0, 0, 1, 0, 0, -1, 2, 0, 1, 2, 0}, {3, 12});
    addBanner("fan", 6, {-1, 0, 0, 1, 0, 0, 1, 2, 0, -1, 2, 0}, {13, 12});
    open();
    window.click("tab/3d");
    for (const double x : {2.0, 4.0, 12.0, 14.0}) {
        waitForColor("both halves of each banner", window.pixelInScene({x, 12, 1.5}), isGreen);
    }
    EXPECT_THAT(window.colorsAroundPixel(window.pixelInScene({8, 4, 0})),
                testing::Not(testing::Contains(testing::Truly(isGreen))));
}

TEST_F(Showing, TheStatusBarGivesRightDragOneMeaning) {
    open();
    window.click("tab/3d");
    window.click("3d/scene");
    EXPECT_THAT(window.fact("hint"), testing::HasSubstr("Right drag: orbit"));
    EXPECT_EQ(window.fact("hint").find("Right drag"), window.fact("hint").rfind("Right drag"));
}

TEST_F(Showing, TheTopDownPlayerShowsThroughAWall) {
    level.camera.rig = Rig::TopDown;
    level.rooms.edit(0).spawns.clear();
    level.player.start = Vec2{4, 0.6};
    level.walls.edit(0).height = 8;
    open();
    window.press("F5");
    waitForColor("the player", window.placeOf("3d/game"), isBlue);
    EXPECT_THAT(window.colorsAroundPixel(window.placeOf("3d/game") + Vec2{120, 0}),
                testing::Not(testing::Contains(testing::Truly(isBlue))));
}

TEST_F(Showing, DressingAndTheRoomsOwnDrawKeepToThePropCap) {
    level.catalog.props = {{.id = "keg"}};
    level.catalog.territories.front().props = {{"keg", 1}};
    level.catalog.territories.front().propDensity = {3, 3};
    for (int slot = 0; slot < 6; ++slot) {
        level.rooms.edit(0).propSlots.push_back({.id = fmt::format("slot-{}", slot), .at = {2.0 + 2 * slot, 14}});
    }
    open();
    window.runCommand("Dress with props");
    window.press("ctrl+s");
    EXPECT_EQ(editor::openLevel(folder / "hall.json").rooms[0].props.size(), 3U);
    window.press("F5");
    window.holdUntil("w", "the hall to wake", [&] { return window.fact("play.active") == "2"; });
    EXPECT_EQ(window.fact("play.props"), "3");
}

} // namespace
} // namespace alcove::test
