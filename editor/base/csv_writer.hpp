#pragma once

#include <string>
#include <string_view>

namespace alcove::editor {

/// Writes comma-separated UTF-8 that a spreadsheet opens as it was meant: `csv.text(id).number(weight).endRow()`.
class CsvWriter {
public:
    /// Text that a spreadsheet would run as a formula gets an apostrophe before it.
    CsvWriter& text(std::string_view value);
    CsvWriter& number(double value);
    CsvWriter& endRow();

    /// With a byte order mark, without which Excel guesses another encoding.
    const std::string& bytes() const { return bytes_; }

private:
    void separate();

    std::string bytes_ = "\xEF\xBB\xBF";
    bool rowBegun_ = false;
};

} // namespace alcove::editor
