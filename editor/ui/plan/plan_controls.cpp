#include "tools/previews.hpp"
#include "tools/toolbox.hpp"
#include "ui/plan/editing.hpp"
#include "ui/plan/plan_view.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

constexpr float optionChoiceWidth = 140;
constexpr float optionNumberWidth = 68;

void optionLabel(std::string_view label, float fieldWidth) {
    ImGui::AlignTextToFramePadding();
    text(label, colors::muted);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(scaled(fieldWidth));
}

void lengthOption(std::string_view label, double& value, double least) {
    optionLabel(label, optionNumberWidth);
    numberInput(label, value, {.min = least, .max = 100, .step = 0.02, .unit = "m"});
    ImGui::SameLine();
}

template <class Items>
void choiceOption(std::string_view label, std::string& id, const Items& items, std::vector<Choice> choices = {}) {
    for (const auto& item : items) {
        choices.push_back({item.id, displayName(item)});
    }
    optionLabel(label, optionChoiceWidth);
    choiceInput(label, id, choices);
    ImGui::SameLine();
}

template <class Items>
void requiredChoiceOption(std::string_view label, std::string& id, const Items& items) {
    if (!items.empty()) {
        id = indexOfId(items, id) ? id : items.front().id;
        choiceOption(label, id, items);
    }
}

/// The tools that share a toolbar button with the active one.
void drawToolFamily(Context& context) {
    const auto familyOf = [](const ToolInfo& tool) {
        return std::string_view(*tool.family != 0 ? tool.family : tool.id);
    };
    const auto tools = allTools();
    const ToolInfo* active = findById(tools, context.workspace().tool);
    if (active == nullptr || std::ranges::count(tools, familyOf(*active), familyOf) < 2) {
        return;
    }
    for (const ToolInfo& tool : tools) {
        if (familyOf(tool) == familyOf(*active)) {
            if (iconButton(tool.icon, tool.name, &tool == active, true,
                           fmt::format("{}  ({})", tool.description, tool.shortcut))) {
                chooseTool(context, tool.id);
            }
            ImGui::SameLine(0, scaled(2));
        }
    }
    ImGui::Dummy({scaled(2), 0});
    ImGui::SameLine();
}

void drawHeightToolOptions(Context& context) {
    const std::string& tool = context.workspace().tool;
    Brush& brush = context.workspace().brush;
    if (tool == "stairs" || tool == "ramp" || tool == "platform") {
        lengthOption("Height", brush.platformHeight, 0.1);
    } else if (tool == "pit") {
        lengthOption("Depth", brush.pitDepth, 0.1);
    } else if (tool == "railing") {
        lengthOption("Height", brush.railingHeight, 0.1);
    } else if (tool == "window") {
        lengthOption("Width", brush.windowWidth, 0.25);
    } else if (tool == "structure") {
        if (button(brush.model != nullptr ? brush.model->name : "Choose a model…",
                   {.icon = icons::folderOpen, .tooltip = "Choose a model file"})) {
            chooseModel(context);
        }
        ImGui::SameLine();
    }
}

void drawToolOptions(Context& context) {
    const std::string& tool = context.workspace().tool;
    Brush& brush = context.workspace().brush;
    const Catalog& catalog = context.level().catalog;
    const bool drawsRooms = tool == "room" || tool == "polygon";
    if (drawsRooms || tool == "territory") {
        choiceOption("Territory", brush.territory, catalog.territories, {{"", "None"}});
    }
    if (drawsRooms || tool == "wall") {
        lengthOption("Height", brush.wallHeight, 0.1);
    } else if (tool == "pillar") {
        lengthOption("Height", brush.obstacleHeight, 0.1);
    } else if (tool == "door" || tool == "corridor") {
        lengthOption("Width", brush.doorWidth, 0.5);
    } else if (tool == "prop") {
        choiceOption("Prop", brush.prop, catalog.props);
    } else if (tool == "piece") {
        requiredChoiceOption("Piece", brush.pieceKind, context.level().pieceKinds);
    } else if (tool == "district") {
        requiredChoiceOption("District", brush.district, context.level().districts);
    } else if (tool == "template") {
        choiceOption("Template", brush.roomTemplate, catalog.templates);
        if (iconButton(icons::undo, "Turn (R)")) {
            activeTool(context).key(toolContext(context), ToolKey::Turn);
        }
        ImGui::SameLine();
        if (iconButton(icons::exchange, "Mirror (M)", brush.mirrored)) {
            activeTool(context).key(toolContext(context), ToolKey::Mirror);
        }
        ImGui::SameLine();
    }
}

void drawSnapping(Snapping& snapping) {
    if (iconButton(icons::magnet, "Snap to grid (G)", snapping.enabled)) {
        snapping.enabled = !snapping.enabled;
    }
    ImGui::SameLine();
    if (button(metresText(snapping.grid), {.icon = icons::th, .tooltip = "Grid and angle steps"})) {
        ImGui::OpenPopup("steps");
    }
    if (ImGui::BeginPopup("steps")) {
        for (const double grid : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0}) {
            snapping.grid = menuItem(metresText(grid), "", {}, snapping.grid == grid) ? grid : snapping.grid;
        }
        ImGui::Separator();
        for (const double angle : {1.0, 5.0, 15.0, 45.0}) {
            snapping.angle =
                menuItem(fmt::format("{:g}°", angle), "", {}, snapping.angle == angle) ? angle : snapping.angle;
        }
        ImGui::EndPopup();
    }
}

} // namespace

void drawPlanControls(Context& context) {
    drawToolFamily(context);
    drawToolOptions(context);
    drawHeightToolOptions(context);
    drawSnapping(context.workspace().snapping);
    ImGui::SameLine();
    if (iconButton(icons::expand, "Frame level (Home)")) {
        context.run("plan.frameAll");
    }
}

void drawCursorStatus(Context& context) {
    if (const auto& cursor = context.workspace().cursor; cursor && showsEditableView(context)) {
        text(fmt::format("{:.2f}, {:.2f}", cursor->x, cursor->y), colors::muted, Font::Small);
    }
}

} // namespace alcove::editor::ui
