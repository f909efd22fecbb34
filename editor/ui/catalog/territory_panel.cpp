#include "ui/catalog/catalog_panels.hpp"
#include "ui/catalog/entry_list.hpp"
#include "ui/catalog/weight_table.hpp"
#include "ui/context.hpp"
#include "ui/encounter/encounter_views.hpp"
#include "ui/widgets/field_range.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {

namespace {

EntryRow territoryRow(const Territory& territory) {
    EntryRow row{territory.id, displayName(territory), "safe", icons::shield, toImColor(colorOf(territory))};
    if (territory.kind == TerritoryKind::Combat) {
        const Density& caps = territory.density;
        row.detail = caps.min == caps.max ? fmt::format("{} per room", caps.min)
                                          : fmt::format("{}–{} per room", caps.min, caps.max);
        row.icon = icons::flag;
    } else if (territory.kind == TerritoryKind::Campfire) {
        row.detail = "campfire";
        row.icon = icons::fire;
    }
    return row;
}

void drawTerritoryIdentity(Form& form, Territory& territory, std::string& safeTerritory) {
    form.help("Combat rooms spawn enemies. A campfire room has a fire and a merchant, and a safe room has neither.")
        .enumeration("Kind", territory.kind, {"Combat", "Campfire", "Safe"});
    Color color = colorOf(territory);
    if (form.help("Tints its rooms on the plan.").color("Colour", color)) {
        territory.color = color;
    }
    bool isFinal = safeTerritory == territory.id;
    if ((isFinal || territory.kind == TerritoryKind::Safe) &&
        form.help("A final room takes this territory, whatever it was given.").toggle("For final rooms", isFinal)) {
        safeTerritory = isFinal ? territory.id : "";
    }
}

void drawGeneratorRules(Form& form, Territory& territory) {
    if (!foldingHeading("Floor generator", false)) {
        return;
    }
    numberRow(form.help("How often a generated room gets it, against the other territories."), "Floor weight",
              territory, &Territory::floorWeight, {.decimals = 1});
    numberRow(form.help("0 is the start, and 1 the deepest room."), "From depth", territory, &Territory::minDepth,
              units::fine);
    numberRow(form.help("0 is the start, and 1 the deepest room."), "To depth", territory, &Territory::maxDepth,
              units::fine);
}

} // namespace

void drawTerritories(Context& context) {
    const Catalog& catalog = context.level().catalog;
    EntryList list{ObjectKind::Territory, "territory", icons::flag,
                   "A territory says which enemies and props a room draws, and how many."};
    for (const Territory& each : catalog.territories) {
        list.rows.push_back(territoryRow(each));
    }
    const std::optional<std::size_t> open = drawEntryList(context, list);
    if (!open) {
        return;
    }

    Territory territory = catalog.territories[*open];
    std::string safeTerritory = catalog.safeTerritory;
    const IdScope scope(territory.id);
    Form form("territory");
    heading("Territory");
    form.text("Name", territory.name, territory.id);
    drawIdRow(context, {ObjectKind::Territory, territory.id, {}});
    drawTerritoryIdentity(form, territory, safeTerritory);
    if (territory.kind == TerritoryKind::Combat) {
        heading("Enemies");
        drawWeightTable(form, catalog, ObjectKind::Enemy, territory.enemies, territory.density);
        drawWeightGrowth(form, context.level(), territory.enemies);
    }
    heading("Props");
    drawWeightTable(form, catalog, ObjectKind::PropKind, territory.props, territory.propDensity);
    drawGeneratorRules(form, territory);
    form.properties(territory.extras);
    form.commit(context, [&](Level& level) {
        if (Territory* target = findById(level.catalog.territories, territory.id)) {
            *target = territory;
            level.catalog.safeTerritory = safeTerritory;
        }
    });
}

} // namespace alcove::editor::ui
