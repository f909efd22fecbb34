#include "formats/tables/spreadsheet.hpp"

#include "base/codecs.hpp"

#include <alcove/input_error.hpp>
#include <alcove/json/tree.hpp>
#include <alcove/text_file.hpp>

#include <csv.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

namespace alcove::editor {
namespace {

constexpr std::array<std::string_view, 4> sheetBlanks{" ", "\t", "\u00A0", "\u202F"};

std::string cleanCell(std::string_view cell) {
    for (std::size_t before = 0; before != cell.size();) {
        before = cell.size();
        for (const std::string_view blank : sheetBlanks) {
            cell.remove_prefix(cell.starts_with(blank) ? blank.size() : 0);
            cell.remove_suffix(cell.ends_with(blank) ? blank.size() : 0);
        }
    }
    const bool guarded = cell.starts_with('\'') && cell.find_first_of("=+-@\t\n'", 1) == 1;
    return std::string(cell.substr(guarded ? 1 : 0));
}

/// Gathers what libcsv reports.
struct SheetRows {
    std::vector<SheetRow> done;
    SheetRow row{1};
    std::size_t line = 1;

    static void addCell(void* letters, std::size_t size, void* self) {
        SheetRows& rows = *static_cast<SheetRows*>(self);
        const std::string_view cell(static_cast<const char*>(letters), size);
        rows.line += static_cast<std::size_t>(std::ranges::count(cell, '\n'));
        rows.row.cells.push_back(cleanCell(cell));
    }

    static void endRow(int /*lineEnd*/, void* self) {
        SheetRows& rows = *static_cast<SheetRows*>(self);
        if (!std::ranges::all_of(rows.row.cells, &std::string::empty)) {
            rows.done.push_back(std::move(rows.row));
        }
        rows.row = {++rows.line};
    }
};

/// Removes the marks that group thousands, and makes the decimal mark a point. False if it cannot tell them apart.
bool normaliseMarks(std::string& digits, char usualDecimalMark) {
    const std::size_t last = digits.find_last_of(".,");
    if (last == std::string::npos) {
        return true;
    }
    const char mark = digits[last];
    const bool threeFollow = digits.size() - last == 4;
    if (std::ranges::count(digits, mark) > 1) {
        std::erase(digits, mark);
        return threeFollow;
    }
    const bool alone = digits.find_first_of(".,") == last;
    if (alone && threeFollow && last >= 1 && last <= 3 && digits[0] != '0' && mark != usualDecimalMark) {
        return false;
    }
    std::erase(digits, mark == '.' ? ',' : '.');
    std::ranges::replace(digits, ',', '.');
    return true;
}

} // namespace

std::string decodeSheet(std::string bytes, const std::string& fileName) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw InputError(fileName, "", "this is a workbook; save the sheet as CSV");
    }
    const std::string text = decodeText(std::move(bytes), fileName);
    refuseConflictMarkers(text, fileName);
    return findInvalidUtf8(text) == std::string::npos ? text : fromWindows1252(text, fileName);
}

std::vector<SheetRow> splitSheet(std::string_view text, char separator, const std::string& fileName) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, text.size() + 1);
    SheetRows rows;
    if (csv_parse(&parser, text.data(), text.size(), SheetRows::addCell, SheetRows::endRow, &rows) != text.size()) {
        throw std::bad_alloc();
    }
    // Strict only now, since a quote in the middle of a cell, as in 6" nails, does no harm.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, SheetRows::addCell, SheetRows::endRow, &rows) != 0) {
        throw InputError(fileName,
                         "line " + std::to_string(rows.line) + ", cell " + std::to_string(rows.row.cells.size() + 1),
                         "this quote is never closed");
    }
    return std::move(rows.done);
}

std::optional<double> sheetNumber(std::string_view cell, char usualDecimalMark) {
    std::string digits(cell.substr(0, cell.size() - (cell.ends_with('%') ? 1 : 0)));
    for (const std::string_view blank : sheetBlanks) {
        for (std::size_t at = digits.find(blank); at != std::string::npos; at = digits.find(blank, at)) {
            digits.erase(at, blank.size());
        }
    }
    const bool negative = digits.starts_with('-');
    digits.erase(0, negative || digits.starts_with('+') ? 1 : 0);
    const bool numeric =
        digits.find_first_of("0123456789") < 2 && digits.find_first_not_of("0123456789.,eE+-") == std::string::npos;
    if (!numeric || !normaliseMarks(digits, usualDecimalMark)) {
        return std::nullopt;
    }
    // JSON's numbers ignore the locale, but want exactly one zero before a point and none before a digit.
    digits.erase(0, digits.find_first_not_of('0'));
    digits.insert(0, digits.find_first_of("123456789") != 0 ? "0" : "");
    try {
        const json::Tree tree = json::Tree::parse(digits, "");
        return negative ? -tree.root().number() : tree.root().number();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace alcove::editor
