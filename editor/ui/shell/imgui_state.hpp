#pragma once

#include <functional>
#include <optional>
#include <string>

// The frame's few looks inside ImGui.

namespace alcove::editor::ui {

/// Runs `draw`. If it throws, closes whatever it left open in ImGui and returns the message.
std::optional<std::string> drawGuarded(const std::function<void()>& draw);

/// The widget that is being dragged or typed in; 0 if none is.
unsigned int activeWidget();

/// Whether a menu or a list of choices is open, over any dialog.
bool isMenuOpen();

void closeMenus();

/// Call last in a frame. A popup whose owner has gone, such as a job that ended, would otherwise go on blocking input.
void closeUndrawnPopups();

/// Call last in a frame. ImGui would fade the dimming behind a dialog in, over more frames than an idle window draws.
void skipDialogFade();

/// Names the widgets that follow, in the probe's report.
void setProbeScope(std::string scope);

} // namespace alcove::editor::ui
