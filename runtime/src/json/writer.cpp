#include <alcove/json/writer.hpp>
#include <alcove/text_file.hpp>

#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace alcove::json {
namespace {

void appendNumber(std::string& out, double number) {
    // The shortest spelling of 100000 is 1e+05, which a reader that wants an integer may not take.
    const double size = std::abs(number);
    const auto format = size >= 1e-6 && size < 1e15 ? std::chars_format::fixed : std::chars_format::general;
    std::array<char, 40> digits{};
    // Adding zero turns -0 into 0.
    out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0, format).ptr);
}

void appendEscaped(std::string& out, std::string_view text) {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '"' || letter == '\\') {
            out += {'\\', letter};
        } else if (letter == '\n') {
            out += "\\n";
        } else if (code < ' ') {
            out += {'\\', 'u', '0', '0', hexDigits[code / 16], hexDigits[code % 16]};
        } else {
            out += letter;
        }
    }
}

void appendQuoted(std::string& out, std::string_view text) {
    constexpr char32_t replacementCharacter = 0xFFFD;
    out += '"';
    for (std::size_t bad = findInvalidUtf8(text); bad != std::string_view::npos; bad = findInvalidUtf8(text)) {
        appendEscaped(out, text.substr(0, bad));
        appendUtf8(out, replacementCharacter);
        text.remove_prefix(bad + 1);
    }
    appendEscaped(out, text);
    out += '"';
}

} // namespace

std::string numberText(double number) {
    std::string text;
    appendNumber(text, number);
    return text;
}

std::string quote(std::string_view text) {
    std::string out;
    appendQuoted(out, text);
    return out;
}

Writer& Writer::begin(char opener, char closer, Layout layout) {
    separate();
    out_ += opener;
    const bool insideInline = !open_.empty() && open_.back().layout == Layout::Inline;
    open_.push_back({closer, insideInline ? Layout::Inline : layout});
    return *this;
}

Writer& Writer::end() {
    const Open closed = open_.back();
    open_.pop_back();
    if (closed.layout == Layout::Lines && !closed.empty) {
        newLine();
    }
    out_ += closed.closer;
    return *this;
}

Writer& Writer::key(std::string_view name) {
    text(name);
    out_ += ": ";
    afterKey_ = true;
    return *this;
}

Writer& Writer::text(std::string_view value) {
    separate();
    appendQuoted(out_, value);
    return *this;
}

Writer& Writer::number(double value) {
    if (!std::isfinite(value)) {
        return null();
    }
    separate();
    appendNumber(out_, value);
    return *this;
}

Writer& Writer::raw(std::string_view json) {
    separate();
    out_ += json;
    return *this;
}

std::string Writer::finish() {
    out_ += '\n';
    return std::move(out_);
}

void Writer::separate() {
    if (std::exchange(afterKey_, false) || open_.empty()) {
        return;
    }
    const bool first = std::exchange(open_.back().empty, false);
    if (open_.back().layout == Layout::Lines) {
        out_ += first ? "" : ",";
        newLine();
    } else if (!first) {
        out_ += ", ";
    }
}

void Writer::newLine() {
    out_ += '\n';
    out_.append(2 * open_.size(), ' ');
}

} // namespace alcove::json
