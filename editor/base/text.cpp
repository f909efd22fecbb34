#include "base/text.hpp"

#include <alcove/text_file.hpp>

#include <algorithm>

namespace alcove::editor {

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

bool hasExtension(const std::filesystem::path& file, const std::vector<std::string>& extensions) {
    const std::string name = lowerCase(toUtf8(file.filename()));
    return extensions.empty() ||
           std::ranges::any_of(extensions, [&](const std::string& extension) { return name.ends_with(extension); });
}

} // namespace alcove::editor
