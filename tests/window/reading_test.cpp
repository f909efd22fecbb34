#include "document/storage/storage.hpp"
#include "support/scenes.hpp"
#include "window/editor_window.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace alcove::test {
namespace {

TEST(Reading, APointInFogLooksUnlikeOneBehindCoverAndEachSaysWhatHidesIt) {
    const TempFolder folder;
    Level level = pillarHall();
    level.fog.start = 2;
    level.fog.cutoff = 9;
    level.rooms.edit(0).spawns[1].at = {14, 14};
    editor::saveLevelFile(level, folder / "hall.json");
    EditorWindow window;
    window.start({folder / "hall.json"});
    const auto greenAt = [&](Vec2 place) {
        return std::ranges::count_if(window.colorsAround(place), [](ScreenColor pixel) {
            return pixel.green > 150 && pixel.green > pixel.blue + 30;
        });
    };
    EXPECT_GT(greenAt({8, 10}), 20);
    window.waitUntil("the fog's sign", [&] { return greenAt({14, 14}) == 0; });

    window.clickPlan({8, 10});
    EXPECT_EQ(window.fact("hiddenBy"), "From the south door: the obstacle pillar.");
    window.clickPlan({14, 14});
    EXPECT_EQ(window.fact("hiddenBy"), "From the south door: the fog.");
    EXPECT_EQ(window.fact("needsFog"), "yes");
}

TEST(Reading, AtNoZoomDoLabelsCoverEachOtherOrADoor) {
    const TempFolder folder;
    const std::filesystem::path project = copyOfSample(folder / "sample");
    const Level level = editor::openLevel(project);
    EditorWindow window;
    window.start({project});
    for (int zoom = 0; zoom < 7; ++zoom) {
        std::vector<Box> labels;
        for (const std::string& numbers : window.factsStarting("plan.label.")) {
            Box box;
            std::istringstream(numbers) >> box.min.x >> box.min.y >> box.max.x >> box.max.y;
            EXPECT_TRUE(std::ranges::none_of(labels, [&](const Box& other) { return other.overlaps(box); }));
            labels.push_back(box);
        }
        EXPECT_FALSE(labels.empty());
        for (const Room& room : level.rooms) {
            for (const Door& door : room.doors) {
                const auto coversIt = [&](const Box& label) { return label.overlaps(boundsOf(door.span)); };
                EXPECT_TRUE(std::ranges::none_of(labels, coversIt)) << door.id << " at zoom " << zoom;
            }
        }
        window.zoomPlan(boundsOf(level).centre(), 2);
    }
}

} // namespace
} // namespace alcove::test
