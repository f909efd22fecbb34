#include "ui/plan/editing.hpp"

#include "analysis/checks/live_check.hpp"
#include "document/edits/objects.hpp"
#include "document/edits/references.hpp"
#include "tools/on_show.hpp"
#include "tools/toolbox.hpp"
#include "ui/icons.hpp"
#include "ui/plan/plan_painter.hpp"
#include "ui/widgets/dialogs.hpp"

namespace alcove::editor::ui {

ToolContext toolContext(Context& context) {
    return {context.document(), context.check().index(), context.workspace()};
}

Tool& activeTool(Context& context) {
    return context.shared<Toolbox>().active(toolContext(context));
}

bool showsEditableView(Context& context) {
    return context.isShowing("plan") || context.shared<SceneEditing>().isOn;
}

void drawFloatingRow(const char* id, ImVec2 corner, float width, const std::function<void()>& draw) {
    const ImVec2 size{width, ImGui::GetFrameHeight()};
    const float margin = scaled(3);
    paintCard(*ImGui::GetWindowDrawList(), offsetBy(corner, -margin, -margin), offsetBy(size, 2 * margin, 2 * margin));
    // A window of its own keeps the pointer from the view under it.
    ImGui::SetCursorScreenPos(corner);
    ImGui::BeginChild(id, size, false, ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar);
    draw();
    ImGui::EndChild();
}

void chooseTool(Context& context, const std::string& id) {
    context.workspace().tool = id;
    if (id != "select" && !showsEditableView(context)) {
        context.show("plan");
    }
    if (id == "structure" && context.workspace().brush.model == nullptr) {
        chooseModel(context);
    }
}

void frameSelection(Context& context) {
    Workspace& workspace = context.workspace();
    const Box box = boundsOf(context.level(), workspace.locator, workspace.selection);
    if (box.empty()) {
        workspace.camera.focus(frameOf(context.level()));
    } else if (box.min == box.max) {
        workspace.camera.focus(box.min);
    } else {
        workspace.camera.focus(box.grown(2));
    }
}

void askForNewId(Context& context, const ObjectRef& thing) {
    const auto objection = [thing](Context& now, const std::string& id) {
        return whyNotRename(now.level(), thing, id).value_or("");
    };
    const auto rename = [thing](Context& now, const std::string& id) {
        renameEverywhere(now.document(), thing, id);
        Workspace& workspace = now.workspace();
        for (Selection* set : {&workspace.selection, &workspace.hidden, &workspace.locked}) {
            if (set->erase(thing) > 0) {
                set->insert({thing.kind, id, thing.room});
            }
        }
    };
    askForText(context, {.title = "Change the " + nounFor(thing.kind) + "'s id",
                         .message = "Your game and exports know it by this id. Whatever refers to it here follows.",
                         .initial = thing.id,
                         .verb = "Rename",
                         .objection = objection,
                         .entered = rename});
}

const char* iconFor(ObjectKind kind) {
    switch (kind) {
    case ObjectKind::Start:
        return icons::flag;
    case ObjectKind::Room:
        return icons::squareOutline;
    case ObjectKind::Door:
        return icons::signIn;
    case ObjectKind::Spawn:
        return icons::bullseye;
    case ObjectKind::PropSlot:
        return icons::circleOutline;
    case ObjectKind::Torch:
        return icons::fire;
    case ObjectKind::Wall:
        return icons::square;
    case ObjectKind::Window:
        return icons::thLarge;
    case ObjectKind::Fixture:
        return icons::levelUp;
    case ObjectKind::Structure:
        return icons::building;
    case ObjectKind::Note:
        return icons::thumbTack;
    case ObjectKind::Template:
        return icons::puzzlePiece;
    default:
        return icons::cube;
    }
}

} // namespace alcove::editor::ui
