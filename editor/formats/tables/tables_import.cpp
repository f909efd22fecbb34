#include "base/codecs.hpp"
#include "document/ids.hpp"
#include "formats/tables/spreadsheet.hpp"
#include "formats/tables/tables.hpp"

#include <alcove/json/field_rules.hpp>
#include <alcove/json/model.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <map>

namespace alcove::editor {
namespace {

enum class Column {
    Territory,
    Name,
    Kind,
    MinEnemies,
    MaxEnemies,
    MinProps,
    MaxProps,
    Enemy,
    Prop,
    Weight,
    Properties
};

/// Without case, spaces or punctuation.
std::string squashed(std::string_view words) {
    std::string id = idFromName(foldedText(words));
    std::erase(id, '-');
    return id;
}

std::optional<Column> columnTitled(std::string_view title) {
    static const std::map<std::string, Column> columns{{"territory", Column::Territory},
                                                       {"territoryid", Column::Territory},
                                                       {"name", Column::Name},
                                                       {"kind", Column::Kind},
                                                       {"minenemies", Column::MinEnemies},
                                                       {"min", Column::MinEnemies},
                                                       {"maxenemies", Column::MaxEnemies},
                                                       {"max", Column::MaxEnemies},
                                                       {"minprops", Column::MinProps},
                                                       {"maxprops", Column::MaxProps},
                                                       {"enemy", Column::Enemy},
                                                       {"prop", Column::Prop},
                                                       {"weight", Column::Weight},
                                                       {"properties", Column::Properties}};
    const auto found = columns.find(squashed(title));
    return found != columns.end() ? std::optional(found->second) : std::nullopt;
}

struct TableSheet {
    SheetRow header;
    std::vector<SheetRow> rows;
    char separator = ',';
};

bool isTableHeader(const SheetRow& row) {
    const auto known =
        std::ranges::count_if(row.cells, [](const auto& cell) { return columnTitled(cell).has_value(); });
    return known >= 2 && std::ranges::count(row.cells, Column::Territory, columnTitled) > 0;
}

/// The separator is whichever makes a header of one of the lines. Whatever is above that line is a title.
TableSheet findTableSheet(const std::string& text, const std::string& fileName) {
    std::optional<InputError> unsplittable;
    for (const char separator : {',', ';', '\t', '|'}) {
        try {
            const std::vector<SheetRow> rows = splitSheet(text, separator, fileName);
            if (const auto header = std::ranges::find_if(rows, isTableHeader); header != rows.end()) {
                return {*header, {header + 1, rows.end()}, separator};
            }
        } catch (const InputError& error) {
            unsplittable = error;
        }
    }
    throw unsplittable.value_or(InputError(fileName, "line 1",
                                           "no header row: it needs a Territory column, and others such as Enemy and "
                                           "Weight. Export the tables to see the layout"));
}

/// By id; or else by id or name, however they are spelt.
template <class Items>
std::optional<std::size_t> looseIndexOf(const Items& items, const std::string& cell) {
    auto found = indexOfId(items, cell);
    const std::string wanted = squashed(cell);
    for (std::size_t index = 0; !found && index < items.size(); ++index) {
        if (squashed(items[index].id) == wanted || squashed(displayName(items[index])) == wanted) {
            found = index;
        }
    }
    return found;
}

class TablesReader {
public:
    TablesReader(TableSheet sheet, std::string fileName, const Catalog& catalog)
        : sheet_(std::move(sheet)), fileName_(std::move(fileName)), catalog_(catalog), result_{catalog.territories} {}

    TablesRead read() {
        readHeader();
        for (const SheetRow& row : sheet_.rows) {
            row_ = &row;
            if (!isTableHeader(row)) {
                readRow();
            }
        }
        for (std::size_t index = 0; index < result_.territories.size(); ++index) {
            if (index >= catalog_.territories.size()) {
                result_.added.push_back(result_.territories[index].id);
            } else if (result_.territories[index] != catalog_.territories[index]) {
                result_.changed.push_back(result_.territories[index].id);
            }
        }
        return std::move(result_);
    }

private:
    void readHeader() {
        row_ = &sheet_.header;
        for (std::size_t index = 0; index < row_->cells.size(); ++index) {
            const auto column = columnTitled(row_->cells[index]);
            if (column && !columns_.emplace(*column, index).second) {
                fail(*column, "this column is there twice");
            }
            if (!column && !row_->cells[index].empty()) {
                note(fmt::format("the column \"{}\" was ignored", row_->cells[index]));
            }
        }
    }

    std::string cell(Column column) const {
        const auto found = columns_.find(column);
        return found != columns_.end() && found->second < row_->cells.size() ? row_->cells[found->second] : "";
    }

    [[noreturn]] void fail(Column column, const std::string& cause) const {
        throw InputError(fileName_, fmt::format("line {}, {}", row_->line, sheet_.header.cells[columns_.at(column)]),
                         cause);
    }

    void note(const std::string& words) { result_.notes.push_back(fmt::format("Line {}: {}", row_->line, words)); }

    double number(Column column, double most) const {
        const auto value = sheetNumber(cell(column), sheet_.separator == ';' ? ',' : '.');
        if (!value || *value < 0 || *value > most) {
            fail(column, fmt::format("expected a number from 0 to {:.0f} with no thousands separator, found \"{}\"",
                                     most, cell(column)));
        }
        return *value;
    }

    /// Whether this row gives the column a value. Two rows of one territory may not give it different ones.
    bool gives(Column column) {
        if (cell(column).empty()) {
            return false;
        }
        const SheetRow* earlier = givenBy_.try_emplace({*current_, column}, row_).first->second;
        if (const std::string& other = earlier->cells[columns_.at(column)]; other != cell(column)) {
            fail(column, fmt::format(R"("{}" disagrees with "{}" on line {})", cell(column), other, earlier->line));
        }
        return true;
    }

    void readCap(Column column, int& cap) {
        if (gives(column)) {
            const double value = number(column, limits::count);
            if (value != std::floor(value)) {
                fail(column, fmt::format("expected a whole number, found \"{}\"", cell(column)));
            }
            cap = static_cast<int>(value);
        }
    }

    void readOwnValues(Territory& territory) {
        if (gives(Column::Name)) {
            territory.name = cell(Column::Name);
        }
        if (gives(Column::Kind)) {
            constexpr auto kinds = json::wordsOf(json::Of<TerritoryKind>{});
            const auto* kind = std::ranges::find(kinds, squashed(cell(Column::Kind)));
            if (kind == kinds.end()) {
                fail(Column::Kind, fmt::format("expected combat, campfire or safe, found \"{}\"", cell(Column::Kind)));
            }
            territory.kind = static_cast<TerritoryKind>(kind - kinds.begin());
        }
        readCap(Column::MinEnemies, territory.density.min);
        readCap(Column::MaxEnemies, territory.density.max);
        readCap(Column::MinProps, territory.propDensity.min);
        readCap(Column::MaxProps, territory.propDensity.max);
        if (gives(Column::Properties)) {
            const auto tree = json::Tree::parse(cell(Column::Properties),
                                                fmt::format("{}: line {}, Properties", fileName_, row_->line));
            territory.extras.properties = json::readProperties(tree.root());
        }
    }

    template <class Prefabs>
    void readEntry(Column column, const Prefabs& prefabs, std::vector<TableRow> Territory::* table) {
        if (cell(column).empty()) {
            return;
        }
        const auto known = looseIndexOf(prefabs, cell(column));
        TableRow entry{known ? prefabs[*known].id : cell(column)};
        if (!known) {
            note(fmt::format("\"{}\" is not defined yet", cell(column)));
        }
        if (*current_ < catalog_.territories.size()) {
            const std::vector<TableRow>& before = catalog_.territories[*current_].*table;
            const auto old = std::ranges::find(before, entry.prefab, &TableRow::prefab);
            entry = old != before.end() ? *old : entry;
        }
        if (!cell(Column::Weight).empty()) {
            entry.weight = number(Column::Weight, limits::amount);
        } else if (columns_.contains(Column::Weight)) {
            entry.weight = TableRow().weight;
            note(fmt::format("the blank weight was taken as {}", entry.weight));
        }
        (result_.territories[*current_].*table).push_back(std::move(entry));
    }

    /// The sheet's rows replace the territory's tables, for each table that it has a column for.
    void turnTo(const std::string& name) {
        current_ = looseIndexOf(result_.territories, name);
        if (!current_) {
            current_ = result_.territories.size();
            result_.territories.push_back({.id = name});
        }
        if (givenBy_.try_emplace({*current_, Column::Territory}, row_).second) {
            if (columns_.contains(Column::Enemy)) {
                result_.territories[*current_].enemies.clear();
            }
            if (columns_.contains(Column::Prop)) {
                result_.territories[*current_].props.clear();
            }
        }
    }

    /// Such as a remark or a sum below the table.
    bool isStrayRow() const {
        const std::string name = cell(Column::Territory);
        const bool hasEntry = !cell(Column::Enemy).empty() || !cell(Column::Prop).empty();
        if (hasEntry || (!name.empty() && looseIndexOf(result_.territories, name))) {
            return false;
        }
        const auto isBlank = [this](const auto& entry) {
            return entry.first == Column::Territory || cell(entry.first).empty();
        };
        return squashed(name).starts_with("total") || std::ranges::all_of(columns_, isBlank);
    }

    void readRow() {
        if (isStrayRow()) {
            note("skipped, since it is no territory's row");
            return;
        }
        if (row_->cells.size() > sheet_.header.cells.size() && !row_->cells[sheet_.header.cells.size()].empty()) {
            throw InputError(fileName_, fmt::format("line {}", row_->line), "more cells than the header has");
        }
        // A merged cell is saved as one value and blanks below it.
        if (!cell(Column::Territory).empty()) {
            turnTo(cell(Column::Territory));
        } else if (!current_) {
            fail(Column::Territory, "the first row must name its territory");
        }
        if (!cell(Column::Weight).empty() && cell(Column::Enemy).empty() == cell(Column::Prop).empty()) {
            fail(Column::Weight, "a weight needs either an enemy or a prop on its row");
        }
        readOwnValues(result_.territories[*current_]);
        readEntry(Column::Enemy, catalog_.enemies, &Territory::enemies);
        readEntry(Column::Prop, catalog_.props, &Territory::props);
    }

    TableSheet sheet_;
    std::string fileName_;
    const Catalog& catalog_;
    TablesRead result_;
    std::map<Column, std::size_t> columns_;
    std::map<std::pair<std::size_t, Column>, const SheetRow*> givenBy_;
    std::optional<std::size_t> current_;
    const SheetRow* row_ = nullptr;
};

constexpr std::size_t maxSheetBytes = std::size_t{1} << 20;

} // namespace

TablesRead parseTables(std::string bytes, const std::string& fileName, const Catalog& catalog) {
    return TablesReader(findTableSheet(decodeSheet(std::move(bytes), fileName), fileName), fileName, catalog).read();
}

TablesRead loadTables(const std::filesystem::path& file, const Catalog& catalog) {
    return parseTables(readFileBytes(file, maxSheetBytes), toUtf8(file), catalog);
}

} // namespace alcove::editor
