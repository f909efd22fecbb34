#pragma once

#include "ui/registry.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

// Ready-made dialogs. Each returns at once, and calls back if the user goes through with it.

namespace alcove::editor::ui {

enum class Browse {
    OpenFile,
    SaveFile, ///< Asks before replacing a file, and adds the first extension to a name that has none.
    Folder,
    OpenProject, ///< A file, or a folder that is a project.
    SaveProject, ///< A new or empty folder, or a file with one of the extensions.
};

struct FileRequest {
    std::string title;
    Browse mode = Browse::OpenFile;
    std::vector<std::string> extensions; ///< Lower case, with the dot. Empty lists every file.
    std::filesystem::path suggestion;    ///< A name, a folder or both. By default, where the user last browsed.
    std::function<void(Context&, const std::filesystem::path&)> chosen;
};

/// With the system's dialog if there is one and the user wants it, and otherwise with Alcove's own.
void browseFiles(Context& context, FileRequest request);
bool usesSystemDialogs(Context& context);
void useSystemDialogs(Context& context, bool uses);

/// `verb` is the main button, such as "Delete".
void confirm(Context& context, std::string title, std::string message, std::string verb, Action confirmed);

struct TextRequest {
    std::string title;
    std::string message;
    std::string initial;
    std::string verb = "OK";
    /// Returns what is wrong with the text, or nothing. Empty text is never accepted.
    std::function<std::string(Context&, const std::string&)> objection;
    std::function<void(Context&, const std::string&)> entered;
};

void askForText(Context& context, TextRequest request);

} // namespace alcove::editor::ui
