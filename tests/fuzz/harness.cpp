#include "fuzz/harness.hpp"

#include "formats/importing/record.hpp"

#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

#include <stdexcept>

namespace alcove::test {

std::map<std::string, std::string> splitFiles(const std::uint8_t* data, std::size_t size) {
    constexpr std::string_view separator = "\n%%";
    std::map<std::string, std::string> files;
    std::string_view rest(reinterpret_cast<const char*>(data), size);
    for (std::string name; true;) {
        const std::size_t end = rest.find(separator);
        files[name] = rest.substr(0, end);
        const std::size_t content = end == std::string_view::npos ? end : rest.find('\n', end + 1);
        if (content == std::string_view::npos) {
            return files;
        }
        name = rest.substr(end + separator.size(), content - end - separator.size());
        rest.remove_prefix(content + 1);
    }
}

void requireRoundTrip(const Level& level) {
    const std::string text = levelToText(level);
    try {
        if (levelToText(parseLevel(text, "saved.json")) != text) {
            throw std::logic_error("the level changed on being saved and loaded");
        }
    } catch (const InputError& error) {
        throw std::logic_error(error.what());
    }
}

int fuzzImport(const char* fileName, const std::uint8_t* data, std::size_t size) {
    using namespace editor::imports;
    const std::map<std::string, std::string> files = splitFiles(data, size);
    const auto readLinked = [&](const std::filesystem::path& path) {
        const auto file = files.find(toUtf8(path));
        return file == files.end() ? std::nullopt : std::optional(file->second);
    };
    const auto listFolder = [&](const std::filesystem::path& /*folder*/) {
        std::vector<std::string> names;
        std::ranges::transform(files, std::back_inserter(names), [](const auto& file) { return file.first; });
        return names;
    };
    try {
        const Source source = readSource({fileName, files.at(""), readLinked, {}, listFolder});
        Import made = convertSource(source, {.asTemplate = size % 8 == 0});
        requireRoundTrip(made.level);
        if (size % 8 == 1) {
            keepEarlierWork(made, Level(made.level));
            requireRoundTrip(made.level);
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}

} // namespace alcove::test
