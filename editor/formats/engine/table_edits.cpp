#include "document/ids.hpp"
#include "formats/engine/scene_draft.hpp"
#include "formats/engine/tables.hpp"

#include <fmt/core.h>

namespace alcove::editor::engine {
namespace {

class TableEdits {
public:
    explicit TableEdits(SceneDraft& draft) : draft_(draft) {}

    void write(const Level& level) {
        Splices splices;
        for (const auto& [id, base] : draft_.link.tables) {
            const Territory* territory = findById(level.catalog.territories, id);
            if (territory == nullptr) {
                continue;
            }
            Link::Table ours{base.sources, territory->density.min, territory->density.max};
            for (const TableRow& row : territory->enemies) {
                ours.weights[row.prefab] = row.weight;
            }
            if (std::tie(ours.min, ours.max, ours.weights) != std::tie(base.min, base.max, base.weights)) {
                draft_.attempt("the territory " + displayName(*territory), [&] { editTable(splices, base, ours); });
            }
        }
        if (!splices.files().empty()) {
            draft_.source = draft_.tried(splices);
        }
    }

private:
    const Graph& graph() const { return draft_.graph(); }

    std::vector<Table> tablesCalled(const std::vector<std::string>& keys) const {
        std::vector<Table> tables;
        for (std::size_t record = 0; record < graph().records.size(); ++record) {
            if (graph().records[record].script == draft_.link.options.table.value_or(imports::TableChoice()).script) {
                tables.push_back(readTable(graph(), record, *draft_.link.options.table));
            }
        }
        std::erase_if(tables, [&](const Table& table) { return std::ranges::count(keys, table.key) == 0; });
        return tables;
    }

    void editTable(Splices& splices, const Link::Table& base, const Link::Table& ours) {
        const std::vector<Table> tables = tablesCalled(base.sources);
        if (tables.empty()) {
            throw CannotWrite("no table in the scene stands for it");
        }
        for (const auto& [name, member, was, now] : {std::tuple("minimum", &Table::min, base.min, ours.min),
                                                     std::tuple("maximum", &Table::max, base.max, ours.max)}) {
            if (was != now) {
                draft_.attempt(fmt::format("the {} of {}", name, tables.front().name), [&] {
                    if (tables.size() > 1) {
                        throw CannotWrite(
                            fmt::format("it is the sum of {} tables; change one of them in the engine", tables.size()));
                    }
                    sayNumber(splices, fmt::format("the {} of {}", name, tables.front().name), tables.front().*member,
                              was, now);
                });
            }
        }
        editWeights(splices, tables, base, ours);
    }

    void editWeights(Splices& splices, const std::vector<Table>& tables, const Link::Table& base,
                     const Link::Table& ours) {
        for (const Table& table : tables) {
            for (const Table::Row& row : table.rows) {
                const std::string enemy = idFromName(row.enemy);
                const double now = ours.weights.contains(enemy) ? ours.weights.at(enemy) : 0;
                if (base.weights.contains(enemy) && base.weights.at(enemy) != now) {
                    const std::string what = fmt::format("the weight of {} in {}", row.enemy, table.name);
                    draft_.attempt(what, [&] {
                        sayNumber(splices, what, row.weight,
                                  tables.size() > 1 ? row.weight.value : base.weights.at(enemy), now);
                    });
                }
            }
        }
        for (const auto& [enemy, weight] : ours.weights) {
            if (!base.weights.contains(enemy)) {
                draft_.plan.notWritten.push_back(
                    fmt::format("the new enemy {} in {}: add it in the engine", enemy, tables.front().name));
            }
        }
    }

    void sayNumber(Splices& splices, const std::string& what, const std::optional<TableNumber>& number, double was,
                   double now) {
        if (!number || !number->place) {
            throw CannotWrite("the file has no field for it");
        }
        if (number->value >= 0 && number->value != was && number->value != now) {
            draft_.plan.conflicts.push_back(
                fmt::format("{} is {} here, and has been set to {} in the scene", what, now, number->value));
        } else if (number->value != now) {
            draft_.say(splices, fmt::format("set {} to {}", what, now),
                       [&](Splices& own) { graph().scribe->setNumber(own, *number->place, now, draft_.inShared); });
        }
    }

    SceneDraft& draft_;
};

} // namespace

void writeTableEdits(SceneDraft& draft, const Level& level) {
    TableEdits(draft).write(level);
}

} // namespace alcove::editor::engine
