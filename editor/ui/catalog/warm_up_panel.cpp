#include "document/edits/catalog_edits.hpp"
#include "ui/catalog/catalog_panels.hpp"
#include "ui/catalog/entry_list.hpp"
#include "ui/context.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace alcove::editor::ui {

namespace {

constexpr int largestWarmUp = 100'000;

struct PoolRow {
    std::string id;
    std::string title;
    bool missing = false;
};

struct PoolGroup {
    const char* title;
    std::vector<PoolRow> rows;
};

/// Everything that can be pooled, whether or not it has settings yet.
std::vector<PoolGroup> poolGroupsOf(const Catalog& catalog) {
    PoolGroup enemies{"Enemies"};
    PoolGroup props{"Props"};
    PoolGroup others{"Others"};
    for (const Enemy& enemy : catalog.enemies) {
        enemies.rows.push_back({enemy.id, displayName(enemy)});
    }
    for (const PropKind& prop : catalog.props) {
        props.rows.push_back({prop.id, displayName(prop)});
    }
    const auto addOther = [&](const PoolRow& row) {
        if (!indexOfId(enemies.rows, row.id) && !indexOfId(props.rows, row.id) && !indexOfId(others.rows, row.id)) {
            others.rows.push_back(row);
        }
    };
    addOther({prefabs::torch, "Torch"});
    addOther({prefabs::campfire, "Campfire"});
    addOther({prefabs::merchant, "Merchant"});
    addOther({prefabs::portal, "Portal"});
    for (const PoolSettings& pool : catalog.pools) {
        addOther({pool.prefab, pool.prefab + " (missing)", true});
    }
    return {enemies, props, others};
}

struct PoolColumns {
    float warmUp = scaled(62);
    float overflow = scaled(92);
    float gap = scaled(4);
    float title = std::max(scaled(40), ImGui::GetContentRegionAvail().x - warmUp - overflow - 2 * gap);
};

bool overflowInput(const std::string& name, Overflow& overflow) {
    std::string value = std::to_string(static_cast<int>(overflow));
    const bool picked = choiceInput(name, value, {{"0", "Grow"}, {"1", "Refuse"}, {"2", "Recycle"}});
    overflow = static_cast<Overflow>(std::stoi(value));
    return picked;
}

PoolSettings settingsOf(const Catalog& catalog, const std::string& prefab) {
    const auto listed = std::ranges::find(catalog.pools, prefab, &PoolSettings::prefab);
    return listed != catalog.pools.end() ? *listed : PoolSettings{.prefab = prefab};
}

void drawPoolRow(Context& context, const PoolRow& row, const PoolColumns& columns, std::string& openId) {
    const IdScope scope(row.id);
    PoolSettings pool = settingsOf(context.level().catalog, row.id);
    Form form("pool");
    if (listRow(row.title, row.id == openId,
                {.color = row.missing ? colors::error : colors::text,
                 .reserve = ImGui::GetContentRegionAvail().x - columns.title})) {
        openId = row.id == openId ? "" : row.id;
    }
    ImGui::SameLine(0, columns.gap);
    ImGui::SetNextItemWidth(columns.warmUp);
    form.track("Warm-up", integerInput("Warm-up of " + row.id, pool.warmUp, 0, largestWarmUp));
    ImGui::SameLine(0, columns.gap);
    ImGui::SetNextItemWidth(columns.overflow);
    form.track("Overflow", overflowInput("Overflow of " + row.id, pool.overflow));
    tooltip("When the shelf is empty", "Grow makes another. Refuse spawns nothing. Recycle takes the oldest in use.");

    if (row.id == openId) {
        ImGui::Indent();
        form.properties(pool.extras);
        if (row.missing && button("Remove this pool", {.icon = icons::trash})) {
            context.edit("Remove pool", [&](Level& level) {
                std::erase_if(level.catalog.pools, [&](const PoolSettings& each) { return each.prefab == row.id; });
            });
        }
        ImGui::Unindent();
    }
    form.commit(context, [&](Level& level) { poolFor(level.catalog, row.id) = pool; });
}

} // namespace

void drawWarmUp(Context& context) {
    const Catalog& catalog = context.level().catalog;
    long long total = 0;
    for (const PoolSettings& pool : catalog.pools) {
        total += pool.warmUp;
    }
    note(fmt::format("{} objects are made before play begins, so that none need be during it. The Balance panel "
                     "recommends these counts from simulated runs.",
                     total));

    const PoolColumns columns;
    const float left = ImGui::GetCursorPosX();
    for (const PoolGroup& group : poolGroupsOf(catalog)) {
        if (group.rows.empty()) {
            continue;
        }
        const IdScope scope(group.title);
        ImGui::Spacing();
        text(group.title, colors::text, Font::Strong);
        ImGui::SameLine(left + columns.title + columns.gap);
        text("Warm-up", colors::muted, Font::Small);
        ImGui::SameLine(left + columns.title + columns.warmUp + 2 * columns.gap + scaled(8));
        text("Overflow", colors::muted, Font::Small);
        for (const PoolRow& row : group.rows) {
            drawPoolRow(context, row, columns, context.shared<OpenEntries>().ids[ObjectKind::Pool]);
        }
    }
}

} // namespace alcove::editor::ui
