#pragma once

#include "ui/stand_ins.hpp"

#include <imgui.h>

#include <map>
#include <set>
#include <string>

namespace alcove::editor::ui {

/// What the widgets keep beside ImGui's own state. It hangs from ImGui's context, so widgets need no extra argument.
struct WidgetState {
    float scale = 1;
    std::map<ImGuiID, std::string> unfinishedText; ///< Of deferred fields that are being typed in.
    bool enterPressed = false;
    std::set<ImWchar> extraLetters; ///< Those that were wanted but are not in the built-in font.
    StandIns standIns;

    bool probing = false;
    std::string probeScope;
    std::string probeLines; ///< This frame's report.
};

inline WidgetState& widgetState() {
    return *static_cast<WidgetState*>(ImGui::GetIO().UserData);
}

} // namespace alcove::editor::ui
