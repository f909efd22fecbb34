#pragma once

#include "preview/simulate/histogram.hpp"

#include <imgui.h>

#include <span>
#include <string_view>

namespace alcove::editor::ui {

/// How many runs gave each value.
void plotHistogram(std::string_view title, const preview::Histogram& values, ImVec2 size);

/// The mean and the worst of each sample, from the start of the route to its end.
void plotAlongRoute(std::string_view title, std::span<const preview::Histogram> samples, ImVec2 size);

/// A bar for a table's cell: solid up to `solid`, pale up to `pale`, with a tick at `mark`. `full` fills the cell.
struct MeterBar {
    double solid = 0;
    double pale = 0;
    double mark = 0;
    double full = 1;
    ImU32 color = 0;
};

void plotMeter(const MeterBar& bar);

} // namespace alcove::editor::ui
