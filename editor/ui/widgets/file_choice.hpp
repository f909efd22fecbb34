#pragma once

#include "ui/widgets/dialogs.hpp"

// The file browser's rules, apart from its drawing.

namespace alcove::editor::ui {

struct FolderEntry {
    std::string name;
    bool isFolder = false;
    bool isProject = false;
};

/// Folders first, then the files that the request can take, each by name. Names that start with a dot are left out.
/// Throws an InputError if the folder cannot be read.
std::vector<FolderEntry> listFolder(const std::filesystem::path& folder, const FileRequest& request);

struct FileChoice {
    enum class Outcome { Accept, Replace, Enter, Refuse };

    Outcome outcome = Outcome::Refuse;
    std::filesystem::path path;
    std::string reason; ///< For a refusal.
};

/// What the main button does with `typed`, which is a name in `folder`, a path, or nothing.
FileChoice chooseFile(const FileRequest& request, const std::filesystem::path& folder, const std::string& typed);

} // namespace alcove::editor::ui
