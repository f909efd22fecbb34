#pragma once

#include <optional>
#include <string_view>

// Decimal numbers in any locale. Apple's standard library has no std::from_chars for them.

namespace alcove::editor {

/// Takes a finite number off the front of the text, if one is there.
std::optional<double> takeNumber(std::string_view& text);

/// Nothing unless the whole text is one finite number.
std::optional<double> numberIn(std::string_view text);

} // namespace alcove::editor
