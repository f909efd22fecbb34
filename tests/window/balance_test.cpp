#include "document/storage/storage.hpp"
#include "window/editor_window.hpp"

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

TEST(Balance, SimulatesWritesWarmUpsAndPlaysTheWorstSeed) {
    const TempFolder folder;
    const std::filesystem::path project = copyOfSample(folder / "sample");
    EditorWindow window;
    window.start({project});
    window.click("tab/balance");
    window.fill("balance/Runs", "12");
    window.click("balance/Simulate");
    window.waitUntil("the runs to end", [&] { return window.fact("balance.runs") == "12"; });
    for (const std::string page : {"Rooms", "Peaks", "Mix", "Pop-ins", "Overview"}) {
        window.click("balance/" + page);
    }

    window.click("balance/Save as CSV or JSON");
    window.chooseFile(folder / "report.csv");
    EXPECT_THAT(readBytes(folder / "report.csv"), testing::HasSubstr("great-hall,undead,12,"));

    window.click("balance/Write warm-ups");
    window.press("ctrl+s");
    const Level saved = editor::openLevel(project);
    EXPECT_EQ(std::ranges::find(saved.catalog.pools, prefabs::torch, &PoolSettings::prefab)->warmUp, 44)
        << "40 are within sight at once, and a tenth is headroom";

    window.click("balance/Play worst seed");
    window.waitUntil("the play-test", [&] { return window.fact("play.state") == "playing"; });
}

} // namespace
} // namespace alcove::test
