#pragma once

#include "preview/simulate/report.hpp"

#include <variant>

// A report as plain tables, so that JSON, CSV and the terminal show the same figures under the same names.

namespace alcove::editor::preview {

/// A seed, which a double cannot always hold.
struct SeedCell {
    std::uint64_t value = 0;
};

struct Cell {
    std::string column;
    std::variant<std::string, double, SeedCell> value;
};

using Row = std::vector<Cell>;

struct Table {
    std::string name;
    std::vector<Row> rows; ///< All with the same columns.
};

/// The single figures: the run's settings and totals.
Row summaryOf(const SimulationReport& report);

/// Named rows: the assumptions, the worst run, the spread over floors and, if streamed, the streaming figures.
std::vector<Table> recordsOf(const SimulationReport& report);

/// Rooms, pools, mix, pop-in points, threat and the rooms that no run entered.
std::vector<Table> listsOf(const SimulationReport& report);

} // namespace alcove::editor::preview
