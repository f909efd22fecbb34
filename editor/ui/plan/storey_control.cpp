#include "base/text.hpp"
#include "tools/on_show.hpp"
#include "tools/previews.hpp"
#include "ui/plan/editing.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

constexpr float storeyGap = 2;
constexpr const char* storeyList = "storeys";

std::string storeyTitle(const Workspace& workspace) {
    const std::string height = "Floor at " + metresText(workspace.storey.elevation);
    return workspace.storeys.size() == 1
               ? height
               : fmt::format("{}  ({} of {})", height, storeyAt(workspace.storeys, workspace.storey.elevation) + 1,
                             workspace.storeys.size());
}

void goToStorey(Context& context, double elevation) {
    activeTool(context).cancel(toolContext(context));
    context.workspace().selection.clear();
    context.workspace().showStorey(context.level(), elevation);
}

void drawStoreyList(Context& context) {
    const Workspace& workspace = context.workspace();
    const std::vector<Storey> storeys = workspace.storeys;
    std::vector<std::size_t> rooms(storeys.size());
    for (const Room& room : context.level().rooms) {
        ++rooms[storeyAt(storeys, room.elevation)];
    }
    for (std::size_t index = storeys.size(); index-- > 0;) {
        const std::string count = counted(rooms[index], "room");
        if (menuItem(metresText(storeys[index].elevation), "", count,
                     storeys[index].holds(workspace.storey.elevation))) {
            goToStorey(context, storeys[index].elevation);
        }
    }
    ImGui::Separator();
    ImGui::AlignTextToFramePadding();
    text("Draw at", colors::muted);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(scaled(90));
    if (double elevation = workspace.storey.elevation;
        numberInput("Elevation", elevation, {.min = -1e4, .max = 1e4, .unit = "m"})) {
        goToStorey(context, elevation);
    }
}

void drawStoreyControl(Context& context) {
    if (iconButton(icons::arrowDown, "Storey below", false, true, "Shift+PageDown")) {
        context.run("plan.storeyDown");
    }
    ImGui::SameLine(0, scaled(storeyGap));
    if (button(storeyTitle(context.workspace()), {.tooltip = "Choose a storey, or any elevation to draw at"})) {
        ImGui::OpenPopup(storeyList);
    }
    probe::nameItem(storeyList);
    ImGui::SameLine(0, scaled(storeyGap));
    if (iconButton(icons::arrowUp, "Storey above", false, true, "Shift+PageUp")) {
        context.run("plan.storeyUp");
    }
    if (ImGui::BeginPopup(storeyList)) {
        drawStoreyList(context);
        ImGui::EndPopup();
    }
}

} // namespace

void drawStoreyCard(Context& context, ImVec2 topLeft, ImVec2 size) {
    const float width =
        buttonWidth(storeyTitle(context.workspace())) + 2 * (ImGui::GetFrameHeight() + scaled(storeyGap));
    drawFloatingRow("storey", {std::floor(topLeft.x + size.x - width - scaled(11)), topLeft.y + scaled(11)}, width,
                    [&] { drawStoreyControl(context); });
}

void addStoreyCommands(Registry& registry) {
    for (const bool up : {true, false}) {
        registry.add(Command{.id = up ? "plan.storeyUp" : "plan.storeyDown",
                             .title = up ? "Storey above" : "Storey below",
                             .icon = up ? icons::arrowUp : icons::arrowDown,
                             .menu = Menu::View,
                             .group = "storeys",
                             .shortcuts = {up ? "Shift+PageUp" : "Shift+PageDown"},
                             .help = "Past the last storey it shows an empty one to draw on.",
                             .run = [up](Context& context) {
                                 activeTool(context).cancel(toolContext(context));
                                 stepStorey(toolContext(context), up);
                             }});
    }
}

} // namespace alcove::editor::ui
