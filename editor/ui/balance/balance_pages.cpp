#include "ui/balance/balance_pages.hpp"

#include "base/text.hpp"
#include "document/derive.hpp"
#include "tools/workspace.hpp"
#include "ui/balance/balance_plots.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace alcove::editor::ui {
namespace {

/// A table with a frozen header that draws only the rows in view. Its first and last columns take the spare width.
template <class Row, class DrawRow>
void drawReportTable(const std::vector<Row>& rows, std::initializer_list<const char*> columns, DrawRow drawRow) {
    const auto count = static_cast<int>(columns.size());
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {scaled(7), ImGui::GetStyle().CellPadding.y});
    if (!ImGui::BeginTable(*columns.begin(), count,
                           ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX)) {
        ImGui::PopStyleVar();
        return;
    }
    ImGui::TableSetupScrollFreeze(0, 1);
    for (const char* const& column : columns) {
        const bool stretches = &column == columns.begin() || &column + 1 == columns.end();
        ImGui::TableSetupColumn(column,
                                stretches ? ImGuiTableColumnFlags_WidthStretch : ImGuiTableColumnFlags_WidthFixed);
    }
    ImGui::TableHeadersRow();
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const IdScope id(static_cast<std::size_t>(row));
            ImGui::TableNextRow();
            drawRow(rows[static_cast<std::size_t>(row)]);
        }
    }
    ImGui::EndTable();
    ImGui::PopStyleVar();
}

void textCell(std::string_view words, ImU32 color = colors::text) {
    ImGui::TableNextColumn();
    text(words, color);
}

void countCell(std::int64_t count, ImU32 color = colors::text) {
    textCell(std::to_string(count), count == 0 ? colors::faint : color);
}

void meterCell(const MeterBar& bar, std::string_view explanation) {
    ImGui::TableNextColumn();
    plotMeter(bar);
    tooltip(explanation);
}

/// A first cell that makes its whole row a button. Returns whether the row was clicked.
bool rowButtonCell(std::string_view words) {
    ImGui::TableNextColumn();
    const bool clicked =
        ImGui::Selectable("##row", false, ImGuiSelectableFlags_SpanAllColumns | compat::allowOverlap());
    ImGui::SameLine(0, 0);
    text(words);
    return clicked;
}

template <class Items>
std::string nameIn(const Items& items, const std::string& id) {
    const auto* item = findById(items, id);
    return item != nullptr ? displayName(*item) : id;
}

std::string inFile(const std::string& level, const std::string& name) {
    return level.empty() ? name : level + ": " + name;
}

/// Selects a room of the open level, or one of its spawn points, and shows it on the plan.
void goToReported(Context& context, const BalanceResult& result, const std::string& roomId,
                  const std::string& spawnId) {
    const Room* room = findById(context.level().rooms, roomId);
    if (result.subject.source != BalanceSubject::Source::OpenLevel || room == nullptr) {
        return;
    }
    const bool hasSpawn = findById(room->spawns, spawnId) != nullptr;
    context.workspace().select(hasSpawn ? ObjectRef{ObjectKind::Spawn, spawnId, roomId}
                                        : ObjectRef{ObjectKind::Room, roomId});
    context.workspace().camera.focus(boundsOf(room->outline));
    context.show("plan");
}

/// Puts figures side by side, and wraps to a new line when they run out of room.
void drawFigure(const std::string& label, std::int64_t value, ImU32 colorUnlessZero, ImU32 colorOfZero = colors::good) {
    const std::string number = std::to_string(value);
    if (ImGui::GetContentRegionAvail().x < textWidth(number + "  " + label)) {
        ImGui::NewLine();
    }
    text(number, value == 0 ? colorOfZero : colorUnlessZero, Font::Strong);
    ImGui::SameLine(0, scaled(4));
    text(label, colors::muted);
    ImGui::SameLine(0, scaled(18));
}

void drawOverviewPage(Context& /*context*/, const BalanceResult& result) {
    const preview::SimulationReport& report = result.report;
    const auto ranOut = [](const preview::PoolReport& pool) { return pool.demand > pool.warmUp; };
    const auto route = infoOf(report.options.route).id;
    drawFigure(fmt::format("{}, {}", pluralized(report.runs, "run"), route), report.runs, colors::text);
    drawFigure(pluralized(report.popIns, "pop-in"), report.popIns, colors::error);
    if (report.propPopIns > 0) {
        drawFigure(pluralized(report.propPopIns, "prop") + " popped in", report.propPopIns, colors::warning);
    }
    drawFigure(pluralized(report.roomsShort, "room") + " left short", report.roomsShort, colors::warning);
    if (const auto cutOff = std::ranges::count_if(report.rooms, &preview::RoomReport::isOutOfReach); cutOff > 0) {
        drawFigure(pluralized(cutOff, "room") + " cut off from the start", cutOff, colors::warning);
    }
    const auto tooSmall = std::ranges::count_if(report.pools, ranOut);
    drawFigure(pluralized(tooSmall, "pool") + " too small", tooSmall, colors::warning);
    drawFigure(fmt::format("s a run, at {} s a kill", report.options.assumptions.timeToKill), report.seconds.median(),
               colors::text, colors::text);
    if (report.streaming) {
        drawFigure("objects at most", static_cast<std::int64_t>(report.streaming->peakActive), colors::text,
                   colors::text);
        const auto missing = static_cast<std::int64_t>(report.streaming->missing);
        drawFigure(pluralized(missing, "frame") + " missing a piece", missing, colors::error);
    }
    ImGui::NewLine();

    constexpr float histogramShare = 0.4F;
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float height = std::max(room.y, scaled(90));
    plotHistogram("Enemies per floor", report.enemiesPerFloor, {room.x * histogramShare, height});
    ImGui::SameLine();
    plotAlongRoute("Threat along the route", report.threat, {ImGui::GetContentRegionAvail().x, height});
}

void drawRoomsPage(Context& context, const BalanceResult& result) {
    int most = 1;
    for (const preview::RoomReport& room : result.report.rooms) {
        most = std::max(most, room.enemies.max());
    }
    const auto drawRow = [&](const preview::RoomReport& room) {
        const preview::Histogram& enemies = room.enemies;
        if (rowButtonCell(inFile(room.level, room.name))) {
            goToReported(context, result, room.id, "");
        }
        textCell(nameIn(result.level.catalog.territories, room.territory), colors::muted);
        enemies.total() > 0 ? countCell(enemies.total())
                            : textCell(room.isOutOfReach ? "cut off" : "never", colors::warning);
        countCell(room.popIns, colors::error);
        countCell(room.timesShort, colors::warning);
        textCell(fmt::format("{} to {}", enemies.min(), enemies.max()),
                 enemies.max() > 0 ? colors::text : colors::faint);
        meterCell({static_cast<double>(enemies.min()), static_cast<double>(enemies.max()), enemies.mean(),
                   static_cast<double>(most), colors::accent},
                  fmt::format("{:.2f} enemies on average", enemies.mean()));
    };
    drawReportTable(result.report.rooms,
                    {"Room", "Territory", "Entered", "Pop-ins", "Short", "Enemies", "Fewest, mean, most"}, drawRow);
}

void drawPoolsPage(Context& context, const BalanceResult& result) {
    const Catalog& catalog = context.level().catalog;
    const auto drawRow = [&](const preview::PoolReport& pool) {
        // The open project's count as it is now, so that writing the recommendations shows at once.
        int warmUp = pool.warmUp;
        if (result.subject.source != BalanceSubject::Source::Folder) {
            const auto settings = std::ranges::find(catalog.pools, pool.prefab, &PoolSettings::prefab);
            warmUp = settings != catalog.pools.end() ? settings->warmUp : 0;
        }
        const ImU32 verdict = warmUp >= pool.demand ? colors::good : colors::warning;
        const bool isEnemy = findById(catalog.enemies, pool.prefab) != nullptr;
        textCell(isEnemy ? nameIn(catalog.enemies, pool.prefab) : nameIn(catalog.props, pool.prefab));
        countCell(pool.peaks.median());
        countCell(pool.peaks.percentile(99));
        countCell(pool.peaks.max());
        countCell(pool.bound, colors::muted);
        textCell(std::to_string(warmUp), verdict);
        countCell(pool.recommended);
        meterCell({static_cast<double>(pool.peaks.median()), static_cast<double>(pool.demand),
                   static_cast<double>(warmUp), static_cast<double>(std::max({pool.demand, pool.recommended, warmUp})),
                   verdict},
                  fmt::format("The median and worst peak, with a tick at the warm-up. In all the runs it grew by {}, "
                              "refused {} and recycled {}.",
                              pool.grew, pool.refused, pool.recycled));
    };
    drawReportTable(result.report.pools,
                    {"Pool", "Median", "99th", "Worst", "Bound", "Warm-up", "Recommended", "Peak use"}, drawRow);
}

void drawMixPage(Context& /*context*/, const BalanceResult& result) {
    if (result.report.mix.empty()) {
        emptyState(icons::users, "No enemy spawned", "Give a room a combat territory and some spawn points.");
        return;
    }
    const Catalog& catalog = result.level.catalog;
    drawReportTable(result.report.mix, {"Territory", "Enemy", "Spawned", "By weight", "Real", "Share"},
                    [&](const preview::MixReport& mix) {
                        textCell(nameIn(catalog.territories, mix.territory));
                        textCell(nameIn(catalog.enemies, mix.enemy));
                        countCell(mix.spawned);
                        textCell(fmt::format("{:.1f}%", mix.expected * 100), colors::muted);
                        textCell(fmt::format("{:.1f}%", mix.actual * 100));
                        meterCell({mix.actual, mix.actual, mix.expected, 1, colors::accent},
                                  "The real share, with a tick at the share that the weights ask for.");
                    });
}

void drawPopInsPage(Context& context, const BalanceResult& result) {
    const auto& points = result.report.popInPoints;
    if (points.empty()) {
        emptyState(icons::checkCircle, "No pop-ins", "No bot's camera saw an enemy appear.");
        return;
    }
    drawReportTable(
        points, {"Spawn point", "Pop-ins", "First seen in", "How often"}, [&](const preview::PopInReport& point) {
            const auto room = std::ranges::find_if(result.report.rooms, [&](const preview::RoomReport& candidate) {
                return candidate.id == point.room && candidate.level == point.level;
            });
            if (rowButtonCell(inFile(point.level, localId(point.room, point.spawn) + " in " + room->name))) {
                goToReported(context, result, point.room, point.spawn);
            }
            countCell(point.count, colors::error);
            ImGui::TableNextColumn();
            if (ImGui::SmallButton(fmt::format("{} seed {}", icons::play, point.seed).c_str())) {
                playSimulatedRun(context, point.level, point.seed);
            }
            const auto entered = static_cast<double>(room->enemies.total());
            const auto count = static_cast<double>(point.count);
            meterCell({count, count, count, entered, colors::error},
                      fmt::format("In {:.0f}% of the visits to its room", 100 * count / entered));
        });
}

} // namespace

std::span<const BalancePage> balancePages() {
    static constexpr std::array pages{BalancePage{"Overview", drawOverviewPage}, BalancePage{"Rooms", drawRoomsPage},
                                      BalancePage{"Peaks", drawPoolsPage}, BalancePage{"Mix", drawMixPage},
                                      BalancePage{"Pop-ins", drawPopInsPage}};
    return pages;
}

} // namespace alcove::editor::ui
