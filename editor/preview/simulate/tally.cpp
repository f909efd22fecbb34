#include "preview/simulate/tally.hpp"

#include <alcove/encounter.hpp>
#include <alcove/level_io.hpp>

#include <algorithm>

namespace alcove::editor::preview {
namespace {

int roundedToInt(double value) {
    return static_cast<int>(std::min(std::round(value), limits::amount));
}

/// Each enemy's share of a territory's weights.
std::map<std::string, double> expectedShares(const Level& level, const Territory& territory) {
    const Catalog& catalog = level.catalog;
    const Scaling scaling(level.spawning);
    std::map<std::string, double> shares;
    double total = 0;
    for (const TableRow& row : territory.enemies) {
        if (scaling.weight(row) > 0 && findById(catalog.enemies, row.prefab) != nullptr) {
            shares[row.prefab] += scaling.weight(row);
            total += scaling.weight(row);
        }
    }
    for (auto& share : shares) {
        share.second /= total;
    }
    return shares;
}

RoomReport rowFor(const Level& level, const Room& room, Tally::Rooms grouping) {
    if (grouping == Tally::Rooms::ById) {
        const Territory* territory = territoryOf(level.catalog, room);
        return {.id = room.id, .name = displayName(room), .territory = territory != nullptr ? territory->id : ""};
    }
    const RoomTemplate* source =
        room.instance ? findById(level.catalog.templates, room.instance->roomTemplate) : nullptr;
    return source != nullptr ? RoomReport{.id = source->id, .name = displayName(*source)}
                             : RoomReport{.id = "corridors", .name = "Corridors"};
}

/// An instance's points are its template's, in the same order.
const std::string& spawnIdFor(const Level& level, const Room& room, std::uint32_t point, Tally::Rooms grouping) {
    if (grouping == Tally::Rooms::ByTemplate && room.instance) {
        const RoomTemplate* source = findById(level.catalog.templates, room.instance->roomTemplate);
        if (source != nullptr && point < source->room.spawns.size()) {
            return source->room.spawns[point].id;
        }
    }
    return room.spawns[point].id;
}

} // namespace

Tally::Tally(const SimulationOptions& options, Rooms grouping) : report_{.options = options}, grouping_(grouping) {
    report_.threat.resize(threatSamples);
}

void Tally::beginLevel(const Level& level, const std::string& name) {
    level_ = level;
    levelName_ = name;
    rowOfRoom_.clear();
    for (const Room& room : level.rooms) {
        RoomReport row = rowFor(level, room, grouping_);
        row.level = name;
        const auto [entry, isNew] = roomRows_.try_emplace({name, row.id}, report_.rooms.size());
        if (isNew) {
            report_.rooms.push_back(std::move(row));
        }
        rowOfRoom_.push_back(entry->second);
    }
    for (const PoolSettings& settings : level.catalog.pools) {
        PoolReport& pool = pools_[settings.prefab];
        pool.warmUp = std::max(pool.warmUp, settings.warmUp);
        pool.overflow = settings.overflow;
    }
    for (const auto& [prefab, bound] : poolBounds(level)) {
        pools_.try_emplace(prefab);
        PoolBound& most = bounds_[prefab];
        most = {std::max(most.oneRoom, bound.oneRoom), std::max(most.allRooms, bound.allRooms)};
    }
}

void Tally::add(const RunRecord& run) {
    hash_.add(run.hash);
    report_.popInsApart += run.popInsApart;
    report_.propPopIns += run.propPopIns;
    report_.restarts += run.restarts;
    report_.seconds.add(roundedToInt(run.seconds));
    report_.metres.add(roundedToInt(run.metres));
    for (std::size_t sample = 0; sample < threatSamples; ++sample) {
        report_.threat[sample].add(roundedToInt(run.threat.at(sample)));
    }
    WorstRun standing{.level = levelName_, .seed = run.seed, .mostAlive = run.mostAlive};
    addRooms(run, standing);
    addPools(run);
    addMix(run);

    if (run.streaming) {
        StreamingReport& total = report_.streaming ? *report_.streaming : report_.streaming.emplace();
        total.pieces = std::max(total.pieces, run.streaming->pieces);
        total.peakActive = std::max(total.peakActive, run.streaming->peakActive);
        total.peakShortfall = std::max(total.peakShortfall, run.streaming->peakShortfall);
        total.missing += run.streaming->missingFrames;
        total.frames += run.streaming->steps;
    }
    const auto badness = [](const WorstRun& of) { return std::tie(of.popIns, of.roomsShort, of.mostAlive); };
    if (report_.runs++ == 0 || badness(standing) > badness(report_.worst)) {
        report_.worst = standing;
    }
}

void Tally::addRooms(const RunRecord& run, WorstRun& standing) {
    int enemies = 0;
    for (const auto& [room, record] : run.rooms) {
        RoomReport& row = report_.rooms[rowOfRoom_[room]];
        row.enemies.add(record.enemies);
        row.timesShort += record.wasShort ? 1 : 0;
        standing.roomsShort += record.wasShort ? 1 : 0;
        enemies += record.enemies;
    }
    for (const std::uint32_t room : run.outOfReach) {
        report_.rooms[rowOfRoom_[room]].isOutOfReach = true;
    }
    for (const auto& [place, count] : run.popIns) {
        RoomReport& row = report_.rooms[rowOfRoom_[place.first]];
        const std::string& spawn = spawnIdFor(level_, level_.rooms[place.first], place.second, grouping_);
        const PopInReport first{.level = levelName_, .room = row.id, .spawn = spawn, .seed = run.seed};
        popIns_.try_emplace({levelName_, row.id, spawn}, first).first->second.count += count;
        row.popIns += count;
        standing.popIns += count;
    }
    report_.enemiesPerFloor.add(enemies);
    report_.popIns += standing.popIns;
    report_.roomsShort += standing.roomsShort;
}

void Tally::addPools(const RunRecord& run) {
    for (const auto& [prefab, record] : run.pools) {
        PoolReport& pool = pools_[prefab];
        pool.peaks.add(record.counters.peak);
        pool.demand = std::max(pool.demand, record.demand);
        pool.grew += record.counters.grown;
        pool.refused += record.counters.refused;
        pool.recycled += record.counters.recycled;
    }
}

/// Until `finishMix`, `expected` is a count of enemies, since the levels of a folder may weigh a territory differently.
void Tally::addMix(const RunRecord& run) {
    std::map<std::string, int> byTerritory;
    for (const auto& [source, count] : run.spawned) {
        report_.spawned[source.second] += count;
        // Enemies that are named come from no table.
        if (!source.first.empty()) {
            mix_[source].spawned += count;
            byTerritory[source.first] += count;
        }
    }
    for (const auto& [territory, count] : byTerritory) {
        for (const auto& [enemy, share] : expectedShares(level_, *findById(level_.catalog.territories, territory))) {
            mix_[{territory, enemy}].expected += share * count;
        }
    }
}

void Tally::finishPools() {
    for (auto& [prefab, pool] : pools_) {
        const PoolBound bound = bounds_[prefab];
        // The tolerance keeps 10 * 1.1, which is a hair over 11 in binary, from becoming 12.
        constexpr double tolerance = 1e-9;
        const double padded = std::ceil(pool.demand * (1 + report_.options.assumptions.headroom) - tolerance);
        const std::int64_t wanted = std::max(static_cast<std::int64_t>(padded), bound.oneRoom);
        pool.prefab = prefab;
        pool.peaks.add(0, report_.runs - pool.peaks.total());
        pool.demand = static_cast<int>(std::min<std::int64_t>(pool.demand, bound.allRooms));
        pool.bound = bound.allRooms;
        pool.recommended = static_cast<int>(std::min({wanted, bound.allRooms, std::int64_t{limits::count}}));
        report_.pools.push_back(pool);
    }
}

void Tally::finishMix() {
    std::map<std::string, double> totals;
    for (const auto& [source, row] : mix_) {
        totals[source.first] += static_cast<double>(row.spawned);
    }
    for (const auto& [source, row] : mix_) {
        const double total = totals[source.first];
        report_.mix.push_back(
            {source.first, source.second, row.spawned, row.expected / total, static_cast<double>(row.spawned) / total});
    }
}

SimulationReport Tally::finish() {
    report_.hash = hash_.value();
    finishPools();
    finishMix();
    for (const auto& entry : popIns_) {
        report_.popInPoints.push_back(entry.second);
    }
    std::ranges::sort(report_.popInPoints, [](const PopInReport& a, const PopInReport& b) {
        return std::tie(b.count, a.level, a.room, a.spawn) < std::tie(a.count, b.level, b.room, b.spawn);
    });
    return std::move(report_);
}

void applyRecommendations(Catalog& catalog, const SimulationReport& report) {
    for (const PoolReport& pool : report.pools) {
        if (pool.bound == 0) {
            continue;
        }
        const auto settings = std::ranges::find(catalog.pools, pool.prefab, &PoolSettings::prefab);
        if (settings == catalog.pools.end()) {
            catalog.pools.push_back({.prefab = pool.prefab, .warmUp = pool.recommended});
        } else {
            settings->warmUp = pool.recommended;
        }
    }
}

} // namespace alcove::editor::preview
