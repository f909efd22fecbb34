// The plan's own tools work here too. They are given the point under the mouse, on the level plane through whatever
// was pressed, so that a thing taken by its head stays under the mouse as it is dragged.

#include "analysis/checks/live_check.hpp"
#include "preview/editing_scene.hpp"
#include "ui/context.hpp"
#include "ui/plan/editing.hpp"
#include "ui/play/picture.hpp"
#include "ui/play/scene_views.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/widgets.hpp"

namespace alcove::editor::ui {
namespace {

constexpr double editFov = 45;

struct EditViewState {
    preview::Orbit orbit;
    preview::EditingScene scenery;
    preview::EditingScene::Options options;
    std::optional<Vec2> planCentre;   ///< Where the plan view was last looking; this view follows when that changes.
    std::optional<double> grabHeight; ///< While the left button is down.
};

double editReach(const preview::Orbit& orbit) {
    return 25 + 1.7 * orbit.range;
}

void steerOrbit(Context& context, EditViewState& state, const Picture& picture) {
    constexpr double degreesPerDrag = 0.3;
    PlanCamera& plan = context.workspace().camera;
    preview::Orbit& orbit = state.orbit;
    if (state.planCentre != plan.centre()) {
        orbit.target = plan.centre();
    }
    const ImGuiIO& io = ImGui::GetIO();
    const bool right = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right);
    const bool middle = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Middle);
    if (middle || (right && io.KeyShift)) {
        orbit.pan(Vec2{-io.MouseDelta.x, io.MouseDelta.y} * (orbit.range / picture.size.y));
    } else if (right) {
        orbit.turn(-io.MouseDelta.x * degreesPerDrag, -io.MouseDelta.y * degreesPerDrag);
    }
    if (right) {
        const auto held = [&](KeyPosition key) { return context.input().held(key) ? 1.0 : 0.0; };
        const Vec2 way{held(KeyPosition::D) - held(KeyPosition::A), held(KeyPosition::W) - held(KeyPosition::S)};
        orbit.pan(way * ((4 + orbit.range) * context.frameSeconds()));
        context.captureKeyboard();
        context.requestFrame();
    }
    if (ImGui::IsItemHovered()) {
        orbit.zoom(std::pow(0.87, io.MouseWheel));
    }
    if (orbit.target != plan.centre()) {
        plan.lookAt(orbit.target, plan.scale());
    }
    state.planCentre = plan.centre();
}

std::optional<Pointer> pointerInScene(const EditViewState& state, const Picture& picture, bool selects,
                                      double& height) {
    const ImGuiIO& io = ImGui::GetIO();
    const preview::Ray ray = picture.lens.rayThrough(picture.shareOf(io.MousePos));
    // Tools that make things work on the floor.
    const auto hit = selects && !state.grabHeight ? state.scenery.pick(ray) : std::nullopt;
    height = hit ? hit->at.z : state.grabHeight.value_or(0);
    const auto at = hit ? hit->at.plan() : ray.meetsHeight(height);
    if (!at || distance(*at, ray.origin.plan()) > editReach(state.orbit)) {
        return std::nullopt;
    }
    const double metresPerPixel =
        2 * picture.lens.spread().y * picture.lens.toEye(atHeight(*at, height)).z / picture.size.y;
    return Pointer{*at,
                   scaled(7) * metresPerPixel,
                   io.KeyShift,
                   io.KeyCtrl,
                   io.KeyAlt,
                   ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left),
                   hit ? hit->object : std::nullopt};
}

void drawToolShape(const Picture& picture, const PreviewShape& shape) {
    // In the order of PreviewShape::Tone.
    constexpr std::array tones{colors::text, colors::faint, colors::accent, colors::error};
    const ImU32 color = tones[static_cast<std::size_t>(shape.tone)];
    if (shape.points.empty()) {
        return;
    }
    const Vec3 first = atHeight(shape.points.front(), 0);
    switch (shape.form) {
    case PreviewShape::Form::Line:
        for (std::size_t index = 1; index < shape.points.size(); ++index) {
            picture.line(atHeight(shape.points[index - 1], 0), atHeight(shape.points[index], 0), color);
        }
        break;
    case PreviewShape::Form::Outline:
    case PreviewShape::Form::Area:
        picture.outline(shape.points, 0, color);
        break;
    case PreviewShape::Form::Disc:
        picture.ring(first, shape.radius, color);
        break;
    case PreviewShape::Form::Handle:
        picture.ring(first, 0.12, color);
        break;
    case PreviewShape::Form::Label:
        picture.label(first, shape.text, color);
        break;
    }
}

void feedTool(Context& context, EditViewState& state, const Picture& picture, bool hovered) {
    const ToolContext tools = toolContext(context);
    Tool& tool = activeTool(context);
    if (context.input().pressed("Enter")) {
        tool.key(tools, ToolKey::Confirm);
    }
    if (!hovered && !state.grabHeight) {
        return;
    }
    double height = 0;
    const auto pointer = pointerInScene(state, picture, tools.workspace.tool == "select", height);
    const bool released = state.grabHeight && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (pointer) {
        const bool moved = std::exchange(tools.workspace.cursor, pointer->at) != pointer->at;
        if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            state.grabHeight = height;
            tool.press(tools, *pointer);
        } else if (moved) {
            tool.move(tools, *pointer);
        }
        std::ranges::for_each(tool.preview(tools, *pointer),
                              [&](const PreviewShape& shape) { drawToolShape(picture, shape); });
    }
    if (released) {
        state.grabHeight.reset();
        tool.release(tools, pointer.value_or(Pointer{.at = tools.workspace.cursor.value_or(Vec2{})}));
    }
    context.setHint(tool.hint(tools) + "    Right drag: orbit    Middle drag: pan    Wheel: zoom");
}

void drawSelectedMasonry(Context& context, const Picture& picture) {
    const Workspace& workspace = context.workspace();
    for (const ObjectRef& object : workspace.selection) {
        const Room* room =
            workspace.locator.room(context.level(), object.kind == ObjectKind::Room ? object.id : object.room);
        const Wall* wall =
            object.kind == ObjectKind::Wall ? workspace.locator.wall(context.level(), object.id) : nullptr;
        const Door* door =
            room != nullptr && object.kind == ObjectKind::Door ? findById(room->doors, object.id) : nullptr;
        if (room != nullptr && object.kind == ObjectKind::Room) {
            picture.outline(room->outline, 0, colors::accent, 2.5F);
        } else if (door != nullptr) {
            picture.line(atHeight(door->span.a, 0), atHeight(door->span.b, 0), colors::accent, 5);
        }
        for (std::size_t index = 0; wall != nullptr && index < wall->segmentCount(); ++index) {
            const auto [a, b] = wall->segment(index);
            picture.line(atHeight(a, wall->height), atHeight(b, wall->height), colors::accent, 2);
            picture.line(atHeight(a, 0), atHeight(b, 0), withAlpha(colors::accent, 0.5F));
            picture.line(atHeight(a, 0), atHeight(a, wall->height), withAlpha(colors::accent, 0.5F));
        }
    }
}

/// Marks show through walls, which is where most spawns are.
void drawSpawnMarks(Context& context, const EditViewState& state, const Picture& picture) {
    const auto subjects = state.scenery.subjects();
    std::map<ObjectRef, const preview::Figure*> spawns;
    std::set<std::string> rooms;
    for (std::size_t index = 0; index < subjects.size(); ++index) {
        const preview::Figure& figure = state.scenery.scene().figures[index];
        if (figure.selected) {
            picture.ring(figure.at, figure.size.x / 2 + 0.25, colors::accent, 2);
        }
        if (subjects[index].kind == ObjectKind::Spawn) {
            picture.ring(figure.at, figure.size.x / 2 + 0.1, withAlpha(colors::text, 0.45F));
            spawns.emplace(subjects[index], &figure);
            rooms.insert(subjects[index].room);
        }
    }
    for (const std::string& room : rooms) {
        for (const Finding& finding : context.check().findingsIn(room)) {
            if (const auto spawn = spawns.find(finding.subject);
                spawn != spawns.end() && finding.sight && !finding.waivedBecause) {
                const preview::Figure& figure = *spawn->second;
                const ImU32 color = finding.severity == Severity::Error ? colors::error : colors::warning;
                picture.ring(figure.at, figure.size.x / 2 + 0.1, color, 2);
                picture.line(finding.sight->eye, finding.sight->target, withAlpha(color, figure.selected ? 1 : 0.55F));
            }
        }
    }
}

} // namespace

void drawEditView(Context& context) {
    auto& state = context.shared<EditViewState>();
    Picture picture = Picture::inWindow();
    ImGui::InvisibleButton("scene", picture.size,
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    probe::nameItem("scene");
    const bool hovered = ImGui::IsItemHovered();
    steerOrbit(context, state, picture);

    const preview::Lens lens(state.orbit.view(), editFov, picture.size.x / picture.size.y);
    showScene(
        context,
        state.scenery.build(context.check().index(), context.workspace(), lens, editReach(state.orbit), state.options),
        picture);
    drawSpawnMarks(context, state, picture);
    drawSelectedMasonry(context, picture);
    feedTool(context, state, picture, hovered);
}

void drawEditControls(Context& context) {
    preview::EditingScene::Options& options = context.shared<EditViewState>().options;
    const auto toggle = [](const char* icon, std::string_view name, bool& value) {
        value = value != iconButton(icon, name, value);
        ImGui::SameLine();
    };
    toggle(icons::fire, "The level's own light", options.atmosphere);
    toggle(icons::home, "Roofs", options.roofs);
    toggle(icons::users, "Enemies on spawn points", options.spawns);
    if (iconButton(icons::sliders, "3D options")) {
        ImGui::OpenPopup("options");
    }
    if (ImGui::BeginPopup("options")) {
        drawQualityChoices(context);
        ImGui::EndPopup();
    }
}

} // namespace alcove::editor::ui
