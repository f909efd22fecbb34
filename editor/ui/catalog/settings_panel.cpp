#include "base/rounding.hpp"
#include "document/camera_presets.hpp"
#include "document/document.hpp"
#include "ui/catalog/catalog_panels.hpp"
#include "ui/context.hpp"
#include "ui/encounter/encounter_views.hpp"
#include "ui/widgets/field_range.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/camera.hpp>

#include <fmt/core.h>

namespace alcove::editor::ui {

namespace {

void drawPresetRow(Form& form, CameraSettings& camera) {
    const std::vector<CameraPreset> presets = cameraPresets();
    std::vector<Choice> choices;
    std::string current;
    for (const CameraPreset& preset : presets) {
        choices.push_back({preset.name, preset.name});
        current = withPreset(camera, preset) == camera ? preset.name : current;
    }
    propertyRow("Preset");
    if (!form.track("Preset", choiceInput("Preset", current, choices, "Custom"))) {
        return;
    }
    for (const CameraPreset& preset : presets) {
        camera = preset.name == current ? withPreset(camera, preset) : camera;
    }
}

void drawEyeRangeRows(Form& form, CameraSettings& camera) {
    constexpr HeightRange usualShare{0.6, 1.5};
    bool varies = camera.eyeRange.has_value();
    if (form.help("Spawns must then be hidden from every height that the eye can have.")
            .toggle("Crouch and jump", varies)) {
        const HeightRange usual{tidy(camera.eyeHeight * usualShare.low), tidy(camera.eyeHeight * usualShare.high)};
        camera.eyeRange = varies ? std::optional(usual) : std::nullopt;
    }
    if (camera.eyeRange) {
        auto& [low, high] = *camera.eyeRange;
        const NumberOptions options = rangeOf(&CameraSettings::eyeRange, units::metres);
        if (form.help("Above the floor, when crouching.").number("Lowest eye", low, options)) {
            high = std::max(low, high);
        }
        if (form.help("Above the floor, at the top of a jump.").number("Highest eye", high, options)) {
            low = std::min(low, high);
        }
    }
}

void drawCameraRows(Form& form, CameraSettings& camera) {
    drawPresetRow(form, camera);
    form.help("Spawns are judged from wherever this rig can put the eye.")
        .enumeration("Rig", camera.rig, {"First person", "Third person", "Top-down"});
    double height = cameraHeight(camera);
    if (camera.rig == Rig::FirstPerson) {
        numberRow(form, "Eye height", camera, &CameraSettings::eyeHeight, units::metres);
    } else if (form.number("Height", height, rangeOf(&CameraSettings::height, units::metres))) {
        camera.height = height;
    }
    drawEyeRangeRows(form, camera);
    if (camera.rig == Rig::ThirdPerson) {
        numberRow(form.help("Walls pull the camera in."), "Boom length", camera, &CameraSettings::boomLength,
                  units::metres);
        numberRow(form.help("Positive is to the right."), "Shoulder offset", camera, &CameraSettings::shoulderOffset,
                  units::metres);
        numberRow(form.help("The whole arc, centred on the way in, that the camera may face."), "Yaw range", camera,
                  &CameraSettings::yawRange, units::degrees);
    } else if (camera.rig == Rig::TopDown) {
        numberRow(form.help("Below the horizon."), "Pitch", camera, &CameraSettings::pitch, units::degrees);
        numberRow(form.help("Where the top of the screen points; 90° is north."), "Heading", camera,
                  &CameraSettings::heading, units::degrees);
    }
    numberRow(form.help("Vertical."), "Field of view", camera, &CameraSettings::fov, units::degrees);
    numberRow(form.help("The screen's width over its height."), "Aspect", camera, &CameraSettings::aspect,
              {.step = 0.005, .decimals = 3});
}

void drawFogRows(Form& form, Fog& fog) {
    numberRow(form.help("Nothing further away is drawn, or can be seen."), "Cutoff", fog, &Fog::cutoff,
              units::farMetres);
    numberRow(form.help("Where it begins to thicken."), "Start", fog, &Fog::start, units::farMetres);
    form.help("Depth fog, which engines use by default, reaches further at the corners of the screen.")
        .enumeration("Mode", fog.mode, {"Radial", "Depth"});
    form.color("Colour", fog.color);
}

void drawPlayerRows(Form& form, PlayerSettings& player) {
    if (player.start) {
        form.point("Start at", *player.start);
    } else {
        form.readOnly("Start at", "Not placed yet");
    }
    numberRow(form.help("Counter-clockwise from east."), "Facing", player, &PlayerSettings::facing, units::degrees);
    numberRow(form, "Radius", player, &PlayerSettings::radius, units::metres);
    numberRow(form.help("The headroom that the player needs."), "Height", player, &PlayerSettings::height,
              units::metres);
    numberRow(form.help("The highest step that anyone walks up."), "Step height", player, &PlayerSettings::stepHeight,
              units::metres);
    numberRow(form.help("The steepest ground that anyone walks up."), "Max slope", player, &PlayerSettings::maxSlope,
              units::degrees);
    numberRow(form.help("How far into a room the player may be by the time it has spawned."), "Entry depth", player,
              &PlayerSettings::entryDepth, units::metres);
    numberRow(form, "Speed", player, &PlayerSettings::speed, units::speed);
    numberRow(form.help("The entry depth must allow for a frame this slow."), "Slowest rate", player,
              &PlayerSettings::slowestFrameRate, {.step = 0.2, .decimals = 0, .unit = "fps"});
    numberRow(form, "Health", player, &PlayerSettings::health, units::points);
    numberRow(form.help("Per attack."), "Damage", player, &PlayerSettings::damage, units::points);
}

void drawLightingRows(Form& form, Lighting& lighting) {
    form.color("Sun colour", lighting.sunColor);
    numberRow(form, "Sun intensity", lighting, &Lighting::sunIntensity, units::fine);
    numberRow(form.help("The way to the sun, counter-clockwise from east."), "Sun heading", lighting,
              &Lighting::sunHeading, units::degrees);
    numberRow(form, "Sun elevation", lighting, &Lighting::sunElevation, units::degrees);
    numberRow(form, "Ambient", lighting, &Lighting::ambient, units::fine);
}

void drawSpawningRows(Form& form, Spawning& spawning) {
    form.help("“Unseen” skips the points that are in view, and tries them again later.")
        .enumeration("Policy", spawning.policy, {"Any point", "Unseen points only"});
    if (spawning.policy == SpawnPolicy::Unseen) {
        numberRow(form, "Retry every", spawning, &Spawning::retryInterval, units::seconds);
        numberRow(form.help("A room that stays short of enemies for this long is reported."), "Short after", spawning,
                  &Spawning::shortAfter, units::seconds);
    }
    constexpr double usualDespawnDistance = 40;
    form.help("Survivors of rooms further away wait in the pool, and come back as they were.")
        .optionalNumber("Despawn beyond", spawning.despawnDistance, usualDespawnDistance,
                        rangeOf(&Spawning::despawnDistance, units::farMetres));
    form.help("Props, torches and landmarks come and go only where no camera can see them.")
        .toggle("Dress ahead", spawning.dressAhead);
    constexpr int usualCap = 12;
    form.help("Enemies beyond this many wait, and then come unseen.")
        .optionalInteger("Most alive", spawning.mostAlive, usualCap, rangeOf(&Spawning::mostAlive));
    drawScalingRows(form, spawning);
}

/// Returns whether the section is open.
template <class Settings>
bool drawSection(Context& context, const char* title, const char* subject, Settings Level::* member,
                 void (*drawRows)(Form&, Settings&)) {
    if (!foldingHeading(title)) {
        return false;
    }
    const IdScope scope(title);
    Settings settings = context.level().*member;
    Form form(subject);
    drawRows(form, settings);
    if (!settings.extras.properties.empty()) {
        form.properties(settings.extras);
    }
    form.commit(context, [&](Level& level) { level.*member = settings; });
    return true;
}

} // namespace

void drawLevelSettings(Context& context) {
    if (context.document().showsTemplate()) {
        emptyState(icons::cog, "A template is open",
                   "It is judged by its level's settings. Go back to the level to change them.");
        return;
    }
    const Level& level = context.level();
    std::string name = level.name;
    Extras extras = level.extras;
    Form form("level");
    bool ground = level.ground;
    form.text("Name", name);
    form.help("An endless floor at height 0. Without it, only floors and structures bear anyone.")
        .toggle("Ground", ground);

    drawSection(context, "Camera", "camera", &Level::camera, drawCameraRows);
    if (drawSection(context, "Fog", "fog", &Level::fog, drawFogRows)) {
        note(fmt::format("A spawn can be seen from up to {:.1f} m away.", sightReach(level.camera, level.fog)));
    }
    drawSection(context, "Player", "player", &Level::player, drawPlayerRows);
    drawSection(context, "Lighting", "lighting", &Level::lighting, drawLightingRows);
    drawSection(context, "Spawning", "spawning", &Level::spawning, drawSpawningRows);

    form.properties(extras);
    form.commit(context, [&](Level& edited) {
        edited.name = name;
        edited.ground = ground;
        edited.extras = extras;
    });
}

} // namespace alcove::editor::ui
