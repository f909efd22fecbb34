#include "base/csv_writer.hpp"
#include "formats/exporting/exporter.hpp"
#include "formats/exporting/json_values.hpp"
#include "formats/tables/tables.hpp"

#include <alcove/json/field_rules.hpp>
#include <alcove/json/model.hpp>

namespace alcove::editor {
namespace {

std::string propertiesCell(const Extras& extras) {
    return extras.properties.empty()
               ? ""
               : objectText([&](json::Writer& writer) { json::writeProperties(writer, extras.properties); });
}

void writeTerritoryRows(CsvWriter& csv, const Territory& territory) {
    // The territory's own values are on its first row only, so that there is one cell to change.
    bool first = true;
    const auto writeRow = [&](const std::string& enemy, const std::string& prop, std::optional<double> weight) {
        csv.text(territory.id);
        if (first) {
            csv.text(territory.name).text(json::wordFor(territory.kind));
            csv.number(territory.density.min).number(territory.density.max);
            csv.number(territory.propDensity.min).number(territory.propDensity.max);
        } else {
            csv.text("").text("").text("").text("").text("").text("");
        }
        csv.text(enemy).text(prop);
        (weight ? csv.number(*weight) : csv.text("")).text(first ? propertiesCell(territory.extras) : "").endRow();
        first = false;
    };
    for (const TableRow& row : territory.enemies) {
        writeRow(row.prefab, "", row.weight);
    }
    for (const TableRow& row : territory.props) {
        writeRow("", row.prefab, row.weight);
    }
    if (first) {
        writeRow("", "", std::nullopt);
    }
}

} // namespace

std::string tablesToCsv(const Catalog& catalog) {
    CsvWriter csv;
    for (const char* title : {"Territory", "Name", "Kind", "Min enemies", "Max enemies", "Min props", "Max props",
                              "Enemy", "Prop", "Weight", "Properties"}) {
        csv.text(title);
    }
    csv.endRow();
    for (const Territory& territory : catalog.territories) {
        writeTerritoryRows(csv, territory);
    }
    return csv.bytes();
}

Exporter tablesExporter() {
    return {.id = "csv",
            .title = "Territory tables",
            .help = "Weights and caps as CSV, to balance in a spreadsheet and then import again.",
            .extensions = {".csv"},
            .write = [](const ExportInput& input) { return tablesToCsv(input.level.catalog); }};
}

} // namespace alcove::editor
