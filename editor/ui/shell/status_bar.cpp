#include "ui/probe.hpp"
#include "ui/shell/bars.hpp"
#include "ui/shell/imgui_state.hpp"
#include "ui/shell/shell.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace alcove::editor::ui {

namespace {

constexpr const char* restingHint = "Ctrl+P finds any command, and F1 lists the shortcuts.";

void drawStatusItems(Shell& shell) {
    shell.jobs().drawInStatusBar();
    for (const Action& item : shell.registry().statusItems) {
        const float before = ImGui::GetCursorPosX();
        const float line = ImGui::GetCursorPosY();
        item(shell);
        if (ImGui::GetCursorPosX() != before || ImGui::GetCursorPosY() != line) {
            ImGui::SameLine(0, scaled(18));
        }
    }
    if (shell.document().modified()) {
        text("Unsaved changes", colors::warning);
    } else {
        text(shell.files().path().empty() ? "Not saved yet" : "Saved", colors::muted);
    }
}

} // namespace

float statusBarHeight() {
    return std::floor(scaled(27));
}

void drawStatusBar(Shell& shell, ImVec2 corner, float width) {
    ImGui::SetCursorScreenPos(corner);
    ImGui::BeginChild("status", {width, statusBarHeight()}, false,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    setProbeScope("status");
    const float margin = scaled(12);
    const float top = std::floor((statusBarHeight() - ImGui::GetFontSize()) / 2);

    // The items stand at the right, by the width that they had in the last frame.
    const float itemsWidth = ImGui::GetStateStorage()->GetFloat(ImGui::GetID("width"));
    const float itemsLeft = std::floor(std::max(width - itemsWidth - margin, margin));
    drawClippedText({corner.x + margin, corner.y + top}, itemsLeft - 2 * margin,
                    shell.hint().empty() ? restingHint : shell.hint(), colors::muted);
    probe::report("hint", shell.hint());

    ImGui::SetCursorPos({itemsLeft, top});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(4), 0});
    ImGui::BeginGroup();
    drawStatusItems(shell);
    ImGui::EndGroup();
    ImGui::PopStyleVar();
    if (std::abs(ImGui::GetItemRectSize().x - itemsWidth) > 1) {
        ImGui::GetStateStorage()->SetFloat(ImGui::GetID("width"), ImGui::GetItemRectSize().x);
        shell.requestFrame();
    }
    ImGui::EndChild();
}

} // namespace alcove::editor::ui
