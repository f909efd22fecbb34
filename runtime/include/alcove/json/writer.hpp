#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace alcove::json {

/// The shortest spelling that reads back as the same number, in any locale. Whole numbers have no ".0".
std::string numberText(double number);

/// In quotes and escaped. Bytes that are not UTF-8 become U+FFFD.
std::string quote(std::string_view text);

/// Whether a container's members each get a line. Everything inside an inline container is inline.
enum class Layout { Lines, Inline };

/// Writes JSON in the order given: `writer.beginObject().key("id").text(id).end()`.
class Writer {
public:
    Writer& beginObject(Layout layout = Layout::Lines) { return begin('{', '}', layout); }
    Writer& beginArray(Layout layout = Layout::Lines) { return begin('[', ']', layout); }
    Writer& end();

    Writer& key(std::string_view name);
    Writer& text(std::string_view value);
    Writer& number(double value); ///< One that is not finite is written as null.
    Writer& boolean(bool value) { return raw(value ? "true" : "false"); }
    Writer& null() { return raw("null"); }
    Writer& raw(std::string_view json);

    /// All that was written, with a line end after it.
    std::string finish();

private:
    struct Open {
        char closer = '}';
        Layout layout = Layout::Lines;
        bool empty = true;
    };

    Writer& begin(char opener, char closer, Layout layout);
    void separate();
    void newLine();

    std::string out_;
    std::vector<Open> open_;
    bool afterKey_ = false;
};

} // namespace alcove::json
