#pragma once

#include "document/derive.hpp"
#include "formats/exporting/exporter.hpp"
#include "support/outside_tools.hpp"
#include "support/paths.hpp"
#include "support/scenes.hpp"

#include <alcove/json/tree.hpp>
#include <alcove/level_io.hpp>

#include <gmock/gmock.h>

namespace alcove::test {

/// An L-shaped template with a spawn at (5, 1) that faces east, placed at (10, 20) as the room "r".
inline Level turnedCorner(double turn, bool mirrored = false) {
    Level level = emptyLevel();
    level.catalog.templates.push_back({.id = "corner",
                                       .room = {.id = "corner",
                                                .outline = {{0, 0}, {6, 0}, {6, 2}, {2, 2}, {2, 4}, {0, 4}},
                                                .doors = {{"d", {{0.5, 0}, {1.5, 0}}}},
                                                .spawns = {{"s", {5, 1}}},
                                                .torches = {{"t", {1, 4}, -90, 2}},
                                                .wallHeight = 3}});
    level.rooms.push_back({.id = "r", .instance = Instance{"corner", {10, 20}, turn, mirrored}});
    editor::derive(level);
    return level;
}

inline Level everyKeyLevel() {
    return loadLevel(sourceFolder() / "tests/fixtures/version-1/level.json");
}

class Exported : public testing::Test {
protected:
    std::filesystem::path write(const Level& level, const std::string& format, const std::string& name,
                                const std::string& axes = "") const {
        EXPECT_TRUE(editor::exportLevel(level, {format, folder / name, axes}).written);
        return folder / name;
    }

    TempFolder folder;
};

} // namespace alcove::test
