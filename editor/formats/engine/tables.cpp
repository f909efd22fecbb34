#include "formats/engine/tables.hpp"

#include "base/rounding.hpp"
#include "formats/engine/value.hpp"
#include "formats/importing/words.hpp"

#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor::engine {
namespace {

using imports::hasWord;
using imports::TableChoice;

constexpr std::string_view enemyWords = "enemy enemie monster mob creature";

/// An item of a list may be an asset that holds the fields.
const Field& contentsOf(const Graph& graph, const Field& field) {
    const Field* contents = field.record ? &graph.records[*field.record].fields : &field;
    return *contents;
}

std::string firstWith(const std::set<std::string>& names, std::string_view words, std::string_view without = {}) {
    const auto rank = [&](const std::string& name) {
        return std::pair(hasWord(name, words) && !hasWord(name, without),
                         hasWord(name, enemyWords) || hasWord(name, "spawn"));
    };
    const auto best = std::ranges::max_element(names, {}, rank);
    return best != names.end() && rank(*best).first ? *best : "";
}

/// The asset or prefab that an item of an enemy list names.
std::string enemyNameIn(const Graph& graph, const Field& field, int depth = 0) {
    constexpr int deepest = 3;
    if (!field.asset.empty()) {
        return toUtf8(field.asset.stem());
    }
    if (field.record && !graph.records[*field.record].name.empty()) {
        return graph.records[*field.record].name;
    }
    for (const Field& inner : depth < deepest ? std::span(contentsOf(graph, field).items) : std::span<const Field>()) {
        if (std::string name = enemyNameIn(graph, inner, depth + 1); !name.empty()) {
            return name;
        }
    }
    const bool isName = !numberIn(field.text) && (depth == 0 || hasWord(field.name, "name id type kind enemy"));
    return isName ? field.text : "";
}

std::optional<TableNumber> numberOf(const Field& fields, const std::string& name, FieldPlace place) {
    const Field* field = fields.find(name);
    const auto number = field != nullptr ? numberIn(field->text) : std::nullopt;
    if (!number) {
        return std::nullopt;
    }
    place.keys.push_back(field->key);
    return TableNumber{*number, std::move(place)};
}

void markListed(const Field& field, std::size_t table, std::vector<std::optional<std::size_t>>& tables) {
    if (field.object) {
        tables[*field.object] = table;
    }
    for (const Field& item : field.items) {
        markListed(item, table, tables);
    }
}

} // namespace

FieldNames fieldNamesOf(const Graph& graph, const std::string& script) {
    FieldNames names;
    const auto addNumbers = [](const Field& fields, std::set<std::string>& into) {
        for (const Field& field : fields.items) {
            if (numberIn(field.text)) {
                into.insert(field.name);
            }
        }
    };
    for (const Record& record : graph.records) {
        if (record.script != script) {
            continue;
        }
        addNumbers(record.fields, names.numbers);
        for (const Field& field : record.fields.items) {
            if (field.isList && !field.items.empty() && !field.items.front().object) {
                names.lists.insert(field.name);
                addNumbers(contentsOf(graph, field.items.front()), names.itemNumbers);
            }
        }
    }
    return names;
}

TableChoice completedTable(const Graph& graph, std::optional<TableChoice> choice) {
    if (!choice) {
        const std::vector<TableChoice> guesses = guessTables(graph);
        return guesses.empty() ? TableChoice() : guesses.front();
    }
    const FieldNames names = fieldNamesOf(graph, choice->script);
    const auto fill = [](std::string& field, const std::string& guess) { field = field.empty() ? guess : field; };
    constexpr std::string_view otherAmounts = "delay distance time interval range health speed radius level";
    fill(choice->min, firstWith(names.numbers, "min minimum least", otherAmounts));
    fill(choice->max, firstWith(names.numbers, "max maximum most", otherAmounts));
    fill(choice->max, firstWith(names.numbers, "count number amount", otherAmounts));
    fill(choice->enemies, firstWith(names.lists, enemyWords));
    fill(choice->weight, firstWith(names.itemNumbers, "weight chance probability"));
    return *choice;
}

std::vector<TableChoice> guessTables(const Graph& graph) {
    std::map<std::string, std::size_t> uses;
    for (const Record& record : graph.records) {
        ++uses[record.script];
    }
    std::vector<TableChoice> guesses;
    for (const auto& [script, count] : uses) {
        if (TableChoice guess = completedTable(graph, TableChoice{script}); !script.empty() && !guess.enemies.empty()) {
            guesses.push_back(std::move(guess));
        }
    }
    std::ranges::sort(guesses, std::greater(), [&](const TableChoice& guess) {
        return std::tuple(!guess.max.empty(), uses[guess.script], guess.script);
    });
    return guesses;
}

Table readTable(const Graph& graph, std::size_t record, const TableChoice& choice) {
    const Record& source = graph.records[record];
    Table table{.key = source.owner ? graph.objects[*source.owner].id
                                    : source.name + " " + std::to_string(source.name.empty() ? record : 0),
                .name = source.owner ? graph.objects[*source.owner].name : source.name,
                .min = numberOf(source.fields, choice.min, {record}),
                .max = numberOf(source.fields, choice.max, {record})};
    const Field* list = source.fields.find(choice.enemies);
    for (const Field& item : list != nullptr ? std::span(list->items) : std::span<const Field>()) {
        const FieldPlace place = item.record ? FieldPlace{*item.record} : FieldPlace{record, {list->key, item.key}};
        const std::string name = enemyNameIn(graph, item);
        table.rows.push_back({name.empty() ? "Enemy " + std::to_string(table.rows.size() + 1) : name, &item,
                              numberOf(contentsOf(graph, item), choice.weight, place).value_or(TableNumber{1})});
    }
    return table;
}

std::vector<std::optional<std::size_t>> tablesOfObjects(const Graph& graph, const std::string& script) {
    const auto isTable = [&](std::optional<std::size_t> record) {
        return record && !script.empty() && graph.records[*record].script == script;
    };
    std::vector<std::optional<std::size_t>> own(graph.objects.size());
    std::vector<std::optional<std::size_t>> listed(graph.objects.size());
    for (std::size_t index = 0; index < graph.records.size(); ++index) {
        const Record& record = graph.records[index];
        const auto held = std::ranges::find_if(record.fields.items, isTable, &Field::record);
        const auto table = isTable(index)                      ? std::optional(index)
                           : held != record.fields.items.end() ? held->record
                                                               : std::nullopt;
        if (table && record.owner) {
            own[*record.owner] = table;
            markListed(record.fields, *table, listed);
        }
    }
    std::vector<std::optional<std::size_t>> tables = own;
    for (std::size_t index = 0; index < tables.size(); ++index) {
        if (const auto parent = graph.objects[index].parent; parent && !tables[*parent]) {
            tables[*parent] = own[index];
        }
    }
    for (std::size_t index = 0; index < tables.size(); ++index) {
        const auto parent = graph.objects[index].parent;
        tables[index] = listed[index] ? listed[index] : tables[index] || !parent ? tables[index] : tables[*parent];
    }
    return tables;
}

std::optional<Enemy> bodyOfObject(const Graph& graph, std::size_t object) {
    Box3 solid;
    Box3 drawn;
    for (std::size_t index = object; index < graph.objects.size(); ++index) {
        const Object& inner = graph.objects[index];
        for (const Part& part :
             inner.active&& graph.isWithin(index, object) ? std::span(inner.parts) : std::span<const Part>()) {
            if (part.enabled && part.kind != Part::Kind::Trigger) {
                (part.kind == Part::Kind::Drawn ? drawn : solid).add((graph.toLevel * inner.world).box(boundsOf(part)));
            }
        }
    }
    const Box3& bounds = solid.empty() ? drawn : solid;
    if (bounds.empty()) {
        return std::nullopt;
    }
    const auto sized = [](double metres) { return std::clamp(roundTo(metres, 0.01), 0.01, alcove::limits::size); };
    return Enemy{.radius = sized(std::max(bounds.size().x, bounds.size().y) / 2), .height = sized(bounds.size().z)};
}

std::optional<Enemy> bodyOfField(const Engine& engine, const Graph& graph, const Field& field) {
    std::vector<const Field*> pending{&field};
    constexpr std::size_t mostLookedAt = 200;
    for (std::size_t next = 0; next < std::min(pending.size(), mostLookedAt); ++next) {
        const Field& fields = contentsOf(graph, *pending[next]);
        const auto radius = numberOf(fields, "radius", {});
        const auto height = numberOf(fields, "height", {});
        if (radius && height && radius->value > 0 && height->value > 0) {
            return Enemy{.radius = std::min(radius->value, alcove::limits::size),
                         .height = std::min(height->value, alcove::limits::size)};
        }
        if (engineOfScene(fields.asset) == &engine) {
            try {
                Files files;
                return bodyOfObject(engine.read(fields.asset, files), 0);
            } catch (const InputError&) {
                return std::nullopt;
            }
        }
        for (const Field& inner : fields.items) {
            pending.push_back(&inner);
        }
    }
    return std::nullopt;
}

} // namespace alcove::editor::engine
