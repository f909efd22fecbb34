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
    return levelNamed(openProject(path), name, toUtf8(path)).level;
}

void saveProject(const Project& project, const fs::path& folder) {
    Project shared = project;
    shareCatalog(shared);
    Store::create(shared, folder, Store::Kind::Folder);
}

void refuseProjectFile(const fs::path& file) {
    // A link can lead into a project, or out of one: each folder on the way is tried as the place where the path is
    // real.
    std::error_code ignored;
    const fs::path whole = fs::absolute(file, ignored);
    fs::path rest;
    for (fs::path head = whole; head.has_relative_path(); head = head.parent_path()) {
        const fs::path real = fs::weakly_canonical(head, ignored);
        const fs::path spelt = rest.empty() ? real : (real / rest).lexically_normal();
        for (fs::path folder = spelt.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
            if (layout::isProjectFile(spelt.lexically_relative(folder)) && isProjectFolder(folder)) {
                throw InputError(toUtf8(file), "", "the project keeps its own files here; choose another place");
            }
        }
        rest = rest.empty() ? head.filename() : head.filename() / rest;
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
