#include "base/codecs.hpp"
#include "base/text.hpp"
#include "document/ids.hpp"
#include "document/storage/project_files.hpp"
#include "document/storage/storage.hpp"

#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <set>

namespace alcove::editor {
namespace {

namespace fs = std::filesystem;

bool isReservedOnWindows(std::string_view stem) {
    const bool port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] <= '9';
    return port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

/// Windows drops a dot or space at the end, and takes "CON.old" for the console too.
bool isPortableName(const std::string& name) {
    const std::string lower = lowerCase(name);
    const std::string stem = lower.substr(0, lower.find('.'));
    const auto isControl = [](char letter) { return static_cast<unsigned char>(letter) < ' '; };
    return !name.empty() && !name.ends_with('.') && !name.ends_with(' ') && std::ranges::none_of(name, isControl) &&
           !isReservedOnWindows(stem.substr(0, stem.find_last_not_of(' ') + 1));
}

std::string plainStem(std::string_view id) {
    constexpr std::size_t longest = 48;
    std::string stem;
    for (const char letter : idFromName(id.substr(0, longest))) {
        if (static_cast<unsigned char>(letter) < 0x80) {
            stem += letter;
        }
    }
    return stem;
}

std::string hashedStem(std::string_view id) {
    return fmt::format("{}+{:010x}", plainStem(id), Hasher().addText(id).value() >> 24);
}

std::string portableStem(std::string_view id) {
    std::string plain(id);
    std::ranges::replace(plain, '_', '-');
    return plain == plainStem(id) && !isReservedOnWindows(plain) ? std::string(id) : hashedStem(id);
}

/// A link that leads nowhere, to a drive that is not mounted say, must not be taken for something that was deleted.
bool isPresent(const fs::path& path) {
    std::error_code ignored;
    const bool present = fs::exists(path, ignored);
    if (!present && fs::is_symlink(path, ignored)) {
        throw InputError(toUtf8(path), "", "this links to " + toUtf8(fs::read_symlink(path)) + ", which is missing");
    }
    return present;
}

/// Without hidden files and the backups that other editors leave.
std::vector<std::string> entriesIn(const fs::path& root, const std::string& folder) {
    std::vector<std::string> entries;
    const fs::path whole = root / pathFromUtf8(folder);
    if (!isPresent(whole)) {
        return entries;
    }
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(whole, error)) {
        if (const std::string name = toUtf8(entry.path().filename()); !name.starts_with('.')) {
            entries.push_back(fmt::format("{}/{}", folder, name));
        }
    }
    if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory) {
        throw InputError(toUtf8(whole), "", "cannot be read: " + error.message());
    }
    return entries;
}

} // namespace

std::string layout::fileFor(const std::string& folder, std::string_view id) {
    return folder + "/" + portableStem(id) + ".json";
}

std::string layout::folderOfLevel(const std::string& id) {
    constexpr std::size_t longest = 200;
    const bool usable = !id.starts_with('.') && id.find_first_of("/\\:*?\"<>|") == std::string::npos &&
                        id.size() <= longest && !isReservedOnWindows(id);
    return levels + "/" + (usable ? id : portableStem(id));
}

Project layout::withPortableLevelIds(Project project, const Project& stored) {
    const auto keyOf = [](const std::string& id) { return foldedText(folderOfLevel(id)); };
    std::set<std::string> taken;
    for (const ProjectLevel& entry : stored.levels) {
        taken.insert(keyOf(entry.id));
    }
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        const std::string id = project.levels[index].id;
        if (indexOfId(stored.levels, id) || (isPortableName(id) && taken.insert(keyOf(id)).second)) {
            continue;
        }
        const std::string portable = hashedStem(id);
        taken.insert(keyOf(portable));
        project.levels.edit(index).id = portable;
        for (StandingExport& standing : project.exports) {
            if (standing.level == id) {
                standing.level = portable;
            }
        }
    }
    return project;
}

bool layout::isProjectFile(const fs::path& relative) {
    const fs::path folder = relative.parent_path();
    const bool inLevel = folder.parent_path().parent_path() == levels;
    if (hasExtension(relative, {meshFileExtension})) {
        return folder == templateMeshes || (inLevel && folder.filename() == "meshes");
    }
    const bool isRoom = inLevel && folder.filename() == "rooms";
    const bool isLevel = relative.filename() == "level.json" && folder.parent_path() == levels;
    return relative == projectFileName || relative == enemies || relative == props || relative == pools || isLevel ||
           (hasExtension(relative, {".json"}) && (isRoom || folder == territories || folder == templates));
}

std::vector<std::string> listProjectFiles(const fs::path& folder) {
    std::vector<std::string> files{projectFileName, layout::enemies, layout::props, layout::pools};
    std::vector<std::pair<std::string, const char*>> folders{
        {layout::territories, ".json"}, {layout::templates, ".json"}, {layout::templateMeshes, meshFileExtension}};
    isPresent(folder / "assets");
    for (const std::string& level : entriesIn(folder, layout::levels)) {
        if (isPresent(folder / pathFromUtf8(level))) {
            files.push_back(level + "/level.json");
            folders.emplace_back(level + "/rooms", ".json");
            folders.emplace_back(level + "/meshes", meshFileExtension);
        }
    }
    std::erase_if(files, [&](const std::string& file) { return !isPresent(folder / pathFromUtf8(file)); });
    for (const auto& [inner, extension] : folders) {
        for (std::string& file : entriesIn(folder, inner)) {
            if (hasExtension(pathFromUtf8(file), {extension})) {
                files.push_back(std::move(file));
            }
        }
    }
    return files;
}

} // namespace alcove::editor
