#include "ui/plan/plan_view.hpp"

#include "analysis/checks/hiding.hpp"
#include "document/document.hpp"
#include "tools/label_space.hpp"
#include "tools/picking.hpp"
#include "ui/plan/editing.hpp"
#include "ui/plan/plan_painter.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

constexpr float pickPixels = 7;
constexpr double zoomPerNotch = 1.2;
constexpr const char* planMenu = "plan menu";

struct PlanViewState {
    ShapeCache shapes;
    bool toolHasButton = false;
};

Vec2 asVector(ImVec2 pixel) {
    return {pixel.x, pixel.y};
}

Pointer pointerOn(const PlanCamera& camera) {
    const ImGuiIO& io = ImGui::GetIO();
    return {.at = ImGui::IsMousePosValid() ? camera.toWorld(asVector(io.MousePos)) : camera.centre(),
            .reach = scaled(pickPixels) / camera.scale(),
            .shift = io.KeyShift,
            .control = io.KeyCtrl,
            .alt = io.KeyAlt,
            .doubleClick = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)};
}

void steerCamera(Context& context, const PlanViewState& state, bool hovered) {
    const ImGuiIO& io = ImGui::GetIO();
    PlanCamera& camera = context.workspace().camera;
    const bool grabs = context.input().held(KeyPosition::Space) && !state.toolHasButton;
    for (const ImGuiMouseButton button : {ImGuiMouseButton_Right, ImGuiMouseButton_Middle, ImGuiMouseButton_Left}) {
        if (ImGui::IsItemActive() && ImGui::IsMouseDown(button) && !ImGui::IsMouseClicked(button) &&
            (button != ImGuiMouseButton_Left || grabs)) {
            camera.pan(asVector(io.MouseDelta));
            ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
            break;
        }
    }
    if (hovered && io.MouseWheel != 0) {
        camera.zoom(std::pow(zoomPerNotch, io.MouseWheel), asVector(io.MousePos));
    }
}

void feedTool(Context& context, PlanViewState& state, const PlanCanvas& canvas, const Pointer& pointer) {
    Tool& tool = activeTool(context);
    if (canvas.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !context.input().held(KeyPosition::Space) &&
        (tool.busy() || !clickPlanOverlays(context, canvas, pointer.at))) {
        tool.press(toolContext(context), pointer);
        state.toolHasButton = true;
    } else if (state.toolHasButton && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        tool.release(toolContext(context), pointer);
        state.toolHasButton = false;
    } else if (state.toolHasButton && ImGui::IsMousePosValid()) {
        tool.move(toolContext(context), pointer);
    }
    if (context.input().pressed("Enter") && !context.shared<SceneEditing>().isOn) {
        tool.key(toolContext(context), ToolKey::Confirm);
    }
}

void drawPlanMenu(Context& context, const PlanCanvas& canvas, const Pointer& pointer) {
    const float travel = ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Right];
    if (canvas.hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right) && travel < scaled(4) * scaled(4) &&
        !activeTool(context).busy()) {
        const auto target = pick(toolContext(context), pointer);
        if (target && !context.workspace().selection.contains(*target)) {
            context.workspace().select(*target);
        }
        ImGui::OpenPopup(planMenu);
    }
    if (!ImGui::BeginPopup(planMenu)) {
        return;
    }
    for (const char* id : {"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete", "edit.turnLeft",
                           "edit.mirror", "edit.hide", "edit.lock", "edit.showAll", "edit.unlockAll", "template.make",
                           "template.edit", "template.detach", "template.leave", "plan.frameAll"}) {
        const Command* command = findById(context.registry().commands, id);
        if (command != nullptr && (!command->enabled || command->enabled(context)) &&
            menuItem(command->title, command->icon, command->shortcuts.empty() ? "" : command->shortcuts.front())) {
            context.run(id);
        }
    }
    ImGui::EndPopup();
}

void drawFindingsTip(const LiveCheck& check, const ObjectRef& thing) {
    std::vector<const Finding*> about;
    for (const Finding& finding : check.findingsIn(thing.room)) {
        if (finding.subject == thing) {
            about.push_back(&finding);
        }
    }
    if (about.empty()) {
        return;
    }
    ImGui::BeginTooltip();
    for (const Finding* finding : about) {
        const ImU32 color = finding->severity == Severity::Error ? colors::error : colors::warning;
        text(finding->message, finding->waivedBecause ? colors::muted : color);
    }
    ImGui::EndTooltip();
}

void drawTemplateBanner(Context& context, const PlanCanvas& canvas) {
    const RoomTemplate* source = findById(context.level().catalog.templates, context.document().stage().roomTemplate);
    if (source == nullptr) {
        return;
    }
    const ImVec2 farCorner = offsetBy(canvas.topLeft, canvas.size.x, canvas.size.y);
    canvas.draw->AddRect(canvas.topLeft, farCorner, colors::primary, 0, 0, scaled(3));
    // A window of its own keeps the pointer from the canvas under it.
    const std::string words = fmt::format("Editing the template {}. Every instance follows.", displayName(*source));
    ImGui::SetCursorScreenPos(offsetBy(canvas.topLeft, scaled(10), scaled(10)));
    ImGui::BeginChild("banner", {Pen::sizeOf(words, Font::Body).x + scaled(150), ImGui::GetFrameHeight()}, false,
                      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar);
    if (button("Back to level", {.icon = icons::arrowLeft, .primary = true})) {
        context.run("template.leave");
    }
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    text(words, colors::muted);
    ImGui::EndChild();
}

/// A little of it in each frame, and none during a drag.
void catchUpWithFog(Context& context, const PlanScene& scene) {
    constexpr std::chrono::milliseconds share{5};
    if (context.document().inGesture() || !scene.showsContents()) {
        return;
    }
    const auto deadline = std::chrono::steady_clock::now() + share;
    for (const Room* room : scene.rooms) {
        if (scene.check.isChecked(room->id) &&
            !context.shared<FogHiding>().catchUp(scene.check.index(), *room, scene.isTemplate,
                                                 context.document().revision(), deadline)) {
            context.requestFrame();
        }
    }
}

void paintPlan(Context& context, ShapeCache& shapes, const PlanCanvas& canvas,
               const std::optional<ObjectRef>& hovered) {
    canvas.draw->AddRectFilled(canvas.topLeft, offsetBy(canvas.topLeft, canvas.size.x, canvas.size.y), colors::canvas);
    PlanScene scene(canvas, context.check(), context.workspace(), shapes);
    scene.isTemplate = context.document().showsTemplate();
    scene.fog = &context.shared<FogHiding>();
    catchUpWithFog(context, scene);
    keepLabelsOffDoors(scene);
    paintGhostFloors(scene);
    paintFloors(scene);
    paintFixtures(scene);
    drawPlanOverlays(context, canvas, PlanLayer::Floor);
    paintGrid(scene);
    paintGhostWalls(scene);
    paintStructureLines(scene);
    paintWalls(scene);
    paintSelection(scene, hovered);
    paintWindows(scene);
    paintDoors(scene);
    paintNotes(scene);
    paintRoomLabels(scene);
    paintMarkers(scene);
    drawPlanOverlays(context, canvas, PlanLayer::Top);
    if (scene.level.rooms.empty() && scene.level.walls.empty() && scene.level.pieces.empty() &&
        scene.level.structures.empty()) {
        scene.pen.caption(canvas.toScreen(canvas.centre),
                          "Press B and drag to draw the first room, or drop a map on this window.", colors::muted,
                          Font::Body, {0.5F, 0.5F});
    } else if (showsLegend(context)) {
        paintLegend(scene.pen);
    }
    paintScaleBar(scene.pen);
}

void reportPlan(Context& context, const PlanCanvas& canvas) {
    if (probe::isOn()) {
        const ImVec2 origin = canvas.toScreen({});
        probe::report("plan.origin", fmt::format("{} {}", origin.x, origin.y));
        probe::report("plan.scale", fmt::format("{}", canvas.pixelsPerMetre));
        probe::report("plan.tool", context.workspace().tool);
        probe::report("plan.storey", fmt::format("{}", context.workspace().storey.elevation));
    }
}

} // namespace

void dropDragIfPlanIsHidden(Context& context) {
    if (!context.isShowing("plan") && std::exchange(context.shared<PlanViewState>().toolHasButton, false)) {
        activeTool(context).cancel(toolContext(context));
    }
}

void drawPlanView(Context& context) {
    auto& state = context.shared<PlanViewState>();
    Workspace& workspace = context.workspace();
    const ImVec2 topLeft = ImGui::GetCursorScreenPos();
    const ImVec2 size = ImGui::GetContentRegionAvail();
    if (size.x < 1 || size.y < 1) {
        return;
    }
    workspace.camera.setViewport(asVector(topLeft), asVector(size));
    ImGui::InvisibleButton("canvas", size,
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    probe::nameItem("canvas");
    const bool hovered = ImGui::IsItemHovered();
    steerCamera(context, state, hovered);

    LabelSpace labels;
    const PlanCanvas canvas{ImGui::GetWindowDrawList(), topLeft, size,   workspace.camera.centre(),
                            workspace.camera.scale(),   hovered, &labels};
    Pointer pointer = pointerOn(workspace.camera);
    const bool followsScene = !hovered && !state.toolHasButton && context.shared<SceneEditing>().isOn;
    if (followsScene) {
        pointer.at = workspace.cursor.value_or(pointer.at);
    }
    const std::uint64_t revision = context.document().revision();
    feedTool(context, state, canvas, pointer);
    drawPlanMenu(context, canvas, pointer);
    if (context.document().revision() != revision) {
        context.requestFrame();
    }

    const Tool& tool = activeTool(context);
    const bool inspects = hovered && workspace.tool == "select" && !tool.busy() && !ImGui::IsAnyMouseDown();
    const auto thing = inspects ? thingAt(toolContext(context), pointer) : std::nullopt;
    paintPlan(context, state.shapes, canvas, thing);
    if (hovered || tool.busy() || workspace.tool == "select" || workspace.tool == "ruler") {
        paintPreview(Pen(canvas), tool.preview(toolContext(context), pointer));
    }
    if (hovered || state.toolHasButton) {
        workspace.cursor = pointer.at;
        context.setHint(tool.hint(toolContext(context)) + (tool.busy() ? "" : "    Right drag: pan    Wheel: zoom"));
    }
    if (thing) {
        drawFindingsTip(context.check(), *thing);
    }
    drawTemplateBanner(context, canvas);
    drawStoreyCard(context, topLeft, size);
    reportPlan(context, canvas);
}

} // namespace alcove::editor::ui
