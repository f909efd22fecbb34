#include "base/text.hpp"
#include "document/document.hpp"
#include "document/engine_link.hpp"
#include "document/storage/storage.hpp"
#include "formats/engine/follow.hpp"
#include "formats/engine/project_scenes.hpp"
#include "ui/context.hpp"
#include "ui/engine/engine_views.hpp"
#include "ui/features.hpp"
#include "ui/imports/import_dialog.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <chrono>

namespace alcove::editor::ui {
namespace {

constexpr const char* watchJobTitle = "Looking at the engine's files";
constexpr const char* followJobTitle = "Following the scene";
constexpr std::chrono::seconds watchInterval{1};

struct SceneEntry {
    std::filesystem::path file;
    std::string name;
    std::string folder;
    bool hasSpawns = false;
};

struct SceneList {
    std::vector<SceneEntry> entries;
    std::string search;

    bool operator()(Context& context) {
        searchBox(search);
        std::optional<std::filesystem::path> chosen;
        ImGui::BeginChild("scenes", {0, std::min(scaled(400), ImGui::GetIO().DisplaySize.y - scaled(240))});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(1)});
        std::optional<bool> group;
        for (const SceneEntry& entry : entries) {
            if (!matchesSearch(entry.folder + "/" + entry.name, search)) {
                continue;
            }
            if (std::exchange(group, entry.hasSpawns) != entry.hasSpawns) {
                heading(entry.hasSpawns ? "With spawn points" : "Others");
            }
            const IdScope scope(entry.folder);
            if (listRow(entry.name, false,
                        {.icon = icons::cubes,
                         .iconColor = entry.hasSpawns ? colors::accent : colors::faint,
                         .detail = entry.folder == "." ? "" : entry.folder})) {
                chosen = entry.file;
            }
        }
        ImGui::PopStyleVar();
        ImGui::EndChild();
        if (chosen) {
            startImport(context, *chosen);
        }
        return !dialogButtons({"Cancel"}) && !chosen;
    }
};

bool hasSpawnPoints(const std::filesystem::path& scene) {
    try {
        return engine::isLevelOrRoom(engine::loadEngineSource(scene), {});
    } catch (const InputError&) {
        return false; // Opening it says why.
    }
}

/// The watch on the files of the level on stage.
struct Following {
    std::optional<engine::SceneWatch> watch;
    RawJson link; ///< The one that the watch was made for.
    std::chrono::steady_clock::time_point checkedAt;
};

bool showsEngineLevel(Context& context) {
    return !context.document().showsTemplate() && isFromEngine(context.level());
}

const RawJson& linkText(const Level& level) {
    return std::ranges::find(level.extras.unknownKeys, engineLinkKey, &UnknownKey::key)->value;
}

void followNow(Context& context) {
    context.startJob({.title = followJobTitle,
                      .work = [level = context.level(), place = context.projectFolder()](Progress& progress) -> Action {
                          return [made = engine::followScene(level, place, {}, &progress)](Context& ui) {
                              ui.edit("Follow the scene", [&](Level& open) { open = made.level; });
                              const std::size_t replaced = made.report.replaced.size();
                              ui.toast("The level has followed its scene" +
                                           (replaced > 0 ? ", which replaced " + counted(replaced, "edit") +
                                                               "; Undo brings them back"
                                                         : ""),
                                       replaced > 0 ? Tone::Warning : Tone::Plain);
                          };
                      }});
}

void watchScene(Context& context) {
    if (!showsEngineLevel(context) || context.isJobRunning(watchJobTitle) || context.isJobRunning(followJobTitle) ||
        context.document().inGesture() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        return;
    }
    context.requestFrameIn(watchInterval.count());
    auto& following = context.shared<Following>();
    const auto now = std::chrono::steady_clock::now();
    const bool isSameLevel = following.watch && following.link == linkText(context.level());
    if (isSameLevel && now - following.checkedAt < watchInterval) {
        return;
    }
    following.checkedAt = now;
    if (isSameLevel && !following.watch->isStale()) {
        return;
    }
    // After an undo the level is behind on purpose.
    const bool follows = isSameLevel || !context.document().canRedo();
    context.startJob(
        {.title = watchJobTitle,
         .blocks = false,
         .work = [level = context.level(), place = context.projectFolder(), follows](Progress&) -> Action {
             return [watch = engine::SceneWatch(level, place), link = linkText(level), follows](Context& ui) {
                 ui.shared<Following>() = {watch, link, std::chrono::steady_clock::now()};
                 if (follows && watch.wasBehind() && showsEngineLevel(ui) && linkText(ui.level()) == link) {
                     followNow(ui);
                 }
             };
         }});
}

} // namespace

void showEngineScenes(Context& context, const std::filesystem::path& folder) {
    const engine::Engine* engine = engine::engineOfFolder(folder);
    if (engine == nullptr) {
        throw InputError(
            toUtf8(folder), "",
            "this is in no project of Unity's or Godot's: choose the folder that holds Assets or project.godot");
    }
    context.startJob(
        {.title = "Reading the project", .work = [folder, engine](Progress& progress) -> Action {
             SceneList list;
             const std::vector<std::filesystem::path> scenes = engine::scenesUnder(folder, *engine);
             for (const std::filesystem::path& scene : scenes) {
                 report(&progress, static_cast<double>(list.entries.size()) / static_cast<double>(scenes.size()));
                 list.entries.push_back({scene, toUtf8(scene.filename()),
                                         engine::nameWithin(std::filesystem::canonical(folder), scene.parent_path()),
                                         hasSpawnPoints(scene)});
             }
             std::ranges::sort(list.entries, {},
                               [](const SceneEntry& entry) { return std::pair(!entry.hasSpawns, entry.file); });
             return [list, title = std::string(engine->title) + " project: choose a scene"](Context& ui) {
                 ui.showDialog({title, 640, list});
             };
         }});
}

void addEngineFeature(Registry& registry) {
    registry.add(Command{.id = "engine.open",
                         .title = "Open a Unity or Godot project…",
                         .icon = icons::gamepad,
                         .menu = Menu::File,
                         .group = "import",
                         .help = "Check a scene or room prefab of the game that you already have.",
                         .run = [](Context& context) {
                             browseFiles(context, {.title = "Choose the project's folder",
                                                   .mode = Browse::Folder,
                                                   .chosen = showEngineScenes});
                         }});
    registry.add(Command{.id = "engine.write-back",
                         .title = "Write back to the engine…",
                         .icon = icons::gamepad,
                         .menu = Menu::File,
                         .group = "import",
                         .toolbar = Toolbar::File,
                         .shortcuts = {"Ctrl+B"},
                         .help = "Put this level's spawn points and tables into the Unity or Godot files that it came "
                                 "from. The diff is shown first.",
                         .enabled = showsEngineLevel,
                         .run = [](Context& context) { startWriteBack(context, false); }});
    registry.add(FileHandler{.accepts =
                                 [](const std::filesystem::path& path) {
                                     return !findProjectFolder(path) && engine::engineOfFolder(path) != nullptr;
                                 },
                             .open = showEngineScenes});
    registry.everyFrame.emplace_back(watchScene);
}

} // namespace alcove::editor::ui
