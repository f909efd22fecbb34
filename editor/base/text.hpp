#pragma once

#include <concepts>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace alcove::editor {

/// "room" for one, "rooms" for any other count. Give `plural` if it is not the noun with an s.
std::string pluralized(std::integral auto count, std::string_view noun, std::string_view plural = {}) {
    const std::string many = plural.empty() ? std::string(noun) + "s" : std::string(plural);
    return count == 1 ? std::string(noun) : many;
}

/// "1 room", "3 rooms".
std::string counted(std::integral auto count, std::string_view noun, std::string_view plural = {}) {
    return std::to_string(count) + " " + pluralized(count, noun, plural);
}

/// Letters outside ASCII stay as they are.
std::string lowerCase(std::string_view text);

/// Whether the file's name, in any case, ends in one of these, which are in lower case and start with a dot.
/// An empty list lets every file pass.
bool hasExtension(const std::filesystem::path& file, const std::vector<std::string>& extensions);

} // namespace alcove::editor
