#include "preview/simulate/report_formats.hpp"

#include "base/csv_writer.hpp"
#include "base/text.hpp"
#include "preview/simulate/report_tables.hpp"

#include <alcove/json/writer.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace alcove::editor::preview {
namespace {

std::string textOf(const Cell& cell) {
    if (const auto* text = std::get_if<std::string>(&cell.value)) {
        return *text;
    }
    const auto* number = std::get_if<double>(&cell.value);
    return number != nullptr ? json::numberText(*number) : std::to_string(std::get<SeedCell>(cell.value).value);
}

bool isText(const Cell& cell) {
    return std::holds_alternative<std::string>(cell.value);
}

void writeMembers(json::Writer& writer, const Row& row) {
    for (const Cell& cell : row) {
        writer.key(cell.column).raw(isText(cell) ? json::quote(textOf(cell)) : textOf(cell));
    }
}

void writeObject(json::Writer& writer, const Row& row) {
    writeMembers(writer.beginObject(json::Layout::Inline), row);
    writer.end();
}

void writeCsvTable(CsvWriter& csv, const Table& table) {
    if (table.rows.empty()) {
        return;
    }
    for (const Cell& cell : table.rows.front()) {
        csv.text(cell.column);
    }
    csv.endRow();
    for (const Row& row : table.rows) {
        for (const Cell& cell : row) {
            const auto* number = std::get_if<double>(&cell.value);
            number != nullptr ? csv.number(*number) : csv.text(textOf(cell));
        }
        csv.endRow();
    }
}

std::string alignedTable(const Table& table) {
    constexpr std::size_t mostRows = 40;
    const std::span rows = std::span(table.rows).first(std::min(table.rows.size(), mostRows));
    std::vector<std::string> lines(rows.size() + 1);
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        const Cell& first = rows.front()[column];
        std::vector<std::string> texts{first.column};
        std::ranges::transform(rows, std::back_inserter(texts), [&](const Row& row) { return textOf(row[column]); });
        const std::size_t width = std::ranges::max(texts, {}, &std::string::size).size();
        for (std::size_t line = 0; line < lines.size(); ++line) {
            lines[line] += isText(first) ? fmt::format("  {:<{}}", texts[line], width)
                                         : fmt::format("  {:>{}}", texts[line], width);
        }
    }
    std::string text;
    for (const std::string& line : lines) {
        text += line + '\n';
    }
    if (table.rows.size() > rows.size()) {
        text += fmt::format("  ... and {} more; --json and --csv list all\n", table.rows.size() - rows.size());
    }
    return text;
}

std::string headlineOf(const SimulationReport& report) {
    const Histogram& enemies = report.enemiesPerFloor;
    std::string text = fmt::format("{}: {} from seed {}, hash {:016x}\n", infoOf(report.options.route).name,
                                   counted(report.runs, "run"), report.options.seed, report.hash);
    const auto isMissed = [](const RoomReport& room) { return room.isOutOfReach && room.enemies.total() == 0; };
    text += fmt::format("Enemies per floor: {} to {}, median {}\n", enemies.min(), enemies.max(), enemies.median());
    text += fmt::format("Median run: {} m in {} s\n", report.metres.median(), report.seconds.median());
    text += fmt::format("Pop-ins: {} ({} more logged apart)\n", report.popIns, report.popInsApart);
    text += fmt::format("Props that popped in: {}\n", report.propPopIns);
    text += fmt::format("Rooms left short: {}\n", report.roomsShort);
    if (const auto missed = std::ranges::count_if(report.rooms, isMissed); missed > 0) {
        text += fmt::format("Out of reach: {} of {}. Bots do not jump, ride lifts or use teleporters\n", missed,
                            counted(std::ssize(report.rooms), "room"));
    }
    if (report.restarts > 0) {
        text += fmt::format("Restarts after a drop with no way on: {}\n", report.restarts);
    }
    text += fmt::format("Worst seed: {}{}\n", report.worst.seed,
                        report.worst.level.empty() ? "" : " on " + report.worst.level);
    if (const auto& streaming = report.streaming) {
        text += fmt::format("Streaming: {} pieces through at most {} objects; a piece was missing in {} of {} frames\n",
                            streaming->pieces, streaming->peakActive, streaming->missing, streaming->frames);
    }
    text += "Assuming:";
    for (const AssumptionInfo& info : assumptionInfos) {
        text += fmt::format(" {} {}", info.option, report.options.assumptions.*info.value);
    }
    return text + '\n';
}

} // namespace

std::string reportAsJson(const SimulationReport& report) {
    json::Writer writer;
    writeMembers(writer.beginObject(), summaryOf(report));
    writer.key("spawned").beginObject(json::Layout::Inline);
    for (const auto& [enemy, count] : report.spawned) {
        writer.key(enemy).raw(std::to_string(count));
    }
    writer.end();
    for (const Table& record : recordsOf(report)) {
        writeObject(writer.key(record.name), record.rows.front());
    }
    for (const Table& list : listsOf(report)) {
        writer.key(list.name).beginArray();
        for (const Row& row : list.rows) {
            writeObject(writer, row);
        }
        writer.end();
    }
    return writer.end().finish();
}

std::string reportAsText(const SimulationReport& report) {
    const std::map<std::string, const char*> headings{{"rooms", "Enemies per room"},
                                                      {"pools", "Pools"},
                                                      {"mix", "Mix against the weights"},
                                                      {"popInPoints", "Points that popped in"},
                                                      {"unentered", "Rooms that no run entered"}};
    std::string text = headlineOf(report);
    for (const Table& list : listsOf(report)) {
        if (headings.contains(list.name) && !list.rows.empty()) {
            text += fmt::format("\n{}\n{}", headings.at(list.name), alignedTable(list));
        }
    }
    return text;
}

std::vector<std::string> saveReportAsCsv(const SimulationReport& report, const std::filesystem::path& path,
                                         const Output::Terms& terms) {
    std::vector<Table> tables = recordsOf(report);
    tables.insert(tables.begin(), {"summary", {summaryOf(report)}});
    std::ranges::move(listsOf(report), std::back_inserter(tables));

    if (path.extension() == ".csv" || path.extension() == ".CSV") {
        CsvWriter csv;
        for (const Table& table : tables) {
            writeCsvTable(csv.text(table.name).endRow(), table);
            csv.endRow();
        }
        return {Output(path, terms).write(csv.bytes())};
    }
    std::vector<std::pair<Output, std::string>> files;
    for (const Table& table : tables) {
        CsvWriter csv;
        writeCsvTable(csv, table);
        files.emplace_back(Output(path / (table.name + ".csv"), terms), csv.bytes());
        files.back().first.check(files.back().second);
    }
    std::vector<std::string> notes;
    std::ranges::transform(files, std::back_inserter(notes),
                           [](const auto& file) { return file.first.write(file.second); });
    return notes;
}

} // namespace alcove::editor::preview
