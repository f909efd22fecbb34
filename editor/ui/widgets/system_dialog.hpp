#pragma once

#include "base/progress.hpp"
#include "ui/widgets/dialogs.hpp"

#include <filesystem>
#include <optional>
#include <string>

// The system's own file dialog: windows_dialog.cpp or portal_dialog.cpp.

namespace alcove::editor::ui {

struct SystemAnswer {
    bool wasShown = false;
    std::optional<std::filesystem::path> chosen;
};

/// Whether it is worth asking. The dialog may still fail to show.
bool mayHaveSystemDialog();

/// Returns when the user has answered, so it belongs on a thread of its own.
SystemAnswer askSystemDialog(const FileRequest& request, const std::filesystem::path& folder, Progress& progress);

bool isSaving(const FileRequest& request);

/// What the dialog calls the kinds of file that it lists. Empty if it should list everything.
std::string filterNameOf(const FileRequest& request);

} // namespace alcove::editor::ui
