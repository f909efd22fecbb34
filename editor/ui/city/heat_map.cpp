#include "document/document.hpp"
#include "ui/city/city_view.hpp"
#include "ui/context.hpp"
#include "ui/plan_canvas.hpp"
#include "ui/theme.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

constexpr const char* heatJob = "Counting streamed objects";

HeatMap measureHeat(const Level& level, std::uint64_t revision) {
    const PieceMap map(level);
    HeatMap heat{.revision = revision, .tiles = demandByTile(map), .viewExtent = viewExtent(map)};
    if (!heat.tiles.empty()) {
        heat.busiest = std::ranges::max(heat.tiles, {}, &TileDemand::objects);
    }
    return heat;
}

/// From dark blue when the pool is idle, through teal and green, to amber when it is full, and red past that.
ImU32 heatColor(int objects, int poolSize) {
    constexpr float opacity = 0.8F;
    constexpr std::array<Color, 4> ramp{{{0.08, 0.1, 0.28}, {0.08, 0.46, 0.52}, {0.36, 0.6, 0.24}, {0.78, 0.58, 0.12}}};
    if (objects > poolSize) {
        return toImColor({0.85, 0.18, 0.22}, opacity);
    }
    const double along = static_cast<double>(ramp.size() - 1) * objects / std::max(1, poolSize);
    const std::size_t step = std::min(static_cast<std::size_t>(along), ramp.size() - 2);
    const auto blend = [&](double Color::* channel) {
        return std::lerp(ramp[step].*channel, ramp[step + 1].*channel, along - static_cast<double>(step));
    };
    return toImColor({blend(&Color::red), blend(&Color::green), blend(&Color::blue)}, opacity);
}

void drawHeatScale(const PlanCanvas& canvas, int poolSize) {
    constexpr int swatches = 10;
    const float padding = scaled(8);
    const ImVec2 swatch{scaled(18), scaled(10)};
    const ImVec2 corner{canvas.topLeft.x + 2 * padding, canvas.topLeft.y + 2 * padding};
    const float line = ImGui::GetTextLineHeightWithSpacing();
    const float width = swatch.x * (swatches + 1);
    canvas.draw->AddRectFilled({corner.x - padding, corner.y - padding},
                               {corner.x + width + padding, corner.y + 2 * line + swatch.y + padding},
                               withAlpha(colors::backdrop, 0.9F), padding / 2);
    canvas.draw->AddText(corner, colors::text, "Objects needed on each tile");
    for (int index = 0; index <= swatches; ++index) {
        const ImVec2 at{corner.x + swatch.x * static_cast<float>(index), corner.y + line};
        const int objects = index == swatches ? poolSize + 1 : poolSize * index / (swatches - 1);
        canvas.draw->AddRectFilled(at, {at.x + swatch.x, at.y + swatch.y}, heatColor(objects, poolSize));
    }
    const std::string over = fmt::format("over the pool of {}", poolSize);
    const float labelTop = corner.y + line + swatch.y + padding / 2;
    canvas.draw->AddText({corner.x, labelTop}, colors::muted, "0");
    canvas.draw->AddText({corner.x + width - ImGui::CalcTextSize(over.c_str()).x, labelTop}, colors::muted,
                         over.c_str());
}

} // namespace

void refreshHeatMap(Context& context) {
    const auto& view = context.shared<CityView>();
    const Document& document = context.document();
    const bool wanted = context.level().streaming && (view.showsHeat || context.isShowing("city"));
    if (!wanted || view.heat.revision == document.revision() || document.inGesture() || context.isJobRunning(heatJob)) {
        return;
    }
    context.startJob({.title = heatJob,
                      .blocks = false,
                      .work = [level = context.level(), revision = document.revision()](Progress&) -> Action {
                          return [heat = measureHeat(level, revision)](Context& done) {
                              done.shared<CityView>().heat = heat;
                          };
                      }});
}

void drawHeatMap(Context& context, const PlanCanvas& canvas) {
    const auto& view = context.shared<CityView>();
    const std::optional<StreamingSettings>& streaming = context.level().streaming;
    if (!view.showsHeat || !streaming) {
        return;
    }
    const Box visible = canvas.visibleBox();
    for (const auto& [tile, objects] : view.heat.tiles) {
        if (!tile.overlaps(visible)) {
            continue;
        }
        const ImVec2 topLeft = canvas.toScreen({tile.min.x, tile.max.y});
        const ImVec2 bottomRight = canvas.toScreen({tile.max.x, tile.min.y});
        canvas.draw->AddRectFilled(topLeft, bottomRight, heatColor(objects, streaming->poolSize));
        if (bottomRight.x - topLeft.x > scaled(36)) {
            canvas.draw->AddRect(topLeft, bottomRight, withAlpha(colors::backdrop, 0.5F));
            canvas.draw->AddText({topLeft.x + scaled(4), topLeft.y + scaled(2)}, colors::text,
                                 std::to_string(objects).c_str());
        }
    }
}

void drawHeatLegend(Context& context, const PlanCanvas& canvas) {
    if (context.shared<CityView>().showsHeat && context.level().streaming) {
        drawHeatScale(canvas, context.level().streaming->poolSize);
    }
}

} // namespace alcove::editor::ui
