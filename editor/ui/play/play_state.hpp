#pragma once

#include "analysis/storey_plan.hpp"
#include "document/document.hpp"
#include "preview/play_scene.hpp"

#include <map>
#include <memory>

namespace alcove::editor::ui {

class Context;
struct Picture;

/// The marks drawn over the game.
struct PlayOverlays {
    bool minimap = true;
    bool triggers = false; ///< Always on for the free camera.
    bool paths = false;
    bool streaming = true;
};

/// The storeys of the floor being played, and the plan of each that the player has been on.
struct MinimapStoreys {
    int floor = 0;
    std::vector<Storey> storeys;
    std::map<std::size_t, StoreyPlan> plans;
};

/// The window's play-test. It only ever reads the document.
struct PlayState {
    std::unique_ptr<preview::PlayTest> test; ///< Kept after Stop, for the Pools panel.
    bool running = false;
    bool paused = false;
    bool stepOnce = false;
    bool mouseLooks = false;
    bool cameFromPlan = false;
    double speed = 1;
    std::uint64_t seed = 1;
    std::optional<Rig> rig; ///< Instead of the level's.
    preview::Aids aids;
    preview::Viewing viewing;
    PlayOverlays overlays;
    MinimapStoreys minimap;

    std::optional<Level> foreignLevel; ///< Played instead of the document's.
    std::optional<Vec2> from;
    std::optional<double> fromElevation;
    Project project; ///< As of `revision`: where further floors come from.
    std::uint64_t revision = 0;
    std::string levelId; ///< The project's level whose settings the current floor follows.
};

/// Plays `foreignLevel`, or else the level on stage, with the state's seed and from its place.
void startPlay(Context& context);
void stopPlay(Context& context);
void choosePlayRig(Context& context, std::optional<Rig> rig);
void toggleFreeCamera(Context& context);

/// Every frame: takes over edits, and tells the probe.
void keepPlayCurrent(Context& context);

void drawPlayView(Context& context);
void drawPlayControls(Context& context);
void drawPlayOverlays(const PlayState& state, const preview::Scene& scene, const Picture& picture);
void drawHud(PlayState& state, const Picture& picture);
void drawMinimap(const preview::PlayTest& test, MinimapStoreys& storeys, const Picture& picture);
void drawPoolsPanel(Context& context);
void drawEventLog(Context& context, const preview::Journal& journal);

/// Tells a room that is asleep, fighting, short of enemies, cleared or stowed.
struct RoomLook {
    const char* word;
    unsigned color;
};

RoomLook lookOf(const RoomStatus& status);

} // namespace alcove::editor::ui
