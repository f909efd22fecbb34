#include "document/duplicate_ids.hpp"
#include "document/storage/project_files.hpp"

#include <alcove/json/model.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor {
namespace {

/// A level file has no project file, so it carries this key of the project's itself.
constexpr std::string_view standingExportsKey = "exportOnSave";

} // namespace

Project readLevelFile(const json::Tree& tree) {
    const json::Node root = tree.root();
    const int version = json::expectFormat(root, "alcove-level", levelFormatVersion);
    auto level = json::read<Level>(root, {"format", "version", standingExportsKey}, version);
    markDuplicateIds(level);
    validateLevel(level, root.fileName());
    Project project = projectOf(std::move(level));
    project.exports = readStandingExports(root.arrayOrEmpty(standingExportsKey));
    return project;
}

std::string levelFileText(const Project& project) {
    Level level = project.levels.front().level;
    if (!project.exports.empty()) {
        json::Writer writer;
        writeStandingExports(writer, project.exports, json::Layout::Inline);
        std::string text = writer.finish();
        text.pop_back();
        level.extras.unknownKeys.push_back({std::string(standingExportsKey), {text}});
    }
    return levelToText(level);
}

std::string readableText(std::string text, const std::filesystem::path& file) {
    // Each value takes at least two bytes, so only a huge text need be tried.
    if (text.size() > 2 * json::maxValues) {
        json::Tree::parse(text, toUtf8(file));
    }
    return text;
}

} // namespace alcove::editor
