#include "formats/tables/spreadsheet.hpp"

#include <alcove/input_error.hpp>
#include <alcove/json/tree.hpp>
#include <alcove/text_file.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace alcove::editor {
namespace {

constexpr std::array<std::string_view, 4> sheetBlanks{" ", "\t", "\u00A0", "\u202F"};

std::string fromWindows1252(std::string_view bytes) {
    // Where it differs from Latin-1: 0x80 to 0x9F.
    constexpr std::u32string_view upperBlock = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    std::string text;
    for (const char letter : bytes) {
        const auto byte = static_cast<unsigned char>(letter);
        appendUtf8(text, byte >= 0x80 && byte < 0xA0 ? upperBlock[byte - 0x80] : byte);
    }
    return text;
}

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

/// Moves `at` from an opening quote to its closing one, and returns what lies between.
std::string quotedCell(std::string_view text, std::size_t& at, const std::string& fileName) {
    const std::size_t opening = at;
    std::string cell;
    for (++at; at < text.size(); ++at) {
        if (text.substr(at).starts_with("\"\"")) {
            ++at;
        } else if (text[at] == '"') {
            return cell;
        }
        cell += text[at];
    }
    throw InputError(fileName, placeOfOffset(text, opening), "this quote is never closed");
}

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
    return findInvalidUtf8(text) == std::string::npos ? text : fromWindows1252(text);
}

std::vector<SheetRow> splitSheet(std::string_view text, char separator, const std::string& fileName) {
    std::vector<SheetRow> rows;
    std::size_t line = 1;
    SheetRow row{line};
    std::string cell;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char letter = at < text.size() ? text[at] : '\n';
        if (letter == '"' && cell.find_first_not_of(' ') == std::string::npos) {
            cell = quotedCell(text, at, fileName);
            line += static_cast<std::size_t>(std::ranges::count(cell, '\n'));
        } else if (letter != separator && letter != '\n') {
            cell += letter;
        } else {
            row.cells.push_back(cleanCell(std::exchange(cell, {})));
        }
        if (letter == '\n') {
            if (!std::ranges::all_of(row.cells, &std::string::empty)) {
                rows.push_back(std::move(row));
            }
            row = {++line};
        }
    }
    return rows;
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
    digits.insert(0, digits.empty() || digits.starts_with('.') ? "0" : "");
    try {
        const json::Tree tree = json::Tree::parse(digits, "");
        return negative ? -tree.root().number() : tree.root().number();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace alcove::editor
