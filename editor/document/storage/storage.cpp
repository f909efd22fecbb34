#include "document/storage/storage.hpp"

#include "base/platform/platform.hpp"
#include "document/storage/store.hpp"

#include <alcove/input_error.hpp>

namespace alcove::editor {
namespace {

namespace fs = std::filesystem;

bool isProjectFolder(const fs::path& folder) {
    std::error_code ignored;
    return fs::is_regular_file(folder / projectFileName, ignored) || hasInterruptedSave(folder);
}

} // namespace

std::optional<fs::path> findProjectFolder(const fs::path& path) {
    if (!path.empty() && isProjectFolder(path)) {
        return path;
    }
    std::error_code missing;
    const fs::path real = fs::canonical(path, missing);
    const fs::path name = real.filename();
    if ((name == projectFileName || name == "assets" || name == "territories") && isProjectFolder(real.parent_path())) {
        return real.parent_path();
    }
    return std::nullopt;
}

fs::path baseFolderOf(const fs::path& path) {
    return findProjectFolder(path).value_or(path.has_parent_path() ? path.parent_path() : ".");
}

Project openProject(const fs::path& path, Progress* progress) {
    return Store::open(path, progress).project();
}

Level openLevel(const fs::path& path, std::string_view name) {
    const Project project = openProject(path);
    try {
        return levelNamed(project, name).level;
    } catch (const InputError& error) {
        throw InputError(toUtf8(path), "", error.what());
    }
}

void saveProject(const Project& project, const fs::path& folder) {
    Project shared = project;
    shareCatalog(shared);
    Store::create(shared, folder, Store::Kind::Folder);
}

void refuseProjectFile(const fs::path& file) {
    std::error_code ignored;
    const fs::path whole = fs::weakly_canonical(fs::absolute(file, ignored), ignored);
    for (fs::path folder = whole.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        if (isProjectFolder(folder) && layout::isProjectFile(whole.lexically_relative(folder))) {
            throw InputError(toUtf8(file), "", "the project keeps its own files here; choose another place");
        }
    }
}

void saveLevelFile(const Level& level, const fs::path& file) {
    Store::create(projectOf(level), file, Store::Kind::LevelFile);
}

void writeFileSafely(const fs::path& file, std::string_view bytes) {
    writeFileSafely(file, bytes, Disk());
}

std::optional<fs::path> findSampleProject() {
    fs::path folder = platform::executablePath().parent_path();
    if (fs::path installed = folder.parent_path() / "share/alcove/sample"; isProjectFolder(installed)) {
        return installed;
    }
    for (; folder.has_relative_path(); folder = folder.parent_path()) {
        if (isProjectFolder(folder)) {
            return folder;
        }
    }
    return std::nullopt;
}

} // namespace alcove::editor
