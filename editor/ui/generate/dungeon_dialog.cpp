#include "document/document.hpp"
#include "generate/dungeon.hpp"
#include "ui/context.hpp"
#include "ui/generate/generate_dialogs.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

constexpr int mostRoomsPreviewed = 150;

void addFloor(Context& context, const Dungeon& dungeon) {
    std::string id;
    if (context.document().editProject("Generate floor",
                                       [&](Project& project) { id = addNewLevel(project, dungeon.level); })) {
        context.document().showLevel(id);
        context.toast(fmt::format("Added {}: {} rooms and {} corridors", dungeon.level.name, dungeon.counts.rooms,
                                  dungeon.counts.corridors),
                      Tone::Good);
    }
}

void drawFloorSketch(const Level& level) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, scaled(300)};
    ImGui::Dummy(size);
    ImDrawList* draw = ImGui::GetWindowDrawList();
    draw->AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, colors::canvas, scaled(4));
    if (level.rooms.empty()) {
        return;
    }
    const Box bounds = boundsOf(level).grown(4);
    const double scale = std::min(size.x / bounds.size().x, size.y / bounds.size().y);
    const auto toScreen = [&](Vec2 point) {
        const Vec2 offset = (point - bounds.centre()) * scale;
        return ImVec2{corner.x + size.x / 2 + static_cast<float>(offset.x),
                      corner.y + size.y / 2 - static_cast<float>(offset.y)};
    };
    std::vector<ImVec2> points;
    for (const Room& room : level.rooms) {
        const Territory* territory = territoryOf(level.catalog, room);
        points.resize(room.outline.size());
        std::ranges::transform(room.outline, points.begin(), toScreen);
        draw->AddPolyline(points.data(), static_cast<int>(points.size()),
                          territory != nullptr ? toImColor(colorOf(*territory)) : colors::faint, ImDrawFlags_Closed,
                          scaled(1.5F));
    }
    draw->AddCircleFilled(toScreen(level.player.start.value_or(Vec2{})), scaled(3), colors::text);
}

class DungeonDialog {
public:
    bool operator()(Context& context) {
        auto& options = context.shared<DungeonOptions>();
        drawOptions(options);
        if (previewed_ != options) {
            preview(context.level(), options);
        }
        drawFloorSketch(dungeon_.level);
        if (!failure_.empty()) {
            wrappedText(failure_, colors::error);
        } else if (const DungeonCounts& made = dungeon_.counts; made.rooms > 0) {
            note(fmt::format("Corridors: {}    Loops: {}    Campfires: {}    Spawn points: {}    Depth: {}",
                             made.corridors, made.loops, made.campfires, made.spawns, made.depth));
        } else {
            note(fmt::format("Floors of more than {} rooms are not previewed.", mostRoomsPreviewed));
        }

        const auto pressed = dialogButtons({"Add to project", "Cancel"}, failure_.empty());
        if (pressed == 0) {
            context.startJob({.title = "Generating a floor",
                              .work = [base = context.level(), options](Progress& progress) -> Action {
                                  return [made = generateDungeon(base, options, &progress)](Context& done) {
                                      addFloor(done, made);
                                  };
                              }});
        }
        return !pressed;
    }

private:
    static void drawOptions(DungeonOptions& options) {
        Form form;
        seedRow(options.seed);
        form.help("Made from the project's templates. Corridors come on top.")
            .integer("Rooms", options.rooms, DungeonOptions::fewestRooms, DungeonOptions::mostRooms);
        form.help("A campfire every so many rooms on the way from the start; 0 for none.")
            .integer("Campfire spacing", options.campfireSpacing, 0, DungeonOptions::mostRooms);
        percentRow(form.help("How many of the loops that would fit are built."), "Loops", options.loops);
        percentRow(form.help("How many corridors hide enemies in niches."), "Guarded corridors",
                   options.corridorTerritories);
    }

    void preview(const Level& base, const DungeonOptions& options) {
        previewed_ = options;
        dungeon_ = {};
        failure_.clear();
        try {
            if (options.rooms <= mostRoomsPreviewed) {
                dungeon_ = generateDungeon(base, options);
            }
        } catch (const GenerationError& error) {
            failure_ = std::string("Cannot keep the ") + error.what();
        }
    }

    std::optional<DungeonOptions> previewed_;
    Dungeon dungeon_;
    std::string failure_;
};

} // namespace

void showDungeonDialog(Context& context) {
    context.showDialog({.title = "Generate a floor", .width = 520, .draw = DungeonDialog()});
}

} // namespace alcove::editor::ui
