#pragma once

#include "formats/engine/graph.hpp"
#include "formats/importing/import.hpp"

// The scripts and assets that say which enemies a room has.

namespace alcove::editor::engine {

struct TableNumber {
    double value = 0;
    std::optional<FieldPlace> place; ///< Nothing if the file does not say.
};

struct Table {
    struct Row {
        std::string enemy; ///< Its name.
        const Field* item = nullptr;
        TableNumber weight;
    };

    std::string key; ///< Lasts from save to save.
    std::string name;
    std::optional<TableNumber> min;
    std::optional<TableNumber> max;
    std::vector<Row> rows;
};

/// Each script that has a list of enemies or a count of them, with its fields guessed; the likeliest first.
std::vector<imports::TableChoice> guessTables(const Graph& graph);

/// With its empty fields guessed, or the best guess if there is no choice.
imports::TableChoice completedTable(const Graph& graph, std::optional<imports::TableChoice> choice);

/// The names that a script's fields have anywhere in the graph, for a designer to choose among.
struct FieldNames {
    std::set<std::string> numbers;
    std::set<std::string> lists;
    std::set<std::string> itemNumbers; ///< Within the items of its lists.
};

FieldNames fieldNamesOf(const Graph& graph, const std::string& script);

Table readTable(const Graph& graph, std::size_t record, const imports::TableChoice& choice);

/// For each object, the record of its table: one that lists it, or else the nearest one on or beside what holds it.
std::vector<std::optional<std::size_t>> tablesOfObjects(const Graph& graph, const std::string& script);

/// The size that an object's colliders, or else its meshes, give it. Nothing if it has neither.
std::optional<Enemy> bodyOfObject(const Graph& graph, std::size_t object);

/// The size that the fields state, or else that of the first prefab or scene that they lead to.
std::optional<Enemy> bodyOfField(const Engine& engine, const Graph& graph, const Field& field);

} // namespace alcove::editor::engine
