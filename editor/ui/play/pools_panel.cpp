#include "ui/context.hpp"
#include "ui/play/play_state.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

#include <numeric>

namespace alcove::editor::ui {
namespace {

struct PoolsPanelState {
    std::string chosen; ///< The prefab whose instances are listed.
};

/// Active as an area, with lines for all that the shelf owns, which is amber once it has grown, and for its peak.
void drawPoolPlot(const preview::PoolHistory& history, double secondsPerSample, ImVec2 size) {
    constexpr std::size_t fewestSamples = 120;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy(size);
    ImDrawList* draw = ImGui::GetWindowDrawList();
    draw->AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, colors::canvas, scaled(3));
    if (history.empty() || !ImGui::IsItemVisible()) {
        return;
    }
    const auto most = static_cast<float>(std::max(1, history.back().active + history.back().idle));
    const float stride = size.x / static_cast<float>(std::max(fewestSamples, history.size()));
    const auto heightOf = [&](int count) {
        return corner.y + size.y - (size.y - 2) * static_cast<float>(count) / most;
    };
    for (std::size_t first = 0; first < history.size();) {
        const PoolCounters& counts = history[first];
        const float left = corner.x + stride * static_cast<float>(first);
        while (first < history.size() && history[first] == counts) {
            ++first;
        }
        const float right = corner.x + stride * static_cast<float>(first);
        const auto level = [&](int count, ImU32 color) {
            draw->AddRectFilled({left, heightOf(count) - 1}, {right, heightOf(count)}, color);
        };
        draw->AddRectFilled({left, heightOf(counts.active)}, {right, heightOf(0)}, withAlpha(colors::accent, 0.6F));
        level(counts.peak, withAlpha(colors::accent, counts.peak > 0 ? 1 : 0));
        level(counts.active + counts.idle, counts.grown > 0 ? colors::warning : colors::faint);
    }
    const auto pointed = static_cast<std::size_t>(std::max(0.0F, (ImGui::GetMousePos().x - corner.x) / stride));
    if (ImGui::IsItemHovered() && pointed < history.size()) {
        const PoolCounters& then = history[pointed];
        tooltip(fmt::format("At {:.1f} s", static_cast<double>(pointed) * secondsPerSample),
                fmt::format("{} active, {} idle, peak {}, grown by {}", then.active, then.idle, then.peak, then.grown));
    }
}

/// One box for each object on the shelf, lit while it is out, with the number of times that it has been reused.
void drawInstances(const Pool& pool, PrefabId prefab) {
    constexpr int mostShown = 400;
    const ImVec2 box{scaled(22), ImGui::GetTextLineHeight() + scaled(2)};
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    int shown = 0;
    for (std::uint32_t index = 0; index < pool.size() && shown < mostShown; ++index) {
        if (pool.prefabAt(index) != prefab) {
            continue;
        }
        if (shown++ > 0 && ImGui::GetItemRectMax().x + box.x + scaled(2) < right) {
            ImGui::SameLine(0, scaled(2));
        }
        const bool active = static_cast<bool>(pool.handleAt(index));
        const std::uint32_t uses = pool.usesAt(index);
        const std::string count = uses == 0 ? "-" : std::to_string(uses - 1);
        ImGui::Dummy(box);
        const ImVec2 corner = ImGui::GetItemRectMin();
        ImGui::GetWindowDrawList()->AddRectFilled(corner, ImGui::GetItemRectMax(),
                                                  active ? colors::primary : colors::field, scaled(3));
        ImGui::GetWindowDrawList()->AddText({corner.x + (box.x - ImGui::CalcTextSize(count.c_str()).x) / 2, corner.y},
                                            colors::text, count.c_str());
        tooltip(fmt::format("Object {}, {}", index, active ? "active" : "idle"),
                uses == 0 ? "Never used" : "Times reused: " + count);
    }
}

void drawPoolRow(const preview::PlayTest& test, PrefabId prefab, PoolsPanelState& panel) {
    const Pool& pool = test.world().pool();
    const PoolCounters counts = pool.counters(prefab);
    const std::string& name = pool.nameOf(prefab);
    const bool open = panel.chosen == name;
    const IdScope scope(name);
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    const Catalog& catalog = test.level().catalog;
    const Enemy* enemy = findById(catalog.enemies, name);
    const std::string label = enemy != nullptr ? displayName(*enemy) : displayName(preview::propKindOf(catalog, name));
    if (listRow(label, open, {.icon = open ? icons::caretDown : icons::caretRight})) {
        panel.chosen = open ? "" : name;
    }
    tooltip("Show each object and how often it was reused");
    const auto cell = [](std::int64_t count, ImU32 color) {
        ImGui::TableNextColumn();
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        drawClippedText({corner.x, corner.y + ImGui::GetStyle().FramePadding.y}, ImGui::GetContentRegionAvail().x,
                        std::to_string(count), count == 0 ? colors::faint : color);
    };
    cell(counts.active, colors::accent);
    cell(counts.idle, colors::text);
    cell(counts.peak, colors::text);
    cell(counts.grown, colors::warning);
    cell(counts.reused, colors::text);
    ImGui::TableNextColumn();
    if (const auto& histories = test.journal().histories(); prefab < histories.size()) {
        drawPoolPlot(histories[prefab], test.journal().secondsPerSample(),
                     {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight() * (open ? 2.0F : 1.0F)});
    }
    if (open) {
        drawInstances(pool, prefab);
    }
}

/// Those that have been used come first, and among them enemies. No row moves down as its count falls.
std::vector<PrefabId> shelvesByInterest(const preview::PlayTest& test) {
    const Pool& pool = test.world().pool();
    std::vector<PrefabId> shelves(pool.shelfCount());
    std::iota(shelves.begin(), shelves.end(), PrefabId{0});
    std::ranges::sort(shelves, {}, [&](PrefabId prefab) {
        const bool isEnemy = indexOfId(test.level().catalog.enemies, pool.nameOf(prefab)).has_value();
        return std::tuple(pool.counters(prefab).peak == 0, !isEnemy, prefab);
    });
    return shelves;
}

void drawPoolTable(Context& context, const preview::PlayTest& test) {
    constexpr std::array counters{"Active", "Idle", "Peak", "Grown", "Reused"};
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, ImVec2{scaled(4), scaled(1)});
    if (ImGui::BeginTable("pools", counters.size() + 2, ImGuiTableFlags_ScrollY)) {
        ImGui::TableSetupScrollFreeze(0, 1);
        ImGui::TableSetupColumn("Prefab", ImGuiTableColumnFlags_WidthFixed, scaled(118));
        for (const char* counter : counters) {
            ImGui::TableSetupColumn(counter, ImGuiTableColumnFlags_WidthFixed,
                                    ImGui::CalcTextSize(counter).x + scaled(5));
        }
        ImGui::TableSetupColumn("Over time", ImGuiTableColumnFlags_WidthStretch);
        ImGui::TableHeadersRow();
        for (const PrefabId prefab : shelvesByInterest(test)) {
            drawPoolRow(test, prefab, context.shared<PoolsPanelState>());
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

} // namespace

void drawPoolsPanel(Context& context) {
    constexpr float tableShare = 0.6F;
    const preview::PlayTest* test = context.shared<PlayState>().test.get();
    if (test == nullptr) {
        emptyState(icons::database, "No play-test yet",
                   "Press Play (F5) to watch the pools fill and empty, and to read the event log.");
        return;
    }
    ImGui::BeginChild("counters", {ImGui::GetContentRegionAvail().x * tableShare, 0});
    drawPoolTable(context, *test);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("log");
    drawEventLog(context, test->journal());
    ImGui::EndChild();
}

} // namespace alcove::editor::ui
