#include "support/paths.hpp"
#include "ui/shell/preferences.hpp"

#include <alcove/text_file.hpp>

#include <gtest/gtest.h>

namespace alcove::editor::ui {
namespace {

TEST(Preferences, KeepRecentProjectsNewestFirstAndOnce) {
    const test::TempFolder folder;
    const std::filesystem::path odd = pathFromUtf8("/games/\"地下\" 100%");
    Preferences first(folder / "new/preferences.json");
    first.addRecentProject(odd);
    for (int number = 0; number < 20; ++number) {
        first.addRecentProject(std::to_string(number));
        first.addRecentProject(odd);
    }
    first.save();

    const auto recent = Preferences(folder / "new/preferences.json").recentProjects();
    ASSERT_EQ(recent.size(), 8U);
    EXPECT_EQ(recent[0], odd);
    EXPECT_EQ(recent[1], "19");
    EXPECT_EQ(recent[7], "13");
}

TEST(Preferences, FallBackFromADamagedFile) {
    const test::TempFolder folder;
    for (const char* bytes : {"", "[1]", R"({"scale": 2})", R"({"scale": "nan"})", R"({"scale": "900"})", R"({"sc)"}) {
        test::writeBytes(folder / "preferences.json", bytes);
        EXPECT_EQ(Preferences(folder / "preferences.json").number("scale", 1, 0.5F, 3), 1) << bytes;
    }
}

} // namespace
} // namespace alcove::editor::ui
