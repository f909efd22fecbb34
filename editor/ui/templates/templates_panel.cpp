#include "base/text.hpp"
#include "document/document.hpp"
#include "document/edits/instances.hpp"
#include "document/edits/objects.hpp"
#include "document/edits/references.hpp"
#include "document/fixtures.hpp"
#include "ui/plan/editing.hpp"
#include "ui/plan/pen.hpp"
#include "ui/probe.hpp"
#include "ui/templates/templates.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

constexpr float templateCardHeight = 52;

struct TemplateListState {
    std::string query;
    std::string scrolledTo;
};

void drawThumbnail(const RoomTemplate& source, ImVec2 corner, float side) {
    const Box box = boundsOf(source.room.outline);
    const PlanCanvas canvas{
        ImGui::GetWindowDrawList(), corner, {side, side}, box.centre(), side / std::max(box.size().x, box.size().y)};
    const Pen pen(canvas);
    pen.fill(source.room.outline, colors::hover);
    pen.path(source.room.outline, true, colors::muted, 1);
    for (const Fixture& fixture : source.room.fixtures) {
        pen.path(footprintOf(fixture), true, colors::muted, 1);
    }
    for (const Wall& wall : source.walls) {
        pen.path(wall.points, wall.solid, colors::text, 1);
    }
    for (const Door& door : source.room.doors) {
        pen.line(door.span, colors::accent, scaled(2));
    }
    for (const Spawn& spawn : source.room.spawns) {
        canvas.draw->AddCircleFilled(canvas.toScreen(spawn.at), scaled(1.2F), colors::text);
    }
}

void drawTemplateCard(Context& context, const RoomTemplate& source) {
    const IdScope scope(source.id);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, scaled(templateCardHeight)};
    Brush& brush = context.workspace().brush;
    if (ImGui::InvisibleButton("card", size)) {
        brush.roomTemplate = source.id;
    }
    probe::nameItem(displayName(source));
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        editTemplate(context, source.id);
    }
    const bool isChosen = brush.roomTemplate == source.id;
    if (isChosen && std::exchange(context.shared<TemplateListState>().scrolledTo, source.id) != source.id &&
        !ImGui::IsItemVisible()) {
        ImGui::SetScrollHereY();
    }
    if (!ImGui::IsItemVisible()) {
        return;
    }
    if (isChosen || ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRectFilled(corner, offsetBy(corner, size.x, size.y),
                                                  isChosen ? withAlpha(colors::accent, 0.2F) : colors::raised,
                                                  scaled(4));
    }
    const float margin = scaled(6);
    drawThumbnail(source, offsetBy(corner, margin, margin), size.y - 2 * margin);
    const ImVec2 title = offsetBy(corner, size.y + margin, size.y / 2 - ImGui::GetTextLineHeight());
    const float width = size.x - size.y - margin;
    drawClippedText(title, width, displayName(source), colors::text);
    drawClippedText(offsetBy(title, 0, ImGui::GetTextLineHeight()), width,
                    counted(source.room.doors.size(), "socket") + ", " + counted(source.room.spawns.size(), "point"),
                    colors::muted);
}

void askToDeleteTemplate(Context& context, const RoomTemplate& source) {
    constexpr std::size_t usesListed = 6;
    const auto remove = [id = source.id](Context& now) {
        now.document().editProject("Delete template", [&](Project& project) {
            editEveryLevel(project, [&](Level& level) { removeTemplate(level, id); });
        });
    };
    const std::vector<Use> uses = usesOf(context.document(), {ObjectKind::Template, source.id, {}});
    if (uses.empty()) {
        remove(context);
        return;
    }
    std::string message = displayName(source) + " is used by:\n";
    for (std::size_t index = 0; index < std::min(uses.size(), usesListed); ++index) {
        message += "\n  " + uses[index].description;
    }
    if (uses.size() > usesListed) {
        message += fmt::format("\n  and {} more", uses.size() - usesListed);
    }
    confirm(context, "Delete template", message + "\n\nThey will stay as ordinary rooms.", "Delete", remove);
}

void drawTemplateActions(Context& context, const RoomTemplate& source) {
    if (button("Place", {.primary = true,
                         .enabled = !context.document().showsTemplate(),
                         .tooltip = "Place instances on the plan (I)"})) {
        chooseTool(context, "template");
    }
    ImGui::SameLine();
    if (button("Edit", {.tooltip = "Open it on the plan. Every instance follows."})) {
        editTemplate(context, source.id);
    }
    ImGui::SameLine();
    if (iconButton(icons::clone, "Duplicate template")) {
        context.edit("Duplicate template", [&](Level& level) {
            context.workspace().brush.roomTemplate = duplicateTemplate(level.catalog, source.id);
        });
    }
    ImGui::SameLine(0, 0);
    if (iconButton(icons::tag, "Change id")) {
        askForNewId(context, {ObjectKind::Template, source.id, {}});
    }
    ImGui::SameLine(0, 0);
    if (iconButton(icons::trash, "Delete template")) {
        askToDeleteTemplate(context, source);
    }
}

void drawTemplateFields(Context& context, const RoomTemplate& source) {
    std::string name = source.name;
    double weight = source.floorWeight;
    Extras extras = source.extras;
    Form form("template");
    form.text("Name", name);
    form.help("How often the floor generator picks it; 0 is never")
        .number("Weight", weight, {.min = 0, .max = 1000, .step = 0.02});
    form.properties(extras);
    form.commit(context, [&](Level& level) {
        RoomTemplate& edited = *editById(level.catalog.templates, source.id);
        edited.name = name;
        edited.floorWeight = weight;
        edited.extras = extras;
    });
}

} // namespace

void drawTemplatesPanel(Context& context) {
    const SharedList<RoomTemplate> templates = context.level().catalog.templates;
    std::string& query = context.shared<TemplateListState>().query;
    searchBox(query, "Search",
              ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
    ImGui::SameLine();
    if (iconButton(icons::plus, "New template")) {
        context.run("template.new");
    }
    if (templates.empty()) {
        emptyState(icons::puzzlePiece, "No templates yet",
                   "Select a room and choose Level > Make template, or start a new one with +.");
        return;
    }
    const RoomTemplate* chosen = findById(templates, context.workspace().brush.roomTemplate);
    const float footer = chosen != nullptr ? 4.4F * ImGui::GetFrameHeightWithSpacing() : 0;
    ImGui::BeginChild("cards",
                      {0, std::max(2 * scaled(templateCardHeight), ImGui::GetContentRegionAvail().y - footer)});
    for (const RoomTemplate& source : templates) {
        if (matchesSearch(displayName(source), query)) {
            drawTemplateCard(context, source);
        }
    }
    ImGui::EndChild();
    if (chosen != nullptr) {
        drawTemplateActions(context, *chosen);
        drawTemplateFields(context, *chosen);
    }
}

} // namespace alcove::editor::ui
