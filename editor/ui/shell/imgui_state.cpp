#include "ui/shell/imgui_state.hpp"

#include "ui/widget_state.hpp"

#include <imgui_internal.h>

#include <algorithm>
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
    const ImGuiContext& imgui = *ImGui::GetCurrentContext();
    const ImGuiWindow* const window = imgui.CurrentWindow;
    const int fonts = imgui.FontStack.Size;
    const int styles = imgui.StyleVarStack.Size;
    const int styleColors = imgui.ColorStack.Size;
    try {
        draw();
        return std::nullopt;
    } catch (const std::exception& failure) {
        while (imgui.FontStack.Size > fonts) {
            ImGui::PopFont();
        }
        ImGui::ErrorCheckEndWindowRecover(nullptr);
        while (imgui.CurrentWindow != window) {
            if ((imgui.CurrentWindow->Flags & ImGuiWindowFlags_ChildWindow) != 0) {
                ImGui::EndChild();
            } else {
                ImGui::End();
            }
            ImGui::ErrorCheckEndWindowRecover(nullptr);
        }
        // ImGui unwinds to how things stood at Begin, which counts the styles that were pushed for Begin alone.
        ImGui::PopStyleVar(std::max(imgui.StyleVarStack.Size - styles, 0));
        ImGui::PopStyleColor(std::max(imgui.ColorStack.Size - styleColors, 0));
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
