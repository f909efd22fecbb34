#include "base/csv_writer.hpp"

#include <alcove/json/writer.hpp>

#include <utility>

namespace alcove::editor {

CsvWriter& CsvWriter::text(std::string_view value) {
    separate();
    const bool looksLikeFormula = value.find_first_of("=+-@\t\r'") == 0;
    const bool needsQuotes = value.find_first_of(",;\"\t\r\n") != std::string_view::npos;
    bytes_ += needsQuotes ? "\"" : "";
    bytes_ += looksLikeFormula ? "'" : "";
    for (const char letter : value) {
        bytes_.append(letter == '"' ? 2 : 1, letter);
    }
    bytes_ += needsQuotes ? "\"" : "";
    return *this;
}

CsvWriter& CsvWriter::number(double value) {
    separate();
    bytes_ += json::numberText(value);
    return *this;
}

CsvWriter& CsvWriter::endRow() {
    bytes_ += "\r\n";
    rowBegun_ = false;
    return *this;
}

void CsvWriter::separate() {
    bytes_ += std::exchange(rowBegun_, true) ? "," : "";
}

} // namespace alcove::editor
