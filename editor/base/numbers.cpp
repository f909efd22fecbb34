#include "base/numbers.hpp"

#include <fast_float/fast_float.h>

#include <cmath>

namespace alcove::editor {

std::optional<double> takeNumber(std::string_view& text) {
    double number = 0;
    const auto read = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    if (read.ec != std::errc() || !std::isfinite(number)) {
        return std::nullopt;
    }
    text.remove_prefix(static_cast<std::size_t>(read.ptr - text.data()));
    return number;
}

std::optional<double> numberIn(std::string_view text) {
    const std::optional<double> number = takeNumber(text);
    return text.empty() ? number : std::nullopt;
}

} // namespace alcove::editor
