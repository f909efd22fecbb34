#pragma once

#include "analysis/streaming_budget.hpp"
#include "ui/registry.hpp"

#include <cstdint>

namespace alcove::editor::ui {

/// What the streamer would ask for, as of one revision of the document.
struct HeatMap {
    std::optional<std::uint64_t> revision;
    std::vector<TileDemand> tiles;
    TileDemand busiest;
    double viewExtent = 0;
};

/// How the window shows a streamed level.
struct CityView {
    bool showsPieces = true;
    bool showsRoofs = false;
    bool showsDistricts = true;
    bool showsHeat = false;
    HeatMap heat;
};

/// Starts working out the heat map if it is wanted and out of date.
void refreshHeatMap(Context& context);

void drawCityFloor(Context& context, const PlanCanvas& canvas);
void drawCityTop(Context& context, const PlanCanvas& canvas);
void drawHeatMap(Context& context, const PlanCanvas& canvas);
void drawHeatLegend(Context& context, const PlanCanvas& canvas);

void drawCityPanel(Context& context);
void drawDistrictSection(Context& context);
void drawPieceKindSection(Context& context);

/// Draws nothing unless exactly one piece is selected.
void drawSelectedPiece(Context& context);

Color colorOfDistrict(const Level& level, const District& district);

} // namespace alcove::editor::ui
