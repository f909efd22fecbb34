#include "ui/encounter/encounter_views.hpp"
#include "ui/widgets/field_range.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/encounter.hpp>

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

constexpr int floorsShown = 10;

struct Curve {
    std::string name;
    std::array<double, floorsShown> values{}; ///< As shares, by floor.
};

template <class ValueOf>
Curve curveOf(std::string name, const Spawning& spawning, ValueOf valueOf) {
    Curve curve{std::move(name)};
    for (int floor = 0; floor < floorsShown; ++floor) {
        curve.values.at(static_cast<std::size_t>(floor)) = valueOf(Scaling(spawning, floor));
    }
    return curve;
}

void drawCurves(std::span<const Curve> curves) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, scaled(80)};
    const float margin = scaled(8);
    double most = 1e-9;
    std::ranges::for_each(curves, [&](const Curve& curve) { most = std::max(most, std::ranges::max(curve.values)); });
    const auto pixelOf = [&](std::size_t floor, double value) {
        return ImVec2{min.x + margin + (size.x - 2 * margin) * static_cast<float>(floor) / (floorsShown - 1),
                      min.y + size.y - margin - (size.y - 2 * margin) * static_cast<float>(value / most)};
    };
    ImDrawList* draw = ImGui::GetWindowDrawList();
    draw->AddRectFilled(min, {min.x + size.x, min.y + size.y}, colors::canvas, scaled(4));
    ImGui::Dummy(size);
    for (std::size_t index = 0; index < curves.size(); ++index) {
        const auto& [name, values] = curves[index];
        for (std::size_t floor = 0; floor < values.size(); ++floor) {
            const std::size_t before = floor > 0 ? floor - 1 : 0;
            draw->AddLine(pixelOf(before, values.at(before)), pixelOf(floor, values.at(floor)), colorOfDraw(index),
                          scaled(1.5F));
            draw->AddCircleFilled(pixelOf(floor, values.at(floor)), scaled(2), colorOfDraw(index));
        }
        text(fmt::format("{}: {:.0f}% on floor 1, {:.0f}% on floor {}", name, 100 * values.front(), 100 * values.back(),
                         floorsShown),
             colorOfDraw(index), Font::Small);
    }
}

template <class Record>
void growthRow(Form& form, std::string_view label, Record& record, double Record::* member) {
    const NumberOptions range = rangeOf(member);
    if (double percent = 100 * (record.*member); form.number(
            label, percent,
            {.min = 100 * range.min, .max = 100 * range.max, .step = 0.5, .decimals = 0, .unit = "% a floor"})) {
        record.*member = std::round(percent) / 100;
    }
}

} // namespace

void drawScalingRows(Form& form, Spawning& spawning) {
    constexpr int manyEnemies = 1000;
    numberRow(form.help("Multiplies enemy counts and health, and how fast weights change with depth."), "Difficulty",
              spawning, &Spawning::difficulty, units::fine);
    form.help("How many floors lie above this level's first.").integer("Depth", spawning.depth, 0, limits::count);
    growthRow(form.help("A room still brings no more enemies than it has points."), "More enemies", spawning,
              &Spawning::countGrowth);
    growthRow(form, "More health", spawning, &Spawning::healthGrowth);
    drawCurves(
        std::array{curveOf("Enemies", spawning,
                           [](const Scaling& scaling) { return scaling.count(manyEnemies) / double{manyEnemies}; }),
                   curveOf("Health", spawning, [](const Scaling& scaling) { return scaling.health(1); })});
}

void drawWeightGrowth(Form& form, const Level& level, std::vector<TableRow>& rows) {
    const auto grows = [](const TableRow& row) { return row.growth != 0; };
    if (rows.empty() || !foldingHeading("Weights by depth", std::ranges::any_of(rows, grows))) {
        return;
    }
    std::vector<Curve> curves;
    for (TableRow& row : rows) {
        const IdScope scope(curves.size());
        const Enemy* enemy = findById(level.catalog.enemies, row.prefab);
        const std::string& name = enemy != nullptr ? displayName(*enemy) : row.prefab;
        growthRow(form, name, row, &TableRow::growth);
        curves.push_back(curveOf(name, level.spawning, [&](const Scaling& scaling) {
            double total = 0;
            std::ranges::for_each(rows, [&](const TableRow& each) { total += scaling.weight(each); });
            return total > 0 ? scaling.weight(row) / total : 0;
        }));
    }
    drawCurves(curves);
}

} // namespace alcove::editor::ui
