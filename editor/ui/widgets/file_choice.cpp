#include "ui/widgets/file_choice.hpp"

#include "base/platform/platform.hpp"
#include "base/text.hpp"
#include "document/storage/storage.hpp"
#include "ui/widgets/system_dialog.hpp"

#include <alcove/input_error.hpp>

#include <algorithm>
#include <tuple>

namespace alcove::editor::ui {

namespace {

namespace fs = std::filesystem;
using Outcome = FileChoice::Outcome;

bool isFolder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool isThere(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

fs::path resolve(const fs::path& folder, const std::string& typed) {
    const bool fromHome = typed == "~" || typed.starts_with("~/");
    const fs::path given =
        fromHome ? platform::homeFolder() / pathFromUtf8("." + typed.substr(1)) : pathFromUtf8(typed);
    const fs::path path = (folder / (given.has_root_path() ? platform::ordinaryPath(given) : given)).lexically_normal();
    return path.has_filename() || !path.has_relative_path() ? path : path.parent_path();
}

FileChoice chooseFolder(const FileRequest& request, const fs::path& path, bool wasTyped) {
    std::error_code ignored;
    const bool accepted = request.mode == Browse::Folder ||
                          (request.mode == Browse::OpenProject && isThere(path / projectFileName)) ||
                          (request.mode == Browse::SaveProject && fs::is_empty(path, ignored));
    if (accepted) {
        return {Outcome::Accept, path};
    }
    if (request.mode == Browse::SaveProject && isThere(path / projectFileName)) {
        return {Outcome::Refuse, path, "That folder already holds a project. Type another name."};
    }
    if (wasTyped) {
        return {Outcome::Enter, path};
    }
    return {Outcome::Refuse, path, isSaving(request) ? "Type a name." : "Pick something to open."};
}

FileChoice chooseTarget(const FileRequest& request, fs::path path) {
    if (request.mode == Browse::SaveFile && !hasExtension(path, request.extensions)) {
        path += pathFromUtf8(request.extensions.front());
    }
    if (!isFolder(path.parent_path())) {
        return {Outcome::Refuse, path, "There is no folder " + toUtf8(path.parent_path()) + "."};
    }
    if (!isThere(path)) {
        return {Outcome::Accept, path};
    }
    if (isFolder(path) || request.mode == Browse::Folder || !hasExtension(path, request.extensions)) {
        return {Outcome::Refuse, path, "Something else has that name."};
    }
    return {Outcome::Replace, path};
}

} // namespace

std::vector<FolderEntry> listFolder(const fs::path& folder, const FileRequest& request) {
    std::vector<FolderEntry> entries;
    std::error_code failure;
    for (fs::directory_iterator item(folder, failure); !failure && item != fs::directory_iterator();
         item.increment(failure)) {
        const fs::path& path = item->path();
        FolderEntry entry{toUtf8(path.filename()), isFolder(path)};
        entry.isProject = entry.isFolder && isThere(path / projectFileName);
        const bool wanted =
            entry.isFolder || (request.mode != Browse::Folder && hasExtension(path, request.extensions));
        if (wanted && !entry.name.starts_with('.')) {
            entries.push_back(std::move(entry));
        }
    }
    if (failure) {
        throw InputError(toUtf8(folder), "", failure.message());
    }
    std::ranges::sort(entries, {},
                      [](const FolderEntry& entry) { return std::tuple(!entry.isFolder, lowerCase(entry.name)); });
    return entries;
}

FileChoice chooseFile(const FileRequest& request, const fs::path& folder, const std::string& typed) {
    fs::path path;
    try {
        path = resolve(folder, typed);
    } catch (const InputError& refusal) {
        return {Outcome::Refuse, folder, refusal.what()};
    }
    if (isFolder(path)) {
        return chooseFolder(request, path, !typed.empty());
    }
    if (request.mode != Browse::OpenFile && request.mode != Browse::OpenProject) {
        return chooseTarget(request, path);
    }
    if (!isThere(path)) {
        return {Outcome::Refuse, path, "There is no " + toUtf8(path) + "."};
    }
    return {Outcome::Accept, path};
}

} // namespace alcove::editor::ui
