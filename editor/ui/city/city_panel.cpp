#include "tools/workspace.hpp"
#include "ui/city/city_view.hpp"
#include "ui/context.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/field_range.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

void drawNotStreamed(Context& context) {
    heading("Streaming is off");
    note("A streamed level keeps its world as data, and lends a small pool of objects to the pieces near the camera.");
    if (button("Stream this level's walls and props", {.icon = icons::cubes, .width = -1})) {
        context.edit("Turn streaming on",
                     [](Level& level) { level.streaming = StreamingSettings{.wallsAndProps = true}; });
    }
    if (button("Generate a city", {.icon = icons::building, .width = -1})) {
        context.run("generate.city");
    }
}

void drawCitySwitches(CityView& view) {
    const IdScope section("switches");
    const std::array switches{std::pair("Pieces", &view.showsPieces), std::pair("Roofs", &view.showsRoofs),
                              std::pair("Districts", &view.showsDistricts), std::pair("Heat map", &view.showsHeat)};
    for (const auto& [label, flag] : switches) {
        *flag ^= chip(label, *flag);
        ImGui::SameLine(0, scaled(4));
    }
    ImGui::NewLine();
}

void drawStreamingVerdicts(Context& context, const StreamingSettings& settings) {
    const HeatMap& heat = context.shared<CityView>().heat;
    if (!heat.revision) {
        note("Counting objects…");
        return;
    }
    const auto verdict = [](bool fine) {
        return RowOptions{.icon = fine ? icons::checkCircle : icons::exclamationTriangle,
                          .iconColor = fine ? colors::good : colors::warning};
    };
    const int busiest = heat.busiest.objects;
    probe::report("city.busiest", std::to_string(busiest));
    if (listRow(fmt::format("Busiest tile needs {} of {}", busiest, settings.poolSize), false,
                verdict(busiest <= settings.poolSize)) &&
        busiest > 0) {
        context.workspace().camera.focus(heat.busiest.tile.grown(2 * settings.tileSize));
        context.shared<CityView>().showsHeat = true;
    }
    tooltip("The most objects that a player can need anywhere", "Click to go there.");
    const double covered = std::max(0.0, windowExtent(settings));
    listRow(fmt::format("Camera sees {:.1f} m of {:.1f} m", heat.viewExtent, covered), false,
            verdict(heat.viewExtent <= covered));
    tooltip("How far the camera sees from the player, and how far the window always reaches");
}

void drawStreamingSection(Context& context) {
    constexpr int widestWindow = 99;
    constexpr int mostBodies = 10'000;
    StreamingSettings settings = *context.level().streaming;
    Form form("streaming");
    if (foldingHeading("Streaming")) {
        numberRow(form, "Tile size", settings, &StreamingSettings::tileSize, units::farMetres);
        form.help("Tiles along each side of the live window.").integer("Window", settings.window, 1, widestWindow);
        numberRow(form.help("How far past a tile's edge the player goes before the window follows."), "Margin",
                  settings, &StreamingSettings::margin, units::farMetres);
        form.help("Generic objects, shared by every piece.").integer("Pool size", settings.poolSize, 1);
        form.help("Also release the window's pieces that the camera does not see.")
            .toggle("Release unseen", settings.releaseUnseen);
        form.help("Stream walls and placed props as well as pieces.").toggle("Walls and props", settings.wallsAndProps);
        drawStreamingVerdicts(context, settings);
    }
    if (foldingHeading("Debris caps", false)) {
        form.integer("Building chunks", settings.buildingChunks, 0, mostBodies);
        form.integer("Limbs", settings.limbs, 0, mostBodies);
        form.integer("Environment bits", settings.environmentBits, 0, mostBodies);
        note("When a kind runs out, its oldest body is used again.");
    }
    form.commit(context, [&](Level& level) { level.streaming = settings; });
}

} // namespace

void drawCityPanel(Context& context) {
    const Level& level = context.level();
    if (!level.streaming) {
        drawNotStreamed(context);
        return;
    }
    drawCitySwitches(context.shared<CityView>());
    drawSelectedPiece(context);
    drawStreamingSection(context);
    drawDistrictSection(context);
    drawPieceKindSection(context);
    if (level.pieces.empty() && button("Turn streaming off", {.width = -1})) {
        context.edit("Turn streaming off", [](Level& edited) { edited.streaming.reset(); });
    }
}

} // namespace alcove::editor::ui
