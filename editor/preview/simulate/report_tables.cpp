#include "preview/simulate/report_tables.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace alcove::editor::preview {
namespace {

template <class Number>
Cell figure(const char* column, Number value) {
    constexpr double precision = 10'000;
    return {column, std::round(static_cast<double>(value) * precision) / precision};
}

/// Only the rows of a folder's report say which level they are from.
Row withLevel(const std::string& level, Row row) {
    if (!level.empty()) {
        row.insert(row.begin(), {"level", level});
    }
    return row;
}

const char* overflowId(Overflow overflow) {
    if (overflow == Overflow::Grow) {
        return "grow";
    }
    return overflow == Overflow::Refuse ? "refuse" : "recycle";
}

Table spreadTable(const char* name, const Histogram& values) {
    return {name,
            {{figure("min", values.min()), figure("median", values.median()), figure("mean", values.mean()),
              figure("p99", values.percentile(99)), figure("max", values.max())}}};
}

Row roomRow(const RoomReport& room) {
    return withLevel(room.level, {{"id", room.id},
                                  {"territory", room.territory},
                                  figure("entered", room.enemies.total()),
                                  figure("min", room.enemies.min()),
                                  figure("max", room.enemies.max()),
                                  figure("mean", room.enemies.mean()),
                                  figure("popIns", room.popIns),
                                  figure("short", room.timesShort),
                                  {"name", room.name}});
}

Row poolRow(const PoolReport& pool) {
    return {{"prefab", pool.prefab},
            {"overflow", overflowId(pool.overflow)},
            figure("warmUp", pool.warmUp),
            figure("median", pool.peaks.median()),
            figure("p99", pool.peaks.percentile(99)),
            figure("peak", pool.peaks.max()),
            figure("demand", pool.demand),
            figure("bound", pool.bound),
            figure("grew", pool.grew),
            figure("refused", pool.refused),
            figure("recycled", pool.recycled),
            figure("recommended", pool.recommended)};
}

Row mixRow(const MixReport& mix) {
    return {{"territory", mix.territory},
            {"enemy", mix.enemy},
            figure("spawned", mix.spawned),
            figure("expected", mix.expected),
            figure("actual", mix.actual)};
}

Row popInRow(const PopInReport& popIn) {
    return withLevel(
        popIn.level,
        {{"room", popIn.room}, {"spawn", popIn.spawn}, figure("count", popIn.count), {"seed", SeedCell{popIn.seed}}});
}

template <class Item>
Table tableOf(const char* name, const std::vector<Item>& items, Row (*rowOf)(const Item&)) {
    Table table{name};
    std::ranges::transform(items, std::back_inserter(table.rows), rowOf);
    return table;
}

} // namespace

Row summaryOf(const SimulationReport& report) {
    return {{"route", infoOf(report.options.route).id},
            {"seed", SeedCell{report.options.seed}},
            figure("runs", report.runs),
            {"hash", fmt::format("{:016x}", report.hash)},
            figure("popIns", report.popIns),
            figure("popInsApart", report.popInsApart),
            figure("roomsShort", report.roomsShort),
            figure("restarts", report.restarts),
            figure("propPopIns", report.propPopIns)};
}

std::vector<Table> recordsOf(const SimulationReport& report) {
    Row assumptions;
    for (const AssumptionInfo& info : assumptionInfos) {
        assumptions.push_back(figure(info.key, report.options.assumptions.*info.value));
    }
    const WorstRun& worst = report.worst;
    std::vector<Table> records{
        {"assumptions", {assumptions}},
        {"worst",
         {withLevel(worst.level, {{"seed", SeedCell{worst.seed}},
                                  figure("popIns", worst.popIns),
                                  figure("roomsShort", worst.roomsShort),
                                  figure("mostAlive", worst.mostAlive)})}},
        spreadTable("enemiesPerFloor", report.enemiesPerFloor),
        spreadTable("playSeconds", report.seconds),
        spreadTable("metresWalked", report.metres),
    };
    if (const auto& streaming = report.streaming) {
        records.push_back({"streaming",
                           {{figure("pieces", streaming->pieces), figure("peakActive", streaming->peakActive),
                             figure("missing", streaming->missing), figure("peakShortfall", streaming->peakShortfall),
                             figure("frames", streaming->frames)}}});
    }
    return records;
}

std::vector<Table> listsOf(const SimulationReport& report) {
    Table rooms{"rooms"};
    Table unentered{"unentered"};
    for (const RoomReport& room : report.rooms) {
        if (room.enemies.total() > 0) {
            rooms.rows.push_back(roomRow(room));
        } else {
            const char* why = room.isOutOfReach ? "out of reach" : "off the route";
            unentered.rows.push_back(withLevel(room.level, {{"id", room.id}, {"why", why}, {"name", room.name}}));
        }
    }
    Table threat{"threat"};
    for (const Histogram& sample : report.threat) {
        const double along = static_cast<double>(threat.rows.size()) / static_cast<double>(report.threat.size());
        threat.rows.push_back({figure("along", along), figure("mean", sample.mean()), figure("median", sample.median()),
                               figure("max", sample.max())});
    }
    return {rooms,
            tableOf("pools", report.pools, poolRow),
            tableOf("mix", report.mix, mixRow),
            tableOf("popInPoints", report.popInPoints, popInRow),
            threat,
            unentered};
}

} // namespace alcove::editor::preview
