#include "session/autosaver.hpp"

#include "base/text.hpp"
#include "document/ids.hpp"
#include "document/storage/project_files.hpp"
#include "document/storage/storage.hpp"

#include <alcove/json/model.hpp>
#include <alcove/level_io.hpp>

namespace alcove::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view autosaveFormatName = "alcove-autosave";

fs::path lockFileOf(fs::path autosave) {
    return autosave.replace_extension(".lock");
}

std::string autosaveText(const Autosave& autosave) {
    json::Writer writer;
    writer.beginObject().key("format").text(autosaveFormatName).key("version").number(projectFormatVersion);
    writer.key("original").text(toUtf8(autosave.original)).key("modelFolder").text(toUtf8(autosave.modelFolder));
    writeProjectHead(writer.key("project"), autosave.project);
    writer.key("levels").beginObject();
    for (const ProjectLevel& entry : autosave.project.levels) {
        json::writeMembers(writer.key(entry.id).beginObject(), entry.level);
        writer.end();
    }
    return writer.end().end().finish();
}

} // namespace

Autosave readAutosave(const fs::path& file) {
    const json::Tree tree = json::Tree::load(file);
    const json::Node root = tree.root();
    json::expectFormat(root, autosaveFormatName, projectFormatVersion);
    Project project = readProjectHead(root["project"]);
    for (const json::Node node : root["levels"].object()) {
        auto level = json::read<Level>(node);
        validateLevel(level, root.fileName());
        project.catalog = level.catalog;
        project.levels.push_back({std::string(node.key()), std::move(level)});
    }
    return {std::move(project), pathFromUtf8(root["original"].view()), pathFromUtf8(root["modelFolder"].view())};
}

std::vector<fs::path> abandonedAutosaves(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        const fs::path lock = lockFileOf(entry.path());
        if (hasExtension(entry.path(), {".json"}) &&
            (!fs::exists(lock, missing) || platform::FileLock::tryLock(lock))) {
            files.push_back(entry.path());
        }
    }
    return files;
}

void removeAutosave(const fs::path& file) {
    std::error_code ignored;
    fs::remove(file, ignored);
    fs::remove(lockFileOf(file), ignored);
}

Autosaver::Autosaver(const fs::path& folder) : file_(folder / (IdSource().next("autosave") + ".json")) {}

bool Autosaver::busy() const {
    return writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

void Autosaver::start(Autosave autosave, std::uint64_t version) {
    version_ = version;
    writing_ = std::async(std::launch::async, [this, autosave = std::move(autosave)] {
        if (!lock_) {
            writeFileSafely(lockFileOf(file_), "");
            lock_ = platform::FileLock::tryLock(lockFileOf(file_));
        }
        writeFileSafely(file_, autosaveText(autosave));
    });
}

void Autosaver::finish() {
    if (writing_.valid()) {
        writing_.get();
    }
}

void Autosaver::clear() noexcept {
    writing_ = {}; // Waits for it.
    lock_.reset();
    if (std::exchange(version_, std::nullopt)) {
        removeAutosave(file_);
    }
}

} // namespace alcove::editor
