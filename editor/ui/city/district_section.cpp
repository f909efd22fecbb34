#include "document/document.hpp"
#include "document/edits/pieces.hpp"
#include "tools/workspace.hpp"
#include "ui/city/city_view.hpp"
#include "ui/context.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

namespace alcove::editor::ui {
namespace {

void addDistrict(Context& context) {
    const std::vector<Territory>& territories = context.level().catalog.territories;
    const auto combat = std::ranges::find(territories, TerritoryKind::Combat, &Territory::kind);
    const District district{.id = context.document().ids().next("district"),
                            .name = "New district",
                            .territory = combat == territories.end() ? "" : combat->id};
    context.edit("Add district", [&](Level& level) { level.districts.push_back(district); });
    context.workspace().brush.district = district.id;
    context.workspace().tool = "district";
}

void drawDistrictForm(Context& context, const District& original) {
    std::vector<Choice> territories{{"", "None"}};
    for (const Territory& territory : context.level().catalog.territories) {
        territories.push_back({territory.id, displayName(territory)});
    }
    District district = original;
    Color color = colorOfDistrict(context.level(), district);
    Form form("district");
    form.text("Name", district.name);
    form.help("Its buildings follow, but for those given a territory of their own.")
        .choice("Territory", district.territory, territories);
    if (form.color("Colour", color)) {
        district.color = color;
    }
    form.properties(district.extras);
    form.commit(context, [&](Level& level) {
        setDistrictTerritory(level, district.id, district.territory);
        *findById(level.districts, district.id) = district;
    });

    if (button("Paint", {.icon = icons::paintBrush})) {
        context.workspace().tool = "district";
    }
    ImGui::SameLine();
    if (button("Delete", {.icon = icons::trash, .tooltip = "Its buildings keep their territories."})) {
        context.edit("Delete district", [&](Level& level) {
            std::erase_if(level.districts, [&](const District& each) { return each.id == district.id; });
        });
    }
}

} // namespace

void drawDistrictSection(Context& context) {
    if (!foldingHeading("Districts")) {
        return;
    }
    const IdScope section("districts");
    const Level& level = context.level();
    std::string& chosen = context.workspace().brush.district;
    for (const District& district : level.districts) {
        const IdScope row(district.id);
        const Territory* territory = findById(level.catalog.territories, district.territory);
        const RowOptions look{.icon = icons::square,
                              .iconColor = toImColor(colorOfDistrict(level, district)),
                              .detail = territory != nullptr ? displayName(*territory) : district.territory};
        if (listRow(displayName(district), district.id == chosen, look)) {
            chosen = district.id;
        }
    }
    if (const District* district = findById(level.districts, chosen)) {
        drawDistrictForm(context, *district);
        ImGui::SameLine();
    }
    if (button("Add district", {.icon = icons::plus})) {
        addDistrict(context);
    }
}

} // namespace alcove::editor::ui
