#include "analysis/checks/live_check.hpp"
#include "preview/editing_scene.hpp"
#include "ui/context.hpp"
#include "ui/play/picture.hpp"
#include "ui/play/play.hpp"
#include "ui/play/play_state.hpp"
#include "ui/play/scene_views.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/widgets.hpp"

namespace alcove::editor::ui {
namespace {

struct LookState {
    std::optional<Sighting> sighting;
    View view;
    double zoom = 1;
    bool atmosphere = false;
    preview::EditingScene scenery;
};

void steerLook(LookState& look, const Picture& picture, double fov) {
    constexpr double closestZoom = 20;
    ImGui::SetCursorScreenPos(picture.topLeft);
    ImGui::InvisibleButton("look", picture.size, ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive()) {
        const double degreesPerPixel = fov / look.zoom / picture.size.y;
        look.view.yaw += io.MouseDelta.x * degreesPerPixel;
        look.view.pitch = std::clamp(look.view.pitch + io.MouseDelta.y * degreesPerPixel, -89.0, 89.0);
    }
    if (ImGui::IsItemHovered()) {
        look.zoom = std::clamp(look.zoom * std::pow(1.25, io.MouseWheel), 1.0, closestZoom);
    }
}

} // namespace

void startLooking(Context& context, Sighting sighting) {
    auto& look = context.shared<LookState>();
    const CameraSettings& camera = context.level().camera;
    const View aimed = camera.rig == Rig::TopDown ? View{sighting.evidence.eye, camera.heading, -camera.pitch}
                                                  : preview::lookAt(sighting.evidence.eye, sighting.evidence.target);
    look.view = sighting.view.value_or(aimed);
    look.zoom = 1;
    look.sighting = std::move(sighting);
    context.show("3d");
}

void lookFromHere(Context& context, const Finding& finding) {
    if (finding.sight) {
        context.shared<PlayState>().paused = true;
        startLooking(context, {finding.message, finding.subject, *finding.sight, {}});
    }
}

void stopLooking(Context& context) {
    context.shared<LookState>().sighting.reset();
}
bool isLooking(Context& context) {
    return context.shared<LookState>().sighting.has_value();
}

void drawLookView(Context& context) {
    // The enemy may stand right at the fog's edge, where it would be too faint to find.
    constexpr double clearAir = 2;
    auto& look = context.shared<LookState>();
    const Level& level = context.level();
    const Sighting& sighting = *look.sighting;
    Picture picture = Picture::inWindow(level.camera.aspect);
    steerLook(look, picture, level.camera.fov);

    const preview::Lens lens(look.view, level.camera.fov / look.zoom, level.camera.aspect);
    const double reach = clearAir * sightReach(level.camera, level.fog);
    const Workspace showsAll;
    const double lower = std::min(sighting.evidence.eye.z, sighting.evidence.target.z);
    preview::Scene& scene =
        look.scenery.build(context.check().index(), showsAll, lens, reach,
                           {.atmosphere = look.atmosphere, .roofs = true, .spawns = false, .floor = lower});
    scene.masonry.exact = true;
    scene.masonry.tinted = false;
    scene.masonry.ground = lower >= 0; // It hides nothing.
    // The proofs give a breakable wall no credit, so the line may run through one.
    scene.isGone = [](const Wall& wall) { return wall.breakable; };
    if (look.atmosphere) {
        scene.fog = level.fog;
    } else {
        // From over the viewer's shoulder, so that the enemy is never in shade.
        scene.lighting.sunHeading = look.view.yaw + 155;
        scene.lighting.sunElevation = 35;
    }

    const Room* room = context.workspace().locator.room(level, sighting.spawn.room);
    const Spawn* spawn = room != nullptr ? findById(room->spawns, sighting.spawn.id) : nullptr;
    const Enemy* enemy = findById(level.catalog.enemies, sighting.evidence.enemy);
    if (spawn != nullptr && enemy != nullptr) {
        scene.figures.push_back(preview::figureOf(*enemy, baseOf(*room, *spawn), spawn->facing));
    }
    showScene(context, scene, picture);
    if (spawn != nullptr && enemy != nullptr) {
        picture.cylinder(bodyOn(*room, *spawn, *enemy), withAlpha(colors::error, 0.55F));
    }
    if (const auto seen = lens.project(sighting.evidence.target)) {
        picture.draw->AddCircle(picture.at(*seen), scaled(7), colors::warning, 0, scaled(2));
    }
    picture.plate(picture.at({0.5, 0}, {0, 12}), {0.5, 0}, sighting.caption, colors::text, Font::Strong);
    picture.plate(picture.at({0.5, 1}, {0, -12}), {0.5, 1},
                  "The outline is the body that is judged. The ring marks where the sight line meets it.",
                  colors::muted, Font::Small);
    probe::report("look.spawn", sighting.spawn.id);
    context.setHint("Drag: look around    Wheel: zoom    Esc: back");
    context.captureKeyboard();
    if (context.input().pressed("Escape")) {
        stopLooking(context);
    }
}

void drawLookControls(Context& context) {
    auto& look = context.shared<LookState>();
    if (iconButton(icons::fire, "The level's own light and fog", look.atmosphere)) {
        look.atmosphere = !look.atmosphere;
    }
    ImGui::SameLine();
    if (button("Back", {.icon = icons::arrowLeft})) {
        stopLooking(context);
    }
}

} // namespace alcove::editor::ui
