#pragma once

#include <concepts>
#include <string>
#include <string_view>

namespace alcove::editor {

/// "1 room", "3 rooms". Give `plural` if it is not the noun with an s.
std::string counted(std::integral auto count, std::string_view noun, std::string_view plural = {}) {
    const std::string many = plural.empty() ? std::string(noun) + "s" : std::string(plural);
    return std::to_string(count) + " " + (count == 1 ? std::string(noun) : many);
}

} // namespace alcove::editor
