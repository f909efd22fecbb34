#include "analysis/checks/template_grid.hpp"
#include "document/document.hpp"
#include "ui/templates/templates.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

constexpr const char* gridJobTitle = "Checking templates";

struct TemplateGridState {
    std::optional<Level> checked; ///< The catalog and settings that `fits` are for, or are being worked out for.
    std::vector<TemplateFit> fits;
};

void keepGridCurrent(Context& context, TemplateGridState& state) {
    const Level& level = context.level();
    const Level basis = settingsOf(level);
    if (state.checked == basis || context.isJobRunning(gridJobTitle)) {
        return;
    }
    state.checked = basis;
    context.startJob({gridJobTitle, false, [basis](Progress&) -> Action {
                          return [fits = templateGrid(basis)](Context& now) {
                              now.shared<TemplateGridState>().fits = fits;
                          };
                      }});
}

void drawFit(Context& context, const TemplateFit& fit, const Territory& territory) {
    RowOptions options{.icon = icons::checkCircle, .iconColor = colors::good};
    std::string verdict = "Enough for the most that it draws.";
    if (fit.verdict == TemplateFit::Verdict::BelowMaximum) {
        options = {.icon = icons::exclamationTriangle, .iconColor = colors::warning};
        verdict = fmt::format("{} short of its maximum.", territory.density.max - fit.hidden);
    } else if (fit.verdict == TemplateFit::Verdict::BelowMinimum) {
        options = {.icon = icons::timesCircle, .iconColor = colors::error};
        verdict = fmt::format("{} short of its minimum.", territory.density.min - fit.hidden);
    }
    const IdScope scope(territory.id);
    if (listRow(fmt::format("{} of {} hidden", fit.hidden, fit.points), false, options)) {
        editTemplate(context, fit.roomTemplate);
    }
    tooltip(verdict, "Checked with every socket open. Click to edit the template.");
}

void drawGridRow(Context& context, const RoomTemplate& source, const std::vector<const Territory*>& columns,
                 const std::vector<TemplateFit>& fits) {
    const IdScope scope(source.id);
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    if (listRow(displayName(source), context.document().stage().roomTemplate == source.id)) {
        editTemplate(context, source.id);
    }
    for (const Territory* territory : columns) {
        const auto fit = std::ranges::find_if(fits, [&](const TemplateFit& each) {
            return each.roomTemplate == source.id && each.territory == territory->id;
        });
        if (ImGui::TableNextColumn() && fit != fits.end()) {
            drawFit(context, *fit, *territory);
        }
    }
}

} // namespace

void drawTemplateGridPanel(Context& context) {
    constexpr std::size_t mostColumns = 63; // ImGui's limit, less the column of names.
    auto& state = context.shared<TemplateGridState>();
    const Catalog& catalog = context.level().catalog;
    std::vector<const Territory*> columns;
    for (const Territory& territory : catalog.territories) {
        if (territory.kind == TerritoryKind::Combat && columns.size() < mostColumns) {
            columns.push_back(&territory);
        }
    }
    if (catalog.templates.empty() || columns.empty()) {
        emptyState(
            icons::table, "Nothing to compare yet",
            "With a room template and a combat territory, this shows where hidden points fall short of the caps.");
        return;
    }
    keepGridCurrent(context, state);
    const ImGuiTableFlags flags = ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH;
    if (!ImGui::BeginTable("grid", static_cast<int>(columns.size() + 1), flags)) {
        return;
    }
    for (std::size_t column = 0; column <= columns.size(); ++column) {
        ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed, scaled(150));
    }
    ImGui::TableSetupScrollFreeze(1, 1);
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    text("Template", colors::muted);
    for (const Territory* territory : columns) {
        ImGui::TableNextColumn();
        text(displayName(*territory), colors::text, Font::Strong);
        ImGui::SameLine();
        text(fmt::format("{} to {}", territory->density.min, territory->density.max), colors::muted);
    }
    for (const RoomTemplate& source : catalog.templates) {
        drawGridRow(context, source, columns, state.fits);
    }
    ImGui::EndTable();
}

} // namespace alcove::editor::ui
