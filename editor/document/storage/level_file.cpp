#include "document/duplicate_ids.hpp"
#include "document/storage/project_files.hpp"

#include <alcove/json/model.hpp>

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

} // namespace alcove::editor
