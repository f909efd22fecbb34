#include "ui/shell/shell.hpp"
#include "ui/widgets/widgets.hpp"

#include <gtest/gtest.h>

#include <set>

namespace alcove::editor::ui {
namespace {

TEST(Registry, EveryCommandHasItsOwnIdATitleAndAnAction) {
    std::set<std::string> ids;
    for (const Command& command : makeRegistry().commands) {
        EXPECT_TRUE(ids.insert(command.id).second) << command.id;
        EXPECT_FALSE(command.title.empty()) << command.id;
        EXPECT_TRUE(command.run) << command.id;
        EXPECT_TRUE(command.toolbar == Toolbar::None || *command.icon != '\0') << command.id;
    }
}

TEST(Registry, NoShortcutIsHiddenByACommandThatIsAlwaysEnabled) {
    std::map<std::string, std::string> taken;
    for (const Command& command : makeRegistry().commands) {
        for (const std::string& shortcut : command.shortcuts) {
            EXPECT_FALSE(taken.contains(shortcut)) << shortcut << ": " << command.id << " and " << taken[shortcut];
            if (!command.enabled) {
                taken[shortcut] = command.id;
            }
        }
    }
}

TEST(Shortcuts, ReadModifiersInAnyOrderAndPlusAsAKey) {
    EXPECT_EQ(parseShortcut("Shift+Ctrl+Z"), (Shortcut{.key = "Z", .control = true, .shift = true}));
    EXPECT_EQ(parseShortcut("Ctrl++"), (Shortcut{.key = "+", .control = true}));
}

TEST(Search, FindsEveryWordInAnyOrderAndCase) {
    EXPECT_TRUE(matchesSearch("Export as glTF", "GLTF  exp"));
    EXPECT_TRUE(matchesSearch("Église, Крипта", "крипта église"));
    EXPECT_FALSE(matchesSearch("Export as glTF", "export png"));
}

} // namespace
} // namespace alcove::editor::ui
