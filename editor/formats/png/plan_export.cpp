// The title and legend, then one panel for each storey, all at one scale and showing the same ground.

#include "formats/exporting/exporter.hpp"
#include "formats/png/legend.hpp"
#include "formats/png/storey_picture.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

// In pixels.
constexpr double planMargin = 40;
constexpr double legendTop = 72;
constexpr double narrowestPlan = 1200;
constexpr double usualPlanSide = 1600;
constexpr double longestPlanSide = 3800;
constexpr double longestStoreysSide = 6000;
constexpr double largestPlanScale = 48;

/// Scenery can reach far beyond where anyone goes, so a level that has rooms is framed without it.
Box planBounds(const ExportInput& input) {
    constexpr double sceneryShown = 3;
    Level played = input.level;
    const bool hasScenery = !played.rooms.empty() && !played.structures.empty();
    if (hasScenery) {
        played.structures.clear();
    }
    Box bounds = boundsOf(played);
    for (const Finding& finding : input.findings) {
        if (finding.sight) {
            bounds.add(finding.sight->eye.plan());
            bounds.add(finding.sight->target.plan());
        }
    }
    return (bounds.empty() ? Box::around({}, 5) : bounds).grown(hasScenery ? sceneryShown : 0.5);
}

struct PanelGrid {
    std::size_t columns = 1;
    double scale = 1; ///< Pixels a metre.
    Vec2 size;        ///< Of the whole, with a margin after each panel.
};

/// As near to a square as it can be: to fit a screen if the plan stays legible that way, and otherwise larger.
PanelGrid arrangePanels(Vec2 metres, std::size_t count) {
    constexpr double widthToHeight = 1.4;
    const auto cellsOf = [count](std::size_t columns) {
        const std::size_t rows = (count + columns - 1) / columns;
        return Vec2{static_cast<double>(columns), static_cast<double>(rows)};
    };
    const auto sideOf = [&](std::size_t columns, double widening) {
        return std::max(cellsOf(columns).x * metres.x, cellsOf(columns).y * metres.y * widening);
    };
    PanelGrid grid;
    for (std::size_t columns = 2; columns <= count; ++columns) {
        grid.columns = sideOf(columns, widthToHeight) < sideOf(grid.columns, widthToHeight) ? columns : grid.columns;
    }
    const double side = sideOf(grid.columns, 1);
    grid.scale = std::min((count > 1 ? longestStoreysSide : longestPlanSide) / side,
                          std::clamp(usualPlanSide / side, legiblePlanScale, largestPlanScale));
    const Vec2 pitch = metres * grid.scale + Vec2{planMargin, planMargin};
    grid.size = {cellsOf(grid.columns).x * pitch.x, cellsOf(grid.columns).y * pitch.y};
    return grid;
}

void drawPlanFooter(Canvas& canvas, Vec2 size, double scale) {
    constexpr double longestBar = 330;
    const double metres = std::pow(10, std::floor(std::log10(longestBar / scale)));
    const Vec2 start{planMargin, size.y - planMargin / 2};
    canvas.line(start, start + Vec2{metres * scale, 0}, 2, ink::label);
    canvas.text(start + Vec2{metres * scale + 10, 5}, fmt::format("{} m", metres), labelSize, ink::label);
    if (canvas.lacksLetters()) {
        canvas.text(start + Vec2{longestBar + 100, 5},
                    "Boxes stand for letters that no installed font has. The Noto fonts have most.", labelSize,
                    ink::warning);
    }
}

std::string planPicture(const ExportInput& input) {
    const Level& level = input.level;
    const std::vector<Storey> storeys = storeysOf(level);
    const Box bounds = planBounds(input);
    const PanelGrid grid = arrangePanels(bounds.size(), storeys.size());
    const double width = std::ceil(std::max(narrowestPlan, grid.size.x + planMargin));
    const double textWidth = width - 2 * planMargin;
    Canvas scrap(1, 1, ink::paper);
    const double top = legendTop + drawLegend(scrap, level, {}, textWidth) + planMargin;

    const Vec2 size{width, std::ceil(top + grid.size.y)};
    Canvas canvas(static_cast<int>(size.x), static_cast<int>(size.y), ink::paper);
    canvas.text({planMargin, 52}, level.name, 26, ink::wall, textWidth);
    drawLegend(canvas, level, {planMargin, legendTop}, textWidth);
    const LevelIndex index(level);
    const Vec2 panel = bounds.size() * grid.scale;
    for (std::size_t number = 0; number < storeys.size(); ++number) {
        const std::size_t row = number / grid.columns;
        const Vec2 corner{(width - grid.size.x + planMargin) / 2 +
                              static_cast<double>(number % grid.columns) * (panel.x + planMargin),
                          top + static_cast<double>(row) * (panel.y + planMargin)};
        if (storeys.size() > 1) {
            const std::string title =
                fmt::format("Storey {}, at {:.1f} m", number + 1, storeys[number].elevation + 0.0);
            canvas.text(corner - Vec2{0, 10}, title, labelSize + 2, ink::wall, panel.x + planMargin);
            canvas.line(corner - Vec2{0, 2}, corner + Vec2{panel.x, -2}, 1, ink::faint);
        }
        canvas.clipTo({corner, corner + panel});
        drawStorey(canvas, {bounds, corner, grid.scale}, level, index, storeys[number], input.findings);
        canvas.clipTo({{}, size});
    }
    drawPlanFooter(canvas, size, grid.scale);
    return canvas.png();
}

} // namespace

Exporter planExporter() {
    return {.id = "png",
            .title = "Plan picture",
            .help = "The plan of each storey as a PNG with every sight line, for a review or a design document.",
            .extensions = {".png"},
            .write = planPicture};
}

} // namespace alcove::editor
