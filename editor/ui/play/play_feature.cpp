#include "analysis/checks/live_check.hpp"
#include "tools/workspace.hpp"
#include "ui/context.hpp"
#include "ui/features.hpp"
#include "ui/icons.hpp"
#include "ui/plan/editing.hpp"
#include "ui/plan/plan_view.hpp"
#include "ui/play/play_state.hpp"
#include "ui/play/scene_views.hpp"

#include <random>

namespace alcove::editor::ui {
namespace {

PlayState& playOf(Context& context) {
    return context.shared<PlayState>();
}
bool isPlaying(Context& context) {
    return playOf(context).running;
}

constexpr const char* wholeWindowPreference = "play.wholeWindow";

bool playTakesWindow(Context& context) {
    return isPlaying(context) && !isLooking(context) && context.preference(wholeWindowPreference) == "yes";
}

/// The floor at that place on the storey on show, where there can be more than one.
std::optional<double> floorOnShow(Context& context, Vec2 place) {
    constexpr double headroom = 2;
    const Storey& storey = context.workspace().storey;
    if (context.level().structures.empty()) {
        return std::nullopt;
    }
    return context.check().index().floorBelow(atHeight(place, std::min(storey.high, storey.elevation + headroom)));
}

void playDocument(Context& context, std::optional<Vec2> from) {
    playOf(context).foreignLevel.reset();
    playOf(context).from = from;
    playOf(context).fromElevation = from ? floorOnShow(context, *from) : std::nullopt;
    startPlay(context);
}

void addStartCommands(Registry& registry) {
    registry.add(Command{.id = "play.start",
                         .title = "Play",
                         .icon = icons::play,
                         .menu = Menu::Play,
                         .group = "run",
                         .toolbar = Toolbar::Play,
                         .label = "Play",
                         .shortcuts = {"F5"},
                         .help = "Walk through the level as it is now, on the runtime that your game links.",
                         .enabled = [](Context& context) { return !isPlaying(context); },
                         .run = [](Context& context) { playDocument(context, std::nullopt); }});
    registry.add(Command{.id = "play.fromCursor",
                         .title = "Play from the cursor",
                         .icon = icons::streetView,
                         .menu = Menu::Play,
                         .group = "run",
                         .shortcuts = {"Shift+F5"},
                         .help = "Start the play-test where the mouse last was over the level.",
                         .enabled = [](Context& context) { return context.workspace().cursor.has_value(); },
                         .run = [](Context& context) { playDocument(context, context.workspace().cursor); }});
    registry.add(Command{.id = "play.stop",
                         .title = "Stop",
                         .icon = icons::stop,
                         .menu = Menu::Play,
                         .group = "run",
                         .toolbar = Toolbar::Play,
                         .shortcuts = {"F5"},
                         .help = "End the play-test. The level is as you left it.",
                         .enabled = isPlaying,
                         .run = stopPlay});
}

void addPlayingCommand(Registry& registry, Command command) {
    command.menu = Menu::Play;
    command.group = "playing";
    command.enabled = isPlaying;
    registry.add(std::move(command));
}

void addPlayingCommands(Registry& registry) {
    constexpr std::uint64_t seedsToTellApart = 100'000;
    addPlayingCommand(registry,
                      {.id = "play.pause",
                       .title = "Pause",
                       .icon = icons::pause,
                       .shortcuts = {"F6"},
                       .checked = [](Context& context) { return isPlaying(context) && playOf(context).paused; },
                       .run = [](Context& context) { playOf(context).paused = !playOf(context).paused; }});
    addPlayingCommand(registry,
                      {.id = "play.step",
                       .title = "Step",
                       .icon = icons::stepForward,
                       .shortcuts = {"F10"},
                       .help = "Pause, and let a sixtieth of a second pass.",
                       .run = [](Context& context) { playOf(context).paused = playOf(context).stepOnce = true; }});
    addPlayingCommand(registry, {.id = "play.restart",
                                 .title = "Restart",
                                 .icon = icons::repeat,
                                 .shortcuts = {"Ctrl+F5"},
                                 .help = "Start again with the same seed, taking in edits to the layout.",
                                 .run = startPlay});
    addPlayingCommand(registry, {.id = "play.reseed",
                                 .title = "Restart with a new seed",
                                 .icon = icons::random,
                                 .shortcuts = {"Ctrl+Shift+F5"},
                                 .run = [](Context& context) {
                                     playOf(context).seed = std::random_device()() % seedsToTellApart;
                                     startPlay(context);
                                 }});
    addPlayingCommand(
        registry,
        {.id = "play.nextRig", .title = "Next camera rig", .icon = icons::camera, .run = [](Context& context) {
             const Rig rig = playOf(context).test->level().camera.rig;
             choosePlayRig(context,
                           rig == Rig::TopDown ? Rig::FirstPerson : static_cast<Rig>(static_cast<int>(rig) + 1));
         }});
    addPlayingCommand(registry,
                      {.id = "play.freeCamera",
                       .title = "Free camera",
                       .icon = icons::videoCamera,
                       .help = "Fly over the level and see each room's trigger and state.",
                       .checked = [](Context& context) { return playOf(context).viewing.freeCamera.has_value(); },
                       .run = toggleFreeCamera});
    addPlayingCommand(
        registry, {.id = "play.killAll", .title = "Kill all enemies", .icon = icons::bolt, .run = [](Context& context) {
                       playOf(context).test->killAll();
                   }});
    addPlayingCommand(registry, {.id = "play.wholeWindow",
                                 .title = "Take the whole window",
                                 .icon = icons::arrowsAlt,
                                 .shortcuts = {"F11"},
                                 .help = "In this play-test and the next ones.",
                                 .checked = playTakesWindow,
                                 .run = [](Context& context) {
                                     context.setPreference(wholeWindowPreference,
                                                           playTakesWindow(context) ? "" : "yes");
                                     context.show("3d");
                                 }});
    addPlayingCommand(registry, {.id = "play.signal",
                                 .title = "Send signal",
                                 .icon = icons::flag,
                                 .help = "Do what the game would, for each wave that waits for a signal.",
                                 .run = [](Context& context) {
                                     if (!playOf(context).test->sendSignals()) {
                                         context.toast("No wave waits for a signal");
                                     }
                                 }});
}

/// Whichever of the three suits what the 3D tab is showing.
Action forSceneView(Action looking, Action playing, Action editing) {
    return
        [looking = std::move(looking), playing = std::move(playing), editing = std::move(editing)](Context& context) {
            if (isLooking(context)) {
                looking(context);
            } else {
                (isPlaying(context) ? playing : editing)(context);
            }
        };
}

std::string popInBadge(Context& context) {
    const preview::PlayTest* test = playOf(context).test.get();
    const int popIns = test != nullptr ? test->journal().popInCount() : 0;
    return popIns > 0 ? std::string(icons::eye) + " " + std::to_string(popIns) : "";
}

} // namespace

void addPlayFeature(Registry& registry) {
    addStartCommands(registry);
    addPlayingCommands(registry);
    registry.add(Viewport{"3d", "3D", icons::cube, forSceneView(drawLookView, drawPlayView, drawEditView),
                          forSceneView(drawLookControls, drawPlayControls, drawPlanControls), playTakesWindow});
    registry.add(Viewport{.id = "both", .title = "Both", .icon = icons::columns, .parts = {"plan", "3d"}});
    registry.everyFrame.emplace_back([](Context& context) {
        context.shared<SceneEditing>().isOn = context.isShowing("3d") && !isPlaying(context) && !isLooking(context);
    });
    registry.add(Panel{"pools", "Pools", icons::database, Dock::Bottom, drawPoolsPanel, popInBadge});
    registry.everyFrame.emplace_back(keepPlayCurrent);
    registry.afterOpen.emplace_back([](Context& context) {
        stopPlay(context);
        stopLooking(context);
        playOf(context) = {};
    });
}

} // namespace alcove::editor::ui
