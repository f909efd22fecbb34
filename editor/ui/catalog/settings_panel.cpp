#include "document/document.hpp"
#include "ui/catalog/camera_presets.hpp"
#include "ui/catalog/catalog_panels.hpp"
#include "ui/context.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/camera.hpp>

#include <fmt/core.h>

namespace alcove::editor::ui {

namespace {

constexpr NumberOptions metres(double min, double max) {
    return {.min = min, .max = max, .step = 0.02, .unit = "m"};
}
constexpr NumberOptions degrees(double min, double max) {
    return {min, max, 0.5, 0, "°"};
}
constexpr NumberOptions seconds{.min = 0.01, .max = 600, .step = 0.02, .unit = "s"};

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

void drawCameraRows(Form& form, CameraSettings& camera) {
    drawPresetRow(form, camera);
    form.help("Spawns are judged from wherever this rig can put the eye.")
        .enumeration("Rig", camera.rig, {"First person", "Third person", "Top-down"});
    double height = cameraHeight(camera);
    if (camera.rig == Rig::FirstPerson) {
        form.number("Eye height", camera.eyeHeight, metres(0.1, 100));
    } else if (form.number("Height", height, metres(0.1, 500))) {
        camera.height = height;
    }
    if (camera.rig == Rig::ThirdPerson) {
        form.help("Walls pull the camera in.").number("Boom length", camera.boomLength, metres(0, 50));
        form.help("Positive is to the right.").number("Shoulder offset", camera.shoulderOffset, metres(-10, 10));
        form.help("The whole arc, centred on the way in, that the camera may face.")
            .number("Yaw range", camera.yawRange, degrees(0, 360));
    } else if (camera.rig == Rig::TopDown) {
        form.help("Below the horizon.").number("Pitch", camera.pitch, degrees(1, 90));
        form.help("Where the top of the screen points; 90° is north.")
            .number("Heading", camera.heading, degrees(0, 360));
    }
    form.help("Vertical.").number("Field of view", camera.fov, degrees(1, 179));
    form.help("The screen's width over its height.")
        .number("Aspect", camera.aspect, {.min = 0.1, .max = 10, .step = 0.005, .decimals = 3});
}

void drawFogRows(Form& form, Fog& fog) {
    form.help("Nothing further away is drawn, or can be seen.").number("Cutoff", fog.cutoff, {0.5, 5000, 0.1, 1, "m"});
    form.help("Where it begins to thicken.").number("Start", fog.start, {0, 5000, 0.1, 1, "m"});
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
    form.help("Counter-clockwise from east.").number("Facing", player.facing, degrees(-360, 360));
    form.number("Radius", player.radius, metres(0.05, 10));
    form.help("How far into a room the player may be by the time it has spawned.")
        .number("Entry depth", player.entryDepth, metres(0, 50));
    form.number("Speed", player.speed, {.min = 0.1, .max = 200, .decimals = 1, .unit = "m/s"});
    form.number("Health", player.health, {.min = 1, .step = 0.5, .decimals = 0});
    form.help("Per attack.").number("Damage", player.damage, {.min = 0, .step = 0.5, .decimals = 0});
}

void drawLightingRows(Form& form, Lighting& lighting) {
    const NumberOptions strength{.min = 0, .max = 10, .step = 0.005};
    form.color("Sun colour", lighting.sunColor);
    form.number("Sun intensity", lighting.sunIntensity, strength);
    form.help("The way to the sun, counter-clockwise from east.")
        .number("Sun heading", lighting.sunHeading, degrees(0, 360));
    form.number("Sun elevation", lighting.sunElevation, degrees(0, 90));
    form.number("Ambient", lighting.ambient, strength);
}

void drawSpawningRows(Form& form, Spawning& spawning) {
    form.help("“Unseen” skips the points that are in view, and tries them again later.")
        .enumeration("Policy", spawning.policy, {"Any point", "Unseen points only"});
    if (spawning.policy == SpawnPolicy::Unseen) {
        form.number("Retry every", spawning.retryInterval, seconds);
        form.help("A room that stays short of enemies for this long is reported.")
            .number("Short after", spawning.shortAfter, seconds);
    }
    constexpr double usualDespawnDistance = 40;
    form.help("Survivors of rooms further away wait in the pool, and come back as they were.")
        .optionalNumber("Despawn beyond", spawning.despawnDistance, usualDespawnDistance, {1, 10'000, 0.2, 0, "m"});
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
    form.text("Name", name);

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
        edited.extras = extras;
    });
}

} // namespace alcove::editor::ui
