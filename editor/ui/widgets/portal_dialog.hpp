#pragma once

#include "ui/widgets/system_dialog.hpp"

// The desktop's own file dialog, through the XDG desktop portal, which GNOME, KDE and the others all answer.

namespace alcove::editor::ui {

using PortalAnswer = SystemAnswer;

/// Whether there is a session bus to ask. There may still be no portal on it.
bool hasSessionBus();

/// Returns when the user has answered, so it belongs on a thread of its own. Cancelling closes the dialog.
PortalAnswer askPortal(const FileRequest& request, const std::filesystem::path& folder, Progress& progress);

} // namespace alcove::editor::ui
