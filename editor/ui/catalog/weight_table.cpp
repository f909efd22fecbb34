#include "ui/catalog/weight_table.hpp"

#include "document/edits/catalog_edits.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/field_range.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace alcove::editor::ui {

namespace {

constexpr int mostPerRoom = 10'000;

template <class Prefab>
std::vector<Choice> prefabChoices(const std::vector<Prefab>& prefabs) {
    std::vector<Choice> choices;
    choices.reserve(prefabs.size());
    for (const Prefab& prefab : prefabs) {
        choices.push_back({prefab.id, displayName(prefab)});
    }
    return choices;
}

std::string percentText(double chance) {
    if (chance == 0) {
        return "never";
    }
    return chance < 0.001 ? "<0.1%" : fmt::format("{:.1f}%", chance * 100);
}

void drawChance(double chance, float width) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const float height = ImGui::GetFrameHeight();
    const float rounding = ImGui::GetStyle().FrameRounding;
    ImDrawList* draw = ImGui::GetWindowDrawList();
    draw->AddRectFilled(min, {min.x + width, min.y + height}, colors::canvas, rounding);
    if (chance > 0) {
        draw->AddRectFilled(min, {min.x + width * static_cast<float>(chance), min.y + height},
                            withAlpha(colors::accent, 0.35F), rounding);
    }
    const std::string percent = percentText(chance);
    drawClippedText({min.x + width - textWidth(percent) - scaled(6), min.y + ImGui::GetStyle().FramePadding.y}, width,
                    percent, chance > 0 ? colors::text : colors::muted);
    ImGui::Dummy({width, height});
}

void drawDensity(Form& form, const std::string& noun, Density& density) {
    propertyRow("Per room", "Each room draws a number between these, both included, up to the points that it has.");
    const float width = (ImGui::GetContentRegionAvail().x - textWidth("to")) / 2 - ImGui::GetStyle().ItemSpacing.x;
    ImGui::SetNextItemWidth(width);
    form.track(noun + " minimum", integerInput(noun + " minimum", density.min, 0, mostPerRoom));
    ImGui::SameLine();
    text("to", colors::muted);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(width);
    form.track(noun + " maximum", integerInput(noun + " maximum", density.max, 0, mostPerRoom));
    if (density.min > density.max) {
        wrappedText("The minimum is above the maximum.", colors::error, Font::Small);
    }
}

struct TableColumns {
    float prefab = 0;
    float weight = scaled(54);
    float chance = scaled(72);
    float gap = scaled(4);
};

void drawColumnTitles(const std::string& noun, const TableColumns& columns) {
    const float left = ImGui::GetCursorPosX();
    text(noun, colors::muted, Font::Small);
    ImGui::SameLine(left + columns.prefab + columns.gap);
    text("Weight", colors::muted, Font::Small);
    ImGui::SameLine(left + columns.prefab + columns.weight + 2 * columns.gap);
    text("Chance", colors::muted, Font::Small);
}

void addRowButton(Form& form, const std::string& noun, const std::vector<Choice>& choices,
                  std::vector<TableRow>& rows) {
    const auto unlisted = std::ranges::find_if(choices, [&](const Choice& choice) {
        return std::ranges::find(rows, choice.value, &TableRow::prefab) == rows.end();
    });
    const bool any = unlisted != choices.end();
    const char* whyNot = choices.empty() ? "The project has none yet." : "They are all in the table.";
    if (button(noun + " row", {.icon = icons::plus, .enabled = any, .tooltip = any ? "" : whyNot})) {
        rows.push_back({.prefab = unlisted->value});
        form.track(noun + " table", true);
    }
}

} // namespace

void drawWeightTable(Form& form, const Catalog& catalog, ObjectKind kind, std::vector<TableRow>& rows,
                     Density& density) {
    const std::string noun = kind == ObjectKind::Enemy ? "Enemy" : "Prop";
    const IdScope scope(noun);
    drawDensity(form, noun, density);

    const std::vector<Choice> choices =
        kind == ObjectKind::Enemy ? prefabChoices(catalog.enemies) : prefabChoices(catalog.props);
    const std::vector<double> chances = chancesOf(rows, catalog, kind);
    TableColumns columns;
    columns.prefab = std::max(scaled(40), ImGui::GetContentRegionAvail().x - columns.weight - columns.chance -
                                              ImGui::GetFrameHeight() - 3 * columns.gap);
    if (!rows.empty()) {
        drawColumnTitles(noun, columns);
    }
    std::optional<std::size_t> removed;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const IdScope rowScope(index);
        TableRow& row = rows[index];
        ImGui::SetNextItemWidth(columns.prefab);
        form.track(noun + " table", choiceInput(fmt::format("{} {}", noun, index + 1), row.prefab, choices));
        ImGui::SameLine(0, columns.gap);
        ImGui::SetNextItemWidth(columns.weight);
        const int decimals = std::abs(row.weight * 10 - std::round(row.weight * 10)) < 1e-9 ? 1 : 3;
        form.track("Weight", numberInput("Weight of " + row.prefab, row.weight,
                                         rangeOf(&TableRow::weight, {.decimals = decimals})));
        ImGui::SameLine(0, columns.gap);
        drawChance(chances[index], columns.chance);
        probe::report("chance." + row.prefab, percentText(chances[index]));
        ImGui::SameLine(0, columns.gap);
        if (iconButton(icons::times, "Remove " + row.prefab)) {
            removed = index;
        }
    }
    if (form.track(noun + " table", removed.has_value())) {
        rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(*removed));
    }
    addRowButton(form, noun, choices, rows);
}

} // namespace alcove::editor::ui
