#include <alcove/json/model.hpp>
#include <alcove/level_io.hpp>

namespace alcove {
namespace {

constexpr std::string_view levelFormatName = "alcove-level";

Level levelFromTree(const json::Tree& tree) {
    const int version = json::expectFormat(tree.root(), levelFormatName, levelFormatVersion);
    auto level = json::read<Level>(tree.root(), {"format", "version"}, version);
    validateLevel(level, tree.root().fileName());
    return level;
}

} // namespace

Level parseLevel(std::string_view text, const std::string& fileName) {
    return levelFromTree(json::Tree::parse(std::string(text), fileName));
}

Level loadLevel(const std::filesystem::path& file) {
    return levelFromTree(json::Tree::load(file));
}

std::string levelToText(const Level& level) {
    const int version = json::versionNeeded(level);
    json::Writer writer;
    writer.beginObject().key("format").text(levelFormatName).key("version").number(version);
    json::writeMembers(writer, level, {}, version);
    return writer.end().finish();
}

void validateLevel(const Level& level, const std::string& fileName) {
    json::validate(level, fileName);
    json::validateIds(level, fileName);
    json::validatePlacing(level, fileName);
}

} // namespace alcove
