#pragma once

#include "base/progress.hpp"
#include "ui/widgets/dialogs.hpp"

#include <filesystem>
#include <optional>

// The desktop's own file dialog, through the XDG desktop portal, which GNOME, KDE and the others all answer.

namespace alcove::editor::ui {

struct PortalAnswer {
    bool wasShown = false;
    std::optional<std::filesystem::path> chosen;
};

/// Whether there is a session bus to ask. There may still be no portal on it.
bool hasSessionBus();

/// Returns when the user has answered, so it belongs on a thread of its own. Cancelling closes the dialog.
PortalAnswer askPortal(const FileRequest& request, const std::filesystem::path& folder, Progress& progress);

} // namespace alcove::editor::ui
