#include "ui/shell/imgui_state.hpp"

#include "ui/imgui_compat.hpp"
#include "ui/widget_state.hpp"

#include <imgui_internal.h>

#include <exception>

namespace alcove::editor::ui {

namespace {

int modalCount() {
    int count = 0;
    for (const ImGuiPopupData& popup : ImGui::GetCurrentContext()->OpenPopupStack) {
        count += popup.Window != nullptr && (popup.Window->Flags & ImGuiWindowFlags_Modal) != 0 ? 1 : 0;
    }
    return count;
}

} // namespace

std::optional<std::string> drawGuarded(const std::function<void()>& draw) {
    try {
        compat::unwindOnFailure(draw);
        return std::nullopt;
    } catch (const std::exception& failure) {
        return failure.what();
    }
}

unsigned int activeWidget() {
    return ImGui::GetActiveID();
}

bool isMenuOpen() {
    return ImGui::GetCurrentContext()->OpenPopupStack.Size > modalCount();
}

void closeMenus() {
    if (isMenuOpen()) {
        ImGui::ClosePopupToLevel(modalCount(), true);
    }
}

void closeUndrawnPopups() {
    const ImGuiContext& imgui = *ImGui::GetCurrentContext();
    for (int level = 0; level < imgui.OpenPopupStack.Size; ++level) {
        const ImGuiPopupData& popup = imgui.OpenPopupStack[level];
        const bool drawn = popup.Window != nullptr && popup.Window->Active;
        if (!drawn && popup.OpenFrameCount < imgui.FrameCount - 1) {
            ImGui::ClosePopupToLevel(level, true);
        }
    }
}

void skipDialogFade() {
    ImGui::GetCurrentContext()->DimBgRatio = modalCount() > 0 ? 1 : 0;
}

void setProbeScope(std::string scope) {
    widgetState().probeScope = std::move(scope);
}

} // namespace alcove::editor::ui
