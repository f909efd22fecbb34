#include "document/edits/instances.hpp"
#include "support/scenes.hpp"
#include "tools/desk.hpp"

#include <gtest/gtest.h>

namespace alcove::editor {
namespace {

Level stockedHall() {
    Level level = test::foreignPair(test::emptyLevel());
    level.catalog.props.push_back({.id = "keg"});
    level.pieceKinds = {{.id = "bench"}};
    level.districts = {{.id = "docks", .territory = "brutes"}};
    level.rooms.edit(1).wallHeight = 4;
    level.rooms.push_back({.id = "annex", .outline = rectangle({{30, 0}, {40, 10}}), .wallHeight = 4});
    addBlankTemplate(level.catalog, "Cell");
    level.catalog.templates.edit(0).id = level.catalog.templates.edit(0).room.id = "cell";
    return level;
}

class EveryTool : public testing::TestWithParam<const char*> {
protected:
    EveryTool() {
        desk.workspace.brush.territory = "brutes";
        desk.workspace.brush.prop = "keg";
        desk.workspace.brush.roomTemplate = "cell";
        desk.workspace.brush.pieceKind = "bench";
        desk.workspace.brush.district = "docks";
        desk.workspace.brush.model = test::crateModel();
        desk.use(GetParam());
    }

    /// Gives every tool something to do: it drags the post, clicks a triangle and ends beside a wall.
    void scribble() {
        desk.drag({15, 7}, {17, 3});
        desk.click({12, 3});
        desk.click({14, 0.5});
        desk.key(ToolKey::Confirm);
        if (desk.workspace.tool == "corridor") {
            desk.drag({17, 3}, {35, 5});
        }
    }

    test::Desk desk{stockedHall()};
};

TEST_P(EveryTool, UndoRestoresTheBytesAndRedoBringsTheEditBack) {
    const std::string before = desk.bytes();
    scribble();
    const std::string after = desk.bytes();
    EXPECT_EQ(desk.document.takeRefusal(), "");
    EXPECT_EQ(after == before, desk.workspace.tool == "ruler");

    while (desk.document.canUndo()) {
        EXPECT_NE(desk.document.undoName(), "");
        desk.document.undo();
    }
    EXPECT_EQ(desk.bytes(), before);
    while (desk.document.canRedo()) {
        desk.document.redo();
    }
    EXPECT_EQ(desk.bytes(), after);
}

TEST_P(EveryTool, CancelChangesNothing) {
    const std::string before = desk.bytes();
    desk.press({15, 7});
    desk.move({17, 3});
    // A tool that is not busy has done its one step at the press, and has nothing to give up.
    if (!desk.tool().busy() && desk.document.canUndo()) {
        desk.document.undo();
    }
    desk.tool().cancel(desk.context());
    desk.release({17, 3});

    EXPECT_EQ(desk.bytes(), before);
    EXPECT_FALSE(desk.tool().busy());
    EXPECT_FALSE(desk.document.inGesture());
    EXPECT_FALSE(desk.document.canUndo());
}

TEST_P(EveryTool, HoveringChangesNothingAndSaysWhatAClickWouldDo) {
    desk.move({14, 0.5});
    desk.tool().preview(desk.context(), desk.pointerAt({14, 0.5}));
    EXPECT_NE(desk.tool().hint(desk.context()), "");
    EXPECT_FALSE(desk.document.modified());
}

TEST_P(EveryTool, SurvivesAnUndoInTheMiddleOfADrag) {
    const std::string before = desk.bytes();
    desk.press({15, 7});
    desk.move({17, 3});
    desk.document.undo();
    desk.move({18, 2});
    desk.release({18, 2});
    while (desk.document.canUndo()) {
        desk.document.undo();
    }
    EXPECT_EQ(desk.bytes(), before);
}

std::vector<const char*> everyToolId() {
    std::vector<const char*> ids;
    std::ranges::transform(allTools(), std::back_inserter(ids), &ToolInfo::id);
    return ids;
}

INSTANTIATE_TEST_SUITE_P(Listed, EveryTool, testing::ValuesIn(everyToolId()),
                         [](const auto& each) { return std::string(each.param); });

TEST(ToolList, IdsAndShortcutsAreUnique) {
    std::set<std::string> seen;
    for (const ToolInfo& tool : allTools()) {
        EXPECT_TRUE(seen.insert(tool.id).second) << tool.id;
        EXPECT_TRUE(*tool.shortcut == 0 || seen.insert(tool.shortcut).second) << tool.id;
    }
}

TEST(ToolList, SwitchingToolsGivesUpTheDrag) {
    test::Desk desk(stockedHall());
    desk.press({15, 7});
    desk.move({17, 3});
    ASSERT_TRUE(desk.document.modified());
    desk.use("spawn");
    desk.tool();
    EXPECT_FALSE(desk.document.modified());
}

} // namespace
} // namespace alcove::editor
