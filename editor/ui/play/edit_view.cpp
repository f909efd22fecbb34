// The plan's own tools work here too. They are given the point under the mouse, on the level plane through whatever
// was pressed, so that a thing taken by its head stays under the mouse as it is dragged. What stands on a floor is put
// on the surface under the mouse instead, wherever there is more than one surface to choose from.

#include "analysis/checks/live_check.hpp"
#include "preview/cutaway.hpp"
#include "preview/scene_picking.hpp"
#include "ui/context.hpp"
#include "ui/plan/editing.hpp"
#include "ui/play/edit_marks.hpp"
#include "ui/play/scene_views.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

/// While the left button is down.
struct Grab {
    Vec3 grip;
    std::optional<Vec3> feet; ///< Where the figure that was pressed stood, if it is one to drop on a surface.
    bool dragging = false;
    std::optional<Vec3> landing;               ///< Its last.
    std::optional<preview::Porthole> porthole; ///< Held still, or the surface under the mouse would follow the drag.
};

struct EditViewState {
    preview::Orbit orbit;
    preview::EditingScene scenery;
    preview::EditingScene::Options options;
    bool cutsAway = true;
    std::optional<double> cutHeight; ///< Above the storey's floor, if the designer has chosen one.
    std::optional<Box> planShowed;   ///< This view follows when the plan's changes.
    std::optional<Grab> grab;
};

double editReach(const preview::Orbit& orbit) {
    return 25 + 1.7 * orbit.range;
}

void steerOrbit(Context& context, EditViewState& state, const Picture& picture) {
    constexpr double degreesPerDrag = 0.3;
    PlanCamera& plan = context.workspace().camera;
    preview::Orbit& orbit = state.orbit;
    if (state.planShowed != plan.visible()) {
        if (!context.level().structures.empty()) {
            const Box3 bounds = context.check().index().structures().bounds();
            const bool showsAll = plan.visible().size().y > bounds.size().y;
            orbit.frame(plan.visible(), showsAll ? std::min(bounds.max.z, state.options.top) - orbit.elevation : 0);
        }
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
    state.planShowed = plan.visible();
}

bool standsOnFloor(ObjectKind kind) {
    return kind == ObjectKind::Spawn || kind == ObjectKind::Prop || kind == ObjectKind::Start;
}

/// What the mouse points at.
struct Aim {
    Vec3 at;
    bool isSurface = false;
    std::optional<ObjectRef> object;
};

std::optional<Aim> aimOfDrag(Grab& grab, const preview::Scene& scene, const preview::Ray& ray) {
    grab.dragging = grab.dragging || ImGui::IsMouseDragging(ImGuiMouseButton_Left);
    if (grab.feet && grab.dragging) {
        const auto landing = preview::landingOf(scene, ray);
        grab.landing = landing ? landing : grab.landing;
        const Vec3 feet = grab.landing.value_or(*grab.feet);
        if (!scene.index->structures().empty() || std::abs(feet.z - grab.feet->z) > 1e-6) {
            return Aim{feet, true};
        }
    }
    const auto onPlane = ray.meetsHeight(grab.grip.z);
    return onPlane ? std::optional(Aim{atHeight(*onPlane, grab.grip.z)}) : std::nullopt;
}

std::optional<Aim> aimOf(EditViewState& state, const Workspace& workspace, const preview::Ray& ray) {
    constexpr std::array<std::string_view, 4> standingTools{"spawn", "prop", "slot", "start"};
    constexpr std::array<std::string_view, 4> wallTools{"door", "window", "torch", "corridor"};
    const preview::Scene& scene = state.scenery.scene();
    if (state.grab) {
        return aimOfDrag(*state.grab, scene, ray);
    }
    if (const auto hit = workspace.tool == "select" ? state.scenery.pick(ray) : std::nullopt) {
        return Aim{hit->at, false, hit->object};
    }
    const bool isForWalls = std::ranges::find(wallTools, workspace.tool) != wallTools.end();
    if (const auto hit = isForWalls ? state.scenery.pick(ray) : std::nullopt; hit && hit->at.z >= scene.floor) {
        return Aim{hit->at};
    }
    const bool stands = std::ranges::find(standingTools, workspace.tool) != standingTools.end();
    if (const auto landing = stands ? preview::landingOf(scene, ray) : std::nullopt) {
        return Aim{*landing, true};
    }
    const auto onFloor = ray.meetsHeight(scene.floor);
    return onFloor ? std::optional(Aim{atHeight(*onFloor, scene.floor)}) : std::nullopt;
}

Pointer pointerAt(const Aim& aim, const Picture& picture) {
    const ImGuiIO& io = ImGui::GetIO();
    const double metresPerPixel = 2 * picture.lens.spread().y * picture.lens.toEye(aim.at).z / picture.size.y;
    return {aim.at.plan(), scaled(7) * metresPerPixel,
            io.KeyShift,   io.KeyCtrl,
            io.KeyAlt,     ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left),
            aim.object,    aim.isSurface ? std::optional(aim.at.z) : std::nullopt};
}

Grab grabAt(const Aim& aim, const preview::EditingScene& scenery, const Selection& selection) {
    Grab grab{.grip = aim.at, .porthole = scenery.scene().porthole};
    if (aim.object && standsOnFloor(aim.object->kind) && selection.size() == 1) {
        const auto figure = std::ranges::find(scenery.subjects(), *aim.object) - scenery.subjects().begin();
        grab.feet = scenery.scene().figures[static_cast<std::size_t>(figure)].at;
    }
    return grab;
}

void feedTool(Context& context, EditViewState& state, const Picture& picture, bool hovered) {
    const ToolContext tools = toolContext(context);
    Tool& tool = activeTool(context);
    if (context.input().pressed("Enter")) {
        tool.key(tools, ToolKey::Confirm);
    }
    if (!hovered && !state.grab) {
        // What is being drawn on the plan beside this view shows here too.
        const Pointer onPlan{.at = tools.workspace.cursor.value_or(Vec2{})};
        for (const PreviewShape& shape : tool.busy() ? tool.preview(tools, onPlan) : Preview()) {
            drawToolShape(picture, shape, tools.workspace.storey.elevation);
        }
        return;
    }
    const preview::Ray ray = picture.lens.rayThrough(picture.shareOf(ImGui::GetIO().MousePos));
    const auto aim = aimOf(state, tools.workspace, ray);
    const bool released = state.grab && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
    Pointer pointer{.at = tools.workspace.cursor.value_or(Vec2{})};
    if (aim && distance(aim->at.plan(), ray.origin.plan()) <= editReach(state.orbit)) {
        pointer = pointerAt(*aim, picture);
        const bool moved = std::exchange(tools.workspace.cursor, pointer.at) != pointer.at;
        if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            tool.press(tools, pointer);
            state.grab = grabAt(*aim, state.scenery, tools.workspace.selection);
        } else if (moved) {
            tool.move(tools, pointer);
        }
        const double height = pointer.elevation.value_or(tools.workspace.storey.elevation);
        for (const PreviewShape& shape : tool.preview(tools, pointer)) {
            drawToolShape(picture, shape, height);
        }
    }
    if (released) {
        state.grab.reset();
        tool.release(tools, pointer);
    }
    context.setHint(tool.hint(tools) + "    Right drag: orbit    Middle drag: pan    Wheel: zoom");
}

double cutOf(Context& context, const EditViewState& state) {
    const Storey& storey = context.workspace().storey;
    if (!state.cutsAway) {
        return Box3::endless;
    }
    return state.cutHeight ? storey.elevation + *state.cutHeight
                           : preview::cutForStorey(context.check().index(), storey.elevation, storey.high);
}

void drawCutChoice(EditViewState& state) {
    constexpr double usualCut = 2.5;
    text("Cut", colors::muted, Font::Small);
    if (bool chosen = state.cutHeight.has_value(); checkbox("At a set height above the floor", chosen)) {
        state.cutHeight = chosen ? std::optional(usualCut) : std::nullopt;
        state.cutsAway = true;
    }
    if (state.cutHeight) {
        ImGui::SetNextItemWidth(scaled(120));
        numberInput("Cut height", *state.cutHeight, {.min = 0.1, .max = 100, .unit = "m"});
    }
}

void drawViewSwitches(Context& context, EditViewState& state) {
    const auto toggle = [](const char* icon, std::string_view name, bool& value) {
        value = value != iconButton(icon, name, value);
        ImGui::SameLine(0, 0);
    };
    toggle(icons::scissors, "Cut away what is above or in front", state.cutsAway);
    toggle(icons::fire, "The level's own light", state.options.atmosphere);
    toggle(icons::home, "Roofs", state.options.roofs);
    toggle(icons::users, "Enemies on spawn points", state.options.spawns);
    if (iconButton(icons::sliders, "3D options")) {
        ImGui::OpenPopup("options");
    }
    if (ImGui::BeginPopup("options")) {
        text("Show", colors::muted, Font::Small);
        checkbox("Structures that only stop feet", state.options.colliders);
        ImGui::Separator();
        drawCutChoice(state);
        ImGui::Separator();
        drawQualityChoices(context);
        ImGui::EndPopup();
    }
}

/// Tells tests of the window where to aim.
void reportEditView(const EditViewState& state, const Picture& picture) {
    const View& view = picture.lens.view();
    probe::report("3d.lens", fmt::format("{} {} {} {} {} {} {} {} {} {}", view.eye.x, view.eye.y, view.eye.z, view.yaw,
                                         view.pitch, preview::Orbit::fov, picture.topLeft.x, picture.topLeft.y,
                                         picture.size.x, picture.size.y));
    probe::report("3d.cut", fmt::format("{:.2f}", state.options.top));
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
    state.options.floor = state.orbit.elevation = context.workspace().storey.elevation;
    state.options.top = cutOf(context, state);
    steerOrbit(context, state, picture);

    const preview::Lens lens(state.orbit.view(), preview::Orbit::fov, picture.size.x / picture.size.y);
    preview::Scene& scene =
        state.scenery.build(context.check().index(), context.workspace(), lens, editReach(state.orbit), state.options);
    if (state.grab) {
        scene.porthole = state.grab->porthole;
    } else if (state.cutsAway) {
        state.scenery.clearTheWay(state.orbit.target);
    }
    showScene(context, scene, picture);
    drawEditMarks(context, state.scenery, picture);
    feedTool(context, state, picture, hovered);
    constexpr float switchCount = 5;
    drawFloatingRow("switches", picture.at({0, 0}, {11, 11}), switchCount * ImGui::GetFrameHeight(),
                    [&] { drawViewSwitches(context, state); });
    if (!context.isShowing("plan")) {
        drawStoreyCard(context, picture.topLeft, picture.size);
    }
    if (probe::isOn()) {
        reportEditView(state, picture);
    }
}

} // namespace alcove::editor::ui
