#include "ui/city/city_view.hpp"
#include "ui/context.hpp"
#include "ui/features.hpp"
#include "ui/icons.hpp"

namespace alcove::editor::ui {
namespace {

Command citySwitch(const char* id, const char* title, const char* icon, const char* help, bool CityView::* flag) {
    return {.id = id,
            .title = title,
            .icon = icon,
            .menu = Menu::View,
            .group = "city",
            .submenu = "City",
            .help = help,
            .enabled = [](Context& context) { return context.level().streaming.has_value(); },
            .checked = [flag](Context& context) { return context.shared<CityView>().*flag; },
            .run = [flag](Context& context) { context.shared<CityView>().*flag ^= true; }};
}

} // namespace

void addCityFeature(Registry& registry) {
    registry.add(
        Panel{.id = "city", .title = "City", .icon = icons::building, .dock = Dock::Right, .draw = drawCityPanel});
    registry.add(PlanOverlay{.layer = PlanLayer::Floor, .draw = drawCityFloor});
    registry.add(PlanOverlay{.layer = PlanLayer::Floor, .draw = drawHeatMap});
    registry.add(PlanOverlay{.layer = PlanLayer::Top, .draw = drawHeatLegend});
    registry.add(PlanOverlay{.layer = PlanLayer::Top, .draw = drawCityTop});
    registry.add(citySwitch("city.pieces", "Show pieces", icons::cubes, "Draw streamed pieces on the plan.",
                            &CityView::showsPieces));
    registry.add(citySwitch("city.roofs", "Show roofs", icons::home, "Draw roofs on the plan.", &CityView::showsRoofs));
    registry.add(citySwitch("city.districts", "Show districts", icons::map, "Tint and name the districts.",
                            &CityView::showsDistricts));
    registry.add(citySwitch("city.heat", "Show streaming heat map", icons::th,
                            "Shade each tile by how many pooled objects a player there can need.",
                            &CityView::showsHeat));
    registry.everyFrame.emplace_back(refreshHeatMap);
    registry.afterOpen.emplace_back([](Context& context) { context.shared<CityView>().heat = {}; });
}

} // namespace alcove::editor::ui
